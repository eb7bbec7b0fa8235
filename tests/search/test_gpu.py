import ctypes
import re
from types import SimpleNamespace

import numpy as np
import pytest

import playout
from playout.core.program import Program
from playout.core.random import Rng
from playout.core.record import f32, reference
from playout.models.arrays import span_over
from playout.search import gpu

cuda = pytest.importorskip("numba.cuda")
pytest.importorskip("numba_cuda")

CASES = [(name, policy) for name in ("connect4", "hearts") for policy in ("random", "heuristic")]


def on_cpu(game, policy, leaf, seed, count):
    entry = gpu.playout_kernel(game, policy, game.playout_limit)
    play, results = Program("playouts", entry)[entry], np.zeros((count, game.players), np.float32)
    for number in range(count):
        play(reference(leaf), reference(game.tables), seed, number, span_over(f32, results))
    return results


@pytest.mark.parametrize(("name", "policy"), CASES)
def test_playouts_compile_to_ptx_that_nvidias_linker_takes(name, policy):
    from cuda.bindings import nvjitlink
    from numba import types

    game = playout.load(name)
    rules = gpu.device_code(game, policy, game.playout_limit)
    arguments = (*[types.int64] * 5, types.float32[::1])
    launch, _ = cuda.compile(gpu.launcher(rules), arguments, device=False, cc=(9, 0), abi="numba")
    linker = nvjitlink.create(1, ["-arch=sm_90"])
    for code in (launch.encode(), rules.encode()):
        nvjitlink.add_data(linker, nvjitlink.InputType.PTX, code, len(code), "part")
    nvjitlink.complete(linker)
    assert nvjitlink.get_linked_cubin_size(linker) > len(rules) / 10
    assert not re.search(r"\.extern", rules)


def test_the_kernel_plays_whole_games_of_its_own_for_each_number():
    hearts = playout.load("hearts")
    returns = on_cpu(hearts, "random", hearts.initial(1).record, 5, 200)
    assert {*returns.sum(axis=1)} <= {-26, -78}
    assert len(np.unique(returns, axis=0)) > 100


@pytest.mark.skipif(not cuda.is_available(), reason="it needs a CUDA device")
@pytest.mark.parametrize(("name", "policy"), CASES)
def test_the_gpu_plays_the_games_that_the_cpu_does(name, policy):
    game = playout.load(name)
    leaf, playouts = game.initial(1).record, gpu.GpuPlayouts(game, policy, 10_000, 5000, Rng())
    same = (playouts.play(bytes(leaf), 5) == on_cpu(game, policy, leaf, 5, 5000)).all(axis=1)
    assert same.mean() >= (1 if policy == "random" else 0.99)  # floats may round otherwise


@pytest.fixture
def stand_in(monkeypatch):
    """The CPU runs the same kernel where the device would, on the memory that would be sent."""
    entry = gpu.playout_kernel(playout.load("connect4"), "random", 10_000)
    play = ctypes.CFUNCTYPE(*[ctypes.c_int64] * 6)(Program("playouts", entry).address(entry))

    class Memory(np.ndarray):
        __cuda_array_interface__ = property(lambda self: self.__array_interface__)

        def copy_to_host(self):
            return np.array(self)

        def copy_to_device(self, array):
            self[:] = array

    def launch(leaf, tables, results, seed, count, failed):
        for number in range(count):
            failed[0] += not play(leaf, tables, seed, number, results)

    grids = {(2, gpu.BLOCK): launch}
    monkeypatch.setattr(gpu, "_jitted", lambda ptx: grids)
    monkeypatch.setattr(cuda, "is_available", lambda: True)
    monkeypatch.setattr(cuda, "to_device", lambda array: array.view(Memory))
    monkeypatch.setattr(cuda, "device_array", lambda *kind: np.zeros(*kind).view(Memory))
    return SimpleNamespace(grids=grids)


def test_a_search_takes_the_mean_of_a_leafs_playouts(stand_in):
    agent = playout.agent("mcts:device=cuda,playouts=200,simulations=7,seed=1")
    state = playout.load("connect4").parse("445566")
    values = {each.move: each.value for each in agent.analyze(state).moves}
    assert values["3"] == values["7"] == 1
    assert 0 < values["1"] < 1


def test_a_failure_on_the_device_stops_the_search(stand_in):
    stand_in.grids[2, gpu.BLOCK] = lambda *arguments: arguments[-1].fill(1)
    agent = playout.agent("mcts:device=cuda,playouts=200,simulations=7")
    with pytest.raises(RuntimeError, match="a kernel of connect4 raised"):
        agent.analyze(playout.load("connect4").initial())


def test_what_cannot_run_there_is_refused(monkeypatch):
    for name in ("hearthstone", "tsp", "examples/tictactoe_plain.py"):
        with pytest.raises(playout.BadInput, match="cannot run on a GPU"):
            gpu.device_code(playout.load(name), "random", 100)
    with pytest.raises(playout.BadInput, match="no RAVE"):
        playout.agent("mcts:device=cuda,rave=node")
    monkeypatch.setattr(cuda, "is_available", lambda: False)
    with pytest.raises(playout.BadInput, match="no CUDA device"):
        playout.agent("mcts:device=cuda").analyze(playout.load("connect4").initial())
