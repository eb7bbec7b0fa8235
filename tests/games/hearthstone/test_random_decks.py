"""Random games between random decks break no invariant.

The suite plays a seeded sample. `PLAYOUT_GAMES=100000` plays the full number.
"""

import os
import random

import pytest

from playout.core.program import Program
from playout.core.random import Rng, seeded
from playout.core.state import State
from playout.games.hearthstone import Hearthstone
from playout.games.hearthstone.cards.library import library
from playout.games.hearthstone.decks import Deck
from playout.games.hearthstone.rules.codes import CardClass
from playout.games.hearthstone.rules.world import World
from tests.games.hearthstone.invariants import play_checked

GAMES = int(os.environ.get("PLAYOUT_GAMES", "5000"))
CLASSES = [CardClass(number) for number in range(CardClass.DRUID, CardClass.WARRIOR + 1)]


def random_deck(rng):
    """Of one class and neutral cards or, one time in four, of any cards at all."""
    card_class, mixed = rng.choice(CLASSES), rng.random() < 0.25
    classes = [library().cards[row].card_class for row in library().classic]
    weights = [1 if mixed else 6 if c == card_class else c == CardClass.NEUTRAL for c in classes]
    return Deck(card_class, tuple(sorted(rng.choices(library().classic, weights, k=30))))


def test_no_invariant_breaks():
    play = Program("hearthstone-checked", play_checked, check_bounds=True)[play_checked]
    rng, played = random.Random(1), 0
    for seed in range(GAMES):
        game = Hearthstone([random_deck(rng), random_deck(rng)])
        world = World()
        try:
            played += play(world, World(), seed % 2, seeded(seed), game.tables)
        except (AssertionError, IndexError) as error:
            pytest.fail(f"game {seed}: {error!r}\n{game.picture(State(game, world, Rng()), 0)}")
    assert played > 40 * GAMES
