import errno
import os
import subprocess
import sys
import time
import tomllib

import numpy as np
import pytest
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

import playout
from playout.learn import training
from playout.learn.run import CHECKPOINT, Progress, holding
from playout.learn.settings import Settings, named_preset, preset
from playout.models import archive
from playout.models.model import load_model
from playout.registry import GAMES
from tests.cli.command import refusal, result
from tests.games.custom.variants import EXAMPLES, variant
from tests.learn.kit import QUICK

FLAGS = [f"--set={name}={value}" for name, value in QUICK.items()]
MARKS = """
from playout.kernels import f32

TicTacToe.input_shape = (2, 9)


@kernel
def encode(board: Board, viewer: int, symmetry: int, inputs: Span[f32]) -> None:
    for side in range(2):
        for cell in bits(board.marks[viewer ^ side]):
            inputs[9 * side + cell] = 1
"""


def train(folder, iterations, game="connect4", **sections):
    return playout.train(game, folder, iterations=iterations, settings=QUICK | sections, threads=2)


def complaint(folder, *arguments, game="connect4"):
    return refusal("train", game, "--out", folder, "--iterations", 1, *arguments)


def checkpoint(folder):
    return archive.read(folder / CHECKPOINT, "checkpoint", Progress)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.*") if path.is_file()}


def assert_same_state(first, second):
    ours, theirs = checkpoint(first)[1], checkpoint(second)[1]
    assert ours.keys() == theirs.keys()
    assert any("exp_avg" in name for name in ours)
    for name in ours:
        np.testing.assert_array_equal(ours[name], theirs[name], name)


def test_tic_tac_toe_is_learned_from_its_marks_alone(tmp_path):
    """With one simulation the policy plays by itself, here against every line of play."""
    path, run = variant(tmp_path, "tictactoe.py", "", MARKS), tmp_path / "run"
    settings = {"evaluation.games": 0, "selfplay.opening_moves": 3}
    settings |= {"training": {"batch": 128, "learning_rate": 0.01, "reuse": 8}}

    def results(agent, state, seat):
        if state.is_over:
            return [state.returns[seat]]
        moves = [agent.choose(state)] if state.to_move == seat else state.moves.values()
        return [each for move in moves for each in results(agent, state.play(move), seat)]

    def lost_after(iterations):
        playout.train(path, run, iterations=iterations, settings=settings, threads=1)
        agent = playout.agent("alphazero:simulations=1,seed=1", model=run)
        start = playout.load(path).initial()
        return np.mean(np.less(results(agent, start, 0) + results(agent, start, 1), 0))

    assert lost_after(1) > 0.2
    assert lost_after(23) < 0.02


@pytest.mark.parametrize("file", ["pig.py:goal=8", "pig_plain.py:goal=8"])
def test_the_tutorials_game_trains(tmp_path, file):
    history = train(tmp_path, 2, f"{EXAMPLES / file}", training={"batch": 32, "reuse": 1}).history
    assert history[-1]["steps"] > 0
    agent = f"alphazero:model={tmp_path},simulations=50"
    found = result("analyze", EXAMPLES / file, "--agent", agent)
    assert found["best"] == "roll"
    assert 0 < found["moves"][0]["value"] < 1


def test_a_run_reports_on_itself(tmp_path):
    judged = ["--set=evaluation.games=4", "--set=evaluation.baselines=['random']"]
    report = result("train", "connect4", "--out", tmp_path, "--iterations", 3, *FLAGS, *judged)
    assert [figures["iteration"] for figures in report["history"]] == [1, 2, 3]
    assert report["history"][-1]["score/random"] >= 0.75  # it searches, at least
    assert (tmp_path / "strength.png").read_bytes().startswith(b"\x89PNG")
    curves = EventAccumulator(str(tmp_path / "tensorboard")).Reload()
    assert [point.step for point in curves.Scalars("loss/policy")] == [2, 3]
    written = tomllib.loads((tmp_path / "settings.toml").read_text())
    assert written == checkpoint(tmp_path)[0].settings.model_dump()


def test_a_killed_run_resumes_to_just_what_it_would_have_been(tmp_path):
    killed, unbroken = tmp_path / "killed", tmp_path / "unbroken"
    command = [sys.executable, "-m", "playout", "train", "connect4", "--out", killed, *FLAGS]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            while not (killed / "games" / "000004.npz").exists():
                assert process.poll() is None
                time.sleep(0.01)
        finally:
            process.kill()
    finished = checkpoint(killed)[0].iteration
    assert finished >= 3
    (draft := killed / "games" / f".{'0' * 32}.tmp").write_bytes(b"half")
    assert len(playout.train("connect4", killed, iterations=2).history) == finished + 2
    train(unbroken, finished + 2)
    assert_same_state(killed, unbroken)
    assert not draft.exists()


def test_time_ends_an_iteration_that_would_never_end(tmp_path):
    endless = {"selfplay.simulations": 10**6, "evaluation.games": 10**6}
    history = playout.train("connect4", tmp_path, "0.5s", settings=endless, threads=1).history
    assert len(history) <= 1
    load_model(tmp_path)


def test_only_the_buffers_games_are_kept(tmp_path):
    train(tmp_path, 4, buffer={"memory": "1KB"})
    assert [path.name for path in (tmp_path / "games").iterdir()] == ["000004.npz"]


def test_a_version_that_fails_at_the_gate_does_not_become_the_model(tmp_path):
    gated = {"gate": 1, "games": 20, "simulations": 2, "baselines": []}
    train(tmp_path, 3, evaluation=gated)
    (first,) = (tmp_path / "versions").iterdir()
    assert first.name == "000001.npz"
    assert (load_model(tmp_path).arrays["bias1"] == load_model(first).arrays["bias1"]).all()


def test_games_are_exported_and_trained_on_apart(tmp_path):
    train(tmp_path / "run", 1)
    export = "selfplay", "connect4", tmp_path / "run", "--out", tmp_path / "games.npz"
    positions = result(*export, "--games", 20)["positions"]
    assert "exists" in refusal(*export)
    (last,) = train(tmp_path / "apart", 1, buffer={"data": [str(tmp_path)]}).history
    assert last["buffer/positions"] == positions
    assert last["steps"] > 0
    assert not (tmp_path / "apart" / "games").exists()


def test_every_preset_is_sound_and_for_a_game():
    changed = {name for name in GAMES if preset(name) != Settings()}
    assert changed == {*GAMES}
    for name in ("large", "lines-random", "lines-greedy", "lines-refined"):
        assert preset("2048").changed(named_preset("2048", name)) != preset("2048")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--set=training.bacth=3"], "did you mean 'training.batch'?"),
        (["--set=training.batch=many"], "training.batch cannot be 'many'"),
        (["--set=buffer.memory=lots"], "a size, as in 500MB"),
        (["--set=training.trace=nan"], "training.trace cannot be nan"),
        (["--set=batch"], "training.batch=256"),
        (["--set=evaluation.baselines=['mtcs']"], "did you mean 'mcts'?"),
        (["--settings=missing.toml"], "there is no file"),
        ([f"--settings={__file__}"], "is not TOML"),
        (["--time=soon"], "time must be a time"),
        (["--threads=0"], "threads must be"),
    ],
)
def test_a_bad_setting_is_refused_and_makes_no_run(tmp_path, arguments, cause):
    assert cause in complaint(tmp_path, *arguments)
    assert not (tmp_path / CHECKPOINT).exists()


def test_a_game_without_features_and_a_missing_extra_are_refused(tmp_path, monkeypatch):
    assert "has no features" in complaint(tmp_path, game=EXAMPLES / "tictactoe_plain.py")
    monkeypatch.setattr(training, "EXTRA", ("torch", "no_such_module"))
    assert "playout[train]" in complaint(tmp_path)


def test_inputs_out_of_range_are_refused(tmp_path):
    methods = """
    policy_size = 3

    def network_input(self, player):
        return [cell == "X" for cell in self.cells]

    def policy_index(self, move):
        return move
"""
    game = variant(tmp_path, "tictactoe_plain.py", "", methods)
    with pytest.raises(playout.BadInput, match="a move's inputs do not fit"):
        train(tmp_path / "run", 1, game)


def test_a_folder_with_anything_else_is_left_alone(tmp_path):
    train(run := tmp_path / "run", 1, "tsp:cities=6")
    before = contents(tmp_path)
    assert "other than a run" in complaint(tmp_path)
    assert "is for tsp, not connect4" in complaint(run)
    assert "game options (cities=6)" in complaint(run, game="tsp:cities=7")
    assert "network.layers" in complaint(run, "--set=network.layers=[8]", game="tsp:cities=6")
    with holding(run):
        assert "another process" in complaint(run, game="tsp:cities=6")
    assert contents(tmp_path) == before


@pytest.mark.parametrize("file", [CHECKPOINT, "games/000001.npz"])
def test_a_damaged_run_is_refused_and_left_alone(tmp_path, file):
    train(tmp_path, 2)
    (tmp_path / file).write_bytes((tmp_path / file).read_bytes()[:-100])
    before = contents(tmp_path)
    assert f"{tmp_path / file} is damaged" in complaint(tmp_path)
    assert contents(tmp_path) == before


def test_a_full_disk_leaves_the_checkpoint_whole(tmp_path, monkeypatch):
    def refuse(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    train(tmp_path, 2)
    before = contents(tmp_path)
    monkeypatch.setattr(os, "fsync", refuse)
    assert "No space left" in complaint(tmp_path)
    assert contents(tmp_path) == before


def test_a_nan_loss_stops_the_run_at_a_checkpoint_that_resumes(tmp_path):
    train(tmp_path, 2)
    with pytest.raises(playout.BadInput, match="turned NaN"):
        train(tmp_path, 5, training={"learning_rate": 1e30})
    assert checkpoint(tmp_path)[0].iteration == 2
    assert len(train(tmp_path, 1, training={"learning_rate": 0.001}).history) == 3
