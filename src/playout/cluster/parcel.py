"""A game on its way to other machines, with the files that it and its agents name."""

import atexit
import functools
import hashlib
import os
import random
import shutil
import socket
import sys
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from playout import registry
from playout.core import options
from playout.core.errors import BadInput
from playout.core.game import Game
from playout.models.model import FILE_NAME, header_file

MAX_BYTES = 2 << 30
FILE_OPTIONS = ("model", "decks", "instance")  # of the built-in games and agents
PROBE_MOVES = 30


class Parcel:
    """A game's own file comes with the modules that it has imported from its folder."""

    def __init__(self, spec: str, given: Mapping[str, Any], game: Game[Any]) -> None:
        self._name, written = options.split(spec)
        self._given, self._rules = {**written, **given}, _digest_of(game)
        self._files: dict[str, bytes] = {}  # by their places in the worker's folder
        self._places: dict[str, str] = {}  # for each path, as it was written
        if is_own := self._name.lower().endswith(".py"):
            self._pack_code(Path(self._name).expanduser().resolve())
        self.pack(self._given, any_option=is_own)

    def pack(self, given: Mapping[str, Any], any_option: bool = False) -> None:
        """Those of these options that name a file, or a run."""
        values = (given[name] for name in given if any_option or name in FILE_OPTIONS)
        for text in (piece for value in values for piece in _texts(value)):
            path = Path(os.path.expanduser(text))  # noqa: PTH111 - `Path` raises on other text
            path = path / FILE_NAME if os.path.isdir(path) else path  # noqa: PTH112
            if os.path.isfile(path):  # noqa: PTH113
                folder = len(self._places)
                self._places[text] = f"{folder}/{path.name}"
                for each in {path, header_file(path)}:
                    self._add(f"{folder}/{each.name}", each)

    @property
    def local_game(self) -> tuple[str, dict[str, Any]]:
        """On a worker: its name and options there."""
        return self.moved(self._name), self.moved(self._given)

    @functools.cached_property
    def game(self) -> Game[Any]:
        name, given = self.local_game
        game = registry.load(name, **given)
        if _digest_of(game) != self._rules:
            raise BadInput(
                f"the worker on {socket.gethostname()} has another version of {game.name}: the "
                "same seed gives another game; install the same libraries on every node"
            )
        return game

    def moved(self, value: Any) -> Any:
        """On a worker: the same, with each path that was packed leading to its copy."""
        if isinstance(value, Mapping):
            return {name: self.moved(each) for name, each in value.items()}
        if isinstance(value, list | tuple):
            return type(value)(map(self.moved, value))
        if not (found := [text for text in _texts(value) if text in self._places]):
            return value
        if found[0] == os.fspath(value):
            return str(self._folder / self._places[found[0]])
        return "+".join(map(self.moved, value.split("+")))

    @functools.cached_property
    def _folder(self) -> Path:
        folder = Path(tempfile.mkdtemp(prefix="playout-"))
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        for place, content in self._files.items():
            (folder / place).parent.mkdir(parents=True, exist_ok=True)
            (folder / place).write_bytes(content)
        return folder

    def _pack_code(self, path: Path) -> None:
        self._places[self._name] = f"code/{path.name}"
        self._add(self._places[self._name], path)
        for name, module in [*sys.modules.items()]:
            for place in (name.replace(".", "/") + end for end in (".py", "/__init__.py")):
                if getattr(module, "__dict__", {}).get("__file__") == str(path.parent / place):
                    self._add(f"code/{place}", path.parent / place)

    def _add(self, place: str, path: Path) -> None:
        if path.stat().st_size + sum(map(len, self._files.values())) > MAX_BYTES:
            raise BadInput(f"with {path}, the files for the cluster pass {MAX_BYTES >> 30} GB")
        self._files[place] = path.read_bytes()


def _texts(value: Any) -> Iterator[str]:
    """What may be a path in an option's value. Decks are joined by a plus."""
    if isinstance(value, list | tuple):
        yield from (text for each in value for text in _texts(each))
    elif isinstance(value, str | os.PathLike):
        yield from filter(None, [os.fspath(value), *os.fspath(value).split("+")])


def _digest_of(game: Game[Any]) -> str:
    """Of the moves that a seeded game offers."""
    state, dice, seen = game.initial(0), random.Random(0), [str(game.feature_version)]
    for _ in range(PROBE_MOVES):
        if moves := sorted(state.moves):
            seen += moves
            state = state.after(dice.choice(moves))
    return hashlib.blake2b("\n".join(seen).encode(errors="replace")).hexdigest()
