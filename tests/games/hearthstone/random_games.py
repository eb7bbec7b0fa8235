"""Random games between random decks, with every index and invariant checked after every move."""

import functools
import random
from typing import NamedTuple

from playout.core.program import Program
from playout.core.random import Rng, seeded
from playout.core.state import State
from playout.games.hearthstone.cards.library import library
from playout.games.hearthstone.decks import Deck, random_deck
from playout.games.hearthstone.rules.codes import CardClass, Format, Limit
from playout.games.hearthstone.rules.world import World
from playout.games.hearthstone.table_setup import tables_for
from tests.games.hearthstone.duel import game
from tests.games.hearthstone.invariants import play_checked

CLASSES = [CardClass(number) for number in range(CardClass.DRUID, CardClass.WARRIOR + 1)]
GAMES_A_BATCH, DECKS_A_BATCH = 100, 40  # since a deck takes as long to make as a game to play


class Checked(NamedTuple):
    moves: int
    limits: Limit  # that it reached
    failure: str  # empty if there was none


def classic_deck(rng):
    """Of one class and neutral cards or, one time in four, of any cards at all."""
    card_class, mixed = rng.choice(CLASSES), rng.random() < 0.25
    classes = [library().cards[row].card_class for row in library().classic]
    weights = [1 if mixed else 6 if c == card_class else c == CardClass.NEUTRAL for c in classes]
    return Deck(card_class, tuple(sorted(rng.choices(library().classic, weights, k=30))))


def modern_deck(rng, card_format=Format.STANDARD):
    """Likewise. A mixed one reaches what two classes' cards do to each other."""
    deck = random_deck(rng, card_format)
    if rng.random() < 0.25:
        return Deck(deck.card_class, tuple(rng.choices(library().collectibles(card_format), k=30)))
    return deck


@functools.lru_cache(maxsize=1)
def tables_of(card_format, batch):
    rng = random.Random(batch)
    decks = [
        modern_deck(rng, card_format) if card_format else classic_deck(rng)
        for _ in range(DECKS_A_BATCH)
    ]
    return tables_for({card_format: decks}, True, True)


@functools.cache
def _compiled():
    return Program("hearthstone-checked", play_checked, check_bounds=True)[play_checked]


def checked_game(card_format, seed):
    """Every other one is between players who seldom end a turn early."""
    tables, world, sampled = tables_of(card_format, seed // GAMES_A_BATCH), World(), World()
    try:
        moves = _compiled()(world, sampled, seed % 2, seeded(seed), tables)
    except (AssertionError, IndexError, ValueError, ZeroDivisionError) as error:
        last = library().name(world.entities[world.move.source].card)
        picture = game().picture(State(game(), world, Rng()), 0)
        return Checked(
            0, Limit(world.overflows), f"game {seed}, after {last}: {error!r}\n{picture}"
        )
    return Checked(moves, Limit(world.overflows), "")
