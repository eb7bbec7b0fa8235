"""Self-play apart from training, which needs no PyTorch."""

import os
from pathlib import Path

import numpy as np

from playout import registry
from playout.core.errors import BadInput
from playout.core.interrupts import deferred_interrupt
from playout.core.random import seeded
from playout.learn.alphazero.crew import play_games
from playout.learn.alphazero.games import Games
from playout.learn.run import SETTINGS
from playout.learn.settings import Changes, preset, read_toml
from playout.learn.training import threads_for
from playout.models.model import load_model

MAX_GAMES = 10**7


def selfplay(
    game: str | os.PathLike[str],
    model: str | os.PathLike[str],
    out: str | os.PathLike[str],
    games: int = 1000,
    settings: Changes | None = None,
    threads: int | None = None,
    seed: int | None = None,
) -> Games:
    """By the settings of the model's run, if it names one. Ctrl-C keeps the finished games."""
    if not 1 <= games <= MAX_GAMES:
        raise BadInput(f"games must be from 1 to {MAX_GAMES:,}")
    require_new(path := Path(out))
    loaded, own = registry.load(os.fspath(game)).for_training(), Path(model) / SETTINGS
    usual = preset(loaded.name).changed(read_toml(own) if own.exists() else {})
    seeds = np.random.default_rng(seeded(seed).state % 2**64).integers(2**63, size=games)
    with deferred_interrupt() as interrupt:
        played = play_games(
            loaded,
            load_model(os.fspath(model)),
            usual.changed(settings or {}).selfplay,
            seeds,
            threads_for(threads),
            lambda: interrupt.happened,
        )
        played.save(path, loaded)
    return played


def require_new(path: Path) -> None:
    if path.exists():
        raise BadInput(f"{path} exists; name a new file")
