"""Targets, Spell Damage, Choose One and Combo."""

import pytest

from tests.games.hearthstone.duel import Duel

YETI, KOBOLD = "Chillwind Yeti", "Kobold Geomancer"


def test_a_spell_needs_a_target_and_a_battlecry_does_not():
    duel = Duel(hand=["Polymorph", "Shattered Sun Cleric"])
    assert not duel.can_play("Polymorph")
    duel.play("Shattered Sun Cleric")
    assert duel.find("Shattered Sun Cleric").stats == (3, 2)


def test_a_battlecry_that_has_a_target_must_take_it():
    duel = Duel(hand=["Big Game Hunter"], board=["War Golem"])
    plays = [move for move in duel.state.legal_moves() if move.startswith("Big Game Hunter")]
    assert plays == [f"Big Game Hunter (slot {slot}) -> War Golem" for slot in (1, 2)]


@pytest.mark.parametrize(
    ("spell", "at", "dealt"),
    [
        ("Fireball", "enemy hero", 7),
        ("Arcane Missiles", None, 4),
        ("Avenging Wrath", None, 9),
        ("Kill Command", "enemy hero", 4),
        ("Swipe", "enemy hero", 5),
    ],
)
def test_spell_damage_is_added_once(spell, at, dealt):
    duel = Duel(hand=[spell], board=[KOBOLD])
    duel.play(spell, at=at)
    assert duel.enemy.health == 30 - dealt


def test_spell_damage_adds_up_for_each_victim():
    duel = Duel(hand=["Consecration"], board=[KOBOLD, KOBOLD], enemy_board=[YETI])
    duel.play("Consecration")
    assert (duel.enemy.health, duel.find(YETI).health) == (26, 1)


def test_spell_damage_raises_neither_hero_powers_nor_healing():
    duel = Duel(hand=["Holy Light"], health=10, board=[KOBOLD])
    duel.power(at="enemy hero")
    duel.play("Holy Light", at="my hero")
    assert (duel.enemy.health, duel.me.health) == (29, 16)


@pytest.mark.parametrize(
    ("option", "health", "drawn"), [("Solar Wrath", 2, 0), ("Nature's Wrath", 4, 1)]
)
def test_choose_one_does_only_what_is_chosen(option, health, drawn):
    duel = Duel(hand=["Wrath"], enemy_board=[YETI])
    duel.play("Wrath", at=YETI, option=option)
    assert (duel.find(YETI).health, len(duel.me.hand), duel.me.mana) == (health, drawn, 8)


def test_choose_one_offers_only_what_is_possible():
    duel = Duel(hand=["Starfall", "Wrath"])
    assert duel.can_play("Starfall", "Stellar Drift")
    assert not duel.can_play("Starfall", "Starlord")
    assert not duel.can_play("Wrath")


def test_choose_one_is_one_spell():
    duel = Duel(hand=["Nourish"], board=["Mana Wyrm"])
    duel.play("Nourish", option="Enrich")
    assert duel.find("Mana Wyrm").attack == 2


def eviscerates_for(duel):
    before = duel.enemy.health
    duel.play("Eviscerate", at="enemy hero")
    return before - duel.enemy.health


def test_combo_needs_an_earlier_card_in_the_same_turn():
    duel = Duel(hand=["Eviscerate"] * 3)
    assert [eviscerates_for(duel), eviscerates_for(duel)] == [2, 4]
    duel.end_turn(2)
    assert eviscerates_for(duel) == 2


def test_a_hero_power_makes_no_combo():
    duel = Duel(hero="rogue", hand=["Eviscerate"])
    duel.power()
    assert eviscerates_for(duel) == 2


def test_a_countered_card_makes_a_combo():
    duel = Duel(hand=["The Coin", "Eviscerate"], enemy_secrets=["Counterspell"])
    duel.play("The Coin")
    assert eviscerates_for(duel) == 4
