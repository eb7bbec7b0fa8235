"""What a review finds."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from playout.advisor.advice import Advice
from playout.advisor.log import Game
from playout.advisor.menu import Item
from playout.advisor.situation import Situation


class Grade(StrEnum):
    BEST = auto()
    """The search's own choice, the only move, or a step of a lethal."""
    FINE = auto()
    """Another move, which loses little or no more than the search's noise."""
    MISTAKE = auto()
    MISSED_LETHAL = auto()
    UNSURE = auto()
    """It looks worse or could not be weighed, but a card that is not modelled may explain it."""
    NO_MOVE = auto()
    """The log ends, or does not show which move was made."""


@dataclass
class Judged:
    situation: Situation = field(repr=False)
    advice: Advice = field(repr=False)
    played: Item | None
    grade: Grade
    loss: float = 0.0
    """Of win probability, against the best move."""
    noise: float = 0.0
    """A loss up to this may be the search's own chance."""

    @property
    def turn(self) -> int:
        return self.situation.decision.turn


@dataclass(frozen=True)
class Review:
    game: Game
    decisions: list[Judged]
    notes: list[str] = field(default_factory=list)

    @property
    def ending(self) -> str:
        return self.game.result or ("ended" if self.game.ended else "cut short")

    @property
    def mistakes(self) -> list[Judged]:
        """The biggest first, missed lethals included."""
        wrong = (d for d in self.decisions if d.grade in (Grade.MISTAKE, Grade.MISSED_LETHAL))
        return sorted(wrong, key=lambda judged: -judged.loss)

    @property
    def missed_lethals(self) -> list[Judged]:
        return [judged for judged in self.decisions if judged.grade == Grade.MISSED_LETHAL]
