"""What the opponent's hidden secrets can still be."""

import itertools
import math
from collections import Counter
from dataclasses import dataclass

from playout.core.primitives import bits
from playout.games.hearthstone.cards.library import library
from playout.games.hearthstone.lethal.records import MAX_GUESSES
from playout.games.hearthstone.rules.codes import Keyword, Mark, Zone
from playout.games.hearthstone.rules.tables import UNKNOWN_CARD
from playout.games.hearthstone.rules.world import Entity, Side, World


@dataclass(frozen=True)
class Guesses:
    slots: list[int]
    weights: dict[tuple[int, ...], float]  # by the card in each slot; they add up to 1
    is_complete: bool  # otherwise there were too many, and these are a selection
    may_be_unmodelled: bool


def guess_secrets(world: World, all_modelled: bool) -> Guesses:
    """`world` is concealed from the player to move. Secrets are equally likely, but for the copies
    left in a known deck list.
    """
    side = world.sides[1 - world.current]
    in_play = {slot: world.entities[slot] for slot in bits(side.zones[Zone.SECRETS])}
    shown = {world.cards[entity.card].secret for entity in in_play.values()}
    hidden = {slot: entity for slot, entity in in_play.items() if entity.card == UNKNOWN_CARD}
    options = [_candidates(world, side, entity, shown) for entity in hidden.values()]
    is_sure = all(options) and all(all_modelled or _is_listed(side, e) for e in hidden.values())
    slots = [slot for slot, found in zip(hidden, options, strict=True) if found]
    options = [found for found in options if found]
    weights = {
        cards: math.prod(found[card] for found, card in zip(options, cards, strict=True))
        for cards in itertools.product(*options)
        if len(set(cards)) == len(cards)
    }
    if not weights:
        return Guesses([], {(): 1.0}, True, True)
    kept = list(weights)[:: -(-len(weights) // MAX_GUESSES)]
    total = sum(weights[cards] for cards in kept)
    shares = {cards: weights[cards] / total for cards in kept}
    return Guesses(slots, shares, len(kept) == len(weights), not is_sure)


def _candidates(world: World, side: Side, entity: Entity, shown: set[int]) -> dict[int, int]:
    """Each secret that it may be, with a weight."""
    left = Counter(world.cards[side.listed.cards[i]].secret for i in range(side.listed.count))
    left.subtract(world.cards[side.seen.cards[i]].secret for i in range(side.seen.count))
    from_list = side.listed.count and entity.marks & Mark.FROM_DECK
    return {
        card: left[index] if from_list else 1
        for index, card in enumerate(library().secrets)
        if not (entity.ruled_out >> index & 1 or index in shown or (from_list and left[index] < 1))
    }


def _is_listed(side: Side, entity: Entity) -> bool:
    """Whether it came from a known deck list whose secrets are all modelled."""
    cards = library().cards
    rows = (side.listed.cards[index] for index in range(side.listed.count))
    spells = (row for row in rows if cards[row].keywords & Keyword.SECRET or row == UNKNOWN_CARD)
    from_list = side.listed.count and entity.marks & Mark.FROM_DECK
    return bool(from_list) and all(map(library().is_modelled, spells))
