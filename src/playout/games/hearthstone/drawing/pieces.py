"""The colours and small shapes of the table."""

import textwrap

from playout.core.svg import Attribute, Element, label, shape

WIDTH = 604
INK, CHALK, PAPER, GOLD, DIM = "#241d16", "#f4efe2", "#f3e9d2", "#e9c46a", "#1e2925"
MANA, ATTACK, HEALTH, WOUND, ARMOR = "#2563c9", "#946200", "#23753a", "#c4312f", "#5d6875"
CLASS_COLOURS = (  # by `CardClass`
    *("#6b5d4a", "#7a4a21", "#3d6b2a", "#3f5fa8", "#94701a", "#6f7683"),
    *("#41444d", "#2d3f8c", "#643a87", "#8f2f2a", "#22604c", "#2f6478"),
)
LETTER = 0.54  # its usual width, as a share of the font's size


def at(x: float, y: float, *parts: Element) -> Element:
    return shape("g", *parts, transform=f"translate({x:g} {y:g})")


def box(width: float, height: float, **attributes: Attribute) -> Element:
    rounded: dict[str, Attribute] = {"rx": 8}
    return shape("rect", width=width, height=height, **rounded | attributes)


def gem(number: int, x: float, y: float, colour: str) -> Element:
    size = 15 if abs(number) < 100 else 36 / len(str(number))
    figure = label(str(number), x, y, size, fill="white", font_weight="bold")
    disc = shape("circle", cx=x, cy=y, r=12, fill=colour, stroke=INK, stroke_opacity=0.5)
    return shape("g", disc, figure)


def paragraph(
    text: str, width: float, middle: float, size: float, lines: int, **style: Attribute
) -> list[Element]:
    """Centred about that height. It shrinks a little to fit, and is then cut short."""
    letter = LETTER * (1.13 if "font_weight" in style else 1)
    longest = max(map(len, text.split()), default=1)
    size = max(min(size, (width - 4) / letter / longest), 0.7 * size)
    if len(textwrap.wrap(text, int((width - 4) / letter / size + 0.01))) > lines:
        size, lines = 0.85 * size, int(lines / 0.85)
    columns = int((width - 4) / letter / size + 0.01)
    rows = textwrap.wrap(text, columns, max_lines=lines, placeholder="…")
    top = middle - 1.12 * size * (len(rows) - 1) / 2
    return [
        label(row, width / 2, top + 1.12 * size * i, size, **style) for i, row in enumerate(rows)
    ]
