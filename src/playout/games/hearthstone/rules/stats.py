"""Questions about entities, which change nothing."""

from playout.core.kernel import inlined, kernel
from playout.core.primitives import bits, lowest_bit, members, popcount
from playout.games.hearthstone.rules.codes import Keyword, Mark, Stat, Zone
from playout.games.hearthstone.rules.tables import Card
from playout.games.hearthstone.rules.world import MAX_BOARD, NOBODY, Entity, World


@kernel
def card_of(world: World, slot: int) -> Card:
    return world.cards[world.entities[slot].card]


@kernel
def hero_of(world: World, player: int) -> int:
    return lowest_bit(world.sides[player].zones[Zone.HERO])


@kernel
def power_of(world: World, player: int) -> int:
    return lowest_bit(world.sides[player].zones[Zone.POWER])


@kernel
def weapon_of(world: World, player: int) -> int:
    return first(world.sides[player].zones[Zone.WEAPON])


@kernel
def count_in(world: World, player: int, zone: int) -> int:
    return popcount(world.sides[player].zones[zone])


@kernel
def has_room(world: World, player: int) -> bool:
    return count_in(world, player, Zone.BOARD) < MAX_BOARD


@kernel
def on_both_sides(world: World, zone: int) -> int:
    return world.sides[0].zones[zone] | world.sides[1].zones[zone]


@kernel
def minions(world: World) -> int:
    return on_both_sides(world, Zone.BOARD) & ~world.dormant


@kernel
def characters(world: World) -> int:
    return minions(world) | on_both_sides(world, Zone.HERO)


@kernel
def characters_of(world: World, player: int) -> int:
    zones = world.sides[player].zones
    return zones[Zone.HERO] | zones[Zone.BOARD] & ~world.dormant


@kernel
def first(slots: int) -> int:
    return lowest_bit(slots) if slots else NOBODY


@kernel
def oldest(world: World, slots: int) -> int:
    """The first of a set, which must not be empty, in order of play."""
    found = lowest_bit(slots)
    for slot in bits(slots & slots - 1):
        if world.entities[slot].order < world.entities[found].order:
            found = slot
    return found


@kernel
def keywords_of(entity: Entity) -> int:
    return entity.keywords | entity.aura_keywords


@kernel
def has(entity: Entity, keywords: int) -> bool:
    """Any of them."""
    return keywords_of(entity) & keywords != 0


@kernel
def having(world: World, slots: int, keywords: int) -> int:
    found = 0
    for slot in bits(slots):
        found |= int(has(world.entities[slot], keywords)) << slot
    return found


@kernel
def side_has(world: World, player: int, keywords: int) -> int:
    """How many of its minions have any of them."""
    return popcount(having(world, world.sides[player].zones[Zone.BOARD] & ~world.dormant, keywords))


@kernel
def health_of(entity: Entity) -> int:
    return entity.health + entity.aura_health - entity.damage


@kernel
def cost_of(entity: Entity) -> int:
    return max(entity.cost + entity.aura_cost, 0)


@inlined
def attack_of(world: World, slot: int) -> int:
    entity = world.entities[slot]
    weapon = world.entities[wielded_by(world, slot)]
    return max(entity.attack + entity.aura_attack + weapon.attack + weapon.aura_attack, 0)


@inlined
def wielded_by(world: World, slot: int) -> int:
    """A hero's weapon, on its own turn."""
    entity = world.entities[slot]
    armed = (entity.zone == Zone.HERO) & (entity.owner == world.current)
    return weapon_of(world, world.current) * armed


@inlined
def has_attack_left(world: World, slot: int) -> bool:
    """Whatever its Attack, and even if it is frozen."""
    entity = world.entities[slot]
    keywords = keywords_of(entity) | keywords_of(world.entities[wielded_by(world, slot)])
    awake = (entity.marks & Mark.ASLEEP == 0) | (keywords & (Keyword.CHARGE | Keyword.RUSH) != 0)
    return awake & (entity.attacks < (2 if keywords & Keyword.WINDFURY else 1))


@kernel
def spell_damage_of(world: World, player: int) -> int:
    total = 0
    for entity in members(world.entities, characters_of(world, player)):
        total += entity.spell_damage
    return total


@kernel
def stat_of(world: World, slot: int, stat: int) -> int:
    entity = world.entities[slot]
    match stat:
        case Stat.ATTACK:
            return attack_of(world, slot)
        case Stat.HEALTH:
            return health_of(entity)
        case Stat.DAMAGE:
            return entity.damage
        case Stat.ARMOR:
            return entity.armor
        case Stat.COST:
            return cost_of(entity)
        case Stat.OVERLOAD:
            return card_of(world, slot).overload
        case Stat.CARD:
            return entity.card
        case Stat.TYPE:
            return card_of(world, slot).type
        case Stat.RACES:
            return card_of(world, slot).races
    return keywords_of(entity)
