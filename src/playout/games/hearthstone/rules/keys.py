"""Keys of moves and of positions, which do not depend on slots or on hidden cards."""

from playout.core.contract import PUBLIC
from playout.core.kernel import kernel
from playout.core.primitives import bits, members, wrapping_add
from playout.core.random import mix
from playout.games.hearthstone.rules import legality, stats
from playout.games.hearthstone.rules.codes import TALLIES, Mark, Stage, Tag, Zone
from playout.games.hearthstone.rules.world import MAX_BOARD, NOBODY, Side, World

_NAMES_AN_ENTITY = (
    1 << Stage.CARD
    | 1 << Stage.ATTACKER
    | 1 << Stage.TARGET
    | 1 << Stage.OFFER
    | 1 << Stage.MULLIGAN
)
_ORIGINS = int(Mark.FROM_DECK | Mark.COPIED)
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
    if entity.zone == Zone.HAND and entity.owner != world.current:
        return entity.card << 14 | stats.place_of(world, slot)  # its cost may not be known
    if entity.zone >= Zone.HAND:
        details = mix(stats.cost_of(entity) << 32, entity.attack << 32 ^ entity.health)
        details ^= card_details(world, slot) if stats.is_modern(world) else entity.keywords
        return entity.card << 14 | details & 0x3FFF
    place = entity.place if entity.zone == Zone.BOARD else MAX_BOARD + entity.zone
    return 1 + (entity.owner << 4 | place)


@kernel
def card_details(world: World, slot: int) -> int:
    """Its place counts if any card in that hand cares about places."""
    entity, tags = world.entities[slot], 0
    details = mix(stats.keywords_of(entity), own_details(world, slot))
    details = mix(details, entity.spell_damage << 16 | entity.marks & _ORIGINS)
    for enchantment in members(world.enchantments, world.attached):
        if enchantment.host == slot:
            details = wrapping_add(details, mix(enchantment.card, enchantment.number))
    if entity.zone != Zone.HAND:
        return mix(details, entity.owner)
    for other in members(world.entities, world.sides[entity.owner].zones[Zone.HAND]):
        tags |= world.cards[other.card].tags
    return mix(details, 2 + stats.place_of(world, slot) if tags & Tag.POSITIONAL else entity.owner)


@kernel
def own_details(world: World, slot: int) -> int:
    entity = world.entities[slot]
    details = entity.number << 32 ^ (entity.memory << 16 | entity.timer << 8 | entity.dents)
    return mix(details, entity.script << 16 | entity.second) if entity.second else details


@kernel
def choice_of(world: World, key: int) -> int:
    """The choice that has a legal key. Of like cards, the one that has been held longest."""
    if not _NAMES_AN_ENTITY >> world.stage & 1 or key == 0:
        return key
    if world.stage == Stage.CARD:
        candidates = world.sides[world.current].zones[Zone.HAND]
    elif world.stage <= Stage.TARGET and key < 1 << 14:
        candidates = stats.characters(world) | world.dormant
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
    kept = stats.kept_from(world, viewer)
    for index in bits(world.attached):
        enchantment = world.enchantments[index]
        if world.entities[enchantment.host].zone < Zone.SECRETS:
            memory = 0 if kept >> index & 1 else enchantment.memory
            identity = enchantment.card << 16 | entity_key(world, enchantment.host) << 1
            held = enchantment.number << 32 ^ memory << 16 ^ enchantment.attack
            key = wrapping_add(key, mix(identity | enchantment.owner, held))
    if stats.is_modern(world):
        key = mix(key, history_hash(world))
    key = mix(mix(key, side_hash(world.sides[0])), side_hash(world.sides[1]))
    key = mix(key, world.turn << 16 | world.fallen << 8 | world.stage << 1 | world.current)
    if Stage.KIND < world.stage < Stage.OFFER:
        picked = move.kind << 40 | move.option << 32 | entity_key(world, move.target)
        key = mix(mix(key, entity_key(world, move.source)), picked)
    return key


@kernel
def history_hash(world: World) -> int:
    key = world.past ^ world.rewinds
    for tally in range(TALLIES):
        both = world.sides[0].tallies[tally] << 16 | world.sides[1].tallies[tally]
        if both:
            key = mix(key, tally << 32 | both)
    return key


@kernel
def entity_hash(world: World, slot: int, viewer: int) -> int:
    entity = world.entities[slot]
    where = ((world.replaced | world.offered) >> slot & 1) << 8 | entity.zone << 1 | entity.owner
    if entity.zone >= Zone.SECRETS:
        known = viewer == entity.owner or (viewer != PUBLIC and entity.marks & Mark.REVEALED != 0)
        is_public = stats.card_of(world, slot).tags & Tag.STAYS != 0 and entity.zone == Zone.SECRETS
        digest = mix(where, entity.card << 16 | entity.cost & 0xFFFF if known or is_public else 0)
        if stats.is_modern(world) and (viewer == entity.owner or is_public):
            digest = mix(digest ^ card_details(world, slot), entity.attack << 32 ^ entity.health)
        return digest
    where |= entity.place << 12 if entity.zone == Zone.BOARD else 0
    status = entity.attacks << 16 | entity.spell_damage << 8 | entity.marks & _VISIBLE_MARKS
    digest = mix(entity.card << 48 | status << 16 | where, entity.keywords ^ entity.armor << 40)
    if stats.is_modern(world):
        digest = mix(digest, own_details(world, slot))
    return mix(digest ^ entity.damage, entity.attack << 32 ^ entity.health)


@kernel
def side_hash(side: Side) -> int:
    mana = side.mana << 15 | side.crystals << 10 | side.locked << 5 | side.overload
    played = min(side.cards_played, 255) << 8 | min(side.minions_played, 1)
    return side.fatigue << 44 | side.deck.count << 36 | played << 20 | mana
