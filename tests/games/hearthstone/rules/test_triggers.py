"""Who hears of an event, and in what order."""

import pytest

from playout.games.hearthstone.cards.language.effects import at_once, damage, heal, summon
from playout.games.hearthstone.cards.language.hooks import DAMAGE, HEAL, whenever
from playout.games.hearthstone.cards.language.selectors import ENEMY_HERO, MINIONS, SELF
from tests.games.hearthstone.duel import Duel, damaged

YETI = "Chillwind Yeti"


def test_area_damage_all_lands_before_any_trigger():
    duel = Duel(
        hand=["Consecration"], enemy_board=[{"card": "Armorsmith", "order": 1}], enemy_health=2
    )
    duel.play("Consecration")
    assert (duel.enemy.health, duel.enemy.armor) == (0, 1)


def test_damage_of_several_amounts_all_lands_before_any_trigger(invent):
    invent("Flamestrike", cast=at_once(damage(MINIONS, 1), damage(ENEMY_HERO, 4)))
    duel = Duel(hand=["Flamestrike"], enemy_board=["Armorsmith"], enemy_health=10)
    duel.play("Flamestrike")
    assert (duel.enemy.health, duel.enemy.armor) == (6, 1)


@pytest.mark.parametrize(("acolyte", "health", "armor"), [(1, 29, 2), (3, 30, 1)])
def test_damage_triggers_fire_in_order_of_play(acolyte, health, armor):
    # The Acolyte draws fatigue, which the Armorsmith's armor stops only if that came first.
    duel = Duel(
        hand=["Whirlwind"],
        board=[{"card": "Acolyte of Pain", "order": acolyte}, {"card": "Armorsmith", "order": 2}],
        deck=[],
    )
    duel.play("Whirlwind")
    assert (duel.me.health, duel.me.armor) == (health, armor)


@pytest.mark.parametrize(("totem", "health"), [(1, 4), (3, 5)])
def test_end_of_turn_triggers_go_by_order_of_play_not_by_place(totem, health):
    duel = Duel(
        board=[{"card": "Healing Totem", "order": totem}, {"card": "Imp Master", "order": 2}]
    )
    duel.end_turn()
    assert duel.find("Imp Master").health == health


def test_a_minion_summoned_during_an_event_does_not_react_to_it():
    duel = Duel(board=["Alarm-o-Bot"], hand=["Demolisher"])
    duel.end_turn(2)
    assert (duel.me.board, duel.enemy.health) == (["Demolisher"], 30)
    duel.end_turn(2)
    assert duel.enemy.health == 28


def test_a_minion_summoned_by_a_spell_does_not_react_to_that_spell():
    duel = Duel(hand=["Mindgames"], enemy_deck=["Wild Pyromancer"])
    duel.play("Mindgames")
    assert duel.find("Wild Pyromancer").health == 2


def test_a_minion_brought_back_does_not_react_to_its_own_death():
    duel = Duel(hand=["Fireball"], enemy_board=["Cult Master"], enemy_secrets=["Redemption"])
    duel.play("Fireball", at="Cult Master")
    assert (duel.enemy.board, duel.enemy.hand) == (["Cult Master"], [])


def test_triggers_that_feed_each_other_end(invent):
    invent("Wisp", triggers=[whenever(DAMAGE, MINIONS, heal(MINIONS, 1))])
    invent(YETI, triggers=[whenever(HEAL, MINIONS, damage(SELF, 1))])
    duel = Duel(hand=["Moonfire", "Fireball"], board=["Wisp", YETI])
    duel.play("Moonfire", at=YETI)
    duel.play("Fireball", at="enemy hero")
    assert duel.enemy.health == 24


def test_triggers_that_multiply_end(invent):
    invent(YETI, triggers=[whenever(DAMAGE, MINIONS, [heal(MINIONS, 9), damage(MINIONS, 1)])])
    duel = Duel(hand=["Moonfire", "Fireball"], board=[YETI] * 7)
    duel.play("Moonfire", at=f"{YETI} #1")
    duel.play("Fireball", at="enemy hero")
    assert duel.enemy.health == 24


def test_deaths_that_feed_each_other_end(invent):
    invent("Wisp", deathrattle=[summon("Wisp"), damage(MINIONS, 1)])
    duel = Duel(hand=["Moonfire"], board=["Wisp"], enemy_board=[damaged(YETI, 1)])
    duel.play("Moonfire", at="Wisp")
    assert (duel.enemy.board, duel.state.to_move) == ([], 0)
