"""Selectors, amounts and cards: the nouns of card text.

Every node is evaluated `within` a set of entities. A selector gives the part of that set that it
describes; other nodes ignore it. Players are 0 for the frame's owner and 1 for the opponent.
"""

from playout.core.kernel import inlined, kernel, switch
from playout.core.primitives import bits, members, popcount
from playout.games.hearthstone.rules import chance, stats
from playout.games.hearthstone.rules.codes import CardType, Counter, Keyword, Luck, Zone
from playout.games.hearthstone.rules.entities import reveal
from playout.games.hearthstone.rules.tables import NO_CARD, Expr, Node
from playout.games.hearthstone.rules.world import (
    MAX_BOARD,
    MAX_STAT,
    NOBODY,
    Cards,
    Frame,
    Side,
    World,
)

ZONE_BITS = 8  # for each player, in the operand of ZONES
_CHARACTER_ZONES = (1 << Zone.HERO | 1 << Zone.BOARD) * (1 | 1 << ZONE_BITS)


@inlined
def select(world: World, frame: Frame, index: int, within: int) -> int:
    node = world.code[index]
    if node.op == Expr.CONSTANT:
        return node.a
    if node.op == Expr.TARGET:
        return within & 1 << frame.target
    if node.op == Expr.ZONES and not node.a & ~_CHARACTER_ZONES:
        ours = characters_in(world.sides[frame.owner], node.a)
        theirs = characters_in(world.sides[1 - frame.owner], node.a >> ZONE_BITS)
        return within & (ours | theirs) & ~world.dormant
    return evaluate(node.op, world, frame, node, within)


@inlined
def characters_in(side: Side, zones: int) -> int:
    """The commonest selectors, with no loop whose length the processor would have to guess."""
    hero, board = -(zones >> Zone.HERO & 1), -(zones >> Zone.BOARD & 1)
    return side.zones[Zone.HERO] & hero | side.zones[Zone.BOARD] & board


@inlined
def value(world: World, frame: Frame, index: int) -> int:
    return select(world, frame, index, world.used)


@switch
def evaluate(op: int, world: World, frame: Frame, node: Node, within: int) -> int:
    return 0


@evaluate.case(Expr.ZONES)
def zones(world: World, frame: Frame, node: Node, within: int) -> int:
    """a: a bit for each zone of each player."""
    found = 0
    for bit in bits(node.a):
        found |= world.sides[frame.owner ^ bit // ZONE_BITS].zones[bit % ZONE_BITS]
    return within & found & ~world.dormant


@evaluate.case(Expr.SELF, Expr.IT, Expr.THAT, Expr.ATTACKER, Expr.DEFENDER)
def pronoun(world: World, frame: Frame, node: Node, within: int) -> int:
    match node.op:
        case Expr.SELF:
            return within & 1 << frame.source
        case Expr.IT:
            return within & 1 << frame.subject
        case Expr.THAT:
            return within & 1 << frame.made
        case Expr.ATTACKER:
            return within & 1 << world.attacker
    return within & 1 << world.defender


@evaluate.case(Expr.DYING)
def dying(world: World, frame: Frame, node: Node, within: int) -> int:
    return within & world.dying


@evaluate.case(Expr.BOTH)
def both(world: World, frame: Frame, node: Node, within: int) -> int:
    found = select(world, frame, node.a, within)
    return select(world, frame, node.b, found) if found else 0


@evaluate.case(Expr.EITHER)
def either(world: World, frame: Frame, node: Node, within: int) -> int:
    return select(world, frame, node.a, within) | select(world, frame, node.b, within)


@evaluate.case(Expr.NOT)
def complement(world: World, frame: Frame, node: Node, within: int) -> int:
    return within & ~select(world, frame, node.a, within)


@evaluate.case(Expr.BETWEEN, Expr.HAS)
def matching(world: World, frame: Frame, node: Node, within: int) -> int:
    """Those whose stat `a` is from b to c, or has one of the bits of b."""
    found = 0
    for slot in bits(within):
        stat = stats.stat_of(world, slot, node.a)
        if node.b <= stat <= node.c if node.op == Expr.BETWEEN else stat & node.b != 0:
            found |= 1 << slot
    return found


@evaluate.case(Expr.ADJACENT)
def adjacent(world: World, frame: Frame, node: Node, within: int) -> int:
    found = 0
    for middle in members(world.entities, select(world, frame, node.a, stats.minions(world))):
        for slot in bits(world.sides[middle.owner].zones[Zone.BOARD]):
            found |= int(abs(world.entities[slot].place - middle.place) == 1) << slot
    return within & found & ~world.dormant


@evaluate.case(Expr.RANDOM)
def random_among(world: World, frame: Frame, node: Node, within: int) -> int:
    """Up to b different ones of a, passing over the dying."""
    candidates = select(world, frame, node.a, world.used & ~world.dying)
    found = 0
    for _ in range(min(node.b, popcount(candidates))):
        found |= 1 << chance.roll_among(world, Luck.EFFECT, candidates & ~found)
    return within & found


@evaluate.case(Expr.ONLY_IF)
def only_if(world: World, frame: Frame, node: Node, within: int) -> int:
    return select(world, frame, node.b, within) if value(world, frame, node.a) else 0


@evaluate.case(Expr.COUNT)
def count(world: World, frame: Frame, node: Node, within: int) -> int:
    return popcount(value(world, frame, node.a))


@evaluate.case(Expr.TOTAL)
def total(world: World, frame: Frame, node: Node, within: int) -> int:
    """Of stat b over the entities a."""
    amount = 0
    for slot in bits(value(world, frame, node.a)):
        amount += stats.stat_of(world, slot, node.b)
    return amount


@evaluate.case(Expr.COUNTER)
def counter(world: World, frame: Frame, node: Node, within: int) -> int:
    side = world.sides[frame.owner]
    match node.a:
        case Counter.CRYSTALS:
            return side.crystals
        case Counter.FREE_PLACES:
            return MAX_BOARD - popcount(side.zones[Zone.BOARD])
        case Counter.CARDS_PLAYED:
            return side.cards_played
    return side.minions_played


@evaluate.case(Expr.EVENT_AMOUNT)
def event_amount(world: World, frame: Frame, node: Node, within: int) -> int:
    return frame.amount


@evaluate.case(Expr.SUM, Expr.PRODUCT, Expr.AT_LEAST)
def arithmetic(world: World, frame: Frame, node: Node, within: int) -> int:
    a, b = value(world, frame, node.a), value(world, frame, node.b)
    return a + b if node.op == Expr.SUM else a * b if node.op == Expr.PRODUCT else int(a >= b)


@evaluate.case(Expr.ROLL)
def roll(world: World, frame: Frame, node: Node, within: int) -> int:
    """From a to b."""
    return node.a + chance.roll(world, Luck.EFFECT, node.b - node.a + 1)


@evaluate.case(Expr.IF)
def conditional(world: World, frame: Frame, node: Node, within: int) -> int:
    return value(world, frame, node.b if value(world, frame, node.a) else node.c)


@evaluate.case(Expr.SPELL_DAMAGE)
def spell_damage(world: World, frame: Frame, node: Node, within: int) -> int:
    return boosted(world, frame, value(world, frame, node.a), True)


@kernel
def boosted(world: World, frame: Frame, amount: int, is_damage: bool) -> int:
    """An amount of damage or healing, as the minions on its side raise a spell's or a power's."""
    source = stats.card_of(world, frame.source).type
    if source != CardType.SPELL and source != CardType.HERO_POWER:
        return amount
    if is_damage and source == CardType.SPELL:
        amount += stats.spell_damage_of(world, frame.owner)
    return min(amount << stats.side_has(world, frame.owner, Keyword.DOUBLES_SPELLS), MAX_STAT)


@evaluate.case(Expr.CARD_OF)
def card_of(world: World, frame: Frame, node: Node, within: int) -> int:
    """Naming a card shows it, unless it is in the hand of the player who names it."""
    slot = stats.first(value(world, frame, node.a))
    entity = world.entities[slot]
    if (
        world.tracking
        and slot != NOBODY
        and (entity.zone, entity.owner) != (Zone.HAND, frame.owner)
    ):
        reveal(world, slot)
    return entity.card


@evaluate.case(Expr.ONE_OF)
def one_of(world: World, frame: Frame, node: Node, within: int) -> int:
    """Of the b expressions from a on, a random one of those that give a card."""
    candidates = 0
    for index in range(node.b):
        candidates |= int(value(world, frame, node.a + index) != NO_CARD) << index
    if not candidates:
        return NO_CARD
    return value(world, frame, node.a + chance.roll_among(world, Luck.EFFECT, candidates))


@evaluate.case(Expr.IN_DECK)
def in_deck(world: World, frame: Frame, node: Node, within: int) -> int:
    """A random card of player a's deck that this frame has not picked yet. It stays there."""
    deck = world.sides[frame.owner ^ node.a].deck
    index = pick(world, deck, frame.picked, node)
    if index < 0:
        return NO_CARD
    card = deck.cards[index]
    deck.cards[index], deck.cards[frame.picked] = deck.cards[frame.picked], card
    frame.picked += 1
    return card


@kernel
def pick(world: World, pile: Cards, start: int, wanted: Node) -> int:
    """The index, from `start` on, of a random card of type b and race c, where given; or -1."""
    candidates = 0
    for index in range(start, pile.count):
        candidates |= int(fits(world, pile.cards[index], wanted)) << index
    return chance.roll_among(world, Luck.DECK, candidates) if candidates else -1


@kernel
def fits(world: World, card: int, wanted: Node) -> bool:
    printed = world.cards[card]
    return (not wanted.b or printed.type == wanted.b) and printed.races & wanted.c == wanted.c
