"""A network that passes each row and column of a board through the same weights, and foretells how
many moves are left to live. It is for one player on a square board, as in 2048.

Each iteration plays some games, at random, greedily or by expectimax, and is fitted to them alone.
"""

import functools
import itertools
import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from playout import registry
from playout.core.errors import BadInput
from playout.core.game import Game
from playout.core.program import Program
from playout.core.random import Rng, seeded
from playout.core.state import State
from playout.learn.fitting import Fitter, Losses, dense_layers, halved
from playout.learn.learner import Figures, Round
from playout.learn.settings import Settings
from playout.learn.values import episode
from playout.models import sparse, tuples
from playout.models.archive import Arrays
from playout.models.arrays import array_over
from playout.models.model import Header, Model
from playout.models.reader import Scale, raise_failures
from playout.models.signature import Signature

LEAST_GAMES = 20  # an iteration
GAMES_A_SEARCHED = 10  # in refining: searched games alone lack the blunders, which it would forget
MOVE_WORTH = 2**-15  # as a share of the range of returns; enough that the score only breaks ties

Digits = NDArray[np.uint8]  # [position, cell], as in `models.tuples`


class Batch(NamedTuple):
    digits: Digits
    moves_left: NDArray[np.float32]


class Lines(nn.Module):
    def __init__(self, side: int, radix: int, layers: list[int]) -> None:
        super().__init__()
        cells = np.arange(side * side).reshape(side, side)
        self.lines, self.radix = np.concatenate([cells, cells.T]), radix
        self.shared = nn.Linear(side * (radix - 1), layers[0])
        widths = itertools.pairwise([len(self.lines) * layers[0], *layers[1:], 1])
        self.rest = nn.ModuleList(itertools.starmap(nn.Linear, widths))

    def first_sums(self, digits: Digits) -> Tensor:
        marks = np.eye(self.radix, dtype=np.float32)[:, 1:][digits[:, self.lines]]
        sums: Tensor = self.shared(torch.from_numpy(marks).flatten(2))
        return sums.flatten(1)

    def forward(self, digits: Digits) -> Tensor:
        sums = self.first_sums(digits)
        for layer in self.rest:
            sums = layer(sums.relu())
        return sums[:, 0]

    @torch.no_grad()
    def export(self, signature: Signature) -> Arrays:
        """As a sparse network, whose first layer repeats the shared weights, and has no policy."""
        planes, cells = signature.input_shape[0], self.lines.max() + 1
        digits = np.minimum(np.arange(1, planes + 1), self.radix - 1)
        alone = np.multiply.outer(digits, np.eye(cells, dtype=int)).reshape(-1, cells)
        (bias,) = self.first_sums(np.zeros((1, cells), np.uint8))
        rows = functional.pad(
            self.first_sums(alone) - bias, (0, 0, 0, signature.inputs - len(alone))
        )
        return halved({"weights0": rows, "bias0": bias} | dense_layers(self.rest))


@functools.cache
def _program() -> Program:
    return Program("episodes", episode.play, episode.begin, episode.goes_on, episode.make)


class LineLearner:
    agent = "expectimax:depth=1,reuse=true"

    def __init__(self, game: Game[Any], settings: Settings, folder: Path) -> None:
        planes, cells = tuples.require_planes(game, "a network of lines")
        side = game.input_shape[1]
        if game.players > 1 or not game.scored or side * side != cells:
            raise BadInput("a network of lines needs one player, a score and a square board")
        self._game, self._settings, self._signature = game, settings, Signature.of(game)
        self._radix, self._games = min(planes + 1, tuples.MOST_DIGITS), 0
        self._images = np.array(game.cell_images or [range(cells)])
        singles = tuples.layout_of(game, [[cell] for cell in range(cells)], symmetric=False)
        self._singles = tuples.Weights(singles, np.zeros((singles.size, 1), np.float32))
        torch.manual_seed(settings.seed)
        self._fitter = Fitter(Lines(side, self._radix, settings.network.layers), settings.training)

    @property
    def _is_refining(self) -> bool:
        values = self._settings.values
        return values.refine_games > 0 and self._games >= values.refine_after

    @property
    def _games_left(self) -> float:
        """Until the refining starts, or else ends."""
        values = self._settings.values
        refining = GAMES_A_SEARCHED * values.refine_games * self._is_refining
        return values.refine_after + refining - self._games if values.refine_games else math.inf

    @property
    def is_finished(self) -> bool:
        return self._games_left <= 0

    def iterate(self, round_: Round) -> Figures:
        games, returns = [], []
        for digits, final in self._play(round_):
            games.append(digits)
            returns.append(final)
        if not games:
            return {}
        self._games += len(games)
        data = Batch(np.concatenate(games), np.concatenate([*map(self._targets, games)]))
        batches = itertools.takewhile(lambda _: not round_.is_over(), self._batches(data, round_))
        return self._fitter.fit(batches, self._losses, round_.number, round_.threads) | {
            "selfplay/games": self._games,
            "selfplay/length": len(data.digits) / len(games),
            "selfplay/first_return": float(np.mean(returns)),
        }

    def _play(self, round_: Round) -> Iterator[tuple[Digits, float]]:
        """No iteration goes past the start or the end of the refining."""
        game, settings, values = self._game, self._settings, self._settings.values
        model, most = self.model(), self._games_left
        is_random = values.play == "random" or not self._fitter.steps
        played = episode.new_episode(
            game,
            tuples.new_tuples(game, self._singles, Scale()),
            model.evaluator(game),
            settings.selfplay.model_copy(update={"stray": 1.0} if is_random else {}),
            seeded(settings.seed, f"episodes {round_.number}"),
        )
        count = moves = 0
        while count < most and (moves < settings.selfplay.positions or count < LEAST_GAMES):
            if round_.is_over():
                return
            if self._is_refining and (most - count) % GAMES_A_SEARCHED == 0:
                self._search(played, model)
            else:
                _program()[episode.play](played)
            raise_failures(game, sparse.program())
            indices = array_over(played.indices, np.int32, played.length, played.tuples.lookups)
            count, moves = count + 1, moves + max(played.length, 1)
            yield (indices % self._radix).astype(np.uint8), played.returns.of[0]

    def _search(self, played: episode.Episode, model: Model) -> None:
        game, program, depth = self._game, _program(), self._settings.values.refine_depth
        agent = registry.agent("expectimax:reuse=true,seed=0", depth=depth, evaluator=model)
        program[episode.begin](played)
        while program[episode.goes_on](played):
            (move,) = agent.choose(State(game, game.copy_of(played.state), Rng()))
            program[episode.make](played, move, False)

    @torch.no_grad()
    def _targets(self, digits: Digits) -> NDArray[np.float32]:
        """The moves that are left, each mixed by TD(lambda) with the network's next estimate."""
        scale, trace = self._fitter.scale, self._settings.values.trace
        estimates = (scale.offset + scale.spread * self._fitter.average(digits)) / MOVE_WORTH
        backwards = itertools.accumulate(
            estimates.tolist()[:0:-1],
            lambda later, estimate: 1 + trace * later + (1 - trace) * estimate,
            initial=0.0,
        )
        return np.fromiter(backwards, np.float32, len(digits))[::-1]

    def _batches(self, data: Batch, round_: Round) -> Iterator[Batch]:
        training, rng = self._settings.training, np.random.default_rng(round_.number)
        for _ in range(math.ceil(len(data.digits) * training.reuse / training.batch)):
            rows = rng.integers(len(data.digits), size=training.batch)
            cells = self._images[rng.integers(len(self._images), size=training.batch)]
            yield Batch(data.digits[rows[:, None], cells], data.moves_left[rows])

    def _losses(self, batch: Batch) -> Losses:
        targets = self._fitter.scaled(torch.from_numpy(batch.moves_left) * MOVE_WORTH)
        return {"value": (1.0, functional.mse_loss(self._fitter.network(batch.digits), targets))}

    def model(self) -> Model:
        arrays = self._fitter.average.export(self._signature)
        self._fitter.require_finite(*arrays.values())
        header = Header(
            kind="sparse",
            signature=self._signature,
            scale=self._fitter.scale,
            has_policy=False,
            afterstates=episode.has_afterstates(self._game),
            forecasts=False,
        )
        return Model(header, arrays)

    def state(self) -> Arrays:
        return self._fitter.state() | {"learner/games": np.array(self._games)}

    def restore(self, state: Arrays) -> None:
        self._fitter.restore(state)
        self._games = int(state["learner/games"])

    def tidy(self) -> None:
        pass
