"""Self-play apart from training, which needs no PyTorch."""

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


def export_games(
    spec: str,
    model: str,
    out: Path,
    count: int,
    changes: Changes,
    threads: int | None,
    seed: int | None,
) -> Games:
    """By the settings of the model's run, if it names one. Ctrl-C keeps the finished games."""
    if not 1 <= count <= MAX_GAMES:
        raise BadInput(f"games must be from 1 to {MAX_GAMES:,}")
    require_new(out)
    game, own = registry.load(spec).for_training(), Path(model) / SETTINGS
    settings = preset(game.name).changed(read_toml(own) if own.exists() else {}).changed(changes)
    seeds = np.random.default_rng(seeded(seed).state % 2**64).integers(2**63, size=count)
    with deferred_interrupt() as interrupt:
        games = play_games(
            game,
            load_model(model),
            settings.selfplay,
            seeds,
            threads_for(threads),
            lambda: interrupt.happened,
        )
        games.save(out, game)
    return games


def require_new(path: Path) -> None:
    if path.exists():
        raise BadInput(f"{path} exists; name a new file")
