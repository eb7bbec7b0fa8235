"""Clusters and GPUs: `python -m benchmarks.hardware [cluster|costs|gpu ...]`, on a quiet machine.

`cluster` plays the same games on threads and on a local Ray cluster, in turns. `costs` gives what
docs/hardware.md reckons with. `gpu` needs a CUDA device, and the extra `cuda`.
"""

import functools
import pickle
import statistics
import time

import numpy as np
import torch

import playout
from benchmarks.table import Figure, show_parts
from playout.cluster.connection import connected
from playout.cluster.parcel import Parcel
from playout.core.machine import cores
from playout.core.random import seeded
from playout.learn.alphazero.buffer import Buffer
from playout.learn.alphazero.crew import play_games
from playout.learn.alphazero.inference import Accelerator
from playout.learn.alphazero.remote import RemoteCrew
from playout.learn.alphazero.trainer import Trainer
from playout.learn.devices import find_device
from playout.learn.hardware import TORCH, Meter
from playout.learn.settings import named_preset, preset
from playout.models.model import shipped_model
from playout.models.signature import Signature

GAMES = {"connect4": 1000, "hearthstone": 150}  # about half of an iteration's
ROUNDS, STEPS, PLAYOUTS = 3, 40, 1 << 16


def timed(work, clock=time.perf_counter):
    started, result = clock(), work()
    return result, clock() - started


def cluster():
    with connected("local", cores()):
        for name, count in GAMES.items():
            game, seeds, shares = playout.load(name), np.arange(count), []
            crew = RemoteCrew(Parcel(name, {}, game), game.players, None, Meter())
            given = shipped_model(game), preset(name).selfplay, seeds
            here = functools.partial(play_games, game.for_training(), *given, cores())
            there = functools.partial(crew.play, *given, lambda: False, lambda: None)
            for _ in range(1 + ROUNDS):  # the first starts the workers
                (near, local), (far, remote) = timed(here), timed(there)
                assert np.array_equal(near.moves, far.moves)
                shares.append(100 * local / remote)
            label = f"{name}: self-play through Ray, % of the local rate"
            yield Figure(label, statistics.median(shares[1:]), least=85)


def costs_of(name, count):
    game, settings = playout.load(name).for_training(), preset(name)
    model, seeds = shipped_model(game), np.arange(count)
    play_games(game, model, settings.selfplay, seeds[:1], 1)
    games, playing = timed(lambda: play_games(game, model, settings.selfplay, seeds, 1))
    trainer, fitting = Trainer(Signature.of(game), settings), settings.training
    (buffer := Buffer(game, fitting.trace)).add("games", games)
    batches = buffer.batches(fitting.batch, seeded(1), fitting.q_share * settings.network.q)
    trainer.train([next(batches)], 0, 1)
    _, training = timed(lambda: trainer.train((next(batches) for _ in range(STEPS)), 0, 1))
    each, positions = training / STEPS / fitting.batch * fitting.reuse, len(games.moves)
    yield Figure(f"{name}: ms of a worker, for a game", 1e3 * playing / count, style=".1f")
    yield Figure("  microseconds for a position", 1e6 * playing / positions)
    yield Figure("  of the learner, for a position", 1e6 * each)
    yield Figure("  bytes of a position", games.nbytes / positions)
    yield Figure("  KB of a model", len(pickle.dumps(model)) / 1000)


def costs():
    for name, count in GAMES.items():
        yield from costs_of(name, count)


def gpu():
    if not torch.cuda.is_available():
        print("Skipped the GPU: there is no CUDA device")
        return
    game, meter = playout.load("connect4"), Meter()
    settings = preset(game.name).changed(named_preset(game.name, "gpu"))
    model = Trainer(Signature.of(game), settings).model()
    forward = Accelerator(TORCH, find_device("cuda"), settings.network).forward(model, meter)
    for count in (cores(), cores() * settings.selfplay.batch):  # the first warms it up
        given, before = (game, model, settings.selfplay, np.arange(count), cores()), meter.seconds
        games, seconds = timed(functools.partial(play_games, *given, forward=forward))
    simulations = np.count_nonzero(games.counts) * settings.selfplay.simulations
    yield Figure("5x128 self-play: simulations a second", simulations / seconds)
    yield Figure(
        "  % of the time in the network", 100 * (meter.seconds - before) / seconds, least=80
    )
    for name in ("connect4", "hearts"):
        state = playout.load(name).initial(1)
        for device, playouts in (("cpu", 64), ("cuda", PLAYOUTS)):
            agent = playout.agent("mcts", device=device, playouts=playouts, time=2)
            *_, found = (agent.analyze(state) for _ in range(2))
            rate = found.simulations * playouts / found.seconds
            yield Figure(f"{name}: playouts a second on {device}", rate)


if __name__ == "__main__":
    show_parts(cluster, costs, gpu)
