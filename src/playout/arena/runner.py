"""Runs a match, from its arguments to its result."""

import contextlib
import math
import os
import secrets
from collections.abc import Mapping, Sequence
from typing import Any, cast

from playout import registry
from playout.arena import openings, replay
from playout.arena.entrants import AgentSource, enter
from playout.arena.plan import Plan
from playout.arena.pool import Pool
from playout.arena.records import RecordFile
from playout.arena.scoreboard import Scoreboard
from playout.arena.sprt import Sprt
from playout.arena.standings import Result, summed_up
from playout.cluster.connection import connected
from playout.core import options
from playout.core.errors import BadInput
from playout.core.game import Game
from playout.core.interrupts import deferred_interrupt
from playout.core.machine import cores

GAMES, SPRT_GAMES = 100, 20_000
MOVE_LIMIT, SOLITAIRE_MOVE_LIMIT = 10_000, 100_000
MAX_GAMES, MAX_AGENTS, MAX_TABLES, MAX_WORKERS, MAX_MOVES = 10**7, 64, 10_000, 512, 10**6
_REPLAYED_ON_RESUME = 20


def match(
    game: str | os.PathLike[str],
    *agents: AgentSource | Sequence[AgentSource],
    games: int | None = None,
    seed: int | None = None,
    simulations: int | str | None = None,
    time: float | str | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    workers: int | None = None,
    records: str | os.PathLike[str] | None = None,
    sprt: str | tuple[float, float] | None = None,
    alpha: float = 0.05,
    beta: float = 0.05,
    opening_moves: int | None = None,
    move_limit: int | None = None,
    stall: float | str | None = None,
    game_options: Mapping[str, Any] | None = None,
    progress: bool = False,
    cluster: str | None = None,
) -> Result:
    """Play `games` games at each table of agents, with seats rotated, on all cores or a cluster.

    An agent is a spec, or a class or function that makes one. That is given those of `seed`,
    `simulations`, `time`, `threads` and `memory` that it names. With `records`, the match is kept
    in that file, and goes on from what it holds. Ctrl-C gives the result so far, as `interrupted`.
    """
    game = os.fspath(game) if isinstance(game, os.PathLike) else game
    if not isinstance(game, str):
        raise BadInput('a match takes the name of a game, as in "connect4", to load in each worker')
    limits = {"simulations": simulations, "time": time, "threads": threads, "memory": memory}
    entrants = tuple(enter(source, limits) for source in _listed(agents))
    test = None if sprt is None else _test(sprt, alpha, beta, len(entrants))
    games = _count("games", games, 1, MAX_GAMES) or (SPRT_GAMES if test else GAMES)
    workers = _count("workers", workers, 1, MAX_WORKERS)
    move_limit = _count("the move limit", move_limit, 1, MAX_MOVES)
    opening_moves = _count("opening moves", opening_moves, 0, 1000)
    patience = options.read("stall", stall, options.Seconds | None)
    if patience == 0:
        raise BadInput("stall must be more than 0, as in 30s")
    file = None if records is None else RecordFile(records)
    if seed is None:
        seed = file.header.seed if file and file.header else secrets.randbelow(10**9)

    loaded = registry.load(game, **game_options or {})
    if math.comb(len(entrants), loaded.players) > MAX_TABLES:
        raise BadInput(f"these agents would make over {MAX_TABLES:,} tables; enter fewer")
    loaded.initial(0)  # compiles the game here, once
    usual_limit = MOVE_LIMIT if loaded.players > 1 else SOLITAIRE_MOVE_LIMIT
    plan = Plan(
        game,
        dict(game_options or {}),
        loaded.players,
        entrants,
        options.read("seed", seed, int),
        openings.usual_length(loaded) if opening_moves is None else opening_moves,
        move_limit or max(usual_limit, min(loaded.playout_limit, MAX_MOVES)),
    )
    board = Scoreboard(plan, games * len(plan.tables), test)
    if file:
        _resume(loaded, board, file)
    left = 0 if board.is_decided else board.total - len(board.games)
    threads, kind = max(entrant.threads for entrant in entrants), cast(Any, Pool)
    own = workers or max(cores() // threads, 1)
    with connected(cluster, own * threads), deferred_interrupt() as interrupt:
        if cluster is not None:
            from playout.arena.remote import RemotePool

            kind, own = RemotePool, workers or left
        if left:
            with kind(loaded, plan, min(own, left), patience, interrupt) as pool:
                _play(pool, board, file, progress)
    return summed_up(loaded, plan, board.records, test, interrupt.happened)


def _play(pool: Pool, board: Scoreboard, file: RecordFile | None, progress: bool) -> None:
    pool.rehearse()
    with contextlib.ExitStack() as stack:
        show = None
        if file:
            stack.enter_context(file)
        if progress:
            from playout.arena.progress import progress_bar

            show = stack.enter_context(progress_bar(board))
        for record in pool.play(board.missing()):
            if file:
                file.append(record)
            board.add(record)
            if show:
                show()
            if board.is_decided:
                break


def _resume(game: Game[Any], board: Scoreboard, file: RecordFile) -> None:
    """A few games are replayed, which shows if the rules or a deck's file have changed."""
    file.adopt(board.plan)
    held = list(file.games.values())
    for record in held[:: len(held) // _REPLAYED_ON_RESUME + 1]:
        replay.checked(game, record)
    for record in held:
        board.add(record)


def _listed(agents: Sequence[AgentSource | Sequence[AgentSource]]) -> list[Any]:
    listed = [
        a for given in agents for a in (given if isinstance(given, list | tuple) else [given])
    ]
    if not 1 <= len(listed) <= MAX_AGENTS:
        raise BadInput(f"a match takes 1 to {MAX_AGENTS} agents, not {len(listed)}")
    return listed


def _test(elos: str | tuple[float, float], alpha: float, beta: float, agents: int) -> Sprt:
    if agents != 2:
        raise BadInput(f"a sequential test compares two agents, not {agents}")
    try:
        elo0, elo1 = map(float, elos.strip("[]() ").split(",") if isinstance(elos, str) else elos)
    except (TypeError, ValueError):
        raise BadInput(f"sprt must be two Elo differences, as in 0,20, not {elos!r:.40}") from None
    return Sprt(elo0, elo1, alpha, beta)


def _count(name: str, value: int | None, least: int, most: int) -> int | None:
    count: int | None = options.read(name, value, int | None)
    if count is not None and not least <= count <= most:
        raise BadInput(f"{name} must be from {least} to {most:,}, not {count}")
    return count
