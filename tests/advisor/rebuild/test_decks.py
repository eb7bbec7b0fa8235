from collections import Counter

import pytest

from playout.core.errors import BadInput
from playout.core.primitives import members
from playout.core.random import seeded
from playout.games.hearthstone.cards.library import library
from playout.games.hearthstone.decks import read_deck
from playout.games.hearthstone.rules.codes import CardClass, Zone
from tests.advisor.fake_log import ME, THEM
from tests.advisor.logged_game import LoggedGame


def play(game, card, name, zone):
    with game.block("PLAY", card):
        game.reveal(card, name)
        game.move(card, zone)


def unseen(situation, player):
    """The names in a player's hand and deck, in each of many sampled worlds."""
    rng = seeded(1)
    for _ in range(100):
        world = situation.state.sampled(rng)
        side = world.sides[player]
        hand = [entity.card for entity in members(world.entities, side.zones[Zone.HAND])]
        deck = [side.deck.cards[index] for index in range(side.deck.count)]
        yield Counter(map(library().name, hand + deck))


def test_a_given_deck_is_dealt_without_the_cards_seen(tmp_path):
    game = LoggedGame()
    imps = [game.card(THEM, None, "HAND") for _ in range(3)]
    game.start_turn(ME)
    game.start_turn(THEM)
    for imp in imps[:2]:
        play(game, imp, "Flame Imp", "PLAY")
    game.start_turn(ME)
    situation = game.situation(tmp_path, opponent_deck="expert-warlock")
    listed = set(map(library().name, read_deck("expert-warlock").cards))
    assert set().union(*unseen(situation, 1)) == listed - {"Flame Imp"}


def test_my_own_cards_are_not_drawn_again(tmp_path):
    game = LoggedGame()
    game.hold("CS2_029")  # today's printing of a card that the list has in its Classic one
    first = game.hold("Fireball")
    game.start_turn(ME)
    play(game, first, "Fireball", "GRAVEYARD")
    situation = game.situation(tmp_path, deck="basic-mage")
    assert {cards["Fireball"] for cards in unseen(situation, 0)} == {1}


def test_without_a_deck_the_cards_are_of_the_class(tmp_path):
    names = set().union(*unseen(LoggedGame().situation(tmp_path), 1))
    classes = {library().cards[library().find(name)].card_class for name in names}
    assert classes == {CardClass.WARLOCK, CardClass.NEUTRAL}


def test_the_coin_and_a_returned_card_are_known_in_the_opponents_hand(tmp_path):
    game = LoggedGame()
    yeti, *_ = [game.card(THEM, None, "HAND") for _ in range(5)]
    game.start_turn(ME)
    game.start_turn(THEM)
    play(game, yeti, "Chillwind Yeti", "PLAY")
    game.start_turn(ME)
    game.move(yeti, "HAND")
    game.hide(yeti)
    situation = game.situation(tmp_path)
    enemy = situation.position.players[1]
    assert [card.card for card in enemy.hand] == [*["unknown"] * 3, "The Coin", "Chillwind Yeti"]
    assert enemy.seen == ["Chillwind Yeti"]


def test_a_transformed_card_was_seen_as_it_was_played(tmp_path):
    game = LoggedGame()
    yeti = game.card(THEM, None, "HAND")
    game.start_turn(THEM)
    play(game, yeti, "Chillwind Yeti", "PLAY")
    game.start_turn(ME)
    game.reveal(yeti, "Sheep")
    enemy = game.situation(tmp_path).position.players[0]
    assert (enemy.board[0].card, enemy.seen) == ("Sheep", ["Chillwind Yeti"])


@pytest.mark.parametrize(
    ("maker", "makes"),
    [
        ("Ysera", {"Dream", "Nightmare", "Ysera Awakens", "Laughing Sister", "Emerald Drake"}),
        ("Archmage Antonidas", {"Fireball"}),
    ],
)
def test_a_hidden_card_that_was_made_is_one_that_its_maker_makes(tmp_path, maker, makes):
    game = LoggedGame()
    creator = game.summon(THEM, maker)
    game.start_turn(ME)
    game.card(THEM, None, "HAND", DISPLAYED_CREATOR=creator)
    assert all(makes & cards.keys() for cards in unseen(game.situation(tmp_path), 1))


def test_a_deck_of_another_class_is_refused(tmp_path):
    with pytest.raises(BadInput, match="given as a Warlock deck, but the log shows a Mage"):
        LoggedGame().situation(tmp_path, deck="expert-warlock")
