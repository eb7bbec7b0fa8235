"""A card is a word, for which a network learns a vector, and a set of traits from its declaration.

The word follows from the name, so it outlives any renumbering. A card that training never met has
a vector of zeros, unless its word is another's too, and is then known by its traits and stats.
"""

from enum import auto

from playout.core.contract import Input, add_input
from playout.core.kernel import inlined
from playout.core.record import Codes, Span
from playout.games.hearthstone.cards.categories import Category
from playout.games.hearthstone.rules.codes import CardType, Keyword, Tag
from playout.games.hearthstone.rules.tables import Card

WORDS = 1 << 15


class Role(Codes):
    """Of a word in a position. Those from BOARD on are the viewer's, and the next the other's."""

    HAND = 0
    DECK = 1
    BOARD = 2
    GEAR = 4  # weapons, hero powers and known secrets
    PLAYED = 6


class Part(Codes):
    """Of a word in a move."""

    PLAYED = 0
    ATTACKER = 1
    TARGET = 2
    PICKED = 3  # from an offer, or to be replaced
    AIMED = 4  # at each sort of target


class Trait(Codes):
    """The first two are runs, with a bit for each category of impact."""

    TEXT = 0
    TRIGGER = len(Category)
    MINION = 2 * len(Category)
    SPELL = auto()
    WEAPON = auto()
    TAUNT = auto()
    HASTE = auto()  # Charge or Rush
    DIVINE_SHIELD = auto()
    SECRET = auto()
    DEATHRATTLE = auto()
    DISCOVER = auto()
    BURST = auto()  # it may hurt the enemy hero at once
    OVERLOAD = auto()


ROLES = 8
TRAITS = int(max(Trait)) + 1
assert TRAITS < 64  # a set of them is one word


@inlined
def traits_of(card: Card) -> int:
    role, keywords = card.role, card.keywords
    traits = role.effects << Trait.TEXT | role.later_effects << Trait.TRIGGER
    traits |= (card.type == CardType.MINION) << Trait.MINION
    traits |= (card.type == CardType.SPELL) << Trait.SPELL
    traits |= (card.type == CardType.WEAPON) << Trait.WEAPON
    traits |= (keywords & Keyword.TAUNT != 0) << Trait.TAUNT
    traits |= (keywords & (Keyword.CHARGE | Keyword.RUSH) != 0) << Trait.HASTE
    traits |= (keywords & Keyword.DIVINE_SHIELD != 0) << Trait.DIVINE_SHIELD
    traits |= (keywords & Keyword.SECRET != 0) << Trait.SECRET
    traits |= (card.tags & Tag.DEATHRATTLE != 0) << Trait.DEATHRATTLE
    traits |= (card.tags & Tag.DISCOVER != 0) << Trait.DISCOVER
    return traits | (role.burst != 0) << Trait.BURST | (card.overload != 0) << Trait.OVERLOAD


@inlined
def word_of(card: Card, role: int) -> int:
    """Its place among the inputs for words."""
    return role * WORDS + (card.name_hash & WORDS - 1)


@inlined
def add_graded(inputs: Span[Input], count: int, first: int, levels: int, amount: float) -> int:
    """An input for each whole number. An amount between two is shared; a larger is capped."""
    capped = min(max(amount, 0.0), levels - 1.0)
    level = int(capped)
    if capped > level:
        count = add_input(inputs, count, first + level + 1, capped - level)
    return add_input(inputs, count, first + level, 1 - (capped - level))
