"""What a card is good for, derived from its declaration, for the playout policy and the network.

A text becomes a flat list of impacts, which can be weighed without playing the card. An impact is a
node: its category, whom it touches, two amounts, and how many times it happens (0 for once). Its
expressions use no chance and no hidden card; only "whom" may be RANDOM, and only at its top.
"""

from collections.abc import Callable, Iterator, Sequence
from enum import auto
from itertools import groupby
from typing import NamedTuple

from playout.core.record import Codes
from playout.games.hearthstone.cards.language.amounts import attack_of, health_of, no, pick
from playout.games.hearthstone.cards.language.declarations import Text
from playout.games.hearthstone.cards.language.selectors import (
    ENEMY_HERO,
    ENEMY_MINIONS,
    FRIENDLY_HAND,
    FRIENDLY_HERO,
    FRIENDLY_MINIONS,
    FRIENDLY_POWER,
    OPPONENT,
    SELF,
    SPELL,
    TARGET,
    YOU,
    adjacent,
    random,
)
from playout.games.hearthstone.cards.language.terms import (
    Amount,
    Aura,
    Block,
    Effect,
    Enchantment,
    Hook,
    Operand,
    Pile,
    Selector,
    Series,
    Term,
    amount,
    within,
)
from playout.games.hearthstone.rules.codes import Keyword, Source, Until
from playout.games.hearthstone.rules.tables import Expr, Op, Role
from playout.games.hearthstone.rules.world import MAX_HAND


class Category(Codes):
    """Of an impact, with what its amounts mean. Those before MANA touch characters or weapons."""

    END = 0  # of a list
    DAMAGE = auto()
    AREA = auto()  # damage to all the enemy minions, and perhaps to others
    HEAL = auto()
    ARMOR = auto()
    BUFF = auto()  # Attack, Health
    RALLY = auto()  # Attack for this turn
    GRANT = auto()  # keywords
    FREEZE = auto()
    SET_ATTACK = auto()
    SET_HEALTH = auto()
    SILENCE = auto()
    DESTROY = auto()
    TRANSFORM = auto()  # into a card
    STEAL = auto()
    BOUNCE = auto()
    COPY = auto()
    BOON = auto()  # help of any other kind
    MANA = auto()  # towards those cards in hand
    # The rest befall a player, so "whom" is YOU or OPPONENT.
    DRAW = auto()
    GIVE = auto()  # a card that is not from the deck
    DISCARD = auto()  # how many cards, at most
    SUMMON = auto()  # a card; none if it cannot be foreseen
    EQUIP = auto()  # a card
    RAMP = auto()  # crystals


ZERO, ONCE = amount(0), amount(1)
NEIGHBOURS = adjacent(SELF)

_PLAIN: dict[int, Category] = {  # whose operands carry over as they are
    Op.HEAL: Category.HEAL,
    Op.GAIN_ARMOR: Category.ARMOR,
    Op.BUFF: Category.BUFF,
    Op.GRANT: Category.GRANT,
    Op.SET_ATTACK: Category.SET_ATTACK,
    Op.SET_HEALTH: Category.SET_HEALTH,
    Op.SET_REMAINING_HEALTH: Category.SET_HEALTH,
    Op.SILENCE: Category.SILENCE,
    Op.DESTROY: Category.DESTROY,
    Op.TAKE_CONTROL: Category.STEAL,
    Op.RETURN_TO_HAND: Category.BOUNCE,
    Op.ADD_SPELL_DAMAGE: Category.BOON,
}
_HELPFUL = (  # too varied to weigh, but the point of the cards that have them
    *(Op.AS_PLAYER, Op.CAST, Op.RUN, Op.TRIGGER, Op.FIGHT, Op.EDIT_DECK, Op.GAIN_CORPSES),
    *(Op.SLEEP, Op.SET),
)


class Impact(NamedTuple):
    category: Category
    whom: Operand
    first: Operand = ZERO
    second: Operand = ZERO
    times: Amount = ONCE


def role_of(text: Text, hooks: Sequence[Hook], lower: Callable[[Operand], int]) -> Role:
    """`lower` puts a list in the code table and gives its place."""

    def listed(impacts: Iterator[Impact]) -> int:
        return lower(Block(tuple(map(_node, impacts))))

    impacts = list(_impacts(text.code))
    return Role(
        general=listed(i for i in impacts if not _mentions(TARGET, *i)),
        direct=listed(filter(_is_direct, impacts)),
        indirect=listed(i for i in impacts if _mentions(TARGET, *i) and not _is_direct(i)),
        burst=listed(i for i in impacts if _is_burst(i, text)),
        neighbours=_care_for_neighbours(impacts, hooks),
        effects=_categories_in(text.code),
        later_effects=_categories_in(*(hook.code for hook in hooks)),
    )


def _categories_in(*code: Block | Aura) -> int:
    """Of every instruction, however deep it lies. END stands for an aura."""
    effects = (part for part in within(*code) if isinstance(part, Effect))
    found = {impact.category for effect in effects for impact in _meaning(effect)}
    found |= {Category.END for part in code if isinstance(part, Aura)}
    return sum(1 << category for category in found)


def _impacts(code: Block, times: Amount = ONCE) -> Iterator[Impact]:
    for effect, repeats in groupby(code.effects):
        count = len(list(repeats))
        for impact in _meaning(effect):
            yield impact._replace(times=_product(times, amount(count), impact.times))


def _meaning(effect: Effect) -> Iterator[Impact]:
    """Nothing, for an instruction that is hardly ever the reason to play a card."""
    match effect.op, *effect.operands:
        case Op.WHEN, Selector() | Amount() as condition, Block() as then, Block() as otherwise:
            if not _mentions(Selector(Expr.THAT), condition):
                yield from _impacts(then, pick(condition, 1, 0))
                yield from _impacts(otherwise, no(condition))
        case Op.SECOND_HALF, Block() as body:
            yield from _impacts(body)
        case Op.REPEAT, Amount() as times, Block() as body:
            yield from _impacts(body, times)
        case Op.DAMAGE, Term() as whom, how_much, *_:
            is_area = whom.op != Expr.RANDOM and _may_hold(whom, ENEMY_MINIONS)
            yield Impact(Category.AREA if is_area else Category.DAMAGE, whom, how_much)
        case Op.GRANT, whom, Amount(Expr.CONSTANT, (Keyword.FROZEN,)):
            yield Impact(Category.FREEZE, whom)
        case Op.ENCHANT, Selector() as whom, Amount(_, (Enchantment() as enchantment,)), *_:
            yield from _enchanted(whom, enchantment)
        case Op.DOUBLE_ATTACK, Selector() as whom:
            yield Impact(Category.BUFF, whom, attack_of(whom))
        case Op.DOUBLE_STATS, Selector() as whom:
            yield Impact(Category.BUFF, whom, attack_of(whom), health_of(whom))
        case Op.SWAP_STATS, Selector() as whom:
            yield Impact(Category.SET_ATTACK, whom, health_of(whom))
            yield Impact(Category.SET_HEALTH, whom, attack_of(whom))
        case Op.TRANSFORM, Selector() as whom, card:
            if _may_hold(whom, FRIENDLY_POWER):
                yield Impact(Category.BOON, FRIENDLY_HERO)
            elif whom == SELF:
                yield Impact(Category.DESTROY, SELF)
                yield Impact(Category.SUMMON, YOU, card)
            else:
                yield Impact(Category.TRANSFORM, whom, card)
        case Op.BECOME_COPY, whom, original:
            yield Impact(Category.DESTROY, whom)
            yield Impact(Category.COPY, original)
        case Op.SET_ASIDE, Selector(op, operands) as whom, *_:
            if _may_hold(whom, FRIENDLY_HAND):
                count = operands[1] if op == Expr.RANDOM else MAX_HAND
                yield Impact(Category.DISCARD, YOU, Amount(Expr.CONSTANT, (count,)))
            else:
                yield Impact(Category.DESTROY, whom)
        case Op.SUMMON, card, player, *_:
            yield Impact(Category.SUMMON, player, card)
        case Op.EQUIP, card:
            yield Impact(Category.EQUIP, YOU, card)
        case Op.DRAW, player, *_:
            yield Impact(Category.DRAW, player)
        case Op.SUMMON_COPY, whom, *_:
            yield Impact(Category.COPY, whom)
        case Op.TO_HAND, *_:
            yield Impact(Category.GIVE, YOU)
        case Op.TO_PLAY, _, player, *_:
            yield Impact(Category.SUMMON, player)
        case Op.GIVE, _, player, _:
            yield Impact(Category.GIVE, player)
        case Op.ADD_COST, Selector(Expr.THAT), Amount(Expr.CONSTANT, (int(more),)) if more < 0:
            yield Impact(Category.BOON, FRIENDLY_HERO)
        case Op.GAIN_MANA, mana, *_:
            yield Impact(Category.MANA, FRIENDLY_HAND - SPELL, mana)
        case Op.GAIN_CRYSTALS, crystals, player:
            yield Impact(Category.RAMP, player, crystals)
        case int(op), whom, *amounts if op in _PLAIN:
            first, second, *_ = *amounts, ZERO, ZERO
            yield Impact(_PLAIN[op], whom, first, second)
        case int(op), *_ if op in _HELPFUL:
            yield from [Impact(Category.BOON, FRIENDLY_HERO)] * 2


def _enchanted(whom: Selector, enchantment: Enchantment) -> Iterator[Impact]:
    """One that dooms its host is as good as a removal, and its Attack is for one turn."""
    doom = Effect(Op.DESTROY, (SELF,))
    dooms = any(_mentions(doom, hook.code) for hook in enchantment.hooks)
    brief = dooms or enchantment.until == Until.TURN_ENDS
    if enchantment.attack or enchantment.health:
        stats = amount(enchantment.attack), amount(enchantment.health)
        yield Impact(Category.RALLY if brief else Category.BUFF, whom, *stats)
    if dooms:
        yield Impact(Category.DESTROY, whom)
    elif not brief and enchantment.hooks:
        yield Impact(Category.BOON, whom)
    elif not brief and enchantment.keywords:
        yield Impact(Category.GRANT, whom, amount(enchantment.keywords))
    for hook in enchantment.hooks:
        match hook.code:
            case Aura(Op.AURA_COST, (cards, Amount(Expr.CONSTANT, (int(more),)), *_)) if more < 0:
                yield Impact(Category.MANA, cards, amount(-more))


def _is_direct(impact: Impact) -> bool:
    return impact.whom == TARGET and not _mentions(TARGET, *impact[2:])


def _is_burst(impact: Impact, text: Text) -> bool:
    match impact.category:
        case Category.DAMAGE | Category.AREA:
            return _may_hold(text.target if impact.whom == TARGET else impact.whom, ENEMY_HERO)
        case Category.BUFF | Category.RALLY:
            return impact.first != ZERO and not _mentions(SELF, impact.whom)
        case Category.SUMMON | Category.EQUIP:
            return impact.whom != OPPONENT and _foreseen(impact.first) == impact.first
    return False


def _care_for_neighbours(impacts: Sequence[Impact], hooks: Sequence[Hook]) -> int:
    touching = {impact.category for impact in impacts if impact.whom == NEIGHBOURS}
    if touching & {Category.DAMAGE, Category.DESTROY}:
        return -1
    return int(bool(touching) or _mentions(NEIGHBOURS, *(hook.code for hook in hooks)))


def _node(impact: Impact) -> Effect:
    """A minion in hand has no neighbours yet, so any two friends stand in for them."""
    whom = random(FRIENDLY_MINIONS, 2) if impact.whom == NEIGHBOURS else impact.whom
    if isinstance(whom, Selector) and whom.op == Expr.RANDOM:
        whom = Selector(Expr.RANDOM, tuple(map(_foreseen, whom.operands)))
    else:
        whom = _foreseen(whom)
    times = 0 if impact.times == ONCE else impact.times
    return Effect(impact.category, (whom, *map(_foreseen, (impact.first, impact.second, times))))


def _foreseen(operand: Operand) -> Operand:
    """With a roll as its middle, and with nothing for whatever else chance picks."""
    match operand:
        case Term(Expr.ROLL, (int(least), int(most))):
            return amount((least + most) // 2)
        case Term(
            Expr.RANDOM | Expr.ONE_OF | Expr.PICK | Expr.NTH | Expr.CARD_OF | Expr.RANDOM_BIT
        ):
            return ZERO
        case Term(Expr.SURVEY, (Pile(_, (Source.POOL | Source.DECK, *_)), *_)):
            return ZERO
        case Term(op, operands):
            return type(operand)(op, tuple(map(_foreseen, operands)))
    return operand


def _product(*factors: Amount) -> Amount:
    product = ONCE
    for factor in factors:
        if factor != ONCE:
            product = factor if product == ONCE else product * factor
    return product


def _mentions(wanted: Term, *operands: Operand) -> bool:
    for operand in operands:
        match operand:
            case Term(_, parts) | Block(parts) | Series(parts):
                if operand == wanted or _mentions(wanted, *parts):
                    return True
    return False


def _may_hold(selector: Operand | None, zone: Selector) -> bool:
    """Whether a selector draws on a zone, as opposed to naming someone who is there."""
    match selector, zone:
        case Selector(Expr.ZONES, (int(zones),)), Selector(_, (int(wanted),)):
            return zones & wanted != 0
        case Selector(Expr.EITHER, (one, other)), _:
            return _may_hold(one, zone) or _may_hold(other, zone)
        case (Selector(Expr.BOTH | Expr.RANDOM, (some, _)) | Selector(Expr.ONLY_IF, (_, some)), _):
            return _may_hold(some, zone)
    return False
