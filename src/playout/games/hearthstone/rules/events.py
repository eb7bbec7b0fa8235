"""Events, and the stack of code that waits to run.

An event runs nothing at once. It queues a frame for each trigger that hears it, in order of play,
and those run when the instruction that caused the event has finished. So area damage all lands
before any of it is answered, and a minion that arrives meanwhile does not hear of it.
"""

from playout.core.kernel import inlined, kernel
from playout.core.primitives import bits, clear
from playout.games.hearthstone.rules.codes import Event, Mark, Zone
from playout.games.hearthstone.rules.entities import is_suspect
from playout.games.hearthstone.rules.expressions import select
from playout.games.hearthstone.rules.tables import Card
from playout.games.hearthstone.rules.world import MAX_FRAMES, NOBODY, Frame, World

MAX_TRIGGERS = 4000  # in one move; triggers that feed each other stop there
MAX_QUEUED = MAX_FRAMES - 32  # the rest of the stack is for the triggers' own blocks

# Only what was there before a card arrived hears of its arrival.
_ARRIVALS = 1 << Event.PLAY | 1 << Event.AFTER_PLAY | 1 << Event.SUMMON | 1 << Event.AFTER_SUMMON


@kernel
def push(world: World, code: int, owner: int, source: int, target: int) -> Frame:
    """Queue code. On a full stack, the frame is one that never runs."""
    frame = world.stack[world.depth]
    world.depth = min(world.depth + 1, MAX_FRAMES - 1)
    prepare(frame, owner, source, target)
    frame.next = code
    return frame


@kernel
def prepare(frame: Frame, owner: int, source: int, target: int) -> None:
    clear(frame)
    frame.owner, frame.source, frame.target = owner, source, target
    frame.enchantment = frame.guess = -1


@kernel
def push_block(world: World, parent: Frame, code: int) -> Frame:
    """Queue code in which words mean what they do in `parent`."""
    index = world.depth
    frame = push(world, code, NOBODY, NOBODY, NOBODY)
    world.stack[index] = parent
    frame.next, frame.rounds = code, 0
    return frame


@inlined
def announce(world: World, event: int, subject: int, target: int, amount: int) -> bool:
    """Queue the triggers of an event, and say whether there were any."""
    if not world.listeners[event]:
        return False
    start = world.depth
    heard = queue(world, event, world.listeners[event], subject, target, amount)
    sort_queued(world, start)
    return heard


@kernel
def queue(world: World, event: int, listeners: int, subject: int, target: int, amount: int) -> bool:
    trigger = Frame()
    heard = False
    for slot in bits(listeners):
        entity = world.entities[slot]
        if entity.zone == Zone.SECRETS and entity.owner == world.current and event > Event.TURN_END:
            continue  # a secret fires on its owner's turn only by naming that turn
        prepare(trigger, entity.owner, slot, target)
        trigger.subject, trigger.amount, trigger.order = subject, amount, entity.order
        if not entity.marks & Mark.SILENCED:
            heard |= queue_hooks(world, event, world.cards[entity.card], trigger)
        if is_suspect(world, slot):
            queue_guesses(world, event, trigger)
        for index in bits(world.attached):
            enchantment = world.enchantments[index]
            if enchantment.host == slot:
                trigger.enchantment, trigger.order = index, enchantment.order
                trigger.owner = entity.owner if event == Event.DEATHRATTLE else enchantment.owner
                heard |= queue_hooks(world, event, world.cards[enchantment.card], trigger)
    return heard


@kernel
def queue_hooks(world: World, event: int, card: Card, trigger: Frame) -> bool:
    heard = False
    for index in range(card.first_hook, card.first_hook + card.hook_count):
        hook = world.code[index]
        if hook.op != event or not may_queue(world, event, trigger):
            continue
        if hook.a and not select(world, trigger, hook.a, 1 << trigger.subject):
            continue
        if hook.b and not select(world, trigger, hook.b, 1 << trigger.target):
            continue
        push_block(world, trigger, hook.c)
        world.triggers_left -= event < Event.ENRAGE
        heard = True
    return heard


@kernel
def may_queue(world: World, event: int, trigger: Frame) -> bool:
    if event >= Event.ENRAGE:
        return True
    if _ARRIVALS >> event & 1 and trigger.order >= world.entities[trigger.subject].order:
        return False
    return world.triggers_left > 0 and world.depth < MAX_QUEUED


@kernel
def queue_guesses(world: World, event: int, trigger: Frame) -> None:
    """For a hidden secret, queue a trial of each secret that it might be."""
    tables = world.tables[0]
    for guess in range(tables.secret_count):
        if not world.entities[trigger.source].ruled_out >> guess & 1:
            trigger.guess = guess
            queue_hooks(world, event, world.cards[tables.secrets[guess]], trigger)
    trigger.guess = -1


@kernel
def sort_queued(world: World, start: int) -> None:
    """Put the frames from `start` on in order of play."""
    for last in range(start + 1, world.depth):
        while last > start and world.stack[last].order < world.stack[last - 1].order:
            swap_frames(world, last, last - 1)
            last -= 1


@kernel
def turn_over_queued(world: World, start: int) -> None:
    """Make the first of the frames from `start` on the top of the stack."""
    for offset in range((world.depth - start) // 2):
        swap_frames(world, start + offset, world.depth - 1 - offset)


@kernel
def swap_frames(world: World, one: int, other: int) -> None:
    spare = MAX_FRAMES - 1
    world.stack[spare] = world.stack[one]
    world.stack[one] = world.stack[other]
    world.stack[other] = world.stack[spare]
