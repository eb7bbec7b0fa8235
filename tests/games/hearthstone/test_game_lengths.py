"""The mean length of random games answers to nearly every rule, so it shows any drift in them."""

import pytest

import playout


@pytest.mark.parametrize(
    ("deck", "least", "most"), [("basic-mage", 93, 98), ("expert-warlock", 67, 72)]
)
def test_random_games_last_as_long_as_they_should(deck, least, most):
    game = playout.load("hearthstone", decks=(deck, deck), mulligan=False)
    assert least <= playout.random_games(game, 5000, seed=1).mean_length <= most
