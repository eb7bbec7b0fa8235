"""From a model to games, on several threads."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
from numpy.typing import NDArray

from playout.core.game import Game
from playout.learn.alphazero.actor import Actor
from playout.learn.alphazero.games import Games
from playout.learn.settings import SelfPlay
from playout.models.backends import Forward
from playout.models.model import Model

SHARES_A_THREAD = 24  # small enough that no thread waits long for another's last
BATCHED_SHARES = 4  # fewer, since a batch runs empty at the end of each


def play_games(
    game: Game[Any],
    model: Model,
    settings: SelfPlay,
    seeds: NDArray[np.int64],
    threads: int,
    is_over: Callable[[], bool] = lambda: False,
    errand: Callable[[], None] = lambda: None,
    forward: Forward | None = None,
) -> Games:
    """The same on any number of threads. This one runs the `errand` before it joins the others."""
    at_once = min(settings.batch, -(-len(seeds) // threads)) if model.is_batched else 1
    shares = threads * (BATCHED_SHARES if model.is_batched else SHARES_A_THREAD)
    size = max(len(seeds) // shares, at_once)
    firsts, failed = iter(range(0, len(seeds), size)), threading.Event()
    parts: dict[int, Games] = {}

    def must_stop() -> bool:
        return failed.is_set() or is_over()

    def work(actor: Actor, first_job: Callable[[], None] = lambda: None) -> None:
        try:
            first_job()
            for first in firsts:
                parts[first] = actor.play(seeds[first : first + size], must_stop)
                if must_stop():
                    return
        except BaseException:
            failed.set()
            raise

    sessions = (model.session(game, at_once, forward=forward) for _ in range(threads))
    own, *others = (Actor(game, session, settings) for session in sessions)
    with ThreadPoolExecutor(threads) as pool:
        helpers = [pool.submit(work, actor) for actor in others]
        work(own, errand)
    for helper in helpers:
        helper.result()
    return Games.joined([Games.blank(game.players), *(parts[first] for first in sorted(parts))])
