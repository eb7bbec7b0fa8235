"""The rules of Hearthstone, as the kernels of the Game contract. The engine names no card.

From the ground up: `world` and `tables` are the data; `stats`, `chance`, `entities`, `history`,
`expressions`, `events`, `enchantments`, `decks`, `piles`, `auras`, `combat`, `mana` and `actions`
work on it; `interpreter`, `instructions`, `sequences` and `turns` run code; `legality`, `moves` and
`rewind` are the players' part; `hidden` and `keys` are what they know.
"""

from playout.core.contract import OVER, Step, Values
from playout.core.kernel import kernel
from playout.core.primitives import bits, copy_bytes, pointer_to
from playout.core.random import Rng, below, random_bit
from playout.core.record import Span, i32, size_of
from playout.games.hearthstone.rules import auras, hidden, keys, legality, moves, rewind
from playout.games.hearthstone.rules.codes import Kind, Stage, Zone
from playout.games.hearthstone.rules.tables import Tables
from playout.games.hearthstone.rules.world import HISTORY_OFFSET, Deed, World

MAX_CHOICES = 32

_DEED_SIZE = size_of(Deed)


@kernel
def bind(world: World, tables: Tables) -> None:
    world.tables, world.cards, world.code = pointer_to(tables), tables.cards, tables.code


@kernel
def start(world: World, rng: Rng, tables: Tables) -> None:
    bind(world, tables)
    first, second = 0, 1
    if tables.draws_loadouts:
        first = below(rng, tables.loadout_count)
        second = first - first % tables.league_size + below(rng, tables.league_size)
    world.rng.state = rng.state
    moves.begin_game(world, tables.loadouts[first], tables.loadouts[second], tables.mulligan)
    hand_back(world, rng)


@kernel
def hand_back(world: World, rng: Rng) -> None:
    """Return the generator that the world borrowed, leaving no trace of the future in it."""
    rng.state, world.rng.state = world.rng.state, 0


@kernel
def to_move(world: World) -> int:
    return OVER if moves.is_over(world) else world.current


@kernel
def legal_moves(world: World, found: Span[i32], tables: Tables) -> int:
    """Like cards in hand are one move."""
    bind(world, tables)
    count = 0
    for choice in bits(legality.choices(world)):
        found[count] = keys.choice_key(world, choice)
        index = 0
        while found[index] != found[count]:
            index += 1
        count += index == count
    return count


@kernel
def apply(world: World, key: int, rng: Rng, tables: Tables) -> int:
    bind(world, tables)
    world.rng.state = rng.state
    secrets = world.sides[1 - world.current].zones[Zone.SECRETS]
    finished = moves.take(world, keys.choice_of(world, key))
    certain = world.rng.state == rng.state and not secrets and not (finished and world.dice.peeked)
    hand_back(world, rng)
    return Step.UNFINISHED if not finished else Step.PLAIN if certain else Step.CHANCE


@kernel
def returns(world: World, values: Values) -> None:
    values.of[0] = (world.fallen >> 1) - (world.fallen & 1)
    values.of[1] = -values.of[0] + 0.0


@kernel
def copy(target: World, source: World) -> None:
    copy_bytes(target, source, HISTORY_OFFSET + source.deed_count * _DEED_SIZE)
    for index in range(source.depth):
        target.stack[index] = source.stack[index]
    if source.rewinds:
        target.before = source.before


@kernel
def key(world: World, viewer: int) -> int:
    return keys.position_key(world, viewer)


@kernel
def conceal(world: World, viewer: int, tables: Tables) -> None:
    bind(world, tables)
    hidden.conceal(world, viewer)
    if world.rewinds:
        rewind.step_back(world)
        hidden.conceal(world, viewer)
        rewind.step_forward(world)


@kernel
def sample(world: World, viewer: int, rng: Rng, tables: Tables) -> None:
    bind(world, tables)
    world.rng.state = rng.state
    hidden.sample(world, viewer)
    if world.rewinds:
        rewind.step_back(world)
        hidden.sample(world, viewer)
        rewind.step_forward(world)
    hand_back(world, rng)


@kernel
def random_move(world: World, rng: Rng, tables: Tables) -> int:
    bind(world, tables)
    return keys.choice_key(world, random_bit(rng, legality.choices(world)))


@kernel
def random_playout(world: World, limit: int, rng: Rng, tables: Tables) -> int:
    """Uniform at each stage, as `random_move` is, but with no need for keys."""
    bind(world, tables)
    world.rng.state, world.tracking = rng.state, False
    played = 0
    while played < limit and not moves.is_over(world):
        choices = take_random_kind(world) if world.stage == Stage.KIND else legality.choices(world)
        played += not choices or moves.take_unpriced(world, random_bit(world.rng, choices))
    auras.price_for_the_mover(world)
    hand_back(world, rng)
    return played


@kernel
def take_random_kind(world: World) -> int:
    """Gives the choices of the next stage, or none if that was a whole move.

    Drawing kinds until one is possible is as uniform as listing them, and mostly tries just one.
    """
    kinds = legality.turn_kinds(world)
    while True:
        kind = random_bit(world.rng, kinds)
        if world.price_due and kind != Kind.END_TURN and kind != Kind.ATTACK:
            auras.price_for_the_mover(world)
        sources = legality.sources(world, kind)
        if sources:
            if moves.take_unpriced(world, kind):
                return 0
            return sources if world.stage <= Stage.ATTACKER else legality.choices(world)
        kinds ^= 1 << kind
