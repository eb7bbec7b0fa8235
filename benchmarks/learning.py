"""Self-play: `python -m benchmarks.learning [rates|kills|memory ...]`.

mctx is not measured here. Its rate is its best on one aarch64 core, with 32 simulations and 256
positions at once.
"""

import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import psutil

import playout
from benchmarks.table import Figure, show_parts
from playout.core.kernel import kernel
from playout.core.program import Program
from playout.core.record import Record, fields_of
from playout.learn.alphazero.actor import Actor
from playout.learn.alphazero.trainer import Trainer
from playout.learn.run import CHECKPOINT, Progress
from playout.learn.settings import SelfPlay, preset
from playout.models import archive
from playout.models.batches import BatchSession
from playout.models.query import Guide, Query
from playout.models.reader import Scale
from playout.models.signature import Signature

MCTX = 840_000
SECONDS, KILLS = 3, 20


@kernel
def constant(query: Query, knowledge: Record) -> bool:
    for index in range(query.move_count):
        query.priors[index] = 1
    return True


def self_play(game, session, settings):
    """Simulations, and the CPU-seconds that they took."""
    actor, started = Actor(game, session, settings), time.process_time()
    actor.play(np.arange(10**6), lambda: time.process_time() - started > SECONDS)
    return actor.simulations, time.process_time() - started


def rates():
    game, settings = playout.load("connect4"), SelfPlay(simulations=32)
    guide = Guide(ask=fields_of(Guide)["ask"](Program("constant", constant).address(constant)))
    session = SimpleNamespace(guide=guide, capacity=0, flush=lambda: None)
    simulations, seconds = self_play(game, session, settings)
    yield Figure(
        "Gumbel simulations a second, constant evaluator", simulations / seconds, MCTX, 2 * MCTX
    )

    def untrained(kind):
        return Trainer(
            Signature.of(game), preset(game.name).changed({"network.kind": kind})
        ).model()

    simulations, seconds = self_play(game, untrained("sparse").session(game), settings)
    yield Figure("  the default network", simulations / seconds)

    forward, spells = untrained("residual").forward(), []

    def timed(inputs):
        started, outputs = time.process_time(), forward(inputs)
        spells.append(time.process_time() - started)
        return outputs

    session = BatchSession(game, timed, Scale(), 1, settings.batch)
    simulations, seconds = self_play(game, session, settings)
    yield Figure("  the 4x32 residual network", simulations / seconds)
    yield Figure("  its share of the time, %", 100 * sum(spells) / seconds, least=90, style=".1f")


def training(folder, *settings):
    command = [sys.executable, "-m", "playout", "train", "connect4", "--out", folder]
    changes = [f"--set={setting}" for setting in settings]
    return psutil.Popen(command + changes, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def progress_of(folder):
    path = Path(folder, CHECKPOINT)
    return archive.read(path, "checkpoint", Progress)[0] if path.exists() else None


def iteration_of(folder):
    return progress.iteration if (progress := progress_of(folder)) else -1


def kills():
    """Each sitting must finish an iteration. Those are short, so many kills fall on a write."""
    dice, sound = random.Random(1), 0
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(KILLS):
            before = max(iteration_of(folder), 0)
            process = training(folder, "selfplay.positions=200", "evaluation.games=2")
            while process.poll() is None and iteration_of(folder) <= before:
                time.sleep(0.1)
            time.sleep(dice.uniform(0, 1))
            seen, is_alive = iteration_of(folder), process.poll() is None
            if is_alive:
                process.kill()
            process.wait()
            sound += is_alive and iteration_of(folder) >= seen > before
        history = playout.train("connect4", folder, iterations=1).history
    assert [figures["iteration"] for figures in history] == [*range(1, len(history) + 1)]
    yield Figure("Kills after which nothing finished was lost", sound, least=KILLS)


def memory(first=60, last=180):
    """The buffer is full, and the iterations are at their size, well before the first."""
    settings = ("selfplay.positions=2000", "selfplay.simulations=8", "buffer.memory=500KB")
    with tempfile.TemporaryDirectory() as folder:
        process, peaks = training(folder, *settings, "evaluation.games=0"), [0, 0]
        while (iteration := iteration_of(folder)) < last:
            assert process.poll() is None
            peaks[iteration > first] = max(peaks[iteration > first], process.memory_info().rss)
            time.sleep(0.25)
        process.kill()
        process.wait()
    yield Figure(f"Most memory up to iteration {first}, MB", peaks[0] >> 20)
    yield Figure(f"  and up to {last}", peaks[1] >> 20, most=1.05 * (peaks[0] >> 20))


def trained(game, minutes, kept, name=None, **options):
    folder = Path(kept or tempfile.mkdtemp(), name or game)
    if not folder.exists():
        playout.train(game, folder, time=60 * minutes, **options)
    return folder, progress_of(folder).seconds / 60


if __name__ == "__main__":
    show_parts(rates, kills, memory)
