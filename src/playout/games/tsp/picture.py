"""A route as a map, in text and as SVG."""

import itertools
import math

import numpy as np

from playout.core import svg
from playout.games.tsp import rules
from playout.games.tsp.instance import Floats, Instance
from playout.games.tsp.rules import Route

COLUMNS, ROWS = 76, 24
MOST_IN_TEXT, MOST_LABELLED, MOST_CLICKED = 300, 100, 1000  # cities
SIDE, LEAST_WIDTH, MARGIN, CAPTION = 760, 420, 36, 28  # pixels
PAPER, INK, FAINT, ROAD, MARKED = "#fbfaf6", "#22303c", "#5b6770", "#2b7bba", "#d9480f"


def caption(route: Route, instance: Instance) -> str:
    digits = ",.15g" if instance.scale == 1 else ",.8g"
    length = f"{instance.length(route.length):{digits}} {instance.unit}".strip()
    about = f"{instance.name}: {len(instance):,} cities"
    if not route.left:
        return f"{about}, a tour of length {length}"
    if route.left == len(instance) - 1:
        return f"{about}, at city {route.focus + 1}"
    return f"{about}, at city {route.focus + 1}, length {length} so far"


def text(route: Route, instance: Instance) -> str:
    """A city whose number has no room is an `o`. A large instance has only its caption."""
    if len(instance) > MOST_IN_TEXT:
        return caption(route, instance)
    cells, *lines = (
        np.round(part).astype(int) for part in _laid_out(route, instance, COLUMNS - 4, ROWS - 1, 2)
    )
    grid = np.full((cells[:, 1].max() + 1, COLUMNS), " ")
    for a, b in itertools.chain.from_iterable(map(itertools.pairwise, lines)):
        dots = np.linspace(a, b, np.abs(a - b).max() + 1)
        columns, rows = np.round(dots).astype(int).T
        grid[rows, columns] = "."
    grid[cells[:, 1], cells[:, 0]] = "o"
    for city, (column, row) in enumerate(cells if len(instance) <= MOST_LABELLED else ()):
        label = str(city + 1)
        around = "".join(grid[row, max(column - 1, 0) : column + len(label) + 1])
        if around.replace(".", " ").strip() == "o":
            grid[row, column : column + len(label)] = list(label)
    return "\n".join([*("".join(row).rstrip() for row in grid), caption(route, instance)])


def drawing(route: Route, instance: Instance) -> svg.Element:
    parts, title = _laid_out(route, instance, SIDE, SIDE), caption(route, instance)
    across, down = np.vstack(parts).max(axis=0)
    width = max(across, LEAST_WIDTH, 8 * len(title)) + 2 * MARGIN
    corner = (width - across) / 2, MARGIN + CAPTION
    places, *lines = ((part + corner).tolist() for part in parts)
    radius = min(4.0, 50 / math.sqrt(len(instance)))
    roads = [svg.shape("polyline", points=svg.points(line)) for line in lines]
    halo = {"stroke": PAPER, "stroke_linejoin": "round", "paint_order": "stroke"}
    pen = {"fill": "none", "stroke": ROAD, "stroke_linejoin": "round"}
    dots = [svg.shape("circle", cx=x, cy=y, r=radius * 0.8) for x, y in places]
    if route.left and len(instance) <= MOST_CLICKED:
        rings = (svg.shape("circle", cx=x, cy=y, r=2.5 * radius) for x, y in places)
        dots += [svg.spot(str(city), ring) for city, ring in enumerate(rings, 1)]
    x, y = places[route.focus if route.left else 0]
    return svg.canvas(
        width,
        down + 2 * MARGIN + CAPTION,
        PAPER,
        svg.label(title, width / 2, 24, 15, fill=INK),
        svg.shape("g", *roads, stroke_width=max(radius / 2, 0.7), **pen),
        svg.shape("g", *dots, fill=INK),
        svg.shape("circle", cx=x, cy=y, r=radius + 3, fill="none", stroke=MARKED, stroke_width=2),
        svg.shape("g", *_labels(instance, places, width), fill=FAINT, stroke_width=3, **halo),
    )


def _labels(instance: Instance, places: list[list[float]], width: float) -> list[svg.Element]:
    labels = []
    for city, (x, y) in enumerate(places if len(instance) <= MOST_LABELLED else ()):
        name = (instance.names and instance.names[city][:24]) or str(city + 1)
        half = 3.3 * len(name) + 4
        labels.append(svg.label(name, min(max(x, half), width - half), y - 13, 11))
    return labels


def _laid_out(
    route: Route, instance: Instance, width: float, height: float, stretch: float = 1
) -> list[Floats]:
    """The cities and then each line, from the top left."""
    places = _places(instance)
    paths = rules.paths(route, len(instance)) if route.left else [[*rules.tour_of(route), 0]]
    lines = [places[path] for path in paths if len(path) > 1]
    if instance.wraps:
        lines = [piece for line in lines for piece in _cut_at_the_edge(line)]
    turned = [part * (stretch, -1) for part in (places, *lines)]
    everything = np.vstack(turned)
    corner, shrink = everything.min(axis=0), max(np.ptp(everything, axis=0) / (width, height))
    return [(part - corner) / (shrink or 1) for part in turned]


def _cut_at_the_edge(line: Floats) -> list[Floats]:
    """An edge that goes round the back of the earth is drawn half from each end."""
    pieces = [[line[0]]]
    for here, there in itertools.pairwise(line):
        if turns := round((there[0] - here[0]) / 360):
            half = (there - here - (360 * turns, 0)) / 2
            pieces[-1].append(here + half)
            pieces.append([there - half])
        pieces[-1].append(there)
    return [np.array(piece) for piece in pieces]


def _places(instance: Instance) -> Floats:
    """Cities without coordinates are laid out by classical scaling of their distances."""
    if instance.places is not None:
        return instance.places
    assert instance.table is not None
    squares = instance.table.astype(float) ** 2
    means = squares.mean(axis=0)
    sizes, axes = np.linalg.eigh(means + means[:, None] - means.mean() - squares)
    places: Floats = axes[:, :-3:-1] * np.sqrt(np.maximum(sizes[:-3:-1], 0))
    return places
