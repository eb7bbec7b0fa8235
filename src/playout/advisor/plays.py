"""Moves as the client knows them: by the log's entity ids."""

from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import combinations

from hearthstone.enums import CardType, Zone

from playout.advisor.log import Decision, DecisionKind, Option, Snapshot

_LARGEST_HAND = 10


class Verb(StrEnum):
    PLAY = auto()
    ATTACK = auto()
    HERO_POWER = auto()
    END_TURN = auto()
    CHOOSE = auto()
    MULLIGAN = auto()
    ACTIVATE = auto()
    """A location, or an ability of a minion."""
    TRADE = auto()
    """Or Forge: the card is dragged to the deck."""


@dataclass(frozen=True)
class Play:
    """A move but for a minion's place, which the client does not list among its options."""

    verb: Verb
    entity: int | None = None
    """The card, the attacker or the hero power."""
    target: int | None = None
    option: int | None = None
    """The entity that stands for one side of a Choose One."""
    kept: frozenset[int] = frozenset()
    """In a mulligan."""


def offered(decision: Decision) -> list[Play]:
    """All that the client allowed."""
    cards = decision.offered
    match decision.kind:
        case DecisionKind.CHOICE:
            return [Play(Verb.CHOOSE, card) for card in cards]
        case DecisionKind.MULLIGAN:
            cards = cards[:_LARGEST_HAND]
            hands = (
                kept for size in range(len(cards), -1, -1) for kept in combinations(cards, size)
            )
            return [Play(Verb.MULLIGAN, kept=frozenset(kept)) for kept in hands]
    return [
        _play(decision.before, option, sub_option, target)
        for option in decision.options
        for sub_option in option.sub_options or (None,)
        for target in (sub_option or option).targets or (None,)
    ]


def sent(decision: Decision) -> Play | None:
    if (move := decision.move) is None:
        return None
    if move.option:
        return _play(decision.before, move.option, move.sub_option, move.target)
    if decision.kind == DecisionKind.MULLIGAN:
        return Play(Verb.MULLIGAN, kept=frozenset(move.chosen))
    return Play(Verb.CHOOSE, next(iter(move.chosen), None))


def _play(snapshot: Snapshot, option: Option, side: Option | None, target: int | None) -> Play:
    entity = snapshot.entities.get(option.entity or 0)
    if option.entity is None:
        return Play(Verb.END_TURN)
    if option.is_deck_action and entity and entity.zone == Zone.HAND:
        return Play(Verb.TRADE, option.entity)
    if entity is None or entity.zone == Zone.HAND:
        verb = Verb.PLAY
    elif entity.type == CardType.HERO_POWER:
        verb = Verb.HERO_POWER
    elif side or not target or entity.type == CardType.LOCATION:
        verb = Verb.ACTIVATE
    else:
        verb = Verb.ATTACK
    return Play(verb, option.entity, target, side.entity if side else None)
