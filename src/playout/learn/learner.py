"""What a run needs of a way to learn."""

import pkgutil
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

import numpy as np

from playout.core.errors import BadInput
from playout.core.game import Game
from playout.learn.settings import Settings
from playout.models.archive import Arrays
from playout.models.model import Model

if TYPE_CHECKING:
    from playout.learn.hardware import Hardware

LEARNERS = {
    "alphazero": "playout.learn.alphazero.learner:AlphaZero",
    "tuples": "playout.learn.values.tuples:TupleLearner",
    "lines": "playout.learn.values.lines:LineLearner",
}

Figures = dict[str, float]  # by the name of their curve


class Round(NamedTuple):
    number: int  # from 1
    model: Model  # to play with: the latest, or under gating the best
    threads: int
    is_over: Callable[[], bool]  # whether to stop short, with what is finished


class Learner(Protocol):
    agent: str  # that plays its models, given as `model=`

    @property
    def is_finished(self) -> bool:
        """Whether it has done all that its settings ask."""

    def iterate(self, round_: Round) -> Figures:
        """A few seconds' work. It may add files to the run's folder, but changes none."""

    def model(self) -> Model: ...

    def state(self) -> Arrays:
        """All that `restore` needs to go on from here."""

    def restore(self, state: Arrays) -> None: ...

    def tidy(self) -> None:
        """Its state is now safe, so files that only an earlier one needed can go."""


def new_learner(game: Game[Any], settings: Settings, folder: Path, hardware: "Hardware") -> Learner:
    """It writes nothing yet."""
    maker, extra = pkgutil.resolve_name(LEARNERS[settings.learner]), [hardware]
    learner: Learner = maker(game, settings, folder, *extra * (settings.learner == "alphazero"))
    return learner


def require_finite(numbers: Iterable[Any], rate: str) -> None:
    """Each is a number or an array. `rate` is the setting that may be to blame."""
    if not all(np.isfinite(each).all() for each in numbers):
        raise BadInput(
            "the loss or a weight turned NaN or infinite; the last checkpoint is whole, so resume "
            f"with a lower {rate}"
        )
