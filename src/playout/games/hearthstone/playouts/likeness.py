"""What a stage of a move is like across positions, and what a position is like.

The first feature is the stage's identity: a card, and what is done with it. The others name no
card. All are indices into one table, in which the identities come after the rest.
"""

from enum import auto

from playout.core.kernel import kernel
from playout.core.record import Codes, Span, i32
from playout.games.hearthstone.cards.categories import Category
from playout.games.hearthstone.playouts import attacks, worth
from playout.games.hearthstone.rules import bind, keys, legality, stats
from playout.games.hearthstone.rules.codes import Kind, Stage, Zone
from playout.games.hearthstone.rules.events import prepare
from playout.games.hearthstone.rules.expressions import value
from playout.games.hearthstone.rules.tables import NO_CARD, Card, Tables
from playout.games.hearthstone.rules.world import NOBODY, Entity, Frame, World


class Trait(Codes):
    """A family of general features."""

    KIND_BY_MANA = 0
    KIND_BY_ATTACKS = auto()  # whether anyone can attack
    CATEGORY = auto()
    TYPE = auto()
    COST = auto()
    MANA_LEFT = auto()
    CATEGORY_AT = auto()  # by the sort of target
    KILLS_AT = auto()
    TARGET_WORTH = auto()
    HERO_LIFE = auto()
    ATTACKER_STATS = auto()
    EXCHANGE = auto()
    NEIGHBOURS = auto()
    REPLACED_COST = auto()
    OFFERED_COST = auto()


class Detail(Codes):
    """What is done with the card of an identity. Some are the first of a run."""

    PLAY = 0
    ATTACK = 1
    OFFER = 2
    REPLACE = 3
    KIND = 4  # of move, with no card
    AT = 8  # a sort of target
    EXCHANGE = 12
    POSITION = 20


TRAIT_VALUES, DETAILS = 128, 32
FIRST_IDENTITY = len(Trait) * TRAIT_VALUES
IDENTITIES = (1 << 16) - FIRST_IDENTITY - 1  # odd, so that the rows that wrap round spread out
SORTS = 4  # of target: a friendly hero or minion, an enemy hero or minion
MANY, LOW_LIFE = 3, 10
LEVELS = 11  # of a number that is told apart up to ten


@kernel
def move_features(world: World, key: int, features: Span[i32], tables: Tables) -> int:
    bind(world, tables)
    choice, move = keys.choice_of(world, key), world.move
    match world.stage:
        case Stage.KIND:
            mana = world.sides[world.current].mana
            features[0] = identity(NO_CARD, Detail.KIND + choice)
            features[1] = trait(Trait.KIND_BY_MANA, choice * LEVELS + level(mana))
            features[2] = trait(
                Trait.KIND_BY_ATTACKS, 2 * choice + (legality.attackers(world) != 0)
            )
            return 3
        case Stage.CARD:
            return of_card(world, choice, features)
        case Stage.OPTION:
            row = stats.card_of(world, move.source).first_option + choice
            features[0] = identity(row, Detail.PLAY)
            features[1] = trait(Trait.CATEGORY, main_category(world, world.cards[row]))
            return 2
        case Stage.ATTACKER:
            entity = world.entities[choice]
            body = level(stats.attack_of(world, choice)) * LEVELS + level(stats.health_of(entity))
            features[0] = identity(entity.card, Detail.ATTACK)
            features[1] = trait(Trait.ATTACKER_STATS, body)
            return 2
        case Stage.TARGET:
            return of_target(world, choice, features)
        case Stage.POSITION:
            ends = int(choice == 0) + int(
                choice == stats.count_in(world, world.current, Zone.BOARD)
            )
            care = stats.card_of(world, move.source).role.neighbours
            features[0] = identity(world.entities[move.source].card, Detail.POSITION + choice)
            features[1] = trait(Trait.NEIGHBOURS, 2 * (care + 1) + ends)
            return 2
    entity, offered = world.entities[choice], world.stage == Stage.OFFER
    cost = LEVELS if choice == NOBODY else level(entity.cost)
    features[0] = identity(entity.card, Detail.OFFER if offered else Detail.REPLACE)
    features[1] = trait(Trait.OFFERED_COST if offered else Trait.REPLACED_COST, cost)
    return 2


@kernel
def predicates(world: World) -> int:
    """Of each side, the mover's first: whether it has no minions, many, or little life."""
    facts = 0
    for index in range(2):
        player = world.current ^ index
        minions = stats.count_in(world, player, Zone.BOARD)
        is_low = worth.life_of(world.entities[stats.hero_of(world, player)]) <= LOW_LIFE
        facts |= (int(minions == 0) | int(minions >= MANY) << 1 | int(is_low) << 2) << 3 * index
    return facts


@kernel
def of_card(world: World, slot: int, features: Span[i32]) -> int:
    card, cost = stats.card_of(world, slot), stats.cost_of(world.entities[slot])
    features[0] = identity(world.entities[slot].card, Detail.PLAY)
    features[1] = trait(Trait.CATEGORY, main_category(world, card))
    features[2] = trait(Trait.TYPE, card.type)
    features[3] = trait(Trait.COST, level(cost))
    features[4] = trait(Trait.MANA_LEFT, level(world.sides[world.current].mana - cost))
    return 5


@kernel
def of_target(world: World, slot: int, features: Span[i32]) -> int:
    move, target = world.move, world.entities[slot]
    row, card = world.entities[move.source].card, stats.card_of(world, move.source)
    is_enemy = int(target.owner != world.current)
    if target.zone == Zone.HERO:
        features[1] = trait(Trait.HERO_LIFE, is_enemy * LEVELS + level(worth.life_of(target) // 3))
    else:
        size = level(worth.of_minion(target) // (2 * worth.STAT))
        features[1] = trait(Trait.TARGET_WORTH, is_enemy * LEVELS + size)
    if move.kind == Kind.ATTACK:
        kind = attacks.exchange(world, move.source, stats.attack_of(world, move.source), slot)
        features[0] = identity(row, Detail.EXCHANGE + kind)
        features[2] = trait(Trait.EXCHANGE, kind)
        return 3
    sort, text = sort_of(world, target), legality.chosen_text(world)
    row = card.first_option + move.option if card.option_count else row
    features[0] = identity(row, Detail.AT + sort)
    features[2] = trait(Trait.CATEGORY_AT, main_category(world, text) * SORTS + sort)
    features[3] = trait(Trait.KILLS_AT, int(kills(world, text, slot)) * SORTS + sort)
    return 4


@kernel
def sort_of(world: World, target: Entity) -> int:
    return 2 * int(target.owner != world.current) + int(target.zone == Zone.BOARD)


@kernel
def main_category(world: World, text: Card) -> int:
    """That of its first impact, with those on the target first; END if it has none."""
    role = text.role
    return world.code[role.direct or role.indirect or role.general].op


@kernel
def kills(world: World, text: Card, slot: int) -> bool:
    """Whether a text's first impact on its target is the end of it."""
    impact, target, frame = world.code[text.role.direct], world.entities[slot], Frame()
    if impact.op != Category.DAMAGE:
        return impact.op == Category.DESTROY
    prepare(frame, world.current, world.move.source, slot)
    return worth.dies_of(target, value(world, frame, impact.b) - target.armor)


@kernel
def identity(card: int, detail: int) -> int:
    return FIRST_IDENTITY + (card * DETAILS + detail) % IDENTITIES


@kernel
def trait(family: int, number: int) -> int:
    return family * TRAIT_VALUES + number


@kernel
def level(number: int) -> int:
    return min(max(number, 0), LEVELS - 1)
