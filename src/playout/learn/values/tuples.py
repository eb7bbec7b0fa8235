"""An iteration of temporal-difference learning for an n-tuple network."""

import functools
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np

from playout.core.game import Game
from playout.core.program import Program
from playout.core.random import seeded
from playout.learn.learner import Figures, Round, require_finite
from playout.learn.settings import Settings
from playout.learn.values.differences import COLUMNS, Student, study
from playout.learn.values.episode import has_afterstates, new_episode
from playout.models import tuples
from playout.models.archive import Arrays
from playout.models.model import Header, Model
from playout.models.reader import Scale, raise_failures
from playout.models.signature import Signature

LEAST_MOVES, MOST_MOVES = 1_000_000, 200_000_000  # an iteration
GROWTH = 0.3  # an iteration's moves, as a share of all so far
EFFORT = 20_000  # moves, between looks at the clock
UNIT = 2**-16  # of a weight for a score, as a share of the range; it suits half precision


@functools.cache
def _program() -> Program:
    return Program("differences", study)


class TupleLearner:
    agent = "expectimax:depth=1,reuse=true"
    is_finished = False

    def __init__(self, game: Game[Any], settings: Settings, folder: Path) -> None:
        self._game, self._settings = game, settings
        self._layout = tuples.layout_of(game, settings.network.tuples)
        self._table = np.zeros((self._layout.size, COLUMNS * game.players), np.float32)
        self._moves = 0
        optimism = settings.values.optimism / (game.bounds[1] - game.bounds[0])
        self._scale = Scale(offset=optimism * game.scored, spread=UNIT)

    def iterate(self, round_: Round) -> Figures:
        quota = int(min(max(GROWTH * self._moves, LEAST_MOVES), MOST_MOVES)) // round_.threads
        students = [self._student(f"{round_.number} {index}") for index in range(round_.threads)]
        compiled = _program()[study]

        def work(student: Student) -> None:
            while student.moves < quota and not round_.is_over():
                try:
                    compiled(student, student.moves + EFFORT)
                finally:
                    raise_failures(self._game, tuples.program())

        with ThreadPoolExecutor(round_.threads) as pool:
            [*pool.map(work, students)]
        games, moves, returns, errors = (
            sum(getattr(student, name) for student in students)
            for name in ("games", "moves", "returns", "errors")
        )
        self._moves += moves
        return {
            "selfplay/positions": self._moves,
            "selfplay/length": moves / max(games, 1),
            "selfplay/first_return": returns / max(games, 1),
            "loss/value": errors / max(moves, 1),
        }

    def _student(self, purpose: str) -> Student:
        game, settings = self._game, self._settings
        network = tuples.new_tuples(game, tuples.Weights(self._layout, self._table), self._scale)
        evaluator = tuples.evaluator_of(network, has_afterstates(game))
        rng = seeded(settings.seed, f"episodes {purpose}")
        return Student(
            episode=new_episode(game, network, evaluator, settings.selfplay, rng),
            rate=settings.values.rate,
            trace=settings.values.trace,
        )

    def _packed(self) -> Arrays:
        return tuples.packed(self._table, self._table[:, -1] != 0)

    def model(self) -> Model:
        arrays = self._packed()
        with np.errstate(over="ignore"):
            arrays["rows"] = arrays["rows"][:, : self._game.players].astype(np.float16)
        require_finite([arrays["rows"]], "values.rate")
        header = Header(
            kind="tuples",
            signature=Signature.of(self._game),
            scale=self._scale,
            has_policy=False,
            afterstates=has_afterstates(self._game),
        )
        return Model(header, arrays | {n: np.array(a) for n, a in self._layout._asdict().items()})

    def state(self) -> Arrays:
        return self._packed() | {"moves": np.array(self._moves)}

    def restore(self, state: Arrays) -> None:
        self._table = tuples.unpacked(state["used"], state["rows"], self._layout.size)
        self._moves = int(state["moves"])

    def tidy(self) -> None:
        pass
