import re
from xml.etree import ElementTree

GAME = "Base;wB1;bS1 wB1-;wQ \\wB1;bQ bS1\\;wB2 /wB1;bA1 bQ-;wB2 wB1"


def test_the_text_shows_rows_stacks_and_hands(hive):
    assert str(hive.parse(GAME)).splitlines() == [
        "wQ",
        "",
        "   wB2*  bS1",
        "",
        "            bQ    bA1",
        "",
        "* wB2 on wB1",
        "White holds wS1 wS2 wG1 wG2 wG3 wA1 wA2 wA3",
        "Black holds bS2 bB1 bB2 bG1 bG2 bG3 bA2 bA3",
    ]


def labels_in(element, x=0, y=0, scale=1):
    """Each with its place on the canvas."""
    if moved := re.fullmatch(r"translate\((.+) (.+)\) scale\((.+)\)", element.get("transform", "")):
        x, y, scale = map(float, moved.groups())
    if element.tag.endswith("text"):
        yield element.text, x + scale * float(element.get("x")), y + scale * float(element.get("y"))
    for child in element:
        yield from labels_in(child, x, y, scale)


def test_the_drawing_shows_the_pieces_inside_the_canvas(hive):
    picture = ElementTree.fromstring(hive.parse(GAME).svg())
    texts, xs, ys = zip(*labels_in(picture), strict=True)
    assert {"Q", "B2", "A1"} <= {*texts}
    assert 0 < min(xs) < max(xs) < float(picture.get("width"))
    assert 0 < min(ys) < max(ys) < float(picture.get("height"))
