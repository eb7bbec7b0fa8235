"""A run's folder. Writing its checkpoint finishes an iteration, and the rest follows from it."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import filelock
import pydantic
import tomli_w

from playout.core.errors import BadInput
from playout.core.files import DRAFTS
from playout.core.game import Game
from playout.learn.learner import Figures
from playout.learn.settings import Changes, Settings, preset, read_toml
from playout.models import archive
from playout.models.archive import Arrays
from playout.models.model import FILE_NAME
from playout.models.signature import Signature

SETTINGS, CHECKPOINT, LOCK = "settings.toml", "checkpoint.npz", ".lock"
FIXED = ("learner", "seed", "network.")  # the settings that make a run the one that it is


class Progress(pydantic.BaseModel):
    """A checkpoint's header."""

    signature: Signature
    options: dict[str, str]  # the game's
    settings: Settings
    iteration: int = 0
    seconds: float = 0.0  # of all its sittings
    rival: int | None = None  # the version to measure the next against; under gating, the best
    elo: float = 0.0  # the rival's, above the first version
    history: list[Figures] = []  # for each iteration


class Run:
    """It reads the folder, and writes nothing until it is asked to."""

    def __init__(
        self, folder: Path, game: Game[Any], options: dict[str, str], changes: Changes
    ) -> None:
        self.folder, self.model_path = folder, folder / FILE_NAME
        self.state: Arrays | None = None  # the learner's, unless the run is new
        signature = Signature.of(game)
        if not (folder / CHECKPOINT).exists():
            require_own_or_empty(folder)
            settings = preset(game.name).changed(changes)
            self.progress = Progress(signature=signature, options=options, settings=settings)
            return
        self.progress, self.state = archive.read(folder / CHECKPOINT, "checkpoint", Progress)
        self.progress.signature.require_game(game, f"the run in {folder}")
        stored = self.progress.settings
        settings = stored.changed(self._written_settings()).changed(changes)
        others = [name for name in settings.differences(stored) if name.startswith(FIXED)]
        if others or options != self.progress.options:
            what = others[0] if others else f"game options ({_spelled(self.progress.options)})"
            raise BadInput(f"{folder} holds a run with other {what}; name another folder")
        self.progress.settings = settings

    def version_path(self, iteration: int) -> Path:
        return self.folder / "versions" / f"{iteration:06}.npz"

    def commit(self, state: Arrays) -> None:
        archive.write(self.folder / CHECKPOINT, "checkpoint", self.progress, state)

    def write_settings(self) -> None:
        """Unless the file says as much already, perhaps with a user's comments."""
        settings = self.progress.settings
        if Settings().changed(written := self._written_settings()) != settings or not written:
            archive.save(self.folder / SETTINGS, tomli_w.dumps(settings.model_dump()).encode())

    def _written_settings(self) -> Changes:
        return read_toml(self.folder / SETTINGS) if (self.folder / SETTINGS).exists() else {}


def _spelled(options: dict[str, str]) -> str:
    return ",".join(f"{name}={value}" for name, value in options.items()) or "none"


def require_own_or_empty(folder: Path) -> None:
    if not folder.exists() or (folder / CHECKPOINT).exists():
        return
    if not folder.is_dir() or any(p.name != LOCK and not p.match(DRAFTS) for p in folder.iterdir()):
        raise BadInput(f"{folder} holds something other than a run; name a new or empty folder")


@contextlib.contextmanager
def holding(folder: Path) -> Iterator[None]:
    """Keeps other processes out. The system lets go of the lock if this one is killed."""
    with contextlib.ExitStack() as stack:
        try:
            require_own_or_empty(folder)
            folder.mkdir(parents=True, exist_ok=True)
            stack.enter_context(filelock.FileLock(folder / LOCK, timeout=0))
        except filelock.Timeout:
            raise BadInput(f"another process is training in {folder}; stop it first") from None
        except OSError as error:
            raise BadInput(f"cannot use the folder {folder}: {error.strerror}") from None
        yield


def clear_drafts(folder: Path) -> None:
    """Those that a killed process has left half written."""
    for draft in folder.rglob(DRAFTS):
        draft.unlink()
