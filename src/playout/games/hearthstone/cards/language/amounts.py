"""How much, whether, and which card."""

from playout.games.hearthstone.cards.language.terms import (
    Amount,
    Cards,
    CardTerm,
    Condition,
    Number,
    Selector,
    Series,
    amount,
    card_term,
)
from playout.games.hearthstone.rules.codes import CardType, Counter, Stat
from playout.games.hearthstone.rules.tables import NO_CARD, Expr


def count(selector: Selector) -> Amount:
    return Amount(Expr.COUNT, (selector,))


def attack_of(selector: Selector) -> Amount:
    """Like the others of its kind, the total over those selected."""
    return Amount(Expr.TOTAL, (selector, Stat.ATTACK))


def health_of(selector: Selector) -> Amount:
    return Amount(Expr.TOTAL, (selector, Stat.HEALTH))


def damage_on(selector: Selector) -> Amount:
    return Amount(Expr.TOTAL, (selector, Stat.DAMAGE))


def armor_of(selector: Selector) -> Amount:
    return Amount(Expr.TOTAL, (selector, Stat.ARMOR))


def cost_of(selector: Selector) -> Amount:
    return Amount(Expr.TOTAL, (selector, Stat.COST))


def between(least: int, most: int) -> Amount:
    """At random."""
    return Amount(Expr.ROLL, (least, most))


def pick(condition: Condition, then: Number, otherwise: Number) -> Amount:
    return Amount(Expr.IF, (condition, amount(then), amount(otherwise)))


def at_least(least: Number, number: Number) -> Amount:
    return Amount(Expr.AT_LEAST, (amount(number), amount(least)))


def at_most(most: Number, number: Number) -> Amount:
    return at_least(number, most)


def no(condition: Condition) -> Amount:
    return pick(condition, 0, 1)


def all_of(first: Condition, *others: Condition) -> Amount:
    return pick(first, all_of(*others) if others else 1, 0)


def any_of(first: Condition, *others: Condition) -> Amount:
    return pick(first, 1, any_of(*others) if others else 0)


THAT_MUCH = Amount(Expr.EVENT_AMOUNT)
CRYSTALS = Amount(Expr.COUNTER, (Counter.CRYSTALS,))
COMBO = CARDS_PLAYED = Amount(Expr.COUNTER, (Counter.CARDS_PLAYED,))  # earlier this turn
MINIONS_PLAYED = Amount(Expr.COUNTER, (Counter.MINIONS_PLAYED,))
FREE_PLACES = Amount(Expr.COUNTER, (Counter.FREE_PLACES,))
COIN_TOSS = between(0, 1)


def card_of(selector: Selector) -> CardTerm:
    return CardTerm(Expr.CARD_OF, (selector,))


def one_of(*cards: Cards) -> CardTerm:
    """At random, among those that are a card at all."""
    return CardTerm(Expr.ONE_OF, (Series(tuple(map(card_term, cards))), len(cards)))


def unless(condition: Condition, card: Cards) -> CardTerm:
    return CardTerm(Expr.IF, (condition, amount(NO_CARD), card_term(card)))


def in_deck(player: int, of_type: CardType = CardType.UNKNOWN, race: int = 0) -> CardTerm:
    """A random card there, which stays there. One text never picks the same one twice."""
    return CardTerm(Expr.IN_DECK, (player, of_type, race))
