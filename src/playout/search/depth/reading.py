"""What a depth-limited search has found, in the game's notation."""

from playout.core.contract import OVER, Step
from playout.core.random import Rng
from playout.core.record import Record, reference
from playout.core.state import Move
from playout.search.analysis import Analysis, Candidate
from playout.search.depth.deepening import DepthSearch
from playout.search.depth.path import key_of
from playout.search.depth.scores import MAX_HEIGHT, TOP, WIN, value_of
from playout.search.depth.standings import Standing
from playout.search.depth.table import Finding, bytes_in, look_up


def analysis_of(search: DepthSearch) -> Analysis:
    standings, scale = search.standings, search.shared.scale
    names = {move: name for name, move in search.state.moves.items()}
    is_searched = all(standing.depth for standing in standings)
    unsearched = 0.0 if is_searched else search.state.estimate()[search.shared.searcher]
    values = [value_of(scale, s.score) if s.depth else unsearched for s in standings]
    moves = [
        Candidate(names[s.move], s.nodes, min(value, values[0]), _is_proved(search, s))
        for s, value in zip(standings, values, strict=True)
    ]
    return Analysis(
        moves=[moves[0], *sorted(moves[1:], key=lambda candidate: -candidate.value)],
        line=[moves[0].move, *_continuation(search)],
        simulations=search.nodes,
        seconds=search.seconds,
        tree_bytes=bytes_in(search.space.table) + bytes_in(search.space.outgrown),
        interrupted=search.interrupted,
        details=_details(search),
    )


def _details(search: DepthSearch) -> dict[str, int]:
    """`ends_in` counts whole moves to a forced win, or is negative and counts them to a loss."""
    details, best = {"depth": search.depth}, search.standings[0]
    if best.floor > TOP and _is_proved(search, best):
        details["ends_in"] = WIN - best.score
    elif all(s.ceiling < -TOP and _is_proved(search, s) for s in search.standings):
        details["ends_in"] = -WIN - best.score
    return details


def _is_proved(search: DepthSearch, standing: Standing) -> bool:
    """Sampled worlds prove nothing. If the others may not all be against the mover, then what they
    could do together proves nothing either, and only a forced win is a proof.
    """
    if search.game.hidden:
        return False
    if search.game.players > 2 or search.shared.general_sum:
        return standing.floor >= TOP
    return standing.is_solved or standing.floor >= TOP or standing.ceiling <= -TOP


def _continuation(search: DepthSearch) -> list[str]:
    """From the table, for as long as neither chance nor a hidden card has a say.

    Past its depth, a selective search's table holds only the leavings of other lines.
    """
    game, shared = search.game, search.shared
    world = game.copy_of(shared.worlds[0])
    move, seen = search.standings[0].move, {_key(search, world)}
    names: list[str] = []
    is_open = shared.selective and abs(search.standings[0].score) <= TOP
    while not is_open or len(names) + 1 < search.depth:
        steps = [game.kernels.apply(world, key, Rng(), game.tables) for key in move]
        player, key = game.kernels.to_move(world, game.tables), _key(search, world)
        is_known = not game.hidden or player == shared.searcher
        if steps[-1] & Step.CHANCE or player == OVER or not is_known or key in seen:
            return names
        seen.add(key)
        if not (move := _remembered(search, world)):
            return names
        names += game.name_moves(world, [move])
    return names


def _remembered(search: DepthSearch, world: Record) -> Move:
    """The table's whole move, or none."""
    game, finding = search.game, Finding()
    staged = game.copy_of(world)
    move: Move = ()
    tables = [table for table in (search.space.table, search.space.outgrown) if table.count]
    while len(move) < MAX_HEIGHT:
        if not any(look_up(table, _key(search, staged), finding) for table in tables):
            break
        if finding.move not in game.legal_keys(staged):
            break
        move += (finding.move,)
        if not game.kernels.apply(staged, finding.move, Rng(), game.tables) & Step.UNFINISHED:
            return move
    return ()


def _key(search: DepthSearch, world: Record) -> int:
    return key_of(search.shared, reference(world), search.shared.salts[0])
