"""Pictures as SVG. They are built as elements, so text from a user stays text."""

from collections.abc import Iterable
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

__all__ = ["Element", "canvas", "label", "markup", "page", "points", "shape", "spot"]

Attribute = str | float | None


def shape(tag: str, /, *children: Element, **attributes: Attribute) -> Element:
    """`stroke_width=2` is written as `stroke-width="2"`, and `None` is left out."""
    given = {name.replace("_", "-"): value for name, value in attributes.items()}
    element = Element(tag, {name: _written(v) for name, v in given.items() if v is not None})
    element.extend(children)
    return element


def label(text: str, x: float, y: float, size: float, /, **attributes: Attribute) -> Element:
    """Text whose middle is at the point, unless `text_anchor` says otherwise."""
    centred: dict[str, Attribute] = {"text_anchor": "middle", "dy": "0.35em"}
    element = shape("text", x=x, y=y, font_size=size, **centred | attributes)
    element.text = _printable(text)
    return element


def spot(name: str, outline: Element, /, *children: Element, tip: str = "") -> Element:
    """Something to click on, by the name that `Game.gestures` gives it.

    The outline is unseen until a page lights it up.
    """
    outline.attrib |= {"class": "outline", "fill": "none"}
    title = shape("title")
    title.text = _printable(tip)
    return shape("g", *[title] * bool(tip), *children, outline, data_spot=name)


def points(corners: Iterable[tuple[float, float]]) -> str:
    """For a `polygon` or a `polyline`."""
    return " ".join(f"{_written(x)},{_written(y)}" for x, y in corners)


def canvas(width: float, height: float, background: str, /, *children: Element) -> Element:
    """A whole picture, in pixels from the top left. Its own ground suits light and dark pages."""
    return shape(
        "svg",
        shape("rect", width=width, height=height, rx=8, fill=background),
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {_written(width)} {_written(height)}",
        width=width,
        height=height,
        font_family="sans-serif",
    )


def page(text: str) -> Element:
    """Lines of text, in columns as a terminal shows them."""
    lines, size = text.splitlines() or [""], 15
    style = {"font_family": "monospace", "text_anchor": "start", "xml:space": "preserve"}
    rows = (label(line, size, size * 1.3 * (i + 1), size, **style) for i, line in enumerate(lines))
    width = size * (0.61 * max(map(len, lines)) + 2)
    return canvas(width, size * 1.3 * (len(lines) + 1), "#fafafa", *rows)


def markup(picture: Element) -> str:
    return ElementTree.tostring(picture, encoding="unicode")


def _printable(text: str) -> str:
    """XML has no control characters."""
    return "".join(c if c.isprintable() else " " for c in text)


def _written(value: str | float) -> str:
    return value if isinstance(value, str) else f"{round(value, 2):.10g}"
