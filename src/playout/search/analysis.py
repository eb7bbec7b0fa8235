"""What a search has found, in the game's notation."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from playout.core.game import Game
from playout.search.diagram import Diagram


@dataclass(frozen=True)
class Candidate:
    move: str
    visits: int
    value: float  # the mover's expected return
    proved: bool = False  # whether the value is exact, under best play
    distribution: Mapping[float, float] | None = None  # how likely each of the game's scores is
    feats: Mapping[str, Mapping[float, float]] | None = None  # the parts of that with a name


@dataclass(frozen=True)
class Analysis:
    moves: list[Candidate]  # best first
    line: list[str]  # the best move and what is expected to follow
    simulations: int
    seconds: float = 0.0
    tree_bytes: int = 0
    interrupted: bool = False  # by Ctrl-C, before the budget was spent
    tree: Diagram | None = None  # from `Agent.explore`
    details: Mapping[str, Any] = field(default_factory=dict)  # such as a depth or a tour; JSON

    @property
    def best(self) -> str:
        return self.moves[0].move

    @property
    def value(self) -> float:
        return self.moves[0].value

    def are_ratings(self, game: Game[Any]) -> bool:
        """Whether the values only rank the moves, as a hand-written evaluator's do in a game for
        points.
        """
        is_judged = "depth" in self.details or not (self.simulations or self.details)
        is_judged &= "value_kind" not in self.details
        return game.scored and is_judged and not all(move.proved for move in self.moves)
