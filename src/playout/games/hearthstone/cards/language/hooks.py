"""When: triggers, deathrattles and auras."""

from playout.games.hearthstone.cards.language.selectors import (
    FRIENDLY_HERO,
    HEROES,
    SELF,
    only_if,
)
from playout.games.hearthstone.cards.language.terms import (
    Aura,
    Condition,
    Effect,
    Effects,
    Hook,
    Number,
    Selector,
    amount,
    block,
)
from playout.games.hearthstone.rules.codes import Event
from playout.games.hearthstone.rules.tables import Op

PLAY, TARGETING, SUMMON, ATTACK = Event.PLAY, Event.TARGETING, Event.SUMMON, Event.ATTACK
DAMAGE, FATAL_DAMAGE, HEAL = Event.DAMAGE, Event.FATAL_DAMAGE, Event.HEAL
DEATH, REVEAL = Event.DEATH, Event.REVEAL

YOUR_TURN, EACH_TURN = FRIENDLY_HERO, HEROES


def whenever(
    event: Event,
    subject: Selector,
    effects: Effects,
    at: Selector | None = None,
    provided: Condition | None = None,
) -> Hook:
    """The subject, and what it is aimed `at`, are tested when the event happens.

    `provided` is tested when the trigger's turn comes. A secret that fails it stays hidden.
    """
    guard = Effect(Op.GUARD, (provided or amount(1), event))
    return Hook(event, block(guard, effects), subject, at)


def before(
    event: Event,
    subject: Selector,
    effects: Effects,
    at: Selector | None = None,
    provided: Condition | None = None,
) -> Hook:
    return whenever(Event[f"BEFORE_{event.name}"], subject, effects, at, provided)


def after(
    event: Event,
    subject: Selector,
    effects: Effects,
    at: Selector | None = None,
    provided: Condition | None = None,
) -> Hook:
    return whenever(Event[f"AFTER_{event.name}"], subject, effects, at, provided)


def at_start_of(turn: Selector, effects: Effects, provided: Condition | None = None) -> Hook:
    return whenever(Event.TURN_START, turn, effects, provided=provided)


def at_end_of(turn: Selector, effects: Effects, provided: Condition | None = None) -> Hook:
    return whenever(Event.TURN_END, turn, effects, provided=provided)


def on_death(effects: Effects) -> Hook:
    """A deathrattle, for an enchantment to grant."""
    return Hook(Event.DEATHRATTLE, block(effects))


def aura(
    whom: Selector,
    attack: Number = 0,
    health: Number = 0,
    keywords: int = 0,
    provided: Condition | None = None,
) -> Hook:
    operands = (_while(provided, whom), amount(attack), amount(health), keywords)
    return Hook(Event.AURA, Aura(Op.AURA_STATS, operands))


def attack_is(attack: Number) -> Hook:
    """Always, whatever else changes it."""
    return Hook(Event.LATE_AURA, Aura(Op.AURA_SET_ATTACK, (SELF, amount(attack))))


def cost_more(
    cards: Selector, by: int, at_least: int = 0, provided: Condition | None = None
) -> Hook:
    """A change with a floor comes before all others."""
    change = Aura(Op.AURA_COST, (_while(provided, cards), amount(by), amount(at_least)))
    return Hook(Event.EARLY_AURA if at_least else Event.AURA, change)


def cost_less(
    cards: Selector, by: int, at_least: int = 0, provided: Condition | None = None
) -> Hook:
    return cost_more(cards, -by, at_least, provided)


def cost_nothing(cards: Selector) -> Hook:
    return Hook(Event.AURA, Aura(Op.AURA_SET_COST, (cards,)))


def own_discount(by: Number) -> Hook:
    """It comes after all other changes of cost."""
    return Hook(Event.LATE_AURA, Aura(Op.AURA_COST, (SELF, -amount(by))), in_hand=True)


def _while(condition: Condition | None, selector: Selector) -> Selector:
    return only_if(condition, selector) if condition else selector
