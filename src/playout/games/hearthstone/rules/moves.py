"""Making a move, one stage at a time."""

from playout.core.kernel import kernel
from playout.core.primitives import bits, popcount
from playout.games.hearthstone.rules import actions, effects, legality, sequences, stats
from playout.games.hearthstone.rules.codes import CardType, Kind, Mark, Stage, Zone
from playout.games.hearthstone.rules.entities import add_card, create, move_to, set_aside
from playout.games.hearthstone.rules.events import MAX_TRIGGERS, push
from playout.games.hearthstone.rules.interpreter import run
from playout.games.hearthstone.rules.tables import Loadout
from playout.games.hearthstone.rules.world import NOBODY, World

__all__ = ["begin_game", "effects", "is_over", "resolve", "take"]  # `effects` fills in `perform`

OPENING_HAND = 3  # and one more for the second player


@kernel
def is_over(world: World) -> bool:
    return world.fallen != 0 and not world.offered


@kernel
def take(world: World, choice: int) -> bool:
    """Take one of `legality.choices`. Says whether that completed a move, which is then made."""
    move = world.move
    match world.stage:
        case Stage.KIND:
            move.kind, move.option, move.position = choice, 0, 0
            move.source = stats.power_of(world, world.current) if choice == Kind.HERO_POWER else 0
            move.target = NOBODY
        case Stage.CARD | Stage.ATTACKER:
            move.source = choice
        case Stage.OPTION:
            move.option = choice
        case Stage.TARGET:
            move.target = choice
        case Stage.POSITION:
            move.position = choice
        case Stage.OFFER:
            world.offered = 0
            actions.put_in_hand(world, choice, world.current)
            resolve(world)
            return True
        case Stage.MULLIGAN:
            return take_mulligan(world, choice)
    world.stage = next_stage(world)
    if world.stage != Stage.KIND:
        return False
    begin(world, sequence_of(move.kind))
    return True


@kernel
def next_stage(world: World) -> int:
    """KIND if the move is complete."""
    move, stage = world.move, world.stage
    if move.kind == Kind.END_TURN:
        return Stage.KIND
    if move.source == NOBODY:
        return Stage.CARD if move.kind == Kind.PLAY else Stage.ATTACKER
    if move.kind == Kind.ATTACK:
        return Stage.TARGET if stage < Stage.TARGET else Stage.KIND
    card = stats.card_of(world, move.source)
    if stage < Stage.OPTION and card.option_count:
        return Stage.OPTION
    if stage < Stage.TARGET and legality.chosen_text(world).targets:
        must_have_one = card.type == CardType.SPELL or card.type == CardType.HERO_POWER
        if must_have_one or legality.targets(world):
            return Stage.TARGET
    takes_a_place = card.type == CardType.MINION or card.type == CardType.LOCATION
    if stage < Stage.POSITION and takes_a_place and world.sides[world.current].zones[Zone.BOARD]:
        return Stage.POSITION
    return Stage.KIND


@kernel
def sequence_of(kind: int) -> int:
    match kind:
        case Kind.PLAY:
            return sequences.PLAY
        case Kind.ATTACK:
            return sequences.ATTACK
        case Kind.HERO_POWER:
            return sequences.USE_POWER
    return sequences.END_TURN


@kernel
def begin(world: World, sequence: int) -> None:
    move = world.move
    frame = push(world, sequence, world.current, move.source, move.target)
    frame.amount = world.entities[move.source].card
    resolve(world)


@kernel
def resolve(world: World) -> None:
    """Run the stack, to the end of the move or to a choice within it."""
    world.triggers_left = MAX_TRIGGERS
    run(world)
    world.stage = Stage.OFFER if world.offered else Stage.KIND
    if not world.offered:
        forget_those_aside(world)


@kernel
def forget_those_aside(world: World) -> None:
    aside = stats.on_both_sides(world, Zone.ASIDE)
    world.used &= ~aside
    world.under_auras &= ~aside
    world.sides[0].zones[Zone.ASIDE] = world.sides[1].zones[Zone.ASIDE] = 0


@kernel
def take_mulligan(world: World, slot: int) -> bool:
    """The new cards are drawn before the old ones go back."""
    if slot != NOBODY:
        world.replaced |= 1 << slot
        return False
    deck = world.sides[world.current].deck
    for _ in range(min(popcount(world.replaced), deck.count)):
        actions.draw(world, world.current)
    for replaced in bits(world.replaced):
        add_card(deck, world.entities[replaced].card)
        set_aside(world, replaced)
    world.replaced = 0
    forget_those_aside(world)
    if world.current == 0:
        world.current = 1
    else:
        begin_first_turn(world)
    return True


@kernel
def begin_game(world: World, first: Loadout, second: Loadout, mulligan: bool) -> None:
    world.tracking = True
    for player in range(2):
        loadout, side = second if player else first, world.sides[player]
        side.card_class = world.cards[loadout.hero].card_class
        move_to(world, create(world, loadout.hero, player, Mark.REVEALED), player, Zone.HERO)
        move_to(world, create(world, loadout.power, player, Mark.REVEALED), player, Zone.POWER)
        side.deck.count = side.listed.count = loadout.size
        for index in range(loadout.size):
            side.deck.cards[index] = side.listed.cards[index] = loadout.deck[index]
        for _ in range(OPENING_HAND + player):
            actions.draw(world, player)
    world.stage = Stage.MULLIGAN
    if not mulligan:
        begin_first_turn(world)


@kernel
def begin_first_turn(world: World) -> None:
    actions.put_in_hand(world, create(world, world.tables[0].coin, 1, Mark.REVEALED), 1)
    world.current = 1  # as if the second player had just ended a turn
    begin(world, sequences.START_TURN)
