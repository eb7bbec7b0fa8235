"""What the claims have in common."""

from abc import ABC, abstractmethod
from typing import ClassVar

from playout.conformance.probe import Probe
from playout.core.random import Rng, below, next_word
from playout.core.record import Record

MOVES_TRIED = 6  # of each position


class Claim(ABC):
    """Something that must hold of a game, tried on position after position. It raises `Broken`."""

    words: ClassVar[str]

    def __init__(self, probe: Probe) -> None:
        self.probe, self.game, self.require = probe, probe.game, probe.require

    @property
    def applies(self) -> bool:
        return True

    @abstractmethod
    def at(self, record: Record) -> None:
        """Try an unfinished position, which may be in the middle of a staged move."""

    def finish(self) -> None:  # noqa: B027 - most claims have nothing left to do
        """Try what only the whole run can show."""

    def some_moves(self, record: Record) -> list[int]:
        moves = self.probe.legal(record)
        count = min(len(moves), MOVES_TRIED)
        return [moves.pop(below(self.probe.rng, len(moves))) for _ in range(count)]

    def fresh(self) -> Rng:
        return Rng(state=next_word(self.probe.rng))

    def either(self, plain: str, compiled: str) -> str:
        """Advice differs between a Python class and kernels."""
        return plain if self.probe.is_plain else compiled
