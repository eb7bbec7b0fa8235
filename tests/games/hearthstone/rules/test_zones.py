"""The board, the hand and the deck."""

import pytest

from tests.games.hearthstone.duel import Duel, duels

YETI, OGRE = "Chillwind Yeti", "Boulderfist Ogre"


@pytest.mark.parametrize("slot", [1, 2, 3])
def test_a_minion_goes_where_it_is_put(slot):
    duel = Duel(hand=["Wisp"], board=[YETI, OGRE])
    duel.play("Wisp", slot=slot)
    expected = [YETI, OGRE]
    expected.insert(slot - 1, "Wisp")
    assert duel.me.board == expected


def test_a_minions_token_goes_to_its_right_and_a_powers_to_the_far_right():
    duel = Duel(hero="paladin", hand=["Razorfen Hunter"], board=[YETI])
    duel.play("Razorfen Hunter", slot=1)
    duel.power()
    assert duel.me.board == ["Razorfen Hunter", "Boar", YETI, "Silver Hand Recruit"]


def test_a_deathrattles_tokens_take_the_place_of_the_dead():
    duel = Duel(hand=["Fireball"], enemy_board=[YETI, "Savannah Highmane", OGRE])
    duel.play("Fireball", at="Savannah Highmane")
    assert duel.enemy.board == [YETI, "Hyena", "Hyena", OGRE]


def test_a_full_board_allows_no_minion_and_nothing_that_only_summons():
    duel = Duel(hero="paladin", hand=[YETI, "Mirror Image", "Fireball"], board=["Wisp"] * 7)
    assert [duel.can_play(card) for card in duel.me.hand] == [False, False, True]
    assert not duel.can_use_power()


def test_summons_beyond_the_seventh_are_lost_and_unheard():
    duel = Duel(hand=["Feral Spirit"], board=["Knife Juggler", *["Wisp"] * 5])
    duel.play("Feral Spirit")
    assert (duel.me.board[6:], duel.enemy.health) == (["Spirit Wolf"], 29)


def test_each_turn_draws_any_one_card_of_the_deck():
    drawn = set()
    for duel in duels(enemy_deck=[YETI, OGRE]):
        duel.end_turn()
        assert sorted(duel.enemy.hand + duel.enemy.deck) == [OGRE, YETI]
        drawn.update(duel.enemy.hand)
    assert drawn == {YETI, OGRE}


def test_overdrawing_burns_the_card_drawn_and_discards_nothing():
    duel = Duel(hand=["Arcane Intellect", *["Wisp"] * 9], deck=[YETI] * 3)
    duel.play("Arcane Intellect")
    assert (duel.me.hand, duel.me.deck, duel.me.health) == ([*["Wisp"] * 9, YETI], [YETI], 30)


def test_a_burned_minion_does_not_die():
    duel = Duel(enemy_hand=["Wisp"] * 10, enemy_deck=["Leper Gnome"], board=["Flesheating Ghoul"])
    duel.end_turn()
    assert (duel.me.health, duel.find("Flesheating Ghoul").attack) == (30, 2)


def test_a_minion_returned_to_a_full_hand_dies():
    duel = Duel(hand=["Sap"], enemy_board=["Leper Gnome"], enemy_hand=["Wisp"] * 10)
    duel.play("Sap", at="Leper Gnome")
    assert (duel.enemy.board, duel.enemy.hand, duel.me.health) == ([], ["Wisp"] * 10, 28)


def test_fatigue_grows_by_one_with_each_draw_and_goes_through_armor_first():
    duel = Duel(hand=["Arcane Intellect"], deck=[], armor=2)
    duel.play("Arcane Intellect")
    assert (duel.me.armor, duel.me.health) == (0, 29)
    duel.end_turn(2)
    assert (duel.me.health, duel.enemy.health) == (26, 30)


def test_fatigue_kills_and_a_full_hand_is_no_shelter():
    duel = Duel(enemy_deck=[], enemy_health=3, enemy_fatigue=2, enemy_hand=["Wisp"] * 10)
    duel.end_turn()
    assert duel.state.returns == [1, -1]
