"""Reads whole moves and the expected line out of a tree whose edges may be stages of moves."""

from collections import Counter
from collections.abc import Iterator, Sequence

from playout.core.contract import OVER, Step
from playout.core.state import Move
from playout.search.analysis import Analysis, Candidate
from playout.search.mcts import Cursor, Mcts
from playout.search.simulation import BANNED
from playout.search.tree import bytes_used

MAX_LINE = 40
LINE_WORLDS = 8  # in which a line must hold, where there is chance
MIN_LINE_VISITS = 2


def analysis_of(search: Mcts, seconds: float) -> Analysis:
    root, best = search.cursor(), best_move(search)
    found = sorted(_candidates(root, (), 0.0), key=lambda c: (c[0] != best, -c[1], -c[2]))
    names = search.game.name_moves(search.state.record, [move for move, _, _ in found])
    moves = [Candidate(name, n, value) for name, (_, n, value) in zip(names, found, strict=True)]
    line = [names[0], *_line_after(search, best)]
    return Analysis(moves, line, search.simulations, seconds, bytes_used(search.record.tree))


def best_move(search: Mcts) -> Move:
    """The most visited at each stage, so that a card with many targets is not at a disadvantage."""
    move = _most_visited(search.cursor(), least=0)
    assert move
    return move


def _most_visited(cursor: Cursor, least: int) -> Move | None:
    move: Move = ()
    while True:
        keys, edges = cursor.legal_keys(), cursor.edges()
        known = [edges[key] for key in keys if key in edges and edges[key].mean != BANNED]
        edge = max(known, key=lambda edge: (edge.visits, edge.mean), default=None)
        if len(keys) > 1 and (edge.visits if edge else 0) < (least and 1 if move else least):
            return None
        move += (edge.move if edge else keys[0],)
        if not cursor.search.game.staged:
            return move
        cursor = cursor.after(move[-1])
        if not cursor.step & Step.UNFINISHED:
            return move


def _candidates(cursor: Cursor, begun: Move, value: float) -> Iterator[tuple[Move, int, float]]:
    """A move that was never tried takes the value of the stage before it."""
    edges = cursor.edges()
    tried = [edge for edge in edges.values() if edge.visits]
    if tried:
        value = sum(edge.mean * edge.visits for edge in tried) / sum(edge.visits for edge in tried)
    for key in cursor.legal_keys():
        edge, move = edges.get(key), (*begun, key)
        if edge and edge.mean == BANNED:
            continue
        visits, mean = (edge.visits, edge.mean) if edge and edge.visits else (0, value)
        if cursor.search.game.staged and (further := cursor.after(key)).step & Step.UNFINISHED:
            yield from _candidates(further, move, mean)
        else:
            yield move, visits, mean


def _line_after(search: Mcts, first: Move) -> Iterator[str]:
    """It goes on while one move is legal in every sampled world and the best in half of them.

    Where cards are hidden, it ends with the searcher's turn.
    """
    game, record = search.game, search.record
    worlds = LINE_WORLDS if game.hidden or record.met_chance else 1
    cursors = _all_after([search.cursor() for _ in range(worlds)], first)
    for _ in range(MAX_LINE):
        players = {cursor.player for cursor in cursors}
        if len(players) != 1 or OVER in players or (game.hidden and players != {record.searcher}):
            return
        views = {game.kernels.key(c.world, c.player, game.tables): c for c in cursors}
        best = {view: _most_visited(cursor, MIN_LINE_VISITS) for view, cursor in views.items()}
        votes = Counter(best[game.kernels.key(c.world, c.player, game.tables)] for c in cursors)
        move, support = votes.most_common(1)[0]
        if move is None or 2 * support < worlds or not (cursors := _all_after(cursors, move)):
            return
        names = {game.name_moves(cursor.world, [move])[0] for cursor in views.values()}
        if len(names) > 1:
            return
        yield names.pop()


def _all_after(cursors: Sequence[Cursor], move: Move) -> list[Cursor]:
    """None at all, unless it is a whole legal move in every world."""
    for stage, key in enumerate(move, 1):
        if not all(key in cursor.legal_keys() for cursor in cursors):
            return []
        cursors = [cursor.after(key) for cursor in cursors]
        if any(bool(cursor.step & Step.UNFINISHED) != (stage < len(move)) for cursor in cursors):
            return []
    return list(cursors)
