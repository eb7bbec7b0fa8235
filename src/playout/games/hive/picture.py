"""The hive as text and as SVG."""

import math
from collections.abc import Iterable, Iterator

from playout.core import svg
from playout.core.game import Gesture
from playout.core.primitives import bits
from playout.games.hive.notation.names import NAMES, PLAYERS
from playout.games.hive.rules.board import PASS, Board, Point, locate, moved_piece, target_of
from playout.games.hive.rules.grid import CENTRE
from playout.games.hive.rules.pieces import army, bug_of, owner

WIDTH, HEIGHT, BAND, RADIUS, HAND_RADIUS = 580, 580, 58, 30, 22
GROUND, TRAY, OUTLINE, MARK = "#c9b994", "#b1a381", "#6b6048", "#d6336c"
FACES = ("#fbf6e6", "#26262b")
INKS = (  # by player and bug, after the colours of the real set
    ("#a87b00", "#7a3e1d", "#7440b0", "#237a2c", "#1769b5", "#5f666d", "#c8281e", "#08807d"),
    ("#ffd23f", "#dba175", "#c7a2f5", "#78d97f", "#6dbcff", "#c3c9cf", "#ff8177", "#54dcd6"),
)


def text(board: Board) -> str:
    """Each row is set off by half a cell, as the marks of a MoveString suppose."""
    places = {piece: _place(board, piece) for piece in _on_top(board)}
    left = min((column for column, _ in places.values()), default=0)
    rows: dict[int, str] = {}
    for piece, (column, row) in sorted(places.items(), key=lambda item: item[1][::-1]):
        name = NAMES[piece] + "*" * (board.level[piece] > 1)
        rows[row] = rows.get(row, "").ljust(3 * (column - left)) + name
    stacks = [_stack(board, piece) for piece in places if board.under[piece]]
    notes = ["* " + " on ".join(NAMES[piece] for piece in stack) for stack in stacks]
    for player, name in enumerate(PLAYERS):
        notes.append(
            f"{name} holds {' '.join(NAMES[p] for p in _hand(board, player)) or 'nothing'}"
        )
    return "\n\n".join([*rows.values(), "\n".join(notes)])


def drawing(board: Board, last: int, moves: Iterable[int]) -> svg.Element:
    """The hive between the two hands, shrunk to fit. `last`, the piece that moved last, is ringed.

    The empty cells that `moves` reach are spots too. A page may pan and zoom the hive.
    """
    tops = {board.cell[piece]: piece for piece in _on_top(board)}
    cells = {*tops, *(target_of(move) for move in moves if move != PASS)} or {CENTRE}
    middles, tiles = {cell: _middle(board, cell) for cell in sorted(cells)}, []
    for cell, (x, y) in middles.items():
        parts = _tile(_stack(board, tops[cell]), x, y, RADIUS) if cell in tops else []
        if last and tops.get(cell) == last:
            ring = _hexagon(x, y, RADIUS - 2.5)
            parts += [svg.shape("polygon", points=ring, fill="none", stroke=MARK, stroke_width=3)]
        tip = " on ".join(map(NAMES.__getitem__, _stack(board, tops.get(cell, 0))))
        tiles.append(svg.spot(f"cell {cell}", _outline(x, y, RADIUS), *parts, tip=tip))
    placed = [middles[cell] for cell in tops] or [*middles.values()]
    hive = svg.shape("g", svg.shape("g", *tiles, transform=_fitted(placed)), data_pans="")
    return svg.canvas(WIDTH, HEIGHT, GROUND, hive, *_tray(board, 0), *_tray(board, 1))


def gestures(board: Board, name: str, move: int) -> Iterator[Gesture]:
    """A bug is placed by a click on any of its kind in the hand."""
    piece, target = moved_piece(board, move), f"cell {target_of(move)}"
    if move == PASS:
        yield name, ("Pass",)
    elif board.level[piece]:
        yield name, (f"cell {board.cell[piece]}", target)
    else:
        alike = (other for other in _hand(board, owner(piece)) if bug_of(other) == bug_of(piece))
        yield from ((name, (NAMES[other], target)) for other in alike)


def _fitted(middles: list[tuple[float, float]]) -> str:
    """With room for one more cell on each side."""
    (left, right), (top, bottom) = ((min(each), max(each)) for each in zip(*middles, strict=True))
    across, down = right - left + 5.6 * RADIUS, bottom - top + 5.4 * RADIUS
    scale = min(1.25, WIDTH / across, (HEIGHT - 2 * BAND) / down)
    x, y = (WIDTH - scale * (left + right)) / 2, (HEIGHT - scale * (top + bottom)) / 2
    return f"translate({x:.1f} {y:.1f}) scale({scale:.3f})"


def _tray(board: Board, player: int) -> Iterator[svg.Element]:
    y, hand = BAND / 2 if player else HEIGHT - BAND / 2, _hand(board, player)
    yield svg.shape("rect", y=y - BAND / 2, width=WIDTH, height=BAND, rx=8, fill=TRAY)
    for index, piece in enumerate(hand):
        x = WIDTH / 2 + HAND_RADIUS * 1.8 * (index - (len(hand) - 1) / 2)
        outline = _outline(x, y, HAND_RADIUS)
        yield svg.spot(NAMES[piece], outline, *_tile([piece], x, y, HAND_RADIUS), tip=NAMES[piece])


def _middle(board: Board, cell: int) -> tuple[float, float]:
    point = Point()
    if board.placed:
        locate(board, cell, point)
    return (2 * point.x + point.y) * RADIUS * math.sqrt(3) / 2, point.y * RADIUS * 1.5


def _outline(x: float, y: float, radius: float) -> svg.Element:
    return svg.shape("polygon", points=_hexagon(x, y, radius - 2))


def _tile(stack: list[int], x: float, y: float, radius: float) -> list[svg.Element]:
    """The top piece, and in a row below its name those that it covers."""
    top, *covered = stack
    face = _hexagon(x, y, radius - 1)
    parts = [svg.shape("polygon", points=face, fill=FACES[owner(top)], stroke=OUTLINE)]
    parts.append(_name(top, x, y - 0.27 * radius * bool(covered), 0.66 * radius))
    size = min(0.36 * radius, 0.75 * radius / max(len(covered), 1))
    for index, piece in enumerate(covered):
        at_x, at_y = x + 1.8 * size * (index - (len(covered) - 1) / 2), y + 0.38 * radius
        chip = _hexagon(at_x, at_y, size)
        parts.append(svg.shape("polygon", points=chip, fill=FACES[owner(piece)], stroke="#999"))
        parts.append(_name(piece, at_x, at_y, 0.95 * size))
    return parts


def _name(piece: int, x: float, y: float, size: float) -> svg.Element:
    ink = INKS[owner(piece)][bug_of(piece)]
    return svg.label(NAMES[piece][1:], x, y, size, fill=ink, font_weight="bold")


def _hexagon(x: float, y: float, radius: float) -> str:
    angles = (corner * math.pi / 3 for corner in range(6))
    return svg.points((x + radius * math.sin(a), y + radius * math.cos(a)) for a in angles)


def _place(board: Board, piece: int) -> tuple[int, int]:
    """Its column, in half cells, and its row."""
    point = board.point[piece]
    return 2 * point.x + point.y, point.y


def _on_top(board: Board) -> list[int]:
    return list(bits(board.placed & ~board.covered))


def _stack(board: Board, piece: int) -> list[int]:
    return [piece, *_stack(board, board.under[piece])] if piece else []


def _hand(board: Board, player: int) -> list[int]:
    return list(bits(board.rules.pieces & army(player) & ~board.placed))
