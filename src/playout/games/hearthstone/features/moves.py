"""A stage of a move: which it is, which picks its head; its `likeness`; the cards that it names;
and what an amateur expects to gain by it.
"""

from playout.core.contract import MAX_FEATURES, MAX_MOVE_INPUTS, Input, add_input
from playout.core.kernel import inlined, kernel
from playout.core.primitives import bits
from playout.core.random import Rng
from playout.core.record import Array, Record, Span, i32, sized
from playout.games.hearthstone.features.cards import TRAITS, Part, add_graded, traits_of, word_of
from playout.games.hearthstone.playouts import attacks, likeness, plays
from playout.games.hearthstone.rules import keys, legality, stats
from playout.games.hearthstone.rules.codes import Kind, Stage, Zone
from playout.games.hearthstone.rules.events import prepare
from playout.games.hearthstone.rules.tables import Card, Tables
from playout.games.hearthstone.rules.world import NOBODY, Frame, Move, World

LEVELS, POINTS_A_LEVEL = 16, 8  # of a gain, from a loss of four levels
EXCHANGES = len(attacks.Exchange)

LIKENESSES = len(Stage)
CARD_TRAITS = LIKENESSES + likeness.FIRST_IDENTITY
GAINS = CARD_TRAITS + TRAITS  # [stage, level]
OUTLOOKS = GAINS + len(Stage) * LEVELS  # [kind of move, whether one is useful]
BEST_EXCHANGES = OUTLOOKS + 2 * len(Kind)
MOVE_INPUTS = BEST_EXCHANGES + EXCHANGES


class Likeness(Record):
    features: Array[i32] = sized(MAX_FEATURES)


@kernel
def encode_move(world: World, key: int, symmetry: int, inputs: Span[Input], tables: Tables) -> int:
    like, count = Likeness(), add_input(inputs, 0, world.stage, 1.0)
    for index in range(1, likeness.move_features(world, key, like.features, tables)):
        count = add_input(inputs, count, LIKENESSES + like.features[index], 1.0)
    choice, source, plan = keys.choice_of(world, key), world.move.source, Move()
    match world.stage:
        case Stage.KIND:
            return add_input(inputs, count, OUTLOOKS + 2 * choice + is_useful(world, choice), 1.0)
        case Stage.CARD:
            count = add_gain(world, inputs, count, plays.aim(world, choice, Rng(), plan))
            return add_card(inputs, count, stats.card_of(world, choice), Part.PLAYED)
        case Stage.OPTION:
            text = world.cards[stats.card_of(world, source).first_option + choice]
            count = add_gain(world, inputs, count, plays.aim_text(world, source, text, Rng(), plan))
            return add_card(inputs, count, text, Part.PLAYED)
        case Stage.ATTACKER:
            count = add_best_exchange(world, choice, inputs, count)
            return add_word(inputs, count, stats.card_of(world, choice), Part.ATTACKER)
        case Stage.TARGET:
            return add_target(world, choice, inputs, count)
        case Stage.POSITION:
            return count
    if choice == NOBODY:
        return count
    return add_card(inputs, count, stats.card_of(world, choice), Part.PICKED)


@kernel
def is_useful(world: World, kind: int) -> bool:
    """Whether an amateur would find a move of that kind worth making."""
    plan, sources = Move(), legality.sources(world, kind)
    if kind == Kind.ATTACK:
        return attacks.choose(world, sources, Rng(), plan)
    for slot in bits(sources if kind == Kind.PLAY or kind == Kind.HERO_POWER else 0):
        if plays.aim(world, slot, Rng(), plan) > 0:
            return True
    return False


@kernel
def add_best_exchange(world: World, attacker: int, inputs: Span[Input], count: int) -> int:
    if world.move.kind != Kind.ATTACK:
        return count
    attack, best = stats.attack_of(world, attacker), 0
    for defender in bits(legality.defenders(world, attacker)):
        best = max(best, attacks.exchange(world, attacker, attack, defender))
    return add_input(inputs, count, BEST_EXCHANGES + best, 1.0)


@kernel
def add_target(world: World, slot: int, inputs: Span[Input], count: int) -> int:
    target, source = world.entities[slot], world.move.source
    if target.zone == Zone.BOARD:
        count = add_word(inputs, count, stats.card_of(world, slot), Part.TARGET)
    if world.move.kind == Kind.ATTACK:
        return add_gain(world, inputs, count, attacks.gain_by(world, source, slot))
    frame, text = Frame(), legality.chosen_text(world)
    prepare(frame, world.current, source, NOBODY)
    count = add_gain(world, inputs, count, plays.aim_among(world, frame, text, 1 << slot, Rng()))
    return add_word(inputs, count, text, Part.AIMED + likeness.sort_of(world, target))


@inlined
def add_gain(world: World, inputs: Span[Input], count: int, gain: int) -> int:
    first = GAINS + world.stage * LEVELS
    return add_graded(inputs, count, first, LEVELS, 4 + gain / POINTS_A_LEVEL)


@inlined
def add_word(inputs: Span[Input], count: int, card: Card, part: int) -> int:
    return add_input(inputs, count, MOVE_INPUTS + word_of(card, part), 1.0)


@kernel
def add_card(inputs: Span[Input], count: int, card: Card, part: int) -> int:
    count = add_word(inputs, count, card, part)
    for trait in bits(traits_of(card)):
        if count < MAX_MOVE_INPUTS:
            count = add_input(inputs, count, CARD_TRAITS + trait, 1.0)
    return count
