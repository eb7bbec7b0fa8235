"""The most visited part of a search's tree, in whole moves."""

import heapq
import itertools

from playout.core.contract import OVER
from playout.core.random import Rng
from playout.core.state import State
from playout.search.diagram import Branch, Diagram, Position
from playout.search.mcts.cursor import Cursor
from playout.search.mcts.reading import LINE_WORLDS, Found, all_after, whole_moves
from playout.search.mcts.search import Mcts


def diagram_of(search: Mcts, most: int) -> Diagram:
    """Up to `most` moves. After chance it follows the best explored of a few sampled outcomes."""
    diagram, numbers, order = Diagram([], []), dict[int, int](), itertools.count()
    waiting: list[tuple[int, int, int, Cursor, Found]] = []

    def position_of(cursor: Cursor) -> int:
        number, is_over = len(diagram.nodes), cursor.player == OVER
        if not is_over and numbers.setdefault(cursor.key, number) != number:
            return numbers[cursor.key]
        moves = [] if is_over else [found for found in whole_moves(cursor) if found.visits]
        visits = sum(found.visits for found in moves)
        diagram.nodes.append(Position(number, None if is_over else cursor.player, visits))
        diagram.states.append(State(search.game, cursor.world, Rng()))
        for found in moves:
            heapq.heappush(waiting, (-found.visits, next(order), number, cursor, found))
        return number

    position_of(search.cursor())
    outcomes = LINE_WORLDS if search.met_chance else 1
    while waiting and len(diagram.edges) < most:
        _, _, source, cursor, found = heapq.heappop(waiting)
        after = [each for _ in range(outcomes) for each in all_after([cursor], found.move)]
        target = position_of(max(after, key=_visits))
        (name,) = search.game.name_moves(cursor.world, [found.move])
        diagram.edges.append(
            Branch(source, target, name, found.visits, found.value, bool(found.proof))
        )
    return diagram


def _visits(cursor: Cursor) -> int:
    return 0 if cursor.player == OVER else sum(edge.visits for edge in cursor.edges().values())
