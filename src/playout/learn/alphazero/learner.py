"""An iteration of AlphaZero: one thread trains on the games so far while the others play more."""

import itertools
import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from playout.core.errors import BadInput
from playout.core.game import Game
from playout.core.random import seeded
from playout.learn.alphazero.buffer import Buffer
from playout.learn.alphazero.crew import play_games
from playout.learn.alphazero.games import Games
from playout.learn.alphazero.inference import Accelerator
from playout.learn.alphazero.trainer import Trainer
from playout.learn.hardware import Hardware
from playout.learn.learner import Figures, Round
from playout.learn.settings import Settings
from playout.models.archive import Arrays
from playout.models.model import Model
from playout.models.signature import Signature

FIRST_GAMES = 16
LEAST_POSITIONS = 500  # an iteration
GROWTH = 0.1  # an iteration's positions, as a share of all so far
LEAST_WINDOW = 10_000  # positions
THREADS_A_TRAINER = 4  # of the run, for each of PyTorch's


class AlphaZero:
    """All chance follows from the seed and the iteration's number, so a resumed run goes on as it
    would have. Each iteration's games are a file of their own, which a checkpoint only names.
    """

    agent = "alphazero"
    is_finished = False

    def __init__(
        self, game: Game[Any], settings: Settings, folder: Path, hardware: Hardware
    ) -> None:
        game = game.for_training()
        self._game, self._settings, self._folder = game, settings, folder / "games"
        self._trainer = Trainer(Signature.of(game), settings, hardware.device)
        self._trainer.meter = self._meter = hardware.meter
        self._accelerator, self._remote = None, None
        if hardware.provider != "cpu":
            self._accelerator = Accelerator(hardware.provider, hardware.device, settings.network)
        if hardware.parcel:
            from playout.learn.alphazero.remote import RemoteCrew

            self._remote = RemoteCrew(hardware.parcel, game.players, self._accelerator, self._meter)
        self._buffer = Buffer(game, settings.training.trace)
        self._played = 0  # positions
        for path in _files_in(settings.buffer.data):
            self._buffer.add(str(path), Games.load(path, game))
            if self._buffer.nbytes > settings.buffer.memory:
                raise BadInput("buffer.data is more than buffer.memory holds; raise that")

    def iterate(self, round_: Round) -> Figures:
        figures: Figures = {}

        def train() -> None:
            figures.update(self._train(round_))

        if self._settings.buffer.data:
            train()
        else:
            self._keep(self._play(round_, train), round_.number, figures)
        return figures | {"buffer/positions": self._buffer.positions, "steps": self._trainer.steps}

    def _play(self, round_: Round, first: Any) -> Games:
        count = FIRST_GAMES
        if newest := self._newest():
            wanted = max(GROWTH * self._played, LEAST_POSITIONS)
            positions = min(wanted, self._settings.selfplay.positions)
            count = math.ceil(positions / max(newest.lengths.mean(), 1))
        seeds = np.random.default_rng([self._settings.seed, round_.number]).integers(
            2**63, size=count
        )
        model, settings = round_.model, self._settings.selfplay
        if self._remote:
            return self._remote.play(model, settings, seeds, round_.is_over, first)
        forward = self._accelerator.forward(model, self._meter) if self._accelerator else None
        return play_games(
            self._game, model, settings, seeds, round_.threads, round_.is_over, first, forward
        )

    def _train(self, round_: Round) -> Figures:
        settings, newest = self._settings.training, self._newest()
        if newest is None:
            return {}
        fresh = self._buffer.positions if self._settings.buffer.data else len(newest.moves)
        fresh = min(fresh, self._settings.selfplay.positions)
        rng = seeded(self._settings.seed, f"batches {round_.number}")
        steps = math.ceil(fresh * settings.reuse / settings.batch)
        tried = settings.q_share if self._settings.network.q else 0.0
        batches = itertools.islice(self._buffer.batches(settings.batch, rng, tried), steps)
        in_time = itertools.takewhile(lambda _: not round_.is_over(), batches)
        return self._trainer.train(in_time, rng.state, max(round_.threads // THREADS_A_TRAINER, 1))

    def _keep(self, games: Games, number: int, figures: Figures) -> None:
        if not len(games.seeds):
            return
        name, settings = f"{number:06}", self._settings.buffer
        self._buffer.add(name, games)
        games.save(self._folder / f"{name}.npz", self._game)
        self._played += len(games.moves)
        self._buffer.trim(max(settings.window * self._played, LEAST_WINDOW), settings.memory)
        figures["selfplay/positions"] = self._played
        figures["selfplay/length"] = float(games.lengths.mean())
        figures["selfplay/first_return"] = float(games.returns[:, 0].mean())

    def _newest(self) -> Games | None:
        return next(reversed(self._buffer.parts.values()), None)

    def model(self) -> Model:
        return self._trainer.model()

    def state(self) -> Arrays:
        parts = [] if self._settings.buffer.data else [*map(int, self._buffer.parts)]
        own = {"buffer/parts": np.array(parts, np.int64), "buffer/played": np.array(self._played)}
        return self._trainer.state() | own

    def restore(self, state: Arrays) -> None:
        self._trainer.restore(state)
        self._played = int(state["buffer/played"])
        for number in [] if self._settings.buffer.data else state["buffer/parts"]:
            self._buffer.add(
                f"{number:06}", Games.load(self._folder / f"{number:06}.npz", self._game)
            )

    def tidy(self) -> None:
        if not (self._settings.buffer.keep_games or self._settings.buffer.data):
            for path in self._folder.glob("[0-9]" * 6 + "*.npz"):
                if path.stem.isdigit() and path.stem not in self._buffer.parts:
                    path.unlink()


def _files_in(sources: list[str]) -> Iterator[Path]:
    for source in map(Path, sources):
        if not (paths := sorted(source.glob("*.npz")) if source.is_dir() else [source]):
            raise BadInput(f"{source} holds no self-play games; `playout selfplay` makes some")
        yield from paths
