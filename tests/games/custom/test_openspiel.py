import sys

import pytest

import playout
from playout.conformance import check
from tests.cli.command import refusal, result

pyspiel = pytest.importorskip("pyspiel")


@pytest.mark.parametrize(
    "name",
    [
        "tic_tac_toe",
        "nim",
        "pig:winscore=10,players=3",
        "backgammon",
        "2048",
        "leduc_poker",
        "hearts",
        "python_tic_tac_toe",
    ],
)
def test_its_games_conform(name):
    report = check(playout.load(f"openspiel:{name}"), positions=24)
    assert report.passed, str(report)


def test_chess_has_its_published_counts():
    assert result("perft", "openspiel:chess", 3)["count"] == 8902


def test_the_search_finds_a_win():
    position = "x(0,0) o(1,0) x(0,1) o(1,1)"
    analysis = result("analyze", "openspiel:tic_tac_toe", position, "--simulations", 200)
    assert analysis["best"] == "x(0,2)"


def test_parameters_are_written_in_any_of_three_ways():
    games = [playout.load(spec) for spec in ("openspiel:pig(players=3)", "openspiel:pig:players=3")]
    assert [game.players for game in (*games, playout.load("openspiel:pig", players=3))] == [3] * 3
    misere = playout.load("openspiel:misere(game=tic_tac_toe())")
    assert misere.parse("x(0,0) o(1,0) x(0,1) o(1,1) x(0,2)").returns == [-1, 1]


def test_advice_does_not_depend_on_the_hidden_card():
    game, advice = playout.load("openspiel:kuhn_poker"), {}
    for seed in range(30):
        state = game.initial(seed)
        moves = playout.agent("mcts:simulations=100,seed=1,solver=true").analyze(state).moves
        advice[tuple(game.position(state.record).state.history())] = moves
    assert (advice[0, 1], advice[1, 0], advice[2, 0]) == (advice[0, 2], advice[1, 2], advice[2, 1])
    assert advice[0, 1] != advice[2, 1]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("goofspiel", "do not move in turn"),
        ("liars_dice", "cannot resample"),
        ("colored_trails", "as it really is"),
        ("euchre", "the dealer's discard"),
        ("stones_and_gems", "own future chance"),
        ("tic_tac_to", "did you mean 'tic_tac_toe'"),
        ("pig:playrs=3", "did you mean 'players'"),
        ("pig:players=many", "whole number"),
        ("pig(players=3", "closing bracket"),
        ("misere", "Missing parameter"),
    ],
)
def test_what_cannot_be_searched_gets_one_line(name, words, capfd):
    assert words in refusal("analyze", f"openspiel:{name}")
    assert capfd.readouterr().err == ""


def test_without_openspiel_the_message_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyspiel", None)
    assert "playout[openspiel]" in refusal("analyze", "openspiel:chess")


def test_a_person_sees_the_cards_that_others_play_and_not_those_that_they_pass():
    game = playout.load("openspiel:hearts")
    deals = (game.initial(seed) for seed in range(20))
    state, told = next(deal for deal in deals if "No Pass" not in str(deal)), []
    for _ in range(16):
        name, move = next(iter(state.moves.items()))
        told.append(game.announce(state, move) == name)
        state = state.play(move)
    assert told == [False] * 12 + [True] * 4
