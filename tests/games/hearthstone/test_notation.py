import json
import random

import pytest

import playout
from playout import IllegalMove

GAME = playout.load("hearthstone")


def position(me=(), enemy=(), turn=9):
    sides = [{"hero": "HERO_08", "crystals": 10, **dict(side)} for side in (me, enemy)]
    return GAME.parse(json.dumps({"turn": turn, "to_move": 0, "players": sides}), seed=1)


def named(state, start):
    return {move for move in state.legal_moves() if move.startswith(start)}


def announced(state, move):
    return GAME.announce(state, state.find(move))


def test_each_kind_of_move():
    state = position({"hand": ["Fireball", "Wisp"], "board": ["Wolfrider"]}, {"board": ["Sheep"]})
    targets = ["my hero", "enemy hero", "Wolfrider", "Sheep"]
    assert set(state.legal_moves()) == {
        *(f"{source} -> {target}" for source in ("Fireball", "Fireblast") for target in targets),
        *("Wisp (slot 1)", "Wisp (slot 2)", "End turn"),
        *("Wolfrider attacks Sheep", "Wolfrider attacks enemy hero"),
    }


def test_a_hero_attacks():
    assert named(position({"weapon": "Fiery War Axe"}), "My") == {"My hero attacks enemy hero"}


def test_a_name_is_qualified_only_as_far_as_it_must_be():
    state = position({"board": ["Wisp"]}, {"board": ["Wisp", "Sheep", "Wisp"]})
    targets = {move.removeprefix("Fireblast -> ") for move in named(state, "Fireblast")}
    assert targets - {"my hero", "enemy hero"} == {
        *("my Wisp", "enemy Wisp #1", "Sheep", "enemy Wisp #3")
    }
    assert {"Wisp attacks Wisp #1", "Wisp attacks Wisp #3"} < named(state, "Wisp")


def test_a_name_means_what_it_says():
    ogres = ["Boulderfist Ogre"] * 2
    state = position({"hand": ["Elven Archer"], "board": ogres}, {"board": ogres})
    picture = str(state.after("Elven Archer (slot 2) -> enemy Boulderfist Ogre #2"))
    minions = [line[10:].split(",")[0] for line in picture.splitlines() if line.startswith("  ")]
    whole, hurt = "Boulderfist Ogre 6/7", "Boulderfist Ogre 6/6"
    assert minions == [whole, hurt, whole, "Elven Archer 1/1", whole]


def test_like_cards_are_one_move_and_unlike_ones_are_told_apart():
    assert named(position({"hand": ["Wisp", "Wisp"]}), "Wisp") == {"Wisp"}
    dearer = position({"hand": ["Wisp", {"card": "Wisp", "cost": 2}]})
    assert named(dearer, "Wisp") == {"Wisp (0 mana)", "Wisp (2 mana)"}
    stronger = position({"hand": ["Wisp", "Sheep", {"card": "Wisp", "attack": 2}]})
    assert named(stronger, "Wisp") == {"Wisp #1", "Wisp #3"}


def test_choose_one_names_the_option():
    state = position({"hand": ["Wrath"]}, {"board": ["Wisp"]})
    assert len(named(state, "Wrath: ")) == 2
    assert state.after("Wrath: Solar Wrath -> Wisp").legal_moves()


def test_an_offer_is_a_move_of_its_own():
    state = position({"hand": ["Tracking"], "deck": ["Wisp", "Wisp", "Flare"]}).after("Tracking")
    assert set(state.legal_moves()) == {"Choose Wisp", "Choose Flare"}
    assert announced(state, "Choose Flare") == "Choose a card"


def test_the_mulligan_lists_each_set_of_cards_once():
    state = position({"hand": ["Wisp", "Fireball", "Wisp"], "deck": ["Flare"] * 5}, turn=0)
    replaced = [sorted(move[len("Replace ") :].split(", ")) for move in named(state, "Replace")]
    assert sorted(replaced) == [
        *(["Fireball"], ["Fireball", "Wisp"], ["Fireball", "Wisp", "Wisp"]),
        *(["Wisp"], ["Wisp", "Wisp"]),
    ]
    assert announced(state, "Replace Wisp, Wisp") == "Replace 2"
    assert announced(state, "Keep all") == "Keep all"


def test_an_announcement_tells_nothing_of_hidden_cards():
    state = position({"hand": ["Ice Block", "Fireball", {"card": "Fireball", "cost": 1}]})
    assert announced(state, "Ice Block") == "A secret"
    assert announced(state, "Fireball (1 mana) -> enemy hero") == "Fireball -> enemy hero"


def test_the_picture_shows_only_what_the_viewer_knows():
    enemy = {"hand": ["Pyroblast", "The Coin"], "secrets": ["Ice Block"], "deck": ["Ysera"]}
    state = position({"hand": ["Fireball"]}, enemy)
    cards = ["Fireball", "The Coin", "Pyroblast", "Ice Block", "Ysera"]
    shown = [[card for card in cards if card in GAME.picture(state, viewer)] for viewer in (0, 1)]
    assert shown == [["Fireball", "The Coin"], ["The Coin", "Pyroblast", "Ice Block"]]


def test_the_picture_marks_a_card_whose_text_does_nothing():
    picture = str(position({"hand": ["LOE_011", "Fireball"]}))
    assert "Reno Jackson 4/6, text not modelled" in picture
    assert picture.count("not modelled") == 1


def test_case_spacing_and_curly_apostrophes_do_not_matter():
    state = position(enemy={"board": ["Sen'jin Shieldmasta"]})
    typed = " fireblast->sen\N{RIGHT SINGLE QUOTATION MARK}jin  shieldmasta"
    assert state.find(typed) == state.moves["Fireblast -> Sen'jin Shieldmasta"]


def test_an_illegal_move_gets_the_nearest_legal_one():
    with pytest.raises(IllegalMove, match="did you mean 'Fireblast -> enemy hero'"):
        position().after("Fireblast -> enemy")


@pytest.mark.parametrize("seed", range(20))
def test_every_move_has_a_name_of_its_own(seed):
    rng, state = random.Random(seed), GAME.initial(seed)
    while not state.is_over:
        assert len(state.legal_moves()) == playout.perft(state, 1), GAME.format(state)
        state = state.after(rng.choice(state.legal_moves()))
