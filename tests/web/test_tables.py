import json
import random
import re
from xml.etree import ElementTree

import pytest

import playout
from playout import registry
from playout.core.random import seeded
from playout.core.state import State
from playout.games.connect4.picture import COLOURS
from playout.web.house import MAX_TABLES
from playout.web.offer import Offer
from playout.web.table import Seating, Start, Table
from playout.web.views import view_of


def random_states(game, seed, most=150):
    state, rng = game.initial(seed), random.Random(seed)
    for _ in range(most):
        if state.is_over:
            return
        yield state
        state = state.after(rng.choice([*state.moves]))


@pytest.mark.parametrize(
    "spec", [*registry.GAMES, "hive:variant=Base+MLP", "hearthstone:format=standard"]
)
def test_every_legal_move_has_clicks_of_its_own(spec):
    game = playout.load(spec)
    for seed in range(3):
        for state in random_states(game, seed):
            meanings = {}
            for move, spots in game.gestures(state):
                assert meanings.setdefault(spots, move) == move
            assert {*meanings.values()} == {*state.moves}
            parts = ElementTree.fromstring(state.svg(state.to_move)).iter()
            drawn = {part.get("data-spot") for part in parts}
            buttons = {spot for spots in meanings for spot in spots} - drawn
            assert not any(re.fullmatch(r"(\w+ )?\d+|[a-h]\d", name) for name in buttons)


def test_undo_goes_back_to_the_persons_move(app):
    view = app.play(app.open("connect4", "human", "random"), "4")
    assert app.refusal(f"tables/{view['id']}/moves", ply=1, move="4") == "it is not your move"
    assert app.ask(f"tables/{view['id']}/reply")["length"] == 2
    assert app.ask(f"tables/{view['id']}/undo")["length"] == 0


def test_a_move_from_earlier_replaces_what_followed(app):
    view = app.play(app.open("chess"), "e4", "e5", "Nf3")
    view = app.play(app.get(f"tables/{view['id']}", params={"ply": 1}).json(), "c5")
    assert [each["move"] for each in view["history"]] == ["e4", "c5"]


def test_a_win_is_announced(app):
    view = app.play(app.open("chess"), "f3", "e5", "g4", "Qh4")
    assert (view["status"], view["gestures"]) == ("Black wins", [])


@pytest.mark.parametrize("game", registry.GAMES)
def test_positions_and_records_load_as_they_were_saved(app, game):
    view, rng = app.open(game), random.Random(1)
    for _ in range(30):
        view = app.step(view, rng) if view["gestures"] else view
    position = app.get(f"tables/{view['id']}/position").json()["text"]
    loaded = app.open(game, position=position)
    assert len(loaded["gestures"]) == len(view["gestures"])
    assert loaded["status"] == view["status"]
    assert (
        app.get(f"tables/{loaded['id']}/position").json()["text"] == position
        or game == "hearthstone"
    )
    while playout.load(game).hidden and view["gestures"]:
        assert "hidden cards" in app.get(f"tables/{view['id']}/record").json()["error"]
        view = app.step(view, rng)
    record = app.get(f"tables/{view['id']}/record").json()["text"]
    as_windows_saves = "\ufeff" + record.replace("\n", "\r\n")
    assert app.open("connect4", position=as_windows_saves) | {"id": view["id"]} == view


def test_a_record_of_version_1_opens(app):
    record = '{"format": "playout-game", "version": 1, "game": "connect4", "moves": ["4", "3"]}'
    assert app.open("chess", position=record)["status"] == "Red to move"
    for text, cause in [
        (record.replace("1,", "2,"), "later version"),
        (record[:-9], "damaged or cut short"),
        (record.replace('"3"', '"9"'), "move 2 of the record"),
    ]:
        assert cause in app.refusal("tables", game="chess", position=text)


def test_a_game_of_a_match_opens(app, tmp_path):
    playout.match("hearts", "random", "heuristic", games=4, records=tmp_path / "m", workers=1)
    text = (tmp_path / "m").read_text()
    view = app.open("chess", position=text, number=3)
    assert (view["game"], view["to_move"]) == ("hearts", None)
    assert "no game 99" in app.refusal("tables", game="chess", position=text, number=99)


@pytest.mark.parametrize("spec", ["hearts", "hearthstone", "hearthstone:format=standard"])
def test_nothing_that_is_sent_depends_on_a_hidden_card(spec):
    name, _, option = spec.partition(":")
    start = Start(game=name, options=dict([option.split("=")] if option else []), seed=2)
    table, rng = Table(Offer(), start, Seating(agents=["human", *["random"] * 3])), random.Random(2)
    while not (state := table.at(None)).is_over:
        sent = view_of(table, ""), table.game.format_for(state, 0)
        world = state.sampled(seeded(len(table.moves), "world"), 0)
        other = State(table.game, world, state.future())
        other.previous, other.last_move = state.previous, state.last_move
        table.states[-1] = other
        if not (option and state.to_move):  # a sample leaves out the discounts in the idle hand
            assert (view_of(table, ""), table.game.format_for(other, 0)) == sent
        table.states[-1] = state
        table.play(len(table.moves), state.moves[rng.choice([*state.moves])])


def test_the_others_passes_and_choices_are_not_sent(app):
    view, rng = app.open("hearts", "human", "random", "random", "random"), random.Random(3)
    while view["ply"] < 12:
        view = app.step(view, rng)
    assert {each["move"] for each in view["history"][3:]} == {"passes a card"}
    assert app.get(f"tables/{view['id']}", params={"ply": 4}).json()["gestures"] == []
    assert "only your own" in app.refusal(f"tables/{view['id']}/analysis", ply=4)


def test_an_analysis_reports_as_it_goes_and_leaves_a_tree(app):
    view = app.play(app.open("connect4"), *"44556")
    asked = {"ply": 5, "agent": "mcts:simulations=3000", "seconds": 300, "tree": True}
    found = app.ask(f"tables/{view['id']}/analysis", **asked)
    assert found["is_final"]
    assert {each["move"] for each in found["moves"]} == {*"1234567"}
    picture = app.get(f"tables/{view['id']}/tree/{found['tree'][0]['target']}").json()["picture"]
    assert picture.count(COLOURS["O"]) == picture.count(COLOURS["X"]) == 3


def test_a_search_stops_when_its_reader_leaves(app):
    view = app.open("connect4")
    asked = {"ply": 0, "seconds": 300}
    with app.stream("POST", f"tables/{view['id']}/analysis", json=asked) as answer:
        lines = answer.iter_lines()
        assert not json.loads(next(lines))["is_final"]
        app.await_searches(1)
    app.await_searches(0)


def test_open_games_have_a_limit(app):
    views = [app.open("connect4") for _ in range(MAX_TABLES)]
    assert f"{MAX_TABLES} games are open" in app.refusal("tables", game="connect4")
    app.delete(f"tables/{views[0]['id']}")
    assert "no longer open" in app.get(f"tables/{views[0]['id']}").json()["error"]
    assert app.open("connect4")["ply"] == 0


def test_a_game_of_ones_own_is_played_with_buttons(serve):
    spec = "examples/tictactoe.py"
    view = serve(own_games={spec: playout.load(spec)}).open(spec)
    assert len(view["gestures"]) == 9
