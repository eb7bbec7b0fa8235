"""The file of a match's games, in JSON Lines: a header, then a line for each game as it ends."""

import codecs
import contextlib
import dataclasses
import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import pydantic

from playout.arena.outcomes import GameRecord
from playout.arena.plan import Plan
from playout.core.errors import BadInput

FORMAT, VERSION = "playout-match", 1
_OPENING_BYTES = json.dumps({"format": FORMAT})[:-1].encode()
_MAX_HEADER = 1 << 20
_ANOTHER_FILE = "name another file"


@dataclass(frozen=True)
class Header:
    """What decides the games. Their number does not, so a match can be extended."""

    game: str
    game_options: dict[str, Any]
    agents: list[str]
    seed: int
    opening_moves: int
    move_limit: int

    @classmethod
    def of(cls, plan: Plan) -> "Header":
        game_options = json.loads(json.dumps(dict(plan.game_options), default=str))
        agents = [entrant.identity for entrant in plan.entrants]
        return cls(plan.game, game_options, agents, plan.seed, plan.opening_moves, plan.move_limit)


_HEADER, _GAME = pydantic.TypeAdapter(Header), pydantic.TypeAdapter(GameRecord)


class RecordFile:
    """Reads what the file holds, if it exists. Only within `with` is anything written."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path).expanduser()
        self.header: Header | None = None
        self.games: dict[int, GameRecord] = {}
        self._size, self._sound_bytes, self._ends_line = 0, 0, True
        try:
            if self.path.is_file():
                self._size = self.path.stat().st_size
                self._read()
            elif self.path.exists():
                raise BadInput(f"{self.path} is not a file; name one, as in games.jsonl")
            elif not self.path.parent.is_dir():
                raise BadInput(f"there is no folder {self.path.parent}; check the path")
        except OSError as error:
            raise BadInput(f"cannot read {self.path}: {error.strerror}") from None

    def adopt(self, plan: Plan) -> None:
        """Refuses a file from a different match."""
        wanted = Header.of(plan)
        for name, held in vars(self.header or wanted).items():
            if held != (asked := getattr(wanted, name)):
                raise BadInput(
                    f"{self.path} holds a different match, with {name.replace('_', ' ')} {held} "
                    f"and not {asked}; give the same, or {_ANOTHER_FILE}"
                )
        self.require_planned(plan)
        self.header = wanted

    def require_planned(self, plan: Plan) -> None:
        for number, game in self.games.items():
            planned = plan.deal_seed(number), plan.seats(number), plan.players
            if number < 0 or (game.seed, game.seats, len(game.returns)) != planned:
                raise BadInput(f"game {number} in {self.path} is not of this match; remove it")

    def __enter__(self) -> Self:
        try:
            self._file = self.path.open("ab", buffering=0)
            if self._file.seek(0, os.SEEK_END) != self._size:
                self._file.close()
                raise BadInput(f"another match is writing to {self.path}; {_ANOTHER_FILE}")
            self._file.truncate(self._sound_bytes)
        except OSError as error:
            raise BadInput(f"cannot write {self.path}: {error.strerror}") from None
        if not self._sound_bytes:
            self._write({"format": FORMAT, "version": VERSION, **vars(self.header)})
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()

    def append(self, game: GameRecord) -> None:
        self._write({name: value for name, value in vars(game).items() if not _usual(value)})

    def _write(self, fields: dict[str, Any]) -> None:
        line = json.dumps(fields, default=dataclasses.asdict) + "\n"
        try:
            self._file.write((line if self._ends_line else "\n" + line).encode())
        except OSError as error:
            raise BadInput(f"cannot write {self.path}: {error.strerror}") from None
        self._ends_line = True

    def _read(self) -> None:
        """A last line that was cut short is left out of `_sound_bytes`."""
        with self.path.open("rb") as file:
            line = file.readline(_MAX_HEADER).removeprefix(codecs.BOM_UTF8)
            self.header = self._header_in(line)
            if self.header is None:
                return
            self._sound_bytes, self._ends_line = file.tell(), line.endswith(b"\n")
            for place, line in enumerate(file, 2):
                try:
                    if line.strip():
                        game = _GAME.validate_json(line)
                        self.games.setdefault(game.number, game)
                except pydantic.ValidationError:
                    if not line.endswith(b"\n"):
                        return
                    raise BadInput(f"line {place} of {self.path} is damaged; remove it") from None
                self._sound_bytes += len(line)
                self._ends_line = line.endswith(b"\n")

    def _header_in(self, line: bytes) -> Header | None:
        try:
            fields = json.loads(line)
            known, version = fields["format"] == FORMAT, fields["version"]
            if known and version == VERSION:
                return _HEADER.validate_python(fields)
        except (ValueError, TypeError, KeyError, RecursionError):
            is_whole_file = len(line) == self._size and not line.endswith(b"\n")
            if is_whole_file and _OPENING_BYTES.startswith(line[: len(_OPENING_BYTES)]):
                return None
            known = False
        if known:
            cure = f"update Playout, or {_ANOTHER_FILE}"
            raise BadInput(f"{self.path} has format version {version}, not {VERSION}; {cure}")
        raise BadInput(f"{self.path} is not a file of match records; {_ANOTHER_FILE}")


def holds_records(path: Path) -> bool:
    """By its first few bytes."""
    with contextlib.suppress(OSError), path.open("rb") as file:
        return _OPENING_BYTES in file.read(len(codecs.BOM_UTF8 + _OPENING_BYTES))
    return False


def _usual(value: object) -> bool:
    return value is None or value is False
