import json

from tests.cli.command import refusal, result, run
from tests.games.custom.variants import EXAMPLES, saved, variant


def test_a_sound_game_passes():
    report = result("check", EXAMPLES / "pig_plain.py:goal=10", "--positions", 20, "--seed", 3)
    assert (report["passed"], report["fault"]) == (True, None)
    assert any("outcomes" in claim for claim in report["checked"])


def test_a_fault_exits_with_1_and_the_games_prints_stay_out_of_the_report(tmp_path):
    path = variant(tmp_path, "tictactoe_plain.py", "[1, -1]", "[2, -2]", "", "print('hello')")
    status, out, _ = run("check", path, "--json")
    assert (status, json.loads(out)["fault"]["method"]) == (1, "returns")


def test_an_exception_on_loading_is_shown_with_its_line(tmp_path):
    status, out, _ = run("check", saved(tmp_path, "\n1 / 0"))
    assert status == 1
    assert "ZeroDivisionError" in out
    assert 'mine.py", line 2' in out


def test_a_missing_file_is_bad_input(tmp_path):
    assert "no file" in refusal("check", tmp_path / "absent.py")
