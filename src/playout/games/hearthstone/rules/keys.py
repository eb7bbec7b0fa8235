"""Keys of moves and of positions, which do not depend on slots or on hidden cards."""

from playout.core.contract import PUBLIC
from playout.core.kernel import kernel
from playout.core.primitives import bits, members, wrapping_add
from playout.core.random import mix
from playout.games.hearthstone.rules import legality, stats
from playout.games.hearthstone.rules.codes import Mark, Stage, Zone
from playout.games.hearthstone.rules.world import MAX_BOARD, NOBODY, Side, World

_NAMES_AN_ENTITY = (
    1 << Stage.CARD
    | 1 << Stage.ATTACKER
    | 1 << Stage.TARGET
    | 1 << Stage.OFFER
    | 1 << Stage.MULLIGAN
)
_VISIBLE_MARKS = Mark.ASLEEP | Mark.SILENCED


@kernel
def choice_key(world: World, choice: int) -> int:
    return entity_key(world, choice) if _NAMES_AN_ENTITY >> world.stage & 1 else choice


@kernel
def entity_key(world: World, slot: int) -> int:
    """A character by its side and place. A card by all that tells it from another in hand."""
    entity = world.entities[slot]
    if slot == NOBODY:
        return 0
    if entity.zone >= Zone.HAND:
        details = mix(stats.cost_of(entity) << 32, entity.attack << 32 ^ entity.health)
        return entity.card << 14 | (details ^ entity.keywords) & 0x3FFF
    place = entity.place if entity.zone == Zone.BOARD else MAX_BOARD + entity.zone
    return 1 + (entity.owner << 4 | place)


@kernel
def choice_of(world: World, key: int) -> int:
    """The choice that has a legal key. Of like cards, the one that has been held longest."""
    if not _NAMES_AN_ENTITY >> world.stage & 1 or key == 0:
        return key
    if world.stage == Stage.CARD:
        candidates = world.sides[world.current].zones[Zone.HAND]
    elif world.stage <= Stage.TARGET:
        candidates = stats.characters(world)
    else:
        candidates = legality.choices(world)
    found = 0
    for slot in bits(candidates):
        found |= int(entity_key(world, slot) == key) << slot
    return stats.oldest(world, found)


@kernel
def position_key(world: World, viewer: int) -> int:
    """Order of play is left out, so that boards reached in different orders share a key."""
    move, key = world.move, 0
    for slot in bits(world.used):
        key = wrapping_add(key, entity_hash(world, slot, viewer))
    for enchantment in members(world.enchantments, world.attached):
        identity = enchantment.card << 16 | entity_key(world, enchantment.host) << 1
        key = wrapping_add(key, mix(identity | enchantment.owner, enchantment.attack))
    key = mix(mix(key, side_hash(world.sides[0])), side_hash(world.sides[1]))
    key = mix(key, world.turn << 16 | world.fallen << 8 | world.stage << 1 | world.current)
    if Stage.KIND < world.stage < Stage.OFFER:
        picked = move.kind << 16 | move.option << 8 | entity_key(world, move.target)
        key = mix(key, entity_key(world, move.source) << 24 | picked)
    return key


@kernel
def entity_hash(world: World, slot: int, viewer: int) -> int:
    entity = world.entities[slot]
    where = (world.replaced >> slot & 1) << 8 | entity.zone << 1 | entity.owner
    if entity.zone >= Zone.SECRETS:
        known = viewer == entity.owner or (viewer != PUBLIC and entity.marks & Mark.REVEALED != 0)
        return mix(where, entity.card << 16 | entity.cost & 0xFFFF if known else 0)
    where |= entity.place << 12 if entity.zone == Zone.BOARD else 0
    status = entity.attacks << 16 | entity.spell_damage << 8 | entity.marks & _VISIBLE_MARKS
    digest = mix(entity.card << 48 | status << 16 | where, entity.keywords << 32 ^ entity.armor)
    return mix(digest ^ entity.damage, entity.attack << 32 ^ entity.health)


@kernel
def side_hash(side: Side) -> int:
    mana = side.mana << 12 | side.crystals << 8 | side.locked << 4 | side.overload
    played = min(side.cards_played, 255) << 8 | min(side.minions_played, 1)
    return side.fatigue << 40 | side.deck.count << 32 | played << 16 | mana
