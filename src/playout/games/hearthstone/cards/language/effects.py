"""What happens. Each function gives one instruction, or a few."""

from collections.abc import Sequence

from playout.games.hearthstone.cards.language.amounts import in_deck
from playout.games.hearthstone.cards.language.selectors import FRIENDLY_HERO, YOU, random
from playout.games.hearthstone.cards.language.terms import (
    Amount,
    Cards,
    Condition,
    Effect,
    Effects,
    Enchantment,
    Hook,
    Number,
    Selector,
    amount,
    block,
    card_term,
)
from playout.games.hearthstone.rules.codes import Keyword, Race, Until
from playout.games.hearthstone.rules.tables import Expr, Op


def when(condition: Condition, then: Effects, otherwise: Effects = ()) -> Effect:
    return Effect(Op.WHEN, (condition, block(then), block(otherwise)))


def repeat(times: Number, effects: Effects) -> Effects:
    if isinstance(times, int):
        return [effects] * times
    return Effect(Op.REPEAT, (times, block(effects)))


def for_each(selector: Selector, effects: Effects) -> Effect:
    """With each as IT."""
    return Effect(Op.FOR_EACH, (selector, block(effects)))


def damage(victims: Selector, how_much: Number, by: Selector | None = None) -> Effect:
    """Spell Damage counts if the source is a spell, and no other dealer is named."""
    if by:
        return Effect(Op.DAMAGE, (victims, amount(how_much), by))
    return Effect(Op.DAMAGE, (victims, _boosted(how_much)))


def at_once(*damages: Effect) -> Effects:
    """Several `damage`s that all land before any trigger answers."""
    if any(effect.op != Op.DAMAGE for effect in damages):
        raise ValueError("only damage can land at once")
    leading = [Effect(Op.DAMAGE, (*(*effect.operands, 0)[:3], True)) for effect in damages[:-1]]
    return [*leading, damages[-1]]


def split_damage(among: Selector, how_much: int) -> Effects:
    """One point at a time, at random. Spell Damage adds points."""
    return repeat(_boosted(how_much), Effect(Op.DAMAGE, (random(among), amount(1))))


def _boosted(how_much: Number) -> Amount:
    return Amount(Expr.SPELL_DAMAGE, (amount(how_much),))


def heal(whom: Selector, how_much: Number) -> Effect:
    return Effect(Op.HEAL, (whom, amount(how_much)))


def destroy(whom: Selector) -> Effect:
    """Characters or weapons. They stay in play until the phase ends."""
    return Effect(Op.DESTROY, (whom,))


def buff(whom: Selector, attack: Number = 0, health: Number = 0) -> Effect:
    return Effect(Op.BUFF, (whom, amount(attack), amount(health)))


def grant(whom: Selector, keywords: Keyword) -> Effect:
    return Effect(Op.GRANT, (whom, amount(keywords)))


def remove(whom: Selector, keywords: Keyword) -> Effect:
    return Effect(Op.REMOVE, (whom, amount(keywords)))


def freeze(whom: Selector) -> Effect:
    return grant(whom, Keyword.FROZEN)


def enchant(
    whom: Selector,
    attack: int = 0,
    health: int = 0,
    keywords: int = 0,
    until: Until = Until.SILENCED,
    hooks: Sequence[Hook] = (),
) -> Effect:
    """A buff that ends, or that brings triggers and auras. A player's goes on the hero."""
    enchantment = Enchantment(attack, health, keywords, until, tuple(hooks))
    return Effect(Op.ENCHANT, (whom, Amount(Expr.CONSTANT, (enchantment,))))


def this_turn(
    whom: Selector, attack: int = 0, keywords: int = 0, hooks: Sequence[Hook] = ()
) -> Effect:
    return enchant(whom, attack, 0, keywords, Until.TURN_ENDS, hooks)


def expire() -> Effect:
    """End the enchantment whose trigger this is."""
    return Effect(Op.EXPIRE)


def set_attack(whom: Selector, attack: Number) -> Effect:
    return Effect(Op.SET_ATTACK, (whom, amount(attack)))


def double_attack(whom: Selector) -> Effect:
    return Effect(Op.DOUBLE_ATTACK, (whom,))


def set_health(whom: Selector, health: Number) -> Effect:
    """Both the maximum and what is left."""
    return Effect(Op.SET_HEALTH, (whom, amount(health)))


def set_remaining_health(whom: Selector, health: Number) -> Effect:
    return Effect(Op.SET_REMAINING_HEALTH, (whom, amount(health)))


def swap_stats(whom: Selector) -> Effect:
    return Effect(Op.SWAP_STATS, (whom,))


def add_spell_damage(whom: Selector, how_much: int) -> Effect:
    return Effect(Op.ADD_SPELL_DAMAGE, (whom, amount(how_much)))


def add_cost(cards: Selector, how_much: int) -> Effect:
    return Effect(Op.ADD_COST, (cards, amount(how_much)))


def silence(minions: Selector) -> Effect:
    return Effect(Op.SILENCE, (minions,))


def transform(whom: Selector, into: Cards) -> Effect:
    """Minions, a hero or a hero power."""
    return Effect(Op.TRANSFORM, (whom, card_term(into)))


def become_copy(minion: Selector, of: Selector) -> Effect:
    return Effect(Op.BECOME_COPY, (minion, of))


def take_control(minions: Selector) -> Effect:
    return Effect(Op.TAKE_CONTROL, (minions,))


def return_to_hand(minions: Selector) -> Effect:
    return Effect(Op.RETURN_TO_HAND, (minions,))


def discard(cards: Selector) -> Effect:
    """Cards in hand, secrets or minions, none of which die."""
    return Effect(Op.SET_ASIDE, (cards,))


def show(cards: Selector) -> Effect:
    """To the opponent."""
    return Effect(Op.SHOW, (cards,))


def summon(
    card: Cards, player: int = YOU, left: bool = False, beside: Selector | None = None
) -> Effect:
    """To the right of the source if that is a minion, or in its place if it has died."""
    return Effect(Op.SUMMON, (card_term(card), player, left, beside or 0))


def summon_copy(minion: Selector) -> Effect:
    return Effect(Op.SUMMON_COPY, (minion,))


def swap_with(minion: Selector, card_in_hand: Selector) -> Effect:
    return Effect(Op.SWAP_WITH_HAND, (minion, card_in_hand))


def equip(weapon: Cards) -> Effect:
    return Effect(Op.EQUIP, (card_term(weapon),))


def draw(cards: Number = 1, player: int = YOU) -> Effects:
    return repeat(cards, Effect(Op.DRAW, (player,)))


def draw_a(race: Race) -> Effect:
    """If the deck has none, nothing happens and there is no THAT."""
    return Effect(Op.DRAW, (YOU, in_deck(YOU, race=race)))


def give(card: Cards, player: int = YOU) -> Effect:
    """Add a card to a hand. The other player knows which, unless chance picked it."""
    term = card_term(card)
    source = term.operands[0]
    by_chance = term.op in (Expr.ONE_OF, Expr.IN_DECK) or (
        isinstance(source, Selector) and source.op == Expr.RANDOM
    )
    return Effect(Op.GIVE, (term, player, by_chance))


def choose_from_deck(cards: int) -> Effect:
    """The player keeps one of them. The others are gone."""
    return Effect(Op.OFFER, (cards,))


def gain_armor(how_much: int) -> Effect:
    return Effect(Op.GAIN_ARMOR, (FRIENDLY_HERO, amount(how_much)))


def gain_mana(how_much: int) -> Effect:
    """To spend this turn."""
    return Effect(Op.GAIN_MANA, (how_much,))


def gain_empty_crystals(how_many: int, player: int = YOU) -> Effect:
    return Effect(Op.GAIN_CRYSTALS, (how_many, player))


def counter() -> Effect:
    return Effect(Op.COUNTER)


def redirect(to: Selector) -> Effect:
    """The attack or the spell in progress."""
    return Effect(Op.REDIRECT, (to,))
