import contextlib
import json
import subprocess
import sys
from unittest import mock

import pytest

import playout
from playout import cli
from tests.cli.command import output, refusal, result

QUICK = ("--simulations", 2000, "--seed", 1)
LETHAL = {
    "turn": 7,
    "to_move": 0,
    "players": [
        {"hero": {"card": "HERO_08", "damage": 29}, "crystals": 4, "hand": ["Fireball", "Wisp"]},
        {"hero": {"card": "HERO_05", "damage": 24}, "board": ["Chillwind Yeti"]},
    ],
}


def test_the_report_has_the_board_the_best_move_and_the_alternatives():
    report = output("analyze", "connect4", "121212", *QUICK)
    assert report.startswith(". . . . . . .\n")
    assert "\nBest: 1\nLine: 1\n" in report
    assert "Visits" in report
    assert "simulations in" in report


@pytest.mark.parametrize("game", ["connect4", "hearthstone"])
def test_the_json_keys(game):
    analysis = result("analyze", game, "--agent", "mcts", *QUICK)
    assert analysis["best"] == analysis["line"][0] == analysis["moves"][0]["move"]
    assert analysis["simulations"] == 2000
    assert len(analysis["moves"]) > 1
    assert 0 < sum(move["visits"] for move in analysis["moves"]) <= 2000
    assert all(-1 <= move["value"] <= 1 for move in analysis["moves"])


def test_a_value_is_the_movers_expected_return():
    second_player_wins = result("analyze", "connect4", "1212123", *QUICK)
    assert second_player_wins["best"] == "2"
    assert second_player_wins["moves"][0]["value"] == pytest.approx(1)


@pytest.mark.parametrize("game", ["connect4", "hearthstone"])
def test_a_seed_reproduces_the_analysis(game):
    first, again = (result("analyze", game, *QUICK, "--threads", 1) for _ in range(2))
    assert (first["moves"], first["line"]) == (again["moves"], again["line"])


@pytest.mark.parametrize("budget", [("--time", "20ms"), ("--memory", "1MB")])
def test_other_budgets(budget):
    assert result("analyze", "connect4", *budget)["simulations"] > 0


def test_an_agents_own_budget_comes_first():
    analysis = result("analyze", "connect4", "--agent", "mcts:simulations=300", *QUICK)
    assert analysis["simulations"] == 300


def test_an_agent_that_does_not_search_still_names_a_move():
    assert result("analyze", "connect4", "12121", "--agent", "heuristic", *QUICK)["best"] == "1"


def test_a_position_is_text_or_a_file(tmp_path):
    (saved := tmp_path / "position.json").write_text(json.dumps(LETHAL), encoding="utf-8-sig")
    for position in (saved, json.dumps(LETHAL)):
        line = result("analyze", "hearthstone", position, *QUICK)["line"]
        assert line[-1] == "Fireball -> enemy hero"


def test_the_decks_decide_the_sample():
    report = output("analyze", "hearthstone", "--deck", "rogue", "--opponent-deck", "druid", *QUICK)
    assert "Me: Rogue" in report
    assert "Enemy: Druid" in report


@pytest.fixture
def square(tmp_path):
    (path := tmp_path / "square.csv").write_text("name;x;y\nA;0;0\nB;0,5;0,5\nC;0;0,5\nD;0,5;0\n")
    return path


@pytest.mark.parametrize("agent", ["best", "mcts", "heuristic"])
def test_any_agent_gives_a_whole_tour(square, agent):
    analysis = result("analyze", "tsp", square, "--agent", agent, *QUICK)
    assert analysis["tour"] in ([1, 3, 2, 4], [1, 4, 2, 3])
    assert (analysis["best"], analysis["length"]) == (str(analysis["tour"][1]), 2)
    assert "details" not in analysis


def test_the_report_names_the_cities(square):
    report = output("analyze", "tsp", square, *QUICK)
    assert "\nNames: A C B D\nLength: 2\n" in report.replace("A D B C", "A C B D")


def test_a_saved_tour_can_be_measured_again(tmp_path):
    tour, picture = tmp_path / "best.tour", tmp_path / "best.svg"
    found = result("analyze", "tsp", "--output", tour, "--picture", picture, *QUICK)
    again = result("analyze", "tsp", tour)
    assert (again["tour"], again["length"]) == (found["tour"], found["length"])
    assert found["length"] < found["first_stage_length"]
    assert f"a tour of length {found['length']:,}" in picture.read_text()


def test_the_report_of_a_long_line_is_short():
    report = output("analyze", "tsp:cities=2000", "--simulations", 10)
    assert "(1,999 in all;" in report
    assert "\nFirst stage length: " in report
    assert len(report) < 600


def test_any_game_saves_its_picture_and_the_position_after_the_best_move(tmp_path):
    after, picture = tmp_path / "after.txt", tmp_path / "board.svg"
    output("analyze", "connect4", "121212", "--output", after, "--picture", picture, *QUICK)
    assert after.read_text() == "1212121\n"
    assert picture.read_text() == playout.load("connect4").parse("121212").svg() + "\n"


def test_no_input_is_overwritten(square, tmp_path):
    (link := tmp_path / "link.svg").hardlink_to(square)
    before, twice = square.read_text(), tmp_path / "twice.svg"
    assert "holds the input" in refusal("analyze", "tsp", square, "--output", square)
    assert "holds the input" in refusal("analyze", f"tsp:instance={square}", "--output", square)
    assert "holds the input" in refusal("analyze", "tsp", square, "--picture", link)
    assert "is for the picture" in refusal("analyze", "tsp", "--picture", twice, "--output", twice)
    assert square.read_text() == before


def test_distributions_are_shown_where_a_game_has_them():
    assert "\nChances of " in output("analyze", "hearts:passing=false", "--simulations", 200)
    assert "Chances of" not in output("analyze", "connect4", *QUICK)


def test_perft_prints_the_count_last():
    assert output("perft", "connect4", 4).split()[-1] == str(7**4)
    assert result("perft", "connect4", 1, "444444")["count"] == 6


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("analyze", "GAME"),
        ("analyze conect4", "did you mean 'connect4'"),
        ("analyze connect4:rows=9", "option 'rows'"),
        ("analyze connect4 448", "'8' is not a legal move"),
        ("analyze connect4 1212121", "the game is over"),
        ("analyze connect4 missing.txt", "no file missing.txt"),
        ("analyze chess 1.e4,e5,2.Kb", "'Kb' is not a move"),
        ("analyze connect4 \x1b[2J", "not a legal move"),
        ("analyze connect4 --agent mtcs", "did you mean 'mcts'"),
        ("analyze connect4 --agent mcts:simulation=5", "did you mean 'simulations'"),
        ("analyze connect4 --agent MTCS", "did you mean 'mcts'"),
        ("analyze connect4 --agent mcts:solver", "name=value, not 'solver'"),
        ("analyze connect4 --tree absent/tree.dot", "no folder absent"),
        ("analyze connect4 --picture board.png", "end the name board.png in .svg"),
        ("analyze connect4 --output .", "is a folder"),
        ("analyze tsp absent.tsp", "no file absent.tsp"),
        ("analyze hearthstone {} --opponent-deck mage", "has its own decks"),
        ("analyze connect4 --simulations 0", "simulations must be"),
        ("analyze connect4 --simulations many", "a whole number"),
        ("analyze connect4 --time soon", "as in 2s"),
        ("analyze connect4 --memory 1", "memory must be"),
        ("analyze connect4 --seed x", "--seed"),
        ("analyze connect4 --deck mage", "deck"),
        ("analyze hearthstone:mulligan=maybe", "true or false"),
        ("analyze hearthstone --deck AAEBAf0E", "deck code"),
        ("analyze hearthstone {", "not valid JSON"),
        ("analyze hearthstone {}", "impossible position"),
        ("perft connect4 deep", "DEPTH"),
        ("perft connect4 1000", "depth must be"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(arguments, cause):
    assert cause in refusal(*arguments.split())


@pytest.mark.parametrize(("saved", "cause"), [(b"", "empty"), (b"\x89PNG\xff", "not UTF-8")])
def test_a_file_that_holds_no_position(tmp_path, saved, cause):
    (tmp_path / "saved").write_bytes(saved)
    assert cause in refusal("analyze", "connect4", tmp_path / "saved")


def test_the_process_exits_with_2():
    command = [sys.executable, "-m", "playout", "analyze", "nonsense"]
    run = subprocess.run(command, capture_output=True, text=True)
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1)


@pytest.mark.parametrize(
    ("game", "agent", "kind"),
    [
        ("2048", "best:model=none", "rating"),
        ("2048", "heuristic", "rating"),
        ("2048", "mcts", None),
        ("tsp", "best", None),
        ("connect4", "minimax", None),
    ],
)
def test_an_evaluators_points_are_not_passed_off_as_a_forecast(game, agent, kind):
    command = ("analyze", game, "--agent", agent, "--simulations", 200)
    assert result(*command).get("value_kind") == kind
    report = output(*command)
    assert (" Rating\n" in report) == ("no forecast of the score" in report) == (kind == "rating")


def test_the_tour_is_saved_though_the_reader_has_gone(tmp_path):
    tour = tmp_path / "best.tour"
    with (
        mock.patch("playout.cli.arguments.print_json", side_effect=BrokenPipeError),
        contextlib.suppress(SystemExit, BrokenPipeError),
    ):
        cli.run(["analyze", "tsp", "--simulations", "10", "--json", "--output", str(tour)])
    assert len(result("analyze", "tsp", tour)["tour"]) == 50
