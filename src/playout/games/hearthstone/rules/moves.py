"""Making a move, one stage at a time."""

from playout.core.kernel import inlined, kernel
from playout.core.primitives import bits, popcount
from playout.games.hearthstone.rules import (
    actions,
    auras,
    chance,
    decks,
    history,
    instructions,
    legality,
    rewind,
    sequences,
    stats,
    steps,
    turns,
)
from playout.games.hearthstone.rules.codes import (
    Berth,
    CardType,
    Keyword,
    Kind,
    Luck,
    Mark,
    Source,
    Stage,
    Tag,
    Zone,
)
from playout.games.hearthstone.rules.entities import create, forget, move_to, set_aside
from playout.games.hearthstone.rules.events import MAX_TRIGGERS, push, turn_over_queued
from playout.games.hearthstone.rules.instructions.offers import accept
from playout.games.hearthstone.rules.interpreter import run
from playout.games.hearthstone.rules.tables import MAX_SIDEBOARD, Loadout, Tables
from playout.games.hearthstone.rules.world import MAX_MOVES, NOBODY, World

# The modules among these fill in `perform`.
__all__ = ["begin_game", "instructions", "is_over", "resolve", "sequences", "take", "turns"]

OPENING_HAND = 3  # and one more for the second player


@kernel
def is_over(world: World) -> bool:
    return world.fallen != 0 and not world.offered


@inlined
def take(world: World, choice: int) -> bool:
    """Take one of `legality.choices`. Says whether that completed a move, which is then made."""
    finished = take_unpriced(world, choice)
    auras.price_for_the_mover(world)
    return finished


@kernel
def take_unpriced(world: World, choice: int) -> bool:
    """The costs are left to be worked out."""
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
            take_offer(world, choice)
            return True
        case Stage.MULLIGAN:
            return take_mulligan(world, choice)
    world.stage = next_stage(world)
    if world.stage != Stage.KIND:
        return False
    world.moves += 1
    if stats.is_modern(world):
        bend_rules(world)
    begin(world, sequence_of(move.kind))
    return True


@kernel
def bend_rules(world: World) -> None:
    """Before a move is made."""
    move, card = world.move, stats.card_of(world, world.move.source)
    world.ending, world.rewound = world.moves >= MAX_MOVES, False
    may_rewind = move.kind == Kind.PLAY or move.kind == Kind.HERO_POWER
    if card.rewinds and may_rewind and not stats.has_rule(world, world.current, Keyword.NO_REWIND):
        rewind.remember(world, card.rewinds)
    if move.target != NOBODY and stats.has_rule(world, world.current, Keyword.RANDOM_TARGETS):
        targets = legality.targets(world)
        if move.kind == Kind.ATTACK:
            targets = stats.characters_of(world, 1 - world.current)
        move.target = chance.roll_among(world, Luck.EFFECT, targets)


@kernel
def take_offer(world: World, slot: int) -> None:
    world.offered, world.moves = 0, world.moves + 1
    if not world.rewinding:
        start = world.depth
        frame = world.stack[start - 1]
        world.triggers_left = MAX_TRIGGERS
        accept(world, frame, world.code[frame.next - 1], slot)
        turn_over_queued(world, start)
    elif world.rewinds and world.entities[slot].card == world.tables[0].timelines[rewind.REWIND]:
        rewinds = world.rewinds - 1
        rewind.load(world, world.before)
        world.rewinds, world.rewound = rewinds, True
        begin(world, sequence_of(world.move.kind))
        return
    else:
        world.rewinds, world.rewinding = 0, False
    resolve(world)


@kernel
def next_stage(world: World) -> int:
    """KIND if the move is complete."""
    move, stage = world.move, world.stage
    if move.kind == Kind.END_TURN:
        return Stage.KIND
    if move.source == NOBODY:
        is_on_board = move.kind == Kind.ATTACK or move.kind == Kind.ACTIVATE
        return Stage.ATTACKER if is_on_board else Stage.CARD
    if move.kind >= Kind.TRADE:
        return Stage.KIND
    if move.kind == Kind.ATTACK:
        return Stage.TARGET if stage < Stage.TARGET else Stage.KIND
    card = stats.card_of(world, move.source)
    if stage < Stage.OPTION and legality.has_options_for(card, move.kind):
        return Stage.OPTION
    text = legality.chosen_text(world)
    if stage < Stage.TARGET and text.targets:
        is_magic = card.type == CardType.SPELL or card.type == CardType.HERO_POWER
        if (is_magic and not text.tags & (Tag.MAY_LACK_TARGET | Tag.STAYS)) or legality.targets(
            world
        ):
            return Stage.TARGET
    takes_a_place = card.type == CardType.MINION or card.type == CardType.LOCATION
    if stage < Stage.POSITION and takes_a_place and move.kind == Kind.PLAY:
        return Stage.POSITION if legality.positions(world, move.source) != 1 else Stage.KIND
    return Stage.KIND


@kernel
def sequence_of(kind: int) -> int:
    match kind:
        case Kind.PLAY:
            return steps.PLAY
        case Kind.ATTACK:
            return steps.ATTACK
        case Kind.HERO_POWER | Kind.ACTIVATE:
            return steps.USE
        case Kind.TRADE:
            return steps.TRADE
        case Kind.PREPARE:
            return steps.PREPARE
    return steps.END_TURN


@kernel
def begin(world: World, sequence: int) -> None:
    move = world.move
    frame = push(world, sequence, world.current, move.source, move.target)
    frame.amount = world.entities[move.source].card
    resolve(world)


@kernel
def resolve(world: World) -> None:
    """Run the stack, to the end of the move or to a choice within it."""
    world.triggers_left = MAX_TRIGGERS if world.moves <= MAX_MOVES else 0
    world.dice.peeked, world.dice.probed = False, 0
    run(world)
    world.stage = Stage.OFFER if world.offered else Stage.KIND
    if not world.offered:
        forget_those_aside(world)
    elif stats.is_modern(world):
        auras.refresh_stats(world)


@kernel
def forget_those_aside(world: World) -> None:
    forget(world, stats.on_both_sides(world, Zone.ASIDE))
    world.gone = world.beside = world.rewinds = 0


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
        decks.insert(world, replaced, world.current, Berth.BACK)
        set_aside(world, replaced)
    world.replaced = 0
    forget_those_aside(world)
    if world.current == 0:
        world.current = 1
        auras.refresh(world)
    else:
        begin_first_turn(world)
    return True


@kernel
def begin_game(world: World, first: Loadout, second: Loadout, mulligan: bool) -> None:
    """Quests start in the hand."""
    world.tracking, world.format = True, first.format
    opener = int(goes_second(first, world.tables[0]) and not goes_second(second, world.tables[0]))
    for player in range(2):
        loadout, side = second if player else first, world.sides[player]
        side.card_class = world.cards[loadout.hero].card_class
        move_to(world, create(world, loadout.hero, player, Mark.REVEALED), player, Zone.HERO)
        move_to(world, create(world, loadout.power, player, Mark.REVEALED), player, Zone.POWER)
        side.deck.count = side.listed.count = loadout.size
        for index in range(loadout.size):
            side.deck.cards[index] = side.listed.cards[index] = loadout.deck[index]
        for index in range(loadout.size - 1, -1, -1):
            is_quest = world.cards[loadout.deck[index]].tags & Tag.QUEST != 0
            if is_quest and stats.count_in(world, player, Zone.HAND) < OPENING_HAND:
                actions.put_in_hand(world, decks.lift(world, player, index), player)
        for _ in range(OPENING_HAND + (player ^ opener) - stats.count_in(world, player, Zone.HAND)):
            actions.draw(world, player)
        decks.listen(world, player)
        for index in range(MAX_SIDEBOARD):
            if loadout.sideboard[index]:
                history.note(world, Source.SIDEBOARD, player, NOBODY, loadout.sideboard[index])
    world.stage = Stage.MULLIGAN
    if not mulligan:
        begin_first_turn(world)
    auras.refresh(world)


@kernel
def goes_second(loadout: Loadout, tables: Tables) -> bool:
    tags = 0
    for index in range(loadout.size if loadout.format else 0):
        tags |= tables.cards[loadout.deck[index]].tags
    return tags & Tag.GOES_SECOND != 0


@kernel
def begin_first_turn(world: World) -> None:
    """The first player goes second after all if that one was dealt the extra card."""
    hands = stats.count_in(world, 0, Zone.HAND), stats.count_in(world, 1, Zone.HAND)
    second = int(hands != (OPENING_HAND + 1, OPENING_HAND))
    actions.put_in_hand(world, create(world, world.tables[0].coin, second, Mark.REVEALED), second)
    world.current = second  # as if that player had just ended a turn
    begin(world, steps.BEGIN_GAME if stats.is_modern(world) else steps.START_TURN)
