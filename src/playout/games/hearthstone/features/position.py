"""What a player sees. The stages of a move that is being picked are no part of it.

Each side has inputs of its own for when it is to move and for when it waits.
"""

import math
from enum import auto

from playout.core.contract import Input, add_input
from playout.core.kernel import inlined, kernel
from playout.core.primitives import bits, popcount
from playout.core.record import Array, Codes, Record, Span, f32, i64, sized
from playout.games.hearthstone.features.cards import (
    TRAITS,
    Role,
    Trait,
    add_graded,
    traits_of,
    word_of,
)
from playout.games.hearthstone.playouts import estimate, worth
from playout.games.hearthstone.rules import bind, legality, stats
from playout.games.hearthstone.rules.codes import Keyword, Mark, Tally, Zone
from playout.games.hearthstone.rules.tables import Card, Tables
from playout.games.hearthstone.rules.world import NOBODY, World


class Fact(Codes):
    """Of one side. Each has a run of `LEVELS` inputs."""

    CLASS = 0
    LIFE = auto()
    CRYSTALS = auto()
    MANA = auto()  # left, or locked next turn
    HAND = auto()
    DECK = auto()
    SECRETS = auto()
    MINIONS = auto()
    THREAT = auto()  # its Attack, as a share of the other hero's life
    HEALTH = auto()  # of its minions
    WEAPON_ATTACK = auto()
    DURABILITY = auto()
    READY = auto()  # the Attack of each that may attack now
    KEYWORDS = auto()  # of its minions, by their size
    HERO = auto()  # see `Boon`
    COSTS = auto()  # of the viewer's hand
    PLAYABLE = auto()  # likewise, of those that it can afford


class Boon(Codes):
    POWER_UNUSED = 0
    FROZEN = auto()
    IMMUNE = auto()
    SPELL_DAMAGE = auto()
    CORPSES = auto()
    FATIGUE = auto()
    ENCHANTED = auto()
    IS_MODERN = auto()
    HAND_STATS = auto()


LEVELS, SIZES = 16, 9
BODIES = len(Fact) * LEVELS  # [Attack, Health]
BOARD_TRAITS = BODIES + SIZES * SIZES
HAND_TRAITS = BOARD_TRAITS + TRAITS
SIDE = HAND_TRAITS + TRAITS
DECK_TRAITS = 4 * SIDE  # after the sides: [whether it is the other's, whether it waits]
LEADS = DECK_TRAITS + TRAITS
TURN = LEADS + LEVELS
POSITION_INPUTS = TURN + LEVELS
MAX_INPUTS = 1024

MINION_KEYWORDS = (1 << LEVELS) - 1
LASTING = (1 << Trait.MINION) - (1 << Trait.TRIGGER) | 1 << Trait.DEATHRATTLE
PILE_SHARE = 0.125  # what a card counts for in a deck, or among those played


class Counts(Record):
    """Of the traits of some cards."""

    found: i64
    of: Array[f32] = sized(TRAITS)


@kernel
def encode_sparse(
    world: World, viewer: int, symmetry: int, inputs: Span[Input], tables: Tables
) -> int:
    bind(world, tables)
    count = add_graded(inputs, 0, TURN, LEVELS, world.turn / 2)
    count = add_leads(world, viewer, inputs, count)
    for seat in range(2):
        player = viewer ^ seat
        first = (2 * seat + (player != world.current)) * SIDE
        count = add_hero(world, player, first, inputs, count)
        count = add_board(world, player, seat, first, inputs, count)
        count = add_known(world, player, seat, inputs, count)
    count = add_hand(world, viewer, (viewer != world.current) * SIDE, inputs, count)
    return add_deck(world, viewer, inputs, count)


@inlined
def add_fact(inputs: Span[Input], count: int, first: int, fact: int, amount: float) -> int:
    return add_graded(inputs, count, first + fact * LEVELS, LEVELS, amount)


@inlined
def add_word(inputs: Span[Input], count: int, card: Card, role: int, weight: float) -> int:
    return add_input(inputs, count, POSITION_INPUTS + word_of(card, role), weight)


@inlined
def add_any(inputs: Span[Input], count: int, index: int, amount: float) -> int:
    """Unless it is 0."""
    return add_input(inputs, count, index, min(amount, 4.0)) if amount else count


@inlined
def tally(counts: Counts, traits: int, weight: float) -> None:
    counts.found |= traits
    for trait in bits(traits):
        counts.of[trait] += weight


@inlined
def add_counts(inputs: Span[Input], count: int, first: int, counts: Counts) -> int:
    for trait in bits(counts.found):
        count = add_input(inputs, count, first + trait, counts.of[trait])
    return count


@kernel
def add_leads(world: World, viewer: int, inputs: Span[Input], count: int) -> int:
    """The viewer's, by the hand-written estimate, which spares the network its first lessons."""
    terms, sign = estimate.Terms(), 1.0 if viewer == world.current else -1.0
    estimate.measure(world, terms)
    lead = min(max(estimate.lead_by(terms), -4.0), 4.0)
    for index, term in enumerate((lead, terms.life / 2, terms.hand, terms.ready, terms.lethal)):
        count = add_input(inputs, count, LEADS + index, sign * term)
    return count


@kernel
def add_hero(world: World, player: int, first: int, inputs: Span[Input], count: int) -> int:
    side, hero = world.sides[player], world.entities[stats.hero_of(world, player)]
    mana = side.mana if player == world.current else side.overload
    count = add_fact(inputs, count, first, Fact.CLASS, side.card_class)
    count = add_fact(inputs, count, first, Fact.LIFE, 2 * math.sqrt(max(worth.life_of(hero), 0)))
    count = add_fact(inputs, count, first, Fact.CRYSTALS, side.crystals)
    count = add_fact(inputs, count, first, Fact.MANA, mana)
    count = add_fact(inputs, count, first, Fact.HAND, popcount(side.zones[Zone.HAND]))
    count = add_fact(inputs, count, first, Fact.DECK, math.sqrt(side.deck.count))
    count = add_fact(inputs, count, first, Fact.SECRETS, popcount(side.zones[Zone.SECRETS]))
    if stats.weapon_of(world, player) != NOBODY:
        weapon = world.entities[stats.weapon_of(world, player)]
        count = add_fact(inputs, count, first, Fact.WEAPON_ATTACK, weapon.attack)
        count = add_fact(inputs, count, first, Fact.DURABILITY, stats.health_of(weapon))
    first += Fact.HERO * LEVELS
    is_unused = world.entities[stats.power_of(world, player)].attacks == 0
    count = add_any(inputs, count, first + Boon.POWER_UNUSED, is_unused)
    count = add_any(inputs, count, first + Boon.FROZEN, stats.has(hero, Keyword.FROZEN))
    count = add_any(inputs, count, first + Boon.IMMUNE, stats.has(hero, Keyword.IMMUNE))
    count = add_any(inputs, count, first + Boon.SPELL_DAMAGE, stats.spell_damage_of(world, player))
    count = add_any(inputs, count, first + Boon.CORPSES, side.tallies[Tally.CORPSES] / 8)
    count = add_any(inputs, count, first + Boon.FATIGUE, side.fatigue / 2)
    enchantments = popcount(stats.attached_to(world, stats.hero_of(world, player)))
    count = add_any(inputs, count, first + Boon.ENCHANTED, enchantments)
    return add_any(inputs, count, first + Boon.IS_MODERN, stats.is_modern(world))


@kernel
def add_board(
    world: World, player: int, seat: int, first: int, inputs: Span[Input], count: int
) -> int:
    board, traits, keywords, health = world.sides[player].zones[Zone.BOARD], Counts(), Counts(), 0
    for slot in bits(board):
        minion, card = world.entities[slot], stats.card_of(world, slot)
        if not minion.marks & Mark.SILENCED:
            count = add_word(inputs, count, card, Role.BOARD + seat, 1.0)
            tally(traits, traits_of(card) & LASTING, 1.0)
        if world.dormant >> slot & 1:
            tally(keywords, Keyword.DORMANT, 1.0)
            continue
        attack, left = size_of(stats.attack_of(world, slot)), size_of(stats.health_of(minion))
        count = add_input(inputs, count, first + BODIES + attack * SIZES + left, 1.0)
        tally(keywords, stats.keywords_of(minion) & MINION_KEYWORDS, (2 + attack + left) / 8)
        health += stats.health_of(minion)
    for slot in bits(legality.attackers(world) if player == world.current else 0):
        count = add_fact(inputs, count, first, Fact.READY, stats.attack_of(world, slot))
    threat = worth.threat_from(world, player) / estimate.life_of(world, 1 - player)
    count = add_fact(inputs, count, first, Fact.MINIONS, popcount(board))
    count = add_fact(inputs, count, first, Fact.THREAT, 8 * threat)
    count = add_fact(inputs, count, first, Fact.HEALTH, health / 4)
    count = add_counts(inputs, count, first + Fact.KEYWORDS * LEVELS, keywords)
    return add_counts(inputs, count, first + BOARD_TRAITS, traits)


@inlined
def size_of(stat: int) -> int:
    return min(max(stat, 0), SIZES - 1)


@kernel
def add_known(world: World, player: int, seat: int, inputs: Span[Input], count: int) -> int:
    """Its gear, and the cards of its deck that it has shown so far."""
    side = world.sides[player]
    for slot in bits(side.zones[Zone.POWER] | side.zones[Zone.WEAPON] | side.zones[Zone.SECRETS]):
        entity, card = world.entities[slot], stats.card_of(world, slot)
        if seat == 0 or entity.zone != Zone.SECRETS or entity.marks & Mark.REVEALED:
            count = add_word(inputs, count, card, Role.GEAR + seat, 1.0)
    for index in range(side.seen.count):
        card = world.cards[side.seen.cards[index]]
        count = add_word(inputs, count, card, Role.PLAYED + seat, PILE_SHARE)
    return count


@kernel
def add_hand(world: World, viewer: int, first: int, inputs: Span[Input], count: int) -> int:
    hand, traits, bulk = world.sides[viewer].zones[Zone.HAND], Counts(), 0
    affordable = legality.affordable(world, hand) if viewer == world.current else 0
    for slot in bits(hand):
        entity, card = world.entities[slot], stats.card_of(world, slot)
        fact = Fact.PLAYABLE if affordable >> slot & 1 else Fact.COSTS
        cost = stats.cost_of(entity) if viewer == world.current else entity.cost  # auras lag then
        count = add_fact(inputs, count, first, fact, cost)
        count = add_word(inputs, count, card, Role.HAND, 1.0)
        tally(traits, traits_of(card), 0.5)
        bulk += entity.attack + entity.health
    count = add_any(inputs, count, first + Fact.HERO * LEVELS + Boon.HAND_STATS, bulk / 16)
    return add_counts(inputs, count, first + HAND_TRAITS, traits)


@kernel
def add_deck(world: World, viewer: int, inputs: Span[Input], count: int) -> int:
    deck, traits = world.sides[viewer].deck, Counts()
    for index in range(deck.count):
        card = world.cards[deck.cards[index]]
        count = add_word(inputs, count, card, Role.DECK, PILE_SHARE)
        tally(traits, traits_of(card), PILE_SHARE)
    return add_counts(inputs, count, DECK_TRAITS, traits)
