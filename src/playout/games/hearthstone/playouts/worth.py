"""What things are worth to an amateur, in points. A mana buys about eight."""

from playout.core.kernel import inlined, kernel
from playout.core.primitives import bits, members, popcount
from playout.games.hearthstone.cards.categories import Category
from playout.games.hearthstone.rules import stats
from playout.games.hearthstone.rules.codes import CardType, Keyword, Zone
from playout.games.hearthstone.rules.tables import Card
from playout.games.hearthstone.rules.world import (
    MAX_BOARD,
    MAX_HAND,
    MAX_MANA,
    NOBODY,
    Entity,
    World,
)

STAT = 4  # a point of a minion's Attack or Health
BODY = 4  # being a minion at all
ABILITY = 4  # a keyword, or having triggers or auras
WOUND = 2  # a point of damage that does not kill, or of healing
STRIKE = 3  # a point of Attack that is used once
CARD = 12  # in hand
CRYSTAL = 14
BOON = 12
UNFORESEEN_MINION = 24
GAME = 10_000

LOW_HEALTH, DIRE_HEALTH = 15, 8
HUGE = 1000  # larger stats count as this, so that sums stay small

ASSETS = (
    Keyword.TAUNT
    | Keyword.WINDFURY
    | Keyword.DIVINE_SHIELD
    | Keyword.STEALTH
    | Keyword.POISONOUS
    | Keyword.LIFESTEAL
    | Keyword.REBORN
    | Keyword.FREEZES
)


@inlined
def of_minion(minion: Entity) -> int:
    size = minion.attack + minion.aura_attack + stats.health_of(minion)
    abilities = popcount(minion.keywords & ASSETS) + int(minion.events != 0)
    return BODY + STAT * min(size, HUGE) + ABILITY * abilities


@kernel
def of_printed(card: Card) -> int:
    """A minion, as it is summoned."""
    abilities = popcount(card.keywords & ASSETS) + int(card.events != 0)
    return BODY + STAT * (card.attack + card.health) + ABILITY * abilities


@kernel
def of_weapon(weapon: Entity) -> int:
    return STRIKE * min(weapon.attack * stats.health_of(weapon), HUGE)


@inlined
def life_of(hero: Entity) -> int:
    return stats.health_of(hero) + hero.armor


@inlined
def of_life(world: World, hero: Entity, left: int) -> int:
    """A point of it, with so much left. The mover fears for its own more than it covets."""
    if left > LOW_HEALTH:
        return 2
    return 8 if left <= DIRE_HEALTH and hero.owner == world.current else 3


@inlined
def dies_of(minion: Entity, damage: int) -> bool:
    safe = stats.has(minion, Keyword.DIVINE_SHIELD | Keyword.IMMUNE)
    return damage >= stats.health_of(minion) and not safe


@inlined
def of_damage(world: World, victim: Entity, damage: int) -> int:
    """What the victim's owner loses."""
    if damage <= 0 or stats.has(victim, Keyword.IMMUNE):
        return 0
    if victim.zone == Zone.HERO:
        left = life_of(victim) - damage
        if left <= 0:
            return 2 * GAME if victim.owner == world.current else GAME
        return min(damage, HUGE) * of_life(world, victim, left)
    if victim.keywords & Keyword.DIVINE_SHIELD:
        return ABILITY
    return of_minion(victim) if damage >= stats.health_of(victim) else WOUND * min(damage, HUGE)


@inlined
def of_touch(world: World, category: int, slot: int, first: int, second: int) -> int:
    """What the mover gains by an impact on a character or a weapon."""
    entity = world.entities[slot]
    if category <= Category.AREA:
        gain = -of_damage(world, entity, first)
    elif category == Category.COPY:
        return of_minion(entity)
    elif category <= Category.GRANT or category == Category.BOON:
        gain = of_help(world, category, slot, first, second)
    else:
        gain = -of_harm(world, category, slot, first)
    return gain if entity.owner == world.current else -gain


@inlined
def of_help(world: World, category: int, slot: int, first: int, second: int) -> int:
    """What the entity's owner gains."""
    entity = world.entities[slot]
    match category:
        case Category.HEAL:
            each = of_life(world, entity, life_of(entity)) if entity.zone == Zone.HERO else STRIKE
            return min(first, entity.damage) * each
        case Category.ARMOR:
            return first * of_life(world, entity, life_of(entity))
        case Category.BUFF:
            return STAT * (first + second) + min(first, 1) * strikes_left(world, slot)
        case Category.RALLY:
            return STRIKE * first * strikes_left(world, slot)
        case Category.GRANT:
            gained = popcount(first & ~stats.keywords_of(entity))
            return gained * (ABILITY + min(stats.attack_of(world, slot), HUGE))
    return BOON


@kernel
def of_harm(world: World, category: int, slot: int, amount: int) -> int:
    """What the entity's owner loses."""
    entity = world.entities[slot]
    if entity.zone == Zone.WEAPON:
        return of_weapon(entity)
    if entity.zone == Zone.HERO:
        return of_harm_to_hero(world, category, entity, amount)
    attack, whole = min(stats.attack_of(world, slot), HUGE), of_minion(entity)
    match category:
        case Category.FREEZE:
            return 0 if stats.has(entity, Keyword.FROZEN) else WOUND * attack
        case Category.SET_ATTACK:
            return STAT * (attack - min(amount, HUGE))
        case Category.SET_HEALTH if amount > 0:
            return STAT * (min(stats.health_of(entity), HUGE) - min(amount, HUGE))
        case Category.SILENCE:
            card = world.cards[entity.card]
            plain = card.attack + entity.aura_attack + min(card.health, stats.health_of(entity))
            return 2 * (whole - BODY - STAT * plain)
        case Category.TRANSFORM:
            return whole - (of_printed(world.cards[amount]) if amount else UNFORESEEN_MINION)
        case Category.STEAL:
            return 2 * whole
        case Category.BOUNCE:
            return whole - CARD
    return whole


@kernel
def of_harm_to_hero(world: World, category: int, hero: Entity, amount: int) -> int:
    health = stats.health_of(hero)
    match category:
        case Category.DESTROY:
            return of_damage(world, hero, life_of(hero))
        case Category.TRANSFORM:
            amount = world.cards[amount].health
        case Category.FREEZE:
            return WOUND * min(world.entities[stats.weapon_of(world, hero.owner)].attack, HUGE)
    return min(health - amount, HUGE) * of_life(world, hero, min(health, amount))


@kernel
def of_fortune(world: World, category: int, player: int, amount: int, times: int) -> int:
    """What a player gains by an impact on that player."""
    side, held = world.sides[player], stats.count_in(world, player, Zone.HAND)
    match category:
        case Category.DRAW:
            drawn = min(times, side.deck.count)
            tired, kept = times - drawn, min(drawn, MAX_HAND - 1 - held)
            fatigue = tired * side.fatigue + tired * (tired + 1) // 2
            hero = world.entities[stats.hero_of(world, player)]
            return CARD * kept - of_damage(world, hero, fatigue)
        case Category.GIVE:
            return CARD * min(times, MAX_HAND - held)
        case Category.DISCARD:
            return -CARD * min(amount * times, held - 1)
        case Category.SUMMON:
            each = of_printed(world.cards[amount]) if amount else UNFORESEEN_MINION
            return each * min(times, free_places(world, player))
        case Category.EQUIP:
            return of_equipping(world, player, world.cards[amount])
    return CRYSTAL * min(amount * times, MAX_MANA - 1 - side.crystals)


@kernel
def of_equipping(world: World, player: int, weapon: Card) -> int:
    """An amateur keeps the weapon in hand, however good the next one is."""
    held = stats.weapon_of(world, player)
    if held != NOBODY:
        return -of_weapon(world.entities[held])
    return STRIKE * weapon.attack * weapon.health


@kernel
def of_mana(world: World, cards: int, extra: int) -> int:
    """Nothing, unless it brings one of these cards within reach."""
    mana, best = world.sides[world.current].mana, 0
    for entity in members(world.entities, cards):
        cost = stats.cost_of(entity)
        fits = world.cards[entity.card].type != CardType.MINION or stats.has_room(
            world, world.current
        )
        if mana < cost <= min(mana + extra, MAX_MANA) and fits:
            best = max(best, cost - mana)
    return CARD * best


@inlined
def strikes_left(world: World, slot: int) -> int:
    """How often a character can still attack this turn, if it has any Attack."""
    entity = world.entities[slot]
    stopped = stats.has(entity, Keyword.FROZEN | Keyword.CANT_ATTACK)
    if entity.owner != world.current or entity.zone > Zone.BOARD or stopped:
        return 0
    if not stats.has_attack_left(world, slot):
        return 0
    weapon = world.entities[stats.wielded_by(world, slot)]
    twice = stats.has(entity, Keyword.WINDFURY) or stats.has(weapon, Keyword.WINDFURY)
    return 2 if twice and not entity.attacks and stats.health_of(weapon) != 1 else 1


@kernel
def threat_from(world: World, player: int) -> int:
    """The damage that the waiting player's board and weapon could deal next turn."""
    zones, total = world.sides[player].zones, 0
    for slot in bits(zones[Zone.BOARD] & ~world.dormant | zones[Zone.WEAPON]):
        entity = world.entities[slot]
        if not stats.has(entity, Keyword.FROZEN | Keyword.CANT_ATTACK):
            total += entity.attack + entity.aura_attack << int(stats.has(entity, Keyword.WINDFURY))
    return total


@kernel
def free_places(world: World, player: int) -> int:
    return MAX_BOARD - stats.count_in(world, player, Zone.BOARD)
