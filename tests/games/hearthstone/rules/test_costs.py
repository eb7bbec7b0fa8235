"""Mana, Overload and changes of cost."""

import pytest

from tests.games.hearthstone.duel import Duel

YETI, PORTAL, APPRENTICE = "Chillwind Yeti", "Summoning Portal", "Sorcerer's Apprentice"


def test_each_turn_brings_a_crystal_up_to_ten_and_refills_them():
    duel = Duel(hand=[YETI], crystals=8)
    duel.play(YETI)
    seen = [(duel.me.mana, duel.me.crystals)]
    for _ in range(3):
        duel.end_turn(2)
        seen.append((duel.me.mana, duel.me.crystals))
    assert seen == [(4, 8), (9, 9), (10, 10), (10, 10)]


def test_a_card_needs_its_whole_cost():
    duel = Duel(hand=[YETI, "Nightblade"], crystals=4)
    assert (duel.can_play(YETI), duel.can_play("Nightblade")) == (True, False)


def test_temporary_mana_stops_at_ten_and_ends_with_the_turn():
    duel = Duel(hand=["Innervate"] * 2, crystals=7)
    duel.play("Innervate")
    duel.play("Innervate")
    assert (duel.me.mana, duel.me.crystals) == (10, 7)
    duel.end_turn(2)
    assert duel.me.mana == 8


def test_the_hero_power_costs_two_once_a_turn():
    assert not Duel(crystals=1).can_use_power()
    duel = Duel()
    duel.power(at="enemy hero")
    assert (duel.me.mana, duel.can_use_power()) == (8, False)
    duel.end_turn(2)
    assert duel.can_use_power()


def test_overload_adds_up_and_locks_the_next_turn_only():
    duel = Duel(hand=["Lightning Bolt", "Dust Devil"], crystals=5)
    duel.play("Lightning Bolt", at="enemy hero")
    duel.play("Dust Devil")
    assert (duel.me.mana, duel.me.overload) == (3, 3)
    duel.end_turn(2)
    assert (duel.me.mana, duel.me.locked, duel.me.overload) == (3, 3, 0)
    duel.end_turn(2)
    assert (duel.me.mana, duel.me.locked) == (7, 0)


def test_overload_beyond_my_crystals_leaves_no_mana_and_no_debt():
    duel = Duel(crystals=1, overload=4)
    duel.end_turn(2)
    assert duel.me.mana == 0
    duel.end_turn(2)
    assert duel.me.mana == 3


@pytest.mark.parametrize(
    "board", [[PORTAL, "Pint-Sized Summoner"], ["Pint-Sized Summoner", PORTAL]]
)
def test_summoning_portal_applies_before_an_aura_of_any_age(board):
    assert Duel(hand=["Bloodfen Raptor"], board=board).cost("Bloodfen Raptor") == 0


def test_summoning_portal_applies_before_a_cards_own_discount():
    assert Duel(hand=["Molten Giant"], board=[PORTAL], health=12).cost("Molten Giant") == 0


def test_summoning_portal_applies_before_a_discount_on_the_card():
    duel = Duel(hand=["Shadowstep"], board=[PORTAL, "Wolfrider"])
    duel.play("Shadowstep", at="Wolfrider")
    assert duel.cost("Wolfrider") == 0


def test_summoning_portals_stack_down_to_one_and_raise_nothing():
    duel = Duel(hand=["Boulderfist Ogre", YETI, "Wisp"], board=[PORTAL, PORTAL])
    assert [card.cost for card in duel.me.cards] == [2, 1, 0]


def test_sorcerers_apprentices_stack_down_to_nothing():
    duel = Duel(hand=["Fireball", "Ice Lance"], board=[APPRENTICE, APPRENTICE])
    assert [card.cost for card in duel.me.cards] == [2, 0]
    duel.play("Ice Lance", at="enemy hero")
    duel.play("Fireball", at=f"{APPRENTICE} #1")
    assert duel.me.mana == 8


def test_a_discount_ends_with_its_source():
    duel = Duel(hand=["Frostbolt", "Fireball"], board=[APPRENTICE])
    duel.play("Frostbolt", at=APPRENTICE)
    assert duel.cost("Fireball") == 4


def test_taxes_and_discounts_sum_before_the_floor_of_zero():
    duel = Duel(hand=["Wisp"], board=["Pint-Sized Summoner", "Mana Wraith"])
    assert duel.cost("Wisp") == 0


def test_a_change_of_cost_goes_once_the_card_is_played():
    duel = Duel(hand=["Shadowstep", "Youthful Brewmaster"], board=[YETI])
    duel.play("Shadowstep", at=YETI)
    duel.play(YETI)
    duel.play("Youthful Brewmaster", at=YETI)
    assert (duel.me.mana, duel.cost(YETI)) == (6, 4)
