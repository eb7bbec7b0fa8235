import functools
import os
import signal
import subprocess
import sys
import time

import pytest

import playout
from playout.arena.records import RecordFile
from tests.arena import players
from tests.arena.players import TRAP, Chatty, Highest, Lowest, Misfit, Picky, SlowToCompile


@pytest.mark.parametrize(
    ("misdeed", "offence", "reason"),
    [
        (players.loops, "stall", "no move in 0.5 s"),
        (players.hangs_holding_the_lock, "stall", "no move in 0.5 s"),
        (players.ends_its_process, "crash", "status 9"),
        (players.reads_null, "crash", ""),
    ],
)
def test_the_match_outlives_a_worker(tmp_path, misdeed, offence, reason):
    agents, path = [Highest, functools.partial(Misfit, misdeed)], tmp_path / "games.jsonl"
    stall = 0.5 if offence == "stall" else None
    result = playout.match("connect4", agents, games=2, opening_moves=0, stall=stall, records=path)
    assert [(agent.score, agent.forfeits) for agent in result.agents] == [(1, 0), (0, 2)]
    assert ["".join(record.moves) for record, _ in playout.replay(path)] == ["71717", "171717"]
    assert all(f["offence"] == offence and reason in f["reason"] for f in result.forfeits)
    assert f"forfeited 2 games ({offence}): " in str(result)


def test_the_games_that_a_dead_worker_had_been_given_are_still_played():
    def now_and_then(seed, simulations):
        return os._exit(1) if seed % simulations == 1 else playout.agent("random", seed=seed)

    dying = playout.match("connect4", now_and_then, "random", games=300, seed=1, simulations=100)
    assert [record.number for record in dying.records] == list(range(300))
    assert 0 < dying.agents[0].forfeits == len(dying.forfeits) < 15


def test_compiling_is_no_stall_and_happens_once(tmp_path, monkeypatch):
    monkeypatch.setenv("PLAYOUT_CACHE", str(tmp_path / "cache"))
    slow = functools.partial(SlowToCompile, tmp_path / "log")
    result = playout.match(players.AUCTION, slow, Lowest, games=6, workers=2, stall=1)
    assert (result.games, result.forfeits) == (6, [])
    assert (tmp_path / "log").read_text() == "compiled\n"


def test_what_an_agent_prints_goes_to_standard_error(capfd):
    assert playout.match("connect4", Chatty, Lowest, games=1).forfeits == []
    out, err = capfd.readouterr()
    assert out == ""
    assert "still thinking" in err


def test_an_exception_in_the_game_reaches_the_caller():
    with pytest.raises(Exception, match="the game's own fault") as raised:
        playout.match(TRAP, Highest, Lowest, games=1, opening_moves=0)
    assert raised.typename == "SprungError"
    assert "trap.py" in raised.value.__notes__[0]


def test_a_game_that_ends_its_process_is_no_forfeit():
    with pytest.raises(RuntimeError, match=r"outside any agent's move.*status 7"):
        playout.match(f"{TRAP}:fatal=true", Highest, Lowest, games=1, opening_moves=0)


def test_an_agent_that_refuses_the_game_stops_the_match_before_it_starts(tmp_path):
    with pytest.raises(playout.BadInput, match="Picky: there is no model"):
        playout.match("connect4", Lowest, Picky, games=1, records=tmp_path / "games.jsonl")
    assert not any(tmp_path.iterdir())


def test_a_script_needs_no_main_guard(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import playout\n"
        "class Mine(playout.Agent):\n"
        "    def choose(self, state):\n"
        "        return state.moves[min(state.moves)]\n"
        "result = playout.match('connect4', Mine, 'random', games=4)\n"
        "print(result.games, result.forfeits)\n"
    )
    assert subprocess.check_output([sys.executable, script], text=True) == "4 []\n"


@pytest.mark.skipif(sys.platform == "win32", reason="signals a process group")
def test_ctrl_c_prints_the_results_so_far(tmp_path):
    path = tmp_path / "games.jsonl"
    command = [sys.executable, "-m", "playout", "match", "connect4", "mcts:time=2ms", "random"]
    with subprocess.Popen(
        [*command, "--games", "100000", "--records", path],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a runner may ignore it
    ) as process:
        while process.poll() is None and len(RecordFile(path).games) < 4:
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate()
    assert process.returncode == 130
    assert "Traceback" not in err
    assert f"{len(RecordFile(path).games)} games" in out
    assert "(interrupted)" in out
