import json

import pytest

from tests.cli.command import output, refusal, result, run

MATCH = ("match", "connect4", "mcts:simulations=300", "random", "--games", 6, "--seed", 1)


def test_json_has_the_agents_in_order():
    report = result(*MATCH)
    first, second = report["agents"]
    assert (report["games"], first["spec"], second["spec"]) == (6, *MATCH[2:4])
    assert (first["score"], second["score"]) == (1, 0)
    assert 0 < first["interval"][0] < first["interval"][1] == 1
    assert first["elo_interval"][1] is None


def test_results_go_to_standard_output_and_progress_to_standard_error():
    status, out, err = run(*MATCH, "--sprt", "-5,5")
    assert status == 0
    assert "100.0%" in out
    assert "SPRT: undecided between -5 and +5 Elo" in out
    assert "6/6" in err


def test_a_round_robin_has_a_cross_table():
    text = output("match", "connect4", "random", "heuristic", "mcts", "--games", 2, "--time", "1ms")
    assert "6 games" in text
    assert text.splitlines()[-4].split() == ["Against", "1", "2", "3"]


def test_each_agent_plays_each_deck_and_the_games_replay(tmp_path):
    path, decks = tmp_path / "games.jsonl", ["basic-mage", "expert-warlock"]
    options = ("--deck", decks[0], "--opponent-deck", decks[1], "--records", path, "--games", 2)
    assert result("match", "hearthstone", "heuristic", "random", *options)["forfeits"] == []
    header, *games = map(json.loads, path.read_text().splitlines())
    assert header["game_options"] == {"decks": decks}
    assert sorted(game["seats"] for game in games) == [[0, 1], [1, 0]]
    assert result("replay", path) == {"games": 2}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("conect4 random", "did you mean 'connect4'"),
        ("connect4 random mtcs", "did you mean 'mcts'"),
        ("connect4 mcts:simulation=5", "did you mean 'simulations'"),
        ("connect4 human random", "playout play"),
        ("connect4", "AGENT"),
        ("connect4 random --games 0", "games must be from 1"),
        ("connect4 random --workers 0", "workers must be from 1"),
        ("connect4 mcts --time soon", "time must be"),
        ("connect4 mcts --simulations 0", "simulations must be"),
        ("connect4 random --stall 0", "stall must be"),
        ("connect4 random random --sprt 5", "two Elo differences"),
        ("connect4 random random --sprt 5,0", "a lower and a higher"),
        ("connect4 random random --sprt 0,5 --alpha 1", "alpha and beta"),
        ("connect4 random --sprt 0,5", "two agents"),
        ("connect4 random --records .", "not a file"),
        ("connect4 random --records nowhere/games.jsonl", "no folder nowhere"),
        ("connect4 random --deck basic-mage", "decks"),
    ],
)
def test_bad_input(arguments, cause):
    assert cause in refusal("match", *arguments.split())


def test_replay_needs_a_match(tmp_path):
    assert "no match in" in refusal("replay", tmp_path / "games.jsonl")
