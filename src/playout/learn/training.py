"""A sitting of a run: iterate, evaluate, checkpoint, until the time is up."""

import math
import os
import time as clock
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from playout import registry
from playout.cluster.connection import connected
from playout.cluster.parcel import Parcel
from playout.core import options
from playout.core.errors import BadInput
from playout.core.extras import require_extra
from playout.core.game import Game
from playout.core.interrupts import Interrupt, deferred_interrupt
from playout.core.machine import cores
from playout.learn import reports
from playout.learn.evaluation import Judge
from playout.learn.learner import Figures, Round, new_learner
from playout.learn.run import Run, clear_drafts, holding
from playout.learn.settings import Changes, flattened, named_preset, read_toml
from playout.models.model import Model, load_model

if TYPE_CHECKING:
    from playout.learn.hardware import Hardware

EXTRA = ("torch", "onnx", "tensorboard", "matplotlib")
DEFAULT_SECONDS = 30 * 60.0
MAX_THREADS = 1024
SPACING = 0.15  # between evaluations, at least, as a share of the run so far
LONGEST_EVALUATION = 0.1  # as a share of the sitting


@dataclass(frozen=True)
class Trained:
    model: Path
    history: list[Figures]  # for each iteration of the whole run
    interrupted: bool


def train(
    game: str | os.PathLike[str],
    out: str | os.PathLike[str],
    time: float | str | None = None,
    iterations: int | None = None,
    settings: Changes | str | os.PathLike[str] | None = None,
    threads: int | None = None,
    progress: bool = False,
    preset: str | None = None,
    device: str | None = None,
    provider: str | None = None,
    cluster: str | None = None,
) -> Trained:
    """Train in the folder `out`, or go on with the run that it holds.

    It stops after `time` or so many more `iterations`, and with neither, after 30 minutes.
    `settings` are changes to the run's, or a TOML file of them, on top of any named `preset`.
    `device` trains, `provider` runs the network in self-play, and self-play goes to any Ray
    `cluster`. Ctrl-C keeps what is finished.
    """
    started = clock.monotonic()
    seconds = options.read("time", time, options.Seconds | None)
    if seconds == 0 or (iterations is not None and iterations < 1):
        raise BadInput("time and iterations must be more than 0, as in 30m or 10")
    threads = threads_for(threads)
    require_extra("train", *EXTRA)
    from playout.learn.hardware import chosen

    changes = read_toml(Path(settings)) if isinstance(settings, str | os.PathLike) else settings
    spec, folder = os.fspath(game), Path(out)
    loaded = registry.load(spec)
    changes = (named_preset(loaded.name, preset) if preset else {}) | flattened(changes or {})
    trial = Run(folder, loaded, options.split(spec)[1], changes)  # refuses before anything is made
    hardware = chosen(trial.progress.settings, device, provider, cluster)
    hardware = replace(hardware, parcel=Parcel(spec, {}, loaded) if cluster is not None else None)
    del trial
    with connected(cluster, threads), holding(folder), deferred_interrupt() as interrupt:
        run = Run(folder, loaded, options.split(spec)[1], changes)
        limit = Limit(started, seconds or (math.inf if iterations else DEFAULT_SECONDS), interrupt)
        Sitting(loaded, run, threads, hardware, limit).work(iterations or math.inf, progress)
    return Trained(run.model_path, run.progress.history, interrupt.happened)


def threads_for(given: int | None) -> int:
    if given is not None and not 1 <= given <= MAX_THREADS:
        raise BadInput(f"threads must be from 1 to {MAX_THREADS:,}")
    return given or cores()


@dataclass(frozen=True)
class Limit:
    started: float
    seconds: float
    interrupt: Interrupt

    @property
    def spent(self) -> float:
        return clock.monotonic() - self.started

    def at(self, seconds: float) -> Callable[[], bool]:
        """Whether that much is spent, or all of it, or the user has had enough."""
        return lambda: self.interrupt.happened or self.spent >= min(seconds, self.seconds)


class Sitting:
    def __init__(
        self, game: Game[Any], run: Run, threads: int, hardware: "Hardware", limit: Limit
    ) -> None:
        self._hardware = hardware
        self._game, self._run, self._threads, self._limit = game, run, threads, limit
        self._progress, self._settings = run.progress, run.progress.settings.evaluation
        self._learner = new_learner(game, run.progress.settings, run.folder, hardware)
        self._judge = Judge(game, self._learner.agent, self._settings, threads)
        self._earlier = run.progress.seconds  # spent in other sittings
        self._evaluated_at, self._evaluation_took = -math.inf, 0.0
        if run.state is not None:
            self._learner.restore(run.state)
            run.state = None
        self._commit(self._learner.model())
        run.write_settings()
        clear_drafts(run.folder)

    def work(self, iterations: float, shown: bool) -> None:
        progress, limit, folder = self._progress, self._limit, self._run.folder
        last, is_done = progress.iteration + iterations, limit.at(math.inf)()
        is_done |= self._learner.is_finished
        with (
            reports.display(limit.seconds, self._hardware.title, shown) as show,
            reports.curves(folder / "tensorboard", progress.iteration + 1) as add_to_curves,
        ):
            while not is_done:
                is_over = limit.at(limit.seconds - self._evaluation_took)  # to fit the last in
                progress.iteration += 1
                round_ = Round(progress.iteration, self._champion, self._threads, is_over)
                began, worked = limit.spent, self._hardware.busy_seconds(self._threads)
                figures, model = self._learner.iterate(round_), self._learner.model()
                busy = (self._hardware.busy_seconds(self._threads) - worked) / (limit.spent - began)
                is_done = is_over() or progress.iteration >= last or self._learner.is_finished
                progress.seconds = self._earlier + limit.spent
                figures |= {"iteration": progress.iteration, "seconds": progress.seconds}
                progress.history.append(figures)
                self._commit(model)
                if self._settings.games and (is_done or self._is_due()):
                    self._evaluate(model, figures)
                add_to_curves(figures)
                show(figures, limit.spent, min(busy, 1))
                is_done |= limit.at(math.inf)()

    def _commit(self, latest: Model) -> None:
        rival = self._progress.rival
        is_gated = self._settings.gate and self._settings.games and rival is not None
        self._champion = load_model(self._run.version_path(rival or 0)) if is_gated else latest
        self._run.commit(self._learner.state())
        self._champion.save(self._run.model_path)
        self._learner.tidy()

    def _is_due(self) -> bool:
        share, since = self._settings.time_share, self._limit.spent - self._evaluated_at
        pause = max(self._evaluation_took * (1 - share) / share, SPACING * self._progress.seconds)
        return self._settings.gate > 0 or since >= pause

    def _evaluate(self, model: Model, figures: Figures) -> None:
        """Against the rival and then the baselines, each with an equal part of the time."""
        progress, limit, judge, began = self._progress, self._limit, self._judge, self._limit.spent
        if limit.at(math.inf)():
            return
        model.save(path := self._run.version_path(progress.iteration))
        whole = min(LONGEST_EVALUATION * limit.seconds, limit.seconds - began)
        part = whole / (len(judge.baselines) + 1)
        figures["elo"] = self._challenge(path, limit.at(began + part))
        for baseline in judge.baselines:
            verdict = judge.match(
                path, baseline, progress.settings.seed, limit.at(limit.spent + part)
            )
            if verdict:
                figures[reports.SCORE + baseline.spec] = verdict.score
            if verdict and self._game.scored:
                figures[reports.THEIR_SCORE + baseline.spec] = verdict.their_score
        self._commit(model)
        if self._settings.gate and progress.rival != progress.iteration:
            path.unlink()
        reports.draw_strength(self._run.folder / "strength.png", self._game, progress.history)
        self._evaluated_at, self._evaluation_took = limit.spent, limit.spent - began

    def _challenge(self, path: Path, is_over: Callable[[], bool]) -> float:
        """The version's Elo. It becomes the rival, unless it fails at the gate."""
        progress = self._progress
        if progress.rival is None:
            progress.rival = progress.iteration
            return progress.elo
        rival = self._judge.entrant(self._run.version_path(progress.rival))
        if not (verdict := self._judge.match(path, rival, progress.iteration, is_over)):
            return progress.elo
        elo = progress.elo + verdict.elo
        if verdict.share >= self._settings.gate:
            progress.rival, progress.elo = progress.iteration, elo
        return elo
