"""Reads whole moves and the expected line out of a tree whose edges may be stages of moves."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from playout.core.contract import OVER
from playout.core.state import Move
from playout.search.analysis import Analysis, Candidate
from playout.search.mcts.cursor import Cursor
from playout.search.mcts.proofs import is_preferable, is_proved
from playout.search.mcts.search import Mcts
from playout.search.mcts.tallies import Chances
from playout.search.mcts.tree import BANNED, Edge, bytes_used

MAX_LINE = 40
LINE_WORLDS = 8  # in which a line must hold, where there is chance
MIN_LINE_VISITS = 2


class Found(NamedTuple):
    move: Move
    visits: int
    value: float
    proof: int = 0  # whole moves to the end, if the value is exact


def analysis_of(search: Mcts) -> Analysis:
    best = best_move(search, root := search.cursor())

    def rank(found: Found) -> tuple[object, ...]:
        is_lost = bool(found.proof) and found.value <= root.worker.losing
        return found.move != best, is_lost, -found.visits, -found.value

    found = sorted(whole_moves(root), key=rank)
    names = search.game.name_moves(search.state.record, [each.move for each in found])
    chances = defaultdict(Chances, search.chances())
    moves = [
        Candidate(name, each.visits, each.value, bool(each.proof), *chances[each.move])
        for name, each in zip(names, found, strict=True)
    ]
    line = [names[0], *_line_after(search, root, best)]
    used = bytes_used(search.tree)
    return Analysis(moves, line, search.simulations, search.seconds, used, search.interrupted)


def best_move(search: Mcts, root: Cursor | None = None) -> Move:
    """The best at each stage, so that a card with many targets is not at a disadvantage."""
    cursor, halving = root or search.cursor(), search.halving
    survivor = None
    if halving.count:
        survivor = search.tree.edges[cursor.nodes()[0] + halving.candidates[0].offset]
    move = _best_from(cursor, least=0, favourite=survivor)
    assert move
    return move


def _best_from(cursor: Cursor, least: int, favourite: Edge | None = None) -> Move | None:
    """`None` if there is a choice, and the best has fewer than `least` visits."""
    move: Move = ()
    while True:
        keys, edge = cursor.legal_keys, _best_edge(cursor, None if move else favourite)
        is_known = edge and (edge.proof or edge.visits >= (1 if move else least))
        if least and len(keys) > 1 and not is_known:
            return None
        move += (edge.move if edge else keys[0],)
        if not cursor.game.staged:
            return move
        cursor = cursor.after(move[-1])
        if not cursor.is_within_move:
            return move


def _best_edge(cursor: Cursor, favourite: Edge | None) -> Edge | None:
    """The favourite or else the most visited, unless a proved move is worth as much."""
    edges, proved, unproved = cursor.edges(), None, []
    for edge in [edges[key] for key in cursor.legal_keys if key in edges]:
        if not edge.proof:
            unproved.append(edge)
        elif is_proved(edge) and (not proved or is_preferable(edge, proved, cursor.worker.even)):
            proved = edge
    if not favourite or favourite.proof:
        favourite = max(unproved, key=attrgetter("visits", "mean"), default=None)
    if not (proved and favourite):
        return proved or favourite
    value = favourite.mean if favourite.visits else cursor.worker.even
    is_lost = proved.mean <= cursor.worker.losing
    is_won = proved.mean >= cursor.worker.winning
    return proved if is_won or (proved.mean >= value and not is_lost) else favourite


def whole_moves(cursor: Cursor, begun: Found | None = None) -> Iterator[Found]:
    """A move that was never tried takes the mean value of those that were."""
    begun = begun or Found((), 0, cursor.worker.even)
    edges, keys = cursor.edges(), cursor.legal_keys
    tried = [edge for edge in edges.values() if edge.visits]
    visits = sum(edge.visits for edge in tried)
    value = sum(edge.mean * edge.visits for edge in tried) / visits if tried else begun.value
    for key in keys:
        edge, move = edges.get(key), (*begun.move, key)
        if edge and edge.proof == BANNED:
            continue
        if edge and edge.visits:
            found = Found(move, edge.visits, edge.mean, edge.proof)
        else:
            found = begun._replace(move=move) if len(keys) == 1 else Found(move, 0, value)
        if cursor.game.staged and (further := cursor.after(key)).is_within_move:
            yield from whole_moves(further, found)
        else:
            yield found


def _line_after(search: Mcts, root: Cursor, first: Move) -> Iterator[str]:
    """It goes on while one move is legal in every sampled world and the best in half of them.

    Where cards are hidden, it ends with the searcher's turn.
    """
    game, searcher = search.game, search.state.to_move
    worlds = LINE_WORLDS if game.hidden or search.met_chance else 1
    cursors = all_after([root, *(search.cursor() for _ in range(worlds - 1))], first)
    for _ in range(MAX_LINE):
        players = {cursor.player for cursor in cursors}
        if len(players) != 1 or OVER in players or (game.hidden and players != {searcher}):
            return
        views = {cursor.key: cursor for cursor in cursors}
        move = _agreed(cursors, views) if worlds > 1 else _best_from(cursors[0], MIN_LINE_VISITS)
        if move is None or not (cursors := all_after(cursors, move)):
            return
        names = {game.name_moves(cursor.world, [move])[0] for cursor in views.values()}
        if len(names) > 1:
            return
        yield names.pop()


def _agreed(cursors: Sequence[Cursor], views: dict[int, Cursor]) -> Move | None:
    best = {view: _best_from(cursor, MIN_LINE_VISITS) for view, cursor in views.items()}
    votes = [best[cursor.key] for cursor in cursors]
    move = max(votes, key=votes.count)
    return move if 2 * votes.count(move) >= len(votes) else None


def all_after(cursors: Sequence[Cursor], move: Move) -> list[Cursor]:
    """None at all, unless it is a whole legal move in every world."""
    for stage, key in enumerate(move, 1):
        if not all(key in cursor.legal_keys for cursor in cursors):
            return []
        cursors = [cursor.after(key) for cursor in cursors]
        if any(cursor.is_within_move != (stage < len(move)) for cursor in cursors):
            return []
    return list(cursors)
