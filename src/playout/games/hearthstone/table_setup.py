"""Lays out the engine's tables for a game between given decks."""

import functools
from collections.abc import Sequence

from playout.core.record import span_of, u16
from playout.games.hearthstone.cards.library import library
from playout.games.hearthstone.decks import Deck
from playout.games.hearthstone.rules.codes import CardClass
from playout.games.hearthstone.rules.tables import Loadout, Pool, Tables

# How much likelier a card of its class is to be in an unknown deck than a neutral one. There are
# six neutral cards for each, so such a deck is about half class cards, as real ones are.
CLASS_CARD_WEIGHT = 6


def tables_for(decks: Sequence[Deck], draws_decks: bool, mulligan: bool) -> Tables:
    cards = library()
    tables = Tables(cards=cards.cards, code=cards.code, coin=cards.find("The Coin"))
    tables.secret_count = len(cards.secrets)
    for index, secret in enumerate(cards.secrets):
        tables.secrets[index] = secret
        tables.secret_events |= cards.cards[secret].events
    for card_class in CardClass:
        tables.pools[card_class] = _pool(card_class)
    tables.loadouts, tables.loadout_count = span_of(Loadout, [*map(_loadout, decks)]), len(decks)
    tables.draws_loadouts, tables.mulligan = draws_decks, mulligan
    return tables


def _loadout(deck: Deck) -> Loadout:
    return Loadout(hero=deck.hero, power=deck.power, size=len(deck.cards), deck=deck.cards)


@functools.cache
def _pool(card_class: CardClass) -> Pool:
    weights = {card_class: CLASS_CARD_WEIGHT, CardClass.NEUTRAL: 1}
    rows = [
        row
        for row in library().classic
        for _ in range(weights.get(CardClass(library().cards[row].card_class), 0))
    ]
    return Pool(cards=span_of(u16, rows), count=len(rows))
