"""No help during a game against a person, who has not agreed to face an engine.

Games against the computer, games that have ended and saved logs can always be analysed.
"""

import re
import time
from pathlib import Path

from playout.advisor.log import Game, Log
from playout.core.errors import BadInput

ABANDONED_AFTER_SECONDS = 30 * 60
"""A turn against a person is timed, so a log that is silent for this long has no game going on."""

_LAUNCH_FOLDER = re.compile(r"Hearthstone_\d{4}(_\d\d){5}")
_CLIENT_FILES = ("Hearthstone.exe", "Hearthstone.app", "Hearthstone_Data", "client.config")


def require_fair_play(log: Log, game: Game) -> None:
    """Declines, with `BadInput`, a game against a person that is still being played."""
    unfinished = not game.ended and game.number == len(log)
    if unfinished and not game.against_computer and is_live(log.path):
        raise BadInput(
            f"game {game.number} is against a person and still being played, so advice would be "
            "unfair; ask again once it has ended"
        )


def is_live(path: Path) -> bool:
    """Whether a file is the Power.log in the client's current log folder, and still in use."""
    path = path.resolve()
    if path.name.lower() != "power.log" or not _is_current_log_folder(path.parent):
        return False
    return time.time() - path.stat().st_mtime < ABANDONED_AFTER_SECONDS


def _is_current_log_folder(folder: Path) -> bool:
    """The client makes a folder in `<install>/Logs` at each launch. Old ones wrote to `Logs`."""
    logs = folder.parent if _LAUNCH_FOLDER.fullmatch(folder.name) else folder
    if logs.name.lower() != "logs" or not _is_install(logs.parent):
        return False
    launches = [entry for entry in logs.iterdir() if _LAUNCH_FOLDER.fullmatch(entry.name)]
    return folder == max(launches, default=logs)


def _is_install(folder: Path) -> bool:
    named = folder.name.lower() == "hearthstone"
    return named or any((folder / name).exists() for name in _CLIENT_FILES)
