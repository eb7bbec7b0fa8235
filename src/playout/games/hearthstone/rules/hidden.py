"""What a player cannot see: erasing it, and dealing it afresh from what was seen.

`conceal` replaces every hidden card with UNKNOWN_CARD, so `sample` cannot read the real ones.
"""

from playout.core.kernel import kernel
from playout.core.primitives import bits, members, popcount
from playout.core.random import below, random_bit
from playout.games.hearthstone.rules import auras, stats
from playout.games.hearthstone.rules.codes import Mark, Zone
from playout.games.hearthstone.rules.entities import add_card, print_card, take_card, update
from playout.games.hearthstone.rules.events import prepare
from playout.games.hearthstone.rules.expressions import fits, pick, value
from playout.games.hearthstone.rules.tables import NO_CARD, UNKNOWN_CARD, Expr, Node
from playout.games.hearthstone.rules.world import NOBODY, Cards, Frame, Side, World

TRIES = 64  # at guessing a card that breaks no limit


@kernel
def unseen_by(world: World, viewer: int) -> int:
    """The entities whose cards a player does not know."""
    zones, found = world.sides[1 - viewer].zones, 0
    for slot in bits(zones[Zone.HAND] | zones[Zone.SECRETS] | zones[Zone.ASIDE] & world.offered):
        found |= int(world.entities[slot].marks & Mark.REVEALED == 0) << slot
    return found


@kernel
def conceal(world: World, viewer: int) -> None:
    """The order of the viewer's own deck goes too."""
    world.tracking = False
    for slot in bits(unseen_by(world, viewer)):
        become(world, slot, UNKNOWN_CARD)
    for slot in bits(stats.on_both_sides(world, Zone.SECRETS)):
        update(world, slot)
    theirs, ours = world.sides[1 - viewer].deck, world.sides[viewer].deck
    for index in range(theirs.count):
        theirs.cards[index] = UNKNOWN_CARD
    for last in range(1, ours.count):
        while last > 0 and ours.cards[last] < ours.cards[last - 1]:
            ours.cards[last], ours.cards[last - 1] = ours.cards[last - 1], ours.cards[last]
            last -= 1
    auras.refresh(world)


@kernel
def become(world: World, slot: int, card: int) -> None:
    """A change of cost is public, so it stays."""
    entity = world.entities[slot]
    change = entity.cost - world.cards[entity.card].cost
    print_card(world, slot, card)
    entity.cost += change
    update(world, slot)


@kernel
def sample(world: World, viewer: int) -> None:
    """The viewer's own deck may be unknown too, as when a position comes from a log.

    Any other unknown card of theirs stays so, or they would gain moves that they do not have.
    """
    deal(world, viewer, 0)
    deal(world, 1 - viewer, unseen_by(world, viewer))
    auras.refresh(world)


@kernel
def deal(world: World, player: int, unknown: int) -> None:
    """Secrets first and cards with a clue next, since they have the fewest candidates."""
    side = world.sides[player]
    zones = side.zones
    if not unknown and not copies_in(side.deck, UNKNOWN_CARD):
        return
    stock, taken = Cards(), Cards()
    take_stock(world, player, stock, taken)
    deal_secrets(world, player, unknown & zones[Zone.SECRETS], stock, taken)
    for has_clue in (True, False):
        for slot in bits(unknown & ~zones[Zone.SECRETS]):
            if (world.entities[slot].maker != NO_CARD) == has_clue:
                become(world, slot, card_for(world, slot, stock, taken))
    for index in range(side.deck.count):
        if side.deck.cards[index] == UNKNOWN_CARD:
            side.deck.cards[index] = next_card(world, side, stock, taken, world.code[0])


@kernel
def take_stock(world: World, player: int, stock: Cards, taken: Cards) -> None:
    """Split a player's starting cards into those still to place and those accounted for."""
    side = world.sides[player]
    for index in range(side.listed.count):
        add_card(stock, side.listed.cards[index])
    for index in range(side.seen.count):
        account_for(side.seen.cards[index], stock, taken)
    for index in range(side.deck.count):
        account_for(side.deck.cards[index], stock, taken)
    held = side.zones[Zone.HAND] | side.zones[Zone.SECRETS] | side.zones[Zone.ASIDE] & world.offered
    for entity in members(world.entities, held):
        if entity.marks & (Mark.FROM_DECK | Mark.REVEALED) == Mark.FROM_DECK:
            account_for(entity.card, stock, taken)


@kernel
def account_for(card: int, stock: Cards, taken: Cards) -> None:
    if card != UNKNOWN_CARD:
        add_card(taken, card)
        for index in range(stock.count):
            if stock.cards[index] == card:
                take_card(stock, index)
                return


@kernel
def copies_in(pile: Cards, card: int) -> int:
    count = 0
    for index in range(pile.count):
        count += pile.cards[index] == card
    return count


@kernel
def deal_secrets(world: World, player: int, slots: int, stock: Cards, taken: Cards) -> None:
    """All differ, so the one with the fewest candidates goes first."""
    used = 0
    for entity in members(world.entities, world.sides[player].zones[Zone.SECRETS] & ~slots):
        used |= secret_bit(world, entity.card)
    while slots:
        slot, fewest = NOBODY, 0
        for other in bits(slots):
            candidates = secrets_for(world, other, used, stock, taken)
            if slot == NOBODY or popcount(candidates) < popcount(fewest):
                slot, fewest = other, candidates
        slots ^= 1 << slot
        card = secret_among(world, fewest, world.entities[slot].marks & Mark.FROM_DECK, stock)
        if world.entities[slot].marks & Mark.FROM_DECK:
            account_for(card, stock, taken)
        used |= secret_bit(world, card)
        become(world, slot, card)


@kernel
def secret_bit(world: World, card: int) -> int:
    secret = world.cards[card].secret
    return 1 << secret if secret >= 0 else 0


@kernel
def secrets_for(world: World, slot: int, used: int, stock: Cards, taken: Cards) -> int:
    """Those that a hidden secret may be. One from a deck is on its list, if any there fits."""
    entity, tables = world.entities[slot], world.tables[0]
    allowed = (1 << tables.secret_count) - 1 & ~entity.ruled_out & ~used
    if not entity.marks & Mark.FROM_DECK:
        return allowed
    listed = 0
    for index in range(stock.count):
        listed |= secret_bit(world, stock.cards[index])
    if allowed & listed:
        return allowed & listed
    for index in bits(allowed):
        card = tables.secrets[index]
        if copies_in(taken, card) >= world.cards[card].copies:
            allowed ^= 1 << index
    return allowed


@kernel
def secret_among(world: World, allowed: int, from_deck: int, stock: Cards) -> int:
    """If no modelled secret fits, it stays unknown and does nothing."""
    listed = 0
    for index in range(stock.count if from_deck else 0):
        listed |= int(secret_bit(world, stock.cards[index]) & allowed != 0) << index
    if listed:
        return stock.cards[random_bit(world.rng, listed)]
    return world.tables[0].secrets[random_bit(world.rng, allowed)] if allowed else UNKNOWN_CARD


@kernel
def card_for(world: World, slot: int, stock: Cards, taken: Cards) -> int:
    """A card from the deck, of the kind that its maker draws; or one that its maker could make."""
    entity = world.entities[slot]
    side, maker = world.sides[entity.owner], world.cards[entity.maker]
    if entity.marks & Mark.FROM_DECK:
        return next_card(world, side, stock, taken, world.code[maker.seeks])
    frame = Frame()
    prepare(frame, entity.owner, NOBODY, NOBODY)
    card = value(world, frame, maker.makes)
    return card if card > UNKNOWN_CARD else guess(world, side, Cards(), world.code[0])


@kernel
def next_card(world: World, side: Side, stock: Cards, taken: Cards, wanted: Node) -> int:
    if wanted.op == Expr.IN_DECK:
        index = pick(world, stock, 0, wanted)
    else:
        index = below(world.rng, stock.count) if stock.count else -1
    card = take_card(stock, index) if index >= 0 else guess(world, side, taken, wanted)
    add_card(taken, card)
    return card


@kernel
def guess(world: World, side: Side, taken: Cards, wanted: Node) -> int:
    """A plausible card for a class, of which the deck can still hold a copy."""
    pool, card = world.tables[0].pools[side.card_class], UNKNOWN_CARD
    for _ in range(TRIES if wanted.op != Expr.IN_DECK else TRIES * TRIES):
        card = pool.cards[below(world.rng, pool.count)]
        if fits(world, card, wanted) and copies_in(taken, card) < world.cards[card].copies:
            break
    return card
