"""The loop that runs the stack, and the instructions that steer it.

`effects` and `sequences` add the other instructions to `perform`.
"""

from playout.core.kernel import kernel, switch
from playout.core.primitives import members
from playout.games.hearthstone.rules import stats
from playout.games.hearthstone.rules.actions import settle
from playout.games.hearthstone.rules.codes import Event, Zone
from playout.games.hearthstone.rules.entities import reveal, set_aside
from playout.games.hearthstone.rules.events import announce, push_block, turn_over_queued
from playout.games.hearthstone.rules.expressions import value
from playout.games.hearthstone.rules.tables import Node, Op
from playout.games.hearthstone.rules.world import NOBODY, Frame, World

MAX_ROUNDS = 1000


@kernel
def run(world: World) -> None:
    """Until the stack is empty, or a player must choose."""
    while world.depth and not world.offered:
        start = world.depth
        frame = world.stack[start - 1]
        step = world.code[frame.next]
        if step.op >= Op.AIM and world.stale | (world.dying != 0):
            settle(world)
        else:
            frame.next += 1
            perform(step.op, world, frame, step)
        if world.depth > start + 1:
            turn_over_queued(world, start)


@switch
def perform(op: int, world: World, frame: Frame, step: Node) -> None:
    raise ValueError("a card's code holds an instruction that the engine does not have")


@perform.case(Op.END, Op.FINISH)
def end(world: World, frame: Frame, step: Node) -> None:
    """a: the start of the block."""
    if frame.rounds:
        frame.rounds -= 1
        frame.next = step.a
    else:
        world.depth -= 1


@perform.case(Op.WHEN)
def when(world: World, frame: Frame, step: Node) -> None:
    """Block b if a holds, otherwise block c, if there is one."""
    block = step.b if value(world, frame, step.a) else step.c
    if block:
        push_block(world, frame, block)


@perform.case(Op.REPEAT)
def repeat(world: World, frame: Frame, step: Node) -> None:
    """Block b, a times."""
    times = min(value(world, frame, step.a), MAX_ROUNDS)
    if times > 0:
        push_block(world, frame, step.b).rounds = times - 1


@perform.case(Op.FOR_EACH)
def for_each(world: World, frame: Frame, step: Node) -> None:
    """Block b, with each of a as IT, in order of play."""
    rest = value(world, frame, step.a)
    while rest:
        slot = stats.oldest(world, rest)
        rest ^= 1 << slot
        push_block(world, frame, step.b).subject = slot


@perform.case(Op.GUARD)
def guard(world: World, frame: Frame, step: Node) -> None:
    """The start of a trigger of event b, which runs only if it still listens and a holds."""
    source = world.entities[frame.source]
    listens = source.events >> step.b & 1 != 0
    if frame.enchantment >= 0:
        listens &= world.attached >> frame.enchantment & 1 != 0
    if not listens or not value(world, frame, step.a):
        world.depth -= 1
    elif frame.guess >= 0:
        source.ruled_out |= 1 << frame.guess
        world.depth -= 1
    elif source.zone == Zone.SECRETS:
        spring(world, frame.source)


@kernel
def spring(world: World, slot: int) -> None:
    """Reveal a secret. No other secret on its side can be the same card."""
    reveal(world, slot)
    set_aside(world, slot)
    secret = stats.card_of(world, slot).secret
    others = world.sides[world.entities[slot].owner].zones[Zone.SECRETS]
    for other in members(world.entities, others if secret >= 0 else 0):
        other.ruled_out |= 1 << secret
    announce(world, Event.REVEAL, slot, NOBODY, 0)
