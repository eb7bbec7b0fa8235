"""Lays out the engine's tables for a game between given decks."""

import functools
from collections.abc import Mapping, Sequence

from playout.core.record import clone, span_of, u16
from playout.games.hearthstone.cards.language.terms import Operand
from playout.games.hearthstone.cards.library import TIMELINES, Library, library
from playout.games.hearthstone.cards.lowering import Lowering
from playout.games.hearthstone.cards.pools import Sieve
from playout.games.hearthstone.decks import Deck
from playout.games.hearthstone.rules.codes import CardClass, Format
from playout.games.hearthstone.rules.tables import Belief, FormatPools, Loadout, Pool, Tables

Beliefs = Sequence[tuple[int, float, Sequence[int]]]  # a player, a probability and card rows

_KEPT: list[object] = []  # the pools, whose records are copied without their hold on them


def tables_for(
    leagues: Mapping[Format, Sequence[Deck]], draws_decks: bool, mulligan: bool
) -> Tables:
    """Each format must have as many decks as any other."""
    tables = clone(_common(library().lowering))
    loadouts = [_loadout(deck, key) for key, decks in leagues.items() for deck in decks]
    tables.loadouts, tables.loadout_count = span_of(Loadout, loadouts), len(loadouts)
    tables.league_size = len(loadouts) // len(leagues)
    tables.draws_loadouts, tables.mulligan = draws_decks, mulligan
    return tables


def with_beliefs(tables: Tables, beliefs: Beliefs) -> Tables:
    """A copy, which is good for as long as the original is kept."""
    records = [
        Belief(player=player, probability=share, loadout=Loadout(size=len(rows), deck=tuple(rows)))
        for player, share, rows in beliefs
    ]
    tables = clone(tables)
    tables.beliefs, tables.belief_count = span_of(Belief, records), len(records)
    return tables


def _loadout(deck: Deck, card_format: Format) -> Loadout:
    return Loadout(
        format=card_format,
        hero=deck.hero,
        power=deck.power_in(card_format),
        size=len(deck.cards),
        deck=deck.cards,
        sideboard=deck.sideboard,
    )


@functools.cache
def _common(lowering: Lowering) -> Tables:
    """What no deck changes. It keeps alive all that its copies point to."""
    cards = library()
    tables = Tables(cards=cards.cards, code=cards.code, coin=cards.find("The Coin"))
    for index, timeline in enumerate(TIMELINES):
        tables.timelines[index] = cards.row(timeline)
    tables.secret_count = len(cards.secrets)
    for index, secret in enumerate(cards.secrets):
        tables.secrets[index] = secret
        tables.secret_events |= cards.cards[secret].events
    for card_format in Format:
        tables.secrets_of[card_format] = cards.secrets_in(card_format)
        by_class = _by_class(cards, card_format)
        for card_class in CardClass:
            tables.guesses[card_format].of[card_class] = _guesses(by_class, card_class)
    tables.pools = span_of(FormatPools, _generated(cards, lowering))
    return tables


def _by_class(cards: Library, card_format: Format) -> dict[CardClass, list[int]]:
    classes = {row: cards.cards[row].classes for row in cards.collectibles(card_format)}
    return {c: [row for row, bits in classes.items() if bits >> c & 1] for c in CardClass}


def _guesses(by_class: dict[CardClass, list[int]], card_class: CardClass) -> Pool:
    """Class cards are repeated until they are about half of it, as they are of a real deck."""
    neutral = by_class[CardClass.NEUTRAL]
    own = [] if card_class == CardClass.NEUTRAL else by_class[card_class]
    return _pool(neutral + own * max(round(len(neutral) / max(len(own), 1)), 1))


def _generated(cards: Library, lowering: Lowering) -> list[FormatPools]:
    def constant(operand: Operand) -> int:
        return operand if isinstance(operand, int) else lowering.constants[operand]

    def sieve(rows: list[int]) -> Sieve:
        return Sieve(rows, [cards.cards[row] for row in rows], constant)

    present = [sieve(cards.collectibles(card_format)) for card_format in Format]
    standard = set(cards.collectibles(Format.STANDARD))
    past = sieve([row for row in cards.collectibles(Format.WILD) if row not in standard])
    pools = [FormatPools() for _ in lowering.subsets]
    for subset, index in lowering.subsets.items():
        for card_format in Format:
            rows = (past if subset.past else present[card_format]).rows_in(subset)
            pools[index].of[card_format] = _pool(rows)
    return pools


def _pool(rows: Sequence[int]) -> Pool:
    cards = span_of(u16, rows)
    _KEPT.append(cards)
    return Pool(cards=cards, count=len(rows))
