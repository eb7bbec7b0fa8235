"""What a worker is doing, in memory that it shares with the pool and that outlives it."""

import contextlib
import ctypes
import mmap
import os
import tempfile
from pathlib import Path

from playout.arena.referee import Witness

_BYTES_A_MOVE = 256
_NOBODY = -1


class _Header(ctypes.Structure):
    _fields_ = [(name, ctypes.c_int64) for name in ("turns", "excuses", "seat", "end")]


_START = ctypes.sizeof(_Header)


class Journal(Witness):
    """A header, then the names of the game's moves so far, each ended by a zero byte."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with path.open("r+b") as file:
            self._memory = mmap.mmap(file.fileno(), 0)
        self._header = _Header.from_buffer(self._memory)

    @classmethod
    def create(cls, move_limit: int) -> "Journal":
        descriptor, name = tempfile.mkstemp(prefix="playout-")
        os.ftruncate(descriptor, _BYTES_A_MOVE * move_limit + (1 << 20))
        os.close(descriptor)
        journal = cls(Path(name))
        journal.began()
        return journal

    def began(self) -> None:
        self._header.end = _START
        self.turned_to(None)

    def turned_to(self, seat: int | None) -> None:
        self._header.seat = _NOBODY if seat is None else seat
        self._header.turns += 1

    def played(self, move: str) -> None:
        entry, start = move.encode() + b"\0", self._header.end
        self._memory[start : start + len(entry)] = entry
        self._header.end += len(entry)

    def excuse(self) -> None:
        """The time so far does not count."""
        self._header.excuses += 1

    @property
    def pulse(self) -> tuple[int, int]:
        """Stays the same only while the worker is stuck on one thing."""
        return self._header.turns, self._header.excuses

    @property
    def seat(self) -> int | None:
        return None if self._header.seat == _NOBODY else int(self._header.seat)

    @property
    def moves(self) -> list[str]:
        return self._memory[_START : self._header.end].decode().split("\0")[:-1]

    def remove(self) -> None:
        del self._header  # it holds the memory open
        self._memory.close()
        with contextlib.suppress(OSError):  # on Windows, a dying worker may still hold it
            self.path.unlink()
