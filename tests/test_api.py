"""The commands that are also functions of the package."""

import subprocess
import sys

import httpx
import pytest

import playout

RESIDUAL = {"network": {"kind": "residual", "blocks": 1, "channels": 8}, "evaluation.games": 0}


def test_a_runs_games_are_saved_and_its_int8_copy_needs_a_long_enough_match(tmp_path):
    run, out = tmp_path / "run", tmp_path / "games.npz"
    quick = {"selfplay.simulations": 4}
    playout.train("connect4", run, iterations=1, settings=RESIDUAL | quick)
    assert len(playout.selfplay("connect4", run, out, games=3, settings=quick).seeds) == 3
    with pytest.raises(playout.BadInput, match=r"games\.npz"):
        playout.selfplay("connect4", run, out)
    with pytest.raises(playout.BadInput, match="int8 copy is not saved"):
        playout.quantize("connect4", run, tmp_path / "small.npz", games=2, simulations=4, seed=1)


def test_the_app_is_served():
    command = [sys.executable, "-c", "import playout; playout.serve(0, browser=False)"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            (address,) = (word for word in server.stdout.readline().split() if "://" in word)
            assert "Playout" in httpx.get(address, timeout=60, trust_env=False).text
        finally:
            server.kill()
