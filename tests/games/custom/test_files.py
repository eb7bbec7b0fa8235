import subprocess
import sys

import pytest

import playout
from tests.cli.command import output, refusal, result
from tests.games.custom.variants import EXAMPLES, saved, variant

PLAIN = "tictactoe_plain.py"


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        (("class TicTacToe:", "class TicTacToe"), "not valid Python.*line 9"),
        (("def legal_moves", "def moves"), "has no game"),
        (
            ("", "class Other:\n    def legal_moves(self): ..."),
            r"several games \(TicTacToe, Other\)",
        ),
        (("def returns", "def result"), "needs a method `returns`"),
        (("", "    def view(self, player): ..."), "needs a method `resample`"),
        (("__init__(self)", "__init__(self, size)"), "needs a value for `size`"),
        (("", "    players = 9"), "`players`.* from 1 to 8"),
        (("", "    bounds = (1, -1)"), "`bounds`"),
    ],
)
def test_an_unusable_file_is_explained(changes, words, tmp_path):
    with pytest.raises(playout.BadInput, match=words):
        playout.load(variant(tmp_path, PLAIN, *changes))


def test_what_is_no_python_file_is_refused(tmp_path):
    assert "no file" in refusal("analyze", tmp_path / "absent.py")
    (tmp_path / "folder.py").mkdir()
    assert "cannot read" in refusal("analyze", tmp_path / "folder.py")
    (tmp_path / "binary.py").write_bytes(b"\x00\xff")
    assert "not valid Python" in refusal("analyze", tmp_path / "binary.py")


def test_a_bom_and_crlf_change_nothing(tmp_path):
    path = tmp_path / "my game.py"
    path.write_text((EXAMPLES / PLAIN).read_text(), encoding="utf-8-sig", newline="\r\n")
    assert output("perft", path, 2) == "72\n"


def test_a_class_that_another_builds_on_is_no_second_game(tmp_path):
    misere = "class Misere(TicTacToe):\n    def returns(self): return super().returns()[::-1]"
    game = playout.load(variant(tmp_path, PLAIN, "", misere))
    assert game.parse("1 4 2 5 3").returns == [-1, 1]


@pytest.mark.parametrize("example", ["pig.py", "pig_plain.py"])
def test_options_reach_the_game(example):
    for game in (
        playout.load(EXAMPLES / example, goal=0),
        playout.load(f"{EXAMPLES / example}:goal=0"),
    ):
        assert game.initial().is_over
    assert "did you mean 'goal'" in refusal("analyze", f"{EXAMPLES / example}:gaol=3")
    assert "whole number" in refusal("analyze", f"{EXAMPLES / example}:goal=far")


@pytest.mark.parametrize(
    ("example", "old", "new"),
    [("tictactoe.py", "0b111_111_111", "0b011_111_111"), (PLAIN, '["."] * 9', '["."] * 8')],
)
def test_an_edit_of_the_same_length_is_noticed_at_once(example, old, new, tmp_path):
    assert playout.perft(playout.load(variant(tmp_path, example)).initial(), 1) == 9
    assert playout.perft(playout.load(variant(tmp_path, example, old, new)).initial(), 1) == 8


def test_an_exception_on_loading_surfaces_each_time(tmp_path):
    path = saved(tmp_path, "1 / 0")
    for _ in range(2):
        with pytest.raises(ZeroDivisionError):
            playout.load(path)


@pytest.mark.parametrize("example", ["tictactoe.py", PLAIN, "kuhn_poker.py"])
def test_the_commands_take_a_path(example):
    path = EXAMPLES / example
    assert result("analyze", path, "--simulations", 50)["simulations"] == 50
    assert sum(result("play", path, "random", "best", "--simulations", 50)["returns"]) == 0
    assert result("match", path, "random", "mcts:simulations=9", "--games", 2)["games"] == 2


@pytest.mark.parametrize("command", [["analyze"], ["match", "mcts:simulations=50", "random"]])
def test_the_command_line_shows_the_games_own_traceback(command, tmp_path):
    path = variant(tmp_path, PLAIN, "self.winner = self.turn", "raise LookupError('mine')")
    arguments = [sys.executable, "-m", "playout", command[0], path, *command[1:]]
    run = subprocess.run(arguments, capture_output=True, text=True, timeout=600)
    assert (run.returncode, run.stdout) == (1, "")
    assert "LookupError: mine" in run.stderr
    assert 'mine.py", line 25, in play' in run.stderr


def test_a_game_imports_the_modules_beside_it(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    (tmp_path / "house_rules.py").write_text("PLAYERS = 3")
    path = variant(tmp_path, PLAIN, "", "    from house_rules import PLAYERS as players")
    assert playout.load(path).players == 3
