"""The types of the language. A term is an operation and its operands, to be lowered to a node."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from playout.games.hearthstone.rules.codes import Event, Until
from playout.games.hearthstone.rules.tables import Expr


@dataclass(frozen=True)
class Term:
    op: int
    operands: tuple[Operand, ...] = ()


class Selector(Term):
    """Some entities. Combine with `&`, `|` and `-`. As a condition: that there are any."""

    def __and__(self, other: Selector) -> Selector:
        return self._joined(other, Expr.BOTH)

    def __or__(self, other: Selector) -> Selector:
        return self._joined(other, Expr.EITHER)

    def __sub__(self, other: Selector) -> Selector:
        return self & Selector(Expr.NOT, (other,))

    def _joined(self, other: Selector, op: Expr) -> Selector:
        match self, other:
            case Selector(Expr.ZONES, (int(a),)), Selector(Expr.ZONES, (int(b),)):
                return Selector(Expr.ZONES, (a & b if op == Expr.BOTH else a | b,))
        return Selector(op, (self, other))


class Amount(Term):
    """A number. As a condition: that it is not 0."""

    def __add__(self, other: Number) -> Amount:
        return Amount(Expr.SUM, (self, amount(other)))

    def __mul__(self, other: Number) -> Amount:
        return Amount(Expr.PRODUCT, (self, amount(other)))

    def __neg__(self) -> Amount:
        return self * -1

    def __sub__(self, other: Number) -> Amount:
        return self + -amount(other)


class CardTerm(Term):
    """A card that is not in the game yet, or none."""


class Effect(Term):
    """One instruction."""


class Aura(Term):
    """An effect that lasts while its source does."""


@dataclass(frozen=True)
class Named:
    """As an operand: the row of the card with this name or id."""

    name: str


@dataclass(frozen=True)
class Block:
    """As an operand: the start of this code."""

    effects: tuple[Effect, ...]


@dataclass(frozen=True)
class Series:
    """As an operand: the first of consecutive nodes."""

    terms: tuple[Term, ...]


@dataclass(frozen=True)
class Hook:
    """A trigger or an aura. The event's subject and target must be among those selected."""

    event: Event
    code: Block | Aura
    subject: Selector | None = None
    target: Selector | None = None
    in_hand: bool = False


@dataclass(frozen=True)
class Enchantment:
    """As an operand: a row of its own, named after the card that casts it."""

    attack: int = 0
    health: int = 0
    keywords: int = 0
    until: Until = Until.SILENCED
    hooks: tuple[Hook, ...] = ()


Operand = int | Term | Named | Block | Series | Enchantment
Number = int | Amount
Condition = Selector | Amount
Cards = str | CardTerm
Effects = Effect | Sequence["Effects"]


def amount(number: Number) -> Amount:
    return Amount(Expr.CONSTANT, (number,)) if isinstance(number, int) else number


def card_term(card: Cards) -> CardTerm:
    return CardTerm(Expr.CONSTANT, (Named(card),)) if isinstance(card, str) else card


def block(*effects: Effects) -> Block:
    return Block(tuple(_flattened(effects)))


def _flattened(effects: Effects) -> Iterator[Effect]:
    if isinstance(effects, Effect):
        yield effects
    else:
        for part in effects:
            yield from _flattened(part)
