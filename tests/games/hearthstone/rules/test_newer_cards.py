"""A minion newer than the card data has no printed stats, only those that a position gives it."""

from tests.games.hearthstone.duel import Duel

NAME = "NEWER_1"
NEWER = {"card": NAME, "type": "minion", "cost": 4, "attack": 3, "health": 5}


def test_silence_leaves_its_stats():
    duel = Duel(hand=["Silence"], board=[NEWER | {"keywords": ["taunt"], "damage": 1}])
    duel.play("Silence", at=NAME)
    assert (duel.find(NAME).stats, duel.find(NAME).taunt) == ((3, 4), False)


def test_it_returns_to_hand_with_its_stats():
    duel = Duel(hand=["Youthful Brewmaster"], board=[NEWER | {"damage": 1}])
    duel.play("Youthful Brewmaster", at=NAME)
    duel.play(NAME)
    assert (duel.find(NAME).stats, duel.me.mana) == ((3, 5), 4)


def test_it_is_reborn_with_its_stats():
    duel = Duel(hand=["Fireball"], board=[NEWER | {"keywords": ["reborn"]}])
    duel.play("Fireball", at=NAME)
    assert (duel.find(NAME).stats, duel.find(NAME).max_health) == ((3, 1), 5)
