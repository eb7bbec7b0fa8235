"""Buffs in order of play, Enrage and silence."""

import pytest

from tests.games.hearthstone.duel import Duel, damaged

YETI, OGRE, AMANI = "Chillwind Yeti", "Boulderfist Ogre", "Amani Berserker"


def after(cards, minion, name=None, **sides):
    """A duel in which each card has been played at one friendly minion."""
    duel = Duel(hand=cards, board=[minion, *sides.pop("beside", ())], **sides)
    for card in cards:
        duel.play(card, at=(name or minion) if duel.targets(card) else None)
    return duel


@pytest.mark.parametrize(
    ("cards", "now", "next_turn"),
    [
        (["Blessing of Might", "Humility"], 1, 1),
        (["Humility", "Blessing of Might"], 4, 4),
        (["Blessing of Might", "Blessed Champion"], 14, 14),
        (["Blessed Champion", "Blessing of Might"], 11, 11),
        (["Rockbiter Weapon", "Humility"], 1, 1),
        (["Humility", "Rockbiter Weapon"], 4, 1),
        (["Rockbiter Weapon", "Humility", "Rockbiter Weapon"], 4, 1),
        (["Rockbiter Weapon", "Blessed Champion"], 14, 8),
        (["Rockbiter Weapon", "Silence"], 4, 4),
    ],
)
def test_changes_of_attack_apply_in_order_of_play(cards, now, next_turn):
    duel = after(cards, YETI)
    assert duel.find(YETI).attack == now
    duel.end_turn()
    assert duel.find(YETI).attack == next_turn


@pytest.mark.parametrize(
    ("cards", "health", "most"),
    [
        (["Blessing of Kings", "Equality"], 1, 1),
        (["Equality", "Blessing of Kings"], 5, 5),
        (["Equality", "Silence"], 7, 7),
        (["Moonfire", "Silence"], 6, 7),
        (["Blessing of Kings", "Frostbolt", "Silence"], 7, 7),
        (["Blessing of Kings", "Fireball", "Silence"], 5, 7),
    ],
)
def test_changes_of_health_apply_in_order_of_play(cards, health, most):
    ogre = after(cards, OGRE).find(OGRE)
    assert (ogre.health, ogre.max_health) == (health, most)


def test_equality_then_silence_gives_the_printed_stats():
    assert after(["Equality", "Silence"], OGRE).find(OGRE).stats == (6, 7)


def test_divine_spirit_adds_the_health_that_is_left():
    ogre = after(["Divine Spirit"], damaged(OGRE, 4), OGRE).find(OGRE)
    assert (ogre.health, ogre.max_health) == (6, 10)


def test_a_swap_takes_in_an_aura_which_then_applies_again():
    duel = after(["Crazed Alchemist"], "Wolfrider", beside=["Stormwind Champion"])
    assert duel.find("Wolfrider").stats == (3, 5)


def test_a_swap_makes_a_temporary_buff_permanent():
    duel = after(["Rockbiter Weapon", "Crazed Alchemist"], YETI)
    duel.end_turn()
    assert duel.find(YETI).stats == (5, 7)


def test_a_swap_kills_a_minion_without_attack_through_divine_shield():
    duel = after(["Hand of Protection", "Crazed Alchemist"], "Shieldbearer")
    assert duel.me.board == ["Crazed Alchemist"]


def test_enrage_is_an_enchantment_that_humility_overrides_until_it_is_renewed():
    duel = Duel(hand=["Moonfire", "Humility", "Holy Light", "Moonfire"], board=[AMANI])
    attacks = []
    for card in duel.me.hand:
        duel.play(card, at=AMANI)
        attacks.append(duel.find(AMANI).attack)
    assert attacks == [5, 1, 1, 4]


@pytest.mark.parametrize(
    ("cards", "attack"),
    [
        (["Moonfire", "Moonfire"], 5),
        (["Moonfire", "Power Word: Shield"], 5),
        (["Moonfire", "Equality"], 2),
        (["Moonfire", "Silence"], 2),
        (["Silence", "Moonfire"], 2),
    ],
)
def test_enrage_holds_once_while_damaged_and_not_silenced(cards, attack):
    assert after(cards, AMANI).find(AMANI).attack == attack


def test_silence_removes_every_keyword_printed_or_given():
    sunwalker = after(["Windfury", "Ice Lance", "Conceal", "Silence"], "Sunwalker").find(
        "Sunwalker"
    )
    assert not sunwalker.keywords


def test_silence_removes_triggers_deathrattles_and_spell_damage():
    thalnos = "Bloodmage Thalnos"
    duel = Duel(hand=["Ancestral Spirit", "Silence", "Moonfire", "Moonfire"], board=[thalnos])
    duel.play("Ancestral Spirit", at=thalnos)
    duel.play("Silence", at=thalnos)
    duel.play("Moonfire", at="enemy hero")
    duel.play("Moonfire", at=thalnos)
    assert (duel.enemy.health, duel.me.board, duel.me.hand) == (29, [], [])


def test_silence_lifts_a_sentence_of_death():
    duel = after(["Power Overwhelming", "Silence"], YETI)
    duel.end_turn()
    assert duel.find(YETI).stats == (4, 5)


def test_a_silenced_minion_can_be_enchanted_again():
    duel = after(["Silence", "Power Overwhelming"], YETI)
    assert duel.find(YETI).stats == (8, 9)
    duel.end_turn()
    assert duel.me.board == []


def test_a_card_returned_to_hand_loses_its_enchantments():
    cards = ["Mark of the Wild", "Power Overwhelming", "Moonfire", "Youthful Brewmaster"]
    duel = after(cards, YETI)
    duel.play(YETI)
    duel.end_turn()
    assert (duel.find(YETI).stats, duel.find(YETI).taunt) == ((4, 5), False)


def test_a_card_returned_to_hand_loses_its_silence():
    duel = after(["Silence", "Shadowstep"], "Argent Squire")
    duel.play("Argent Squire")
    assert duel.find("Argent Squire").divine_shield


def test_a_card_returned_to_the_deck_loses_its_enchantments():
    duel = Duel(turn=0, crystals=0, hand=[{"card": YETI, "cost": 1}], deck=["Wisp"])
    duel.state = duel.state.after(f"Replace {YETI}").after("Keep all")
    assert (duel.me.hand, duel.cost(YETI)) == (["Wisp", YETI], 4)
