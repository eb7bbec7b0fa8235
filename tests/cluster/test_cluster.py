"""On a real Ray cluster of two worker nodes."""

import pickle
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import psutil
import pytest

import playout
from playout.cluster import connection
from playout.cluster.parcel import Parcel
from playout.learn.run import CHECKPOINT, Progress
from playout.models import archive
from playout.models.model import load_model
from tests.cli.command import refusal, result, run
from tests.games.custom.variants import EXAMPLES

SMALL = {"network.layers": [64], "selfplay.simulations": 8, "evaluation.games": 0}
SMALL |= {"training.batch": 64, "selfplay.positions": 3000}
FLAGS = [f"--set={name}={value}" for name, value in SMALL.items()]
ITERATIONS = 40


def iteration_of(folder):
    path = folder / CHECKPOINT
    return archive.read(path, "checkpoint", Progress)[0].iteration if path.exists() else 0


def test_a_run_outlives_a_worker_and_its_driver_and_learns_what_a_local_one_does(cluster, tmp_path):
    def await_iteration(number):
        while iteration_of(tmp_path / "far") < number:
            assert driver.poll() is None
            time.sleep(0.02)

    train = ["train", "connect4", "--out", tmp_path / "far", "--cluster", cluster.address, *FLAGS]
    driver = subprocess.Popen([sys.executable, "-m", "playout", *map(str, train), "--threads=1"])
    try:
        await_iteration(5)
        cluster.kill(next(iter(cluster.worker_nodes)))
        await_iteration(iteration_of(tmp_path / "far") + 3)
    finally:
        driver.kill()
        driver.wait()
    cluster.join()
    total = max(ITERATIONS, iteration_of(tmp_path / "far") + 1)
    result(*train, "--threads=1", "--iterations", total - iteration_of(tmp_path / "far"))

    playout.train("connect4", tmp_path / "near", iterations=total, settings=SMALL, threads=1)
    far, near = (load_model(tmp_path / name).arrays for name in ("far", "near"))
    assert all(np.array_equal(far[name], near[name]) for name in near)
    trained = f"alphazero:model={tmp_path / 'far'}"
    match = playout.match("connect4", trained, "mcts", simulations=10, games=200, seed=1)
    assert match.agents[0].interval[0] > 0.5


def test_workers_share_one_inference_actor(cluster, tmp_path):
    network = ["--set=network.kind=residual", "--set=network.blocks=1", "--set=network.channels=4"]
    train = ["train", "connect4", "--iterations=2", "--provider=torch", *FLAGS, *network]
    history = result(*train, "--out", tmp_path, "--cluster", cluster.address)["history"]
    assert history[-1]["selfplay/positions"] > 400


def test_a_match_of_an_own_game_and_a_model_has_the_same_games(cluster, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(EXAMPLES / "pig_plain.py", "pig_rules.py")
    Path("own.py").write_text("import pig_rules\n\nclass Own(pig_rules.Pig):\n    pass\n")
    playout.train("connect4", "run", iterations=1, settings=SMALL)
    for game, agent in [("own.py", "mcts"), ("connect4", "alphazero:model=run")]:
        match = ["match", game, agent, "random", "--simulations=20", "--games=30", "--seed=1"]
        result(*match, "--records", f"{game}.near")
        result(*match, "--records", f"{game}.far", "--cluster", cluster.address)
        near, far = (Path(f"{game}.{end}").read_text().splitlines() for end in ("near", "far"))
        assert sorted(far) == sorted(near)


def test_a_worker_with_other_code_is_refused(cluster, tmp_path):
    shutil.copytree(Path(playout.__file__).parent, tmp_path / "playout")
    with (tmp_path / "playout/games/connect4/rules.py").open("a") as file:
        file.write("# another version\n")
    node = cluster.join(PYTHONPATH=str(tmp_path))
    match = "match", "connect4", "mcts", "random", "--games=100000", "--simulations=1000"
    status, out, said = run(*match, "--cluster", cluster.address)
    cluster.kill(node)
    assert (status, out) == (2, "")
    assert "install the same on every node" in said.splitlines()[-1]


def test_a_parcel_opens_where_its_files_are_not(tmp_path):
    shutil.copy(EXAMPLES / "pig_plain.py", rules := tmp_path / "far_pig.py")
    (own := tmp_path / "own.py").write_text("import far_pig\nclass Own(far_pig.Pig): pass")
    (tmp_path / "private.py").write_text("# nothing imports it")
    sent = pickle.dumps(Parcel(str(own), {}, playout.load(own)))
    own.unlink(), rules.unlink()
    script = "import pickle, sys; print(pickle.load(sys.stdin.buffer).game.name)"
    assert subprocess.check_output([sys.executable, "-c", script], input=sent).strip() == b"own.py"
    assert b"private" not in sent


def test_a_worker_on_which_the_game_goes_otherwise_is_refused():
    parcel = Parcel("hearts:passing=false", {}, playout.load("hearts"))
    with pytest.raises(playout.BadInput, match="another version of hearts"):
        parcel.game.initial()


def test_a_local_cluster_listens_on_loopback_alone(tmp_path, monkeypatch):
    monkeypatch.delenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", raising=False)
    match = ["match", "connect4", "mcts", "random", "--games=100000", "--simulations=1000"]
    records = tmp_path / "records"
    command = [sys.executable, "-m", "playout", *match, "--cluster=local", f"--records={records}"]
    with psutil.Popen(command) as driver:
        while not (records.exists() and records.read_text().count("\n") > 3):
            assert driver.poll() is None
            time.sleep(0.1)
        family = [driver, *driver.children(recursive=True)]
        sockets = [each for process in family for each in process.net_connections("tcp")]
        driver.terminate()
    hosts = {each.laddr.ip.removeprefix("::ffff:") for each in sockets if each.status == "LISTEN"}
    assert hosts - {"::1"} == {"127.0.0.1"}


def test_a_cluster_that_cannot_be_reached_says_why(monkeypatch):
    monkeypatch.setattr(connection, "JOIN_SECONDS", 5)
    match = "match", "connect4", "random", "random", "--cluster"
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f"127.0.0.1:{silent.getsockname()[1]}"
        assert "no Ray head answers" in refusal(*match, address)
    assert "refused" in refusal(*match, address)
    assert "HOST:PORT" in refusal(*match, "head")
