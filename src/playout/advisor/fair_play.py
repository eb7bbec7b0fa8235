"""No help during a game against a person, who has not agreed to face an engine.

Games against the computer, games that have ended and saved logs can always be analysed.
"""

import time
from pathlib import Path

from playout.advisor.client import launches
from playout.advisor.log import Game, Log
from playout.core.errors import BadInput

ABANDONED_AFTER_SECONDS = 30 * 60
"""A turn against a person is timed, so a log that is silent for this long has no game going on."""


def require_fair_play(log: Log, game: Game, is_live_copy: bool = False) -> None:
    """Declines, with `BadInput`, a game against a person that is still being played."""
    unfinished = not game.ended and game.number == len(log)
    if unfinished and not game.against_computer and (is_live_copy or is_live(log.path)):
        raise BadInput(
            f"game {game.number} is against a person and still being played, so advice would be "
            "unfair; ask again once it has ended"
        )


def is_live(path: Path) -> bool:
    """Whether a file is the Power.log in the client's current log folder, and still in use."""
    path = path.resolve()
    is_current = launches.is_current(path.parent)
    return is_current and seems_live(path.name, time.time() - path.stat().st_mtime)


def seems_live(name: str, age: float) -> bool:
    """By a file's name, and the seconds since it changed."""
    return name.lower() == launches.POWER_LOG.lower() and age < ABANDONED_AFTER_SECONDS
