"""Instructions: the verbs of card text. Each docstring names the operands a, b, c and d in turn."""

from playout.core.kernel import kernel
from playout.core.primitives import bits, members
from playout.games.hearthstone.rules import actions, chance, enchantments, stats
from playout.games.hearthstone.rules.codes import CardType, Keyword, Luck, Mark, Zone
from playout.games.hearthstone.rules.entities import (
    RIGHTMOST,
    create,
    put_on_board,
    reprint,
    reveal,
    set_aside,
    update_health,
)
from playout.games.hearthstone.rules.expressions import boosted, pick, select, value
from playout.games.hearthstone.rules.interpreter import perform
from playout.games.hearthstone.rules.tables import NO_CARD, Node, Op
from playout.games.hearthstone.rules.world import MAX_MANA, MAX_STAT, NOBODY, Frame, World


@kernel
def in_play(world: World, frame: Frame, selector: int) -> int:
    """The characters and weapons among those selected."""
    within = stats.characters(world) | stats.on_both_sides(world, Zone.WEAPON)
    return select(world, frame, selector, within)


@kernel
def on_board(world: World, frame: Frame, selector: int) -> int:
    return select(world, frame, selector, stats.minions(world))


@perform.case(Op.DAMAGE)
def damage(world: World, frame: Frame, step: Node) -> None:
    """Whom; how much, worked out for each; the dealer, if not the source; 1 if the next
    instruction is damage that lands with this, before any trigger.
    """
    land_damage(world, frame, step)
    while step.d:
        step = world.code[frame.next]
        frame.next += 1
        land_damage(world, frame, step)


@kernel
def land_damage(world: World, frame: Frame, step: Node) -> None:
    victims = in_play(world, frame, step.a)
    dealer = stats.first(value(world, frame, step.c)) if step.c else frame.source
    while victims:
        slot = stats.oldest(world, victims)
        victims ^= 1 << slot
        actions.deal_damage(world, dealer, slot, value(world, frame, step.b))


@perform.case(Op.HEAL)
def heal(world: World, frame: Frame, step: Node) -> None:
    """Whom; how much."""
    patients = in_play(world, frame, step.a)
    hurts = stats.side_has(world, frame.owner, Keyword.HEALING_HURTS) != 0
    amount = boosted(world, frame, value(world, frame, step.b), hurts)
    while patients:
        slot = stats.oldest(world, patients)
        patients ^= 1 << slot
        if hurts:
            actions.deal_damage(world, frame.source, slot, amount)
        else:
            actions.heal(world, slot, amount)


@perform.case(
    *(Op.DESTROY, Op.BUFF, Op.GRANT, Op.REMOVE, Op.ENCHANT, Op.SET_ATTACK, Op.DOUBLE_ATTACK),
    *(Op.SET_HEALTH, Op.SET_REMAINING_HEALTH, Op.SWAP_STATS, Op.ADD_SPELL_DAMAGE, Op.GAIN_ARMOR),
)
def change(world: World, frame: Frame, step: Node) -> None:
    """Whom; an amount, keywords or an enchantment; for a buff, the Health."""
    amount, health = value(world, frame, step.b), value(world, frame, step.c)
    for slot in bits(in_play(world, frame, step.a)):
        entity = world.entities[slot]
        match step.op:
            case Op.DESTROY:
                enchantments.destroy(world, slot)
            case Op.BUFF:
                enchantments.buff(world, slot, amount, health)
            case Op.GRANT:
                enchantments.grant(world, slot, amount)
            case Op.REMOVE:
                enchantments.remove(world, slot, amount)
            case Op.ENCHANT:
                enchantments.enchant(world, slot, amount, frame.owner)
            case Op.SET_ATTACK:
                enchantments.scale_attack(world, slot, 0, amount)
            case Op.DOUBLE_ATTACK:
                enchantments.scale_attack(world, slot, 2, 0)
            case Op.SET_HEALTH:
                enchantments.set_health(world, slot, amount)
            case Op.SET_REMAINING_HEALTH:
                entity.health = max(entity.health, amount)
                entity.damage = entity.health - amount
                update_health(world, slot)
            case Op.SWAP_STATS:
                attack = stats.attack_of(world, slot)
                enchantments.scale_attack(world, slot, 0, stats.health_of(entity))
                enchantments.set_health(world, slot, attack)
            case Op.ADD_SPELL_DAMAGE:
                entity.spell_damage = min(entity.spell_damage + amount, 100)
            case Op.GAIN_ARMOR:
                entity.armor = min(entity.armor + amount, MAX_STAT)


@perform.case(Op.SILENCE, Op.TAKE_CONTROL, Op.RETURN_TO_HAND)
def handle(world: World, frame: Frame, step: Node) -> None:
    """Which minions. They go in order of play, since there may not be room for all."""
    minions = on_board(world, frame, step.a)
    while minions:
        slot = stats.oldest(world, minions)
        minions ^= 1 << slot
        if step.op == Op.SILENCE:
            enchantments.silence(world, slot)
        elif step.op == Op.RETURN_TO_HAND:
            actions.return_to_hand(world, slot)
        elif world.entities[slot].owner != frame.owner:
            enchantments.change_sides(world, slot)


@perform.case(Op.EXPIRE)
def expire(world: World, frame: Frame, step: Node) -> None:
    """The enchantment whose trigger this is."""
    if frame.enchantment >= 0 and world.attached >> frame.enchantment & 1:
        enchantments.detach(world, frame.enchantment)


@perform.case(Op.ADD_COST)
def add_cost(world: World, frame: Frame, step: Node) -> None:
    """Which cards in hand; how much."""
    cards = select(world, frame, step.a, stats.on_both_sides(world, Zone.HAND))
    for entity in members(world.entities, cards):
        entity.cost += value(world, frame, step.b)
    world.stale = True


@perform.case(Op.TRANSFORM)
def transform(world: World, frame: Frame, step: Node) -> None:
    """Which characters or hero power; into which card."""
    within = stats.characters(world) | stats.on_both_sides(world, Zone.POWER)
    for slot in bits(select(world, frame, step.a, within)):
        enchantments.transform(world, slot, value(world, frame, step.b))


@perform.case(Op.BECOME_COPY)
def become_copy(world: World, frame: Frame, step: Node) -> None:
    """Which minions; of which other."""
    originals = on_board(world, frame, step.b)
    for slot in bits(on_board(world, frame, step.a) & ~originals if originals else 0):
        enchantments.become_copy(world, slot, stats.first(originals))


@perform.case(Op.SET_ASIDE)
def discard(world: World, frame: Frame, step: Node) -> None:
    """Which cards in hand, secrets or minions. They are shown, and do not die."""
    within = stats.on_both_sides(world, Zone.HAND) | stats.on_both_sides(world, Zone.SECRETS)
    for slot in bits(select(world, frame, step.a, within | stats.minions(world))):
        reveal(world, slot)
        enchantments.strip(world, slot)
        set_aside(world, slot)


@perform.case(Op.SHOW)
def show(world: World, frame: Frame, step: Node) -> None:
    """Which cards."""
    for slot in bits(value(world, frame, step.a)):
        reveal(world, slot)


@perform.case(Op.SUMMON)
def summon(world: World, frame: Frame, step: Node) -> None:
    """Which card; for which player; 1 to go left of a minion; that minion, if not the source."""
    player = frame.owner ^ step.b
    beside = stats.first(value(world, frame, step.d)) if step.d else frame.source
    place = place_beside(world, beside, player, step.c)
    frame.made = actions.summon(world, value(world, frame, step.a), player, place)


@kernel
def place_beside(world: World, slot: int, player: int, left: int) -> int:
    """Next to a minion of that player, or where it died; otherwise the right end."""
    entity = world.entities[slot]
    if entity.owner != player or stats.card_of(world, slot).type != CardType.MINION:
        return RIGHTMOST
    if entity.zone == Zone.BOARD:
        return entity.place + 1 - left
    return entity.place if entity.zone == Zone.ASIDE else RIGHTMOST


@perform.case(Op.SUMMON_COPY)
def summon_copy(world: World, frame: Frame, step: Node) -> None:
    """Of which minion."""
    original = stats.first(on_board(world, frame, step.a))
    frame.made = actions.recruit(world, world.entities[original].card, frame.owner, RIGHTMOST)
    if frame.made != NOBODY:
        enchantments.become_copy(world, frame.made, original)
        actions.announce_summon(world, frame.made)


@perform.case(Op.REVIVE)
def revive(world: World, frame: Frame, step: Node) -> None:
    """The source, which has died with Reborn."""
    dead = world.entities[frame.source]
    slot = actions.recruit(world, dead.card, frame.owner, dead.place)
    if slot != NOBODY:
        reprint(world, slot, frame.source)
        reborn = world.entities[slot]
        reborn.keywords &= ~Keyword.REBORN
        reborn.damage = reborn.health - 1
        update_health(world, slot)
        actions.announce_summon(world, slot)


@perform.case(Op.SWAP_WITH_HAND)
def swap_with_hand(world: World, frame: Frame, step: Node) -> None:
    """Which minion; for which card in its owner's hand."""
    leaving = stats.first(on_board(world, frame, step.a))
    owner, place = world.entities[leaving].owner, world.entities[leaving].place
    coming = stats.first(select(world, frame, step.b, world.sides[owner].zones[Zone.HAND]))
    if leaving != NOBODY and coming != NOBODY:
        reveal(world, coming)
        set_aside(world, coming)
        actions.return_to_hand(world, leaving)
        put_on_board(world, coming, owner, place)
        actions.announce_summon(world, coming)


@perform.case(Op.EQUIP)
def equip(world: World, frame: Frame, step: Node) -> None:
    """Which weapon."""
    frame.made = create(world, value(world, frame, step.a), frame.owner, Mark.REVEALED)
    if frame.made != NOBODY:
        actions.equip(world, frame.made)


@perform.case(Op.DRAW)
def draw(world: World, frame: Frame, step: Node) -> None:
    """Which player; an IN_DECK node, to draw only such a card."""
    player = frame.owner ^ step.a
    if not step.b:
        frame.made = actions.draw(world, player)
        return
    index = pick(world, world.sides[player].deck, 0, world.code[step.b])
    frame.made = actions.from_deck(world, player, index) if index >= 0 else NOBODY
    put_in_hand_unseen(world, frame, player)


@perform.case(Op.GIVE)
def give(world: World, frame: Frame, step: Node) -> None:
    """Which card; to which player; 1 if the other player cannot tell which it is."""
    player, card = frame.owner ^ step.b, value(world, frame, step.a)
    marks = 0 if step.c else Mark.REVEALED
    frame.made = create(world, card, player, marks) if card != NO_CARD else NOBODY
    put_in_hand_unseen(world, frame, player)


@kernel
def put_in_hand_unseen(world: World, frame: Frame, player: int) -> None:
    """The card just made, with its maker as the clue to what it is."""
    entity = world.entities[frame.made]
    if frame.made != NOBODY and not entity.marks & Mark.REVEALED:
        entity.maker = world.entities[frame.source].card
    actions.put_in_hand(world, frame.made, player)


@perform.case(Op.OFFER)
def offer(world: World, frame: Frame, step: Node) -> None:
    """How many cards off the deck, of which the player keeps one."""
    deck = world.sides[frame.owner].deck
    for _ in range(min(step.a, deck.count)):
        slot = actions.from_deck(world, frame.owner, chance.roll(world, Luck.DECK, deck.count))
        world.offered |= 1 << slot & world.used


@perform.case(Op.GAIN_MANA)
def gain_mana(world: World, frame: Frame, step: Node) -> None:
    """How much, to spend this turn."""
    side = world.sides[frame.owner]
    side.mana = min(side.mana + step.a, MAX_MANA)


@perform.case(Op.GAIN_CRYSTALS)
def gain_crystals(world: World, frame: Frame, step: Node) -> None:
    """How many empty ones; for which player. A loss takes the empty ones first."""
    side = world.sides[frame.owner ^ step.b]
    empty = max(side.crystals - side.mana, 0)
    side.crystals = max(min(side.crystals + step.a, MAX_MANA), 0)
    side.mana = max(side.mana + min(step.a + empty, 0), 0)


@perform.case(Op.COUNTER)
def counter(world: World, frame: Frame, step: Node) -> None:
    """The spell being played."""
    world.countered = True


@perform.case(Op.REDIRECT)
def redirect(world: World, frame: Frame, step: Node) -> None:
    """The new target of the attack or the spell."""
    target = stats.first(in_play(world, frame, step.a))
    if target:
        world.move.target = target
        if world.attacker != NOBODY:
            world.defender = target
