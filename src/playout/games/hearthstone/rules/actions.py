"""The things that happen in a game, each with the events that it causes."""

from playout.core.kernel import kernel
from playout.core.primitives import bits
from playout.games.hearthstone.rules import auras, chance, enchantments, stats
from playout.games.hearthstone.rules.codes import Event, Keyword, Luck, Mark, Zone
from playout.games.hearthstone.rules.entities import (
    create,
    move_to,
    put_on_board,
    reprint,
    reveal,
    set_aside,
    take_card,
    update_health,
)
from playout.games.hearthstone.rules.events import announce, push, queue, sort_queued
from playout.games.hearthstone.rules.tables import NO_CARD, REBIRTH
from playout.games.hearthstone.rules.world import MAX_HAND, MAX_STAT, NOBODY, World

_ON_DAMAGE = Keyword.POISONOUS | Keyword.FREEZES | Keyword.LIFESTEAL


@kernel
def deal_damage(world: World, dealer: int, slot: int, amount: int) -> None:
    victim = world.entities[slot]
    if amount <= 0 or stats.has(victim, Keyword.IMMUNE):
        return
    if victim.keywords & Keyword.DIVINE_SHIELD:
        enchantments.remove(world, slot, Keyword.DIVINE_SHIELD)
        return
    health = stats.health_of(victim)
    fatal = victim.zone == Zone.HERO and amount >= health + victim.armor
    if fatal and announce(world, Event.FATAL_DAMAGE, slot, dealer, amount):
        return
    absorbed = min(victim.armor, amount)
    victim.armor -= absorbed
    if stats.has(victim, Keyword.KEEPS_ONE_HEALTH):
        victim.damage += max(min(amount - absorbed, health - 1), 0)
    else:
        victim.damage = min(victim.damage + amount - absorbed, 2 * MAX_STAT)
    update_health(world, slot)
    announce(world, Event.DAMAGE, slot, dealer, amount)
    weapon = world.entities[stats.wielded_by(world, dealer)]
    keywords = stats.keywords_of(world.entities[dealer]) | stats.keywords_of(weapon)
    if keywords & _ON_DAMAGE and dealer != NOBODY:
        afflict(world, dealer, keywords, slot, amount)


@kernel
def afflict(world: World, dealer: int, keywords: int, slot: int, amount: int) -> None:
    """What a dealer's keywords add to its damage."""
    if keywords & Keyword.POISONOUS and world.entities[slot].zone == Zone.BOARD:
        enchantments.destroy(world, slot)
    if keywords & Keyword.FREEZES:
        enchantments.grant(world, slot, Keyword.FROZEN)
    if keywords & Keyword.LIFESTEAL:
        owner = world.entities[dealer].owner
        if stats.side_has(world, owner, Keyword.HEALING_HURTS):
            deal_damage(world, NOBODY, stats.hero_of(world, owner), amount)
        else:
            heal(world, stats.hero_of(world, owner), amount)


@kernel
def heal(world: World, slot: int, amount: int) -> None:
    entity = world.entities[slot]
    restored = min(amount, entity.damage)
    if restored > 0:
        entity.damage -= restored
        update_health(world, slot)
        announce(world, Event.HEAL, slot, NOBODY, restored)


@kernel
def draw(world: World, player: int) -> int:
    """The card drawn, even if it is burned; NOBODY after fatigue."""
    side = world.sides[player]
    if not side.deck.count:
        side.fatigue += 1
        deal_damage(world, NOBODY, stats.hero_of(world, player), side.fatigue)
        return NOBODY
    slot = from_deck(world, player, chance.roll(world, Luck.DECK, side.deck.count))
    put_in_hand(world, slot, player)
    return slot


@kernel
def from_deck(world: World, player: int, index: int) -> int:
    return create(world, take_card(world.sides[player].deck, index), player, Mark.FROM_DECK)


@kernel
def put_in_hand(world: World, slot: int, player: int) -> None:
    """A card that finds the hand full is burned for all to see."""
    if slot == NOBODY:
        return
    if stats.count_in(world, player, Zone.HAND) < MAX_HAND:
        move_to(world, slot, player, Zone.HAND)
    else:
        reveal(world, slot)


@kernel
def return_to_hand(world: World, slot: int) -> None:
    """A minion that finds the hand full is destroyed."""
    entity = world.entities[slot]
    if stats.count_in(world, entity.owner, Zone.HAND) == MAX_HAND:
        enchantments.destroy(world, slot)
        return
    enchantments.strip(world, slot)
    reprint(world, slot, slot)
    entity.marks &= ~Mark.ASLEEP
    entity.attacks = 0
    move_to(world, slot, entity.owner, Zone.HAND)


@kernel
def summon(world: World, card: int, player: int, place: int) -> int:
    """The new minion, or NOBODY if there is no room or no card."""
    slot = recruit(world, card, player, place)
    if slot != NOBODY:
        announce_summon(world, slot)
    return slot


@kernel
def recruit(world: World, card: int, player: int, place: int) -> int:
    """The first half of a summon, which nothing has heard of yet."""
    if card == NO_CARD or not stats.has_room(world, player):
        return NOBODY
    slot = create(world, card, player, Mark.REVEALED)
    if slot != NOBODY:
        put_on_board(world, slot, player, place)
    return slot


@kernel
def announce_summon(world: World, slot: int) -> None:
    auras.refresh(world)
    announce(world, Event.SUMMON, slot, NOBODY, 0)
    announce(world, Event.AFTER_SUMMON, slot, NOBODY, 0)


@kernel
def equip(world: World, slot: int) -> None:
    owner = world.entities[slot].owner
    old = world.sides[owner].zones[Zone.WEAPON]
    if old:
        bury(world, old)
    move_to(world, slot, owner, Zone.WEAPON)


@kernel
def settle(world: World) -> None:
    """Between two phases: work out auras, and then remove the dead, all at once."""
    auras.refresh(world)
    heroes = stats.on_both_sides(world, Zone.HERO)
    for hero in bits(world.dying & heroes):
        world.fallen |= 1 << world.entities[hero].owner
    world.dying &= ~heroes
    if world.dying:
        bury(world, world.dying)


@kernel
def bury(world: World, dead: int) -> None:
    """None of the dead hears of another's death. Their auras last until the next phase.

    Reborn comes after all that the deaths trigger.
    """
    rattling, rest, reborn = dead & world.listeners[Event.DEATHRATTLE], dead, 0
    while rest:
        slot = stats.oldest(world, rest)
        rest ^= 1 << slot
        set_aside(world, slot)
    while dead:
        slot = stats.oldest(world, dead)
        dead ^= 1 << slot
        start = world.depth
        if rattling >> slot & 1:
            queue(world, Event.DEATHRATTLE, 1 << slot, slot, NOBODY, 0)
        if world.listeners[Event.DEATH]:
            queue(world, Event.DEATH, world.listeners[Event.DEATH], slot, NOBODY, 0)
        sort_queued(world, start)
        enchantments.strip(world, slot)
        reborn |= int(stats.has(world.entities[slot], Keyword.REBORN)) << slot
    while reborn:
        slot = stats.oldest(world, reborn)
        reborn ^= 1 << slot
        push(world, REBIRTH, world.entities[slot].owner, slot, NOBODY)
