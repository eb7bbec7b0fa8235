"""How much each feature of a position or a move counts. `benchmarks.hive_fit` fits the numbers."""

import json
from importlib import resources

from playout.core.record import Array, Codes, Record, f32, fields_of, sized
from playout.games.hive.rules.pieces import BUGS

VERSION = 1
FILE = "weights.json"

CROWDS = 7  # how many neighbours a cell has
RANGES = 6  # steps from the other queen; the last stands for any more
FORCES = 4  # attackers; likewise


class Stance(Codes):
    IN_HAND = 0
    COVERED = 1
    STUCK = 2
    FREE = 3
    HOLDING = 4  # free, but its only neighbour is an enemy, which it pins
    BESIEGING = 5  # beside the other queen
    BESIEGING_FREE = 6
    ON_TOP = 7


class Act(Codes):
    PLACE = 0
    MOVE = 1
    THROW = 2  # of an enemy


class SideWeights(Record):
    """For one player's share of a position. An array is indexed as its comment says."""

    stance: Array[f32] = sized(len(Stance) * BUGS)  # stance, bug
    mimicry: Array[f32] = sized(BUGS)  # each power of a free mosquito on the ground
    ranging: Array[f32] = sized(BUGS * RANGES)  # bug, range, of a free piece on the ground
    stalking: Array[f32] = sized(RANGES)  # range of a piece on top of the hive
    freedom: Array[f32] = sized(8)  # free pieces
    cramped: Array[f32] = sized(4)  # pieces in hand, with nowhere to place them

    crowd: Array[f32] = sized(CROWDS)  # round the own queen; 0 while it is in the hand
    flight: Array[f32] = sized(CROWDS)  # the same, if it can move
    smothered: Array[f32] = sized(CROWDS)  # or if an enemy is on top of it
    guards: Array[f32] = sized(CROWDS)  # for each neighbour that is a free friend
    medic: Array[f32] = sized(CROWDS)  # if a friend beside it can throw
    rescue: Array[f32] = sized(CROWDS)  # and the queen is free to be thrown
    medic_in_hand: Array[f32] = sized(CROWDS)  # if a pillbug can be placed beside it

    pressure: Array[f32] = sized(CROWDS * FORCES)  # the other queen's crowd, attackers at hand
    reserves: Array[f32] = sized(8)  # free and unplaced pieces, less its empty neighbours, plus 3
    sealed: Array[f32] = sized(CROWDS)  # for each of those that nothing can slide into
    drops: Array[f32] = sized(CROWDS)  # for each on which a piece can be placed


class MoveWeights(Record):
    """Their sum is the logarithm of a move's prior."""

    act: Array[f32] = sized(len(Act) * BUGS)  # act, bug
    contacts: Array[f32] = sized(len(Act) * CROWDS)  # act, the target's neighbours
    arrival: Array[f32] = sized(2 * BUGS * RANGES)  # whether placed, bug, range of the target
    closing: Array[f32] = sized(BUGS)  # for each step towards the other queen
    besieges: Array[f32] = sized(CROWDS)  # the other queen's crowd, if the move adds to it
    relieves: Array[f32] = sized(CROWDS)  # if it takes from it
    crowds: Array[f32] = sized(CROWDS)  # the same two for the own queen
    airs: Array[f32] = sized(CROWDS)
    escorts: Array[f32] = sized(BUGS)  # the bug that comes beside the own queen
    flees: Array[f32] = sized(2 * CROWDS)  # whether a queen is the enemy, the neighbours it sheds
    pins: Array[f32] = sized(2 * BUGS)  # whether the pinned piece is an enemy, its bug
    releases: Array[f32] = sized(2 * BUGS)
    covers: Array[f32] = sized(2 * BUGS)
    uncovers: Array[f32] = sized(2 * BUGS)


class Weights(Record):
    mover: SideWeights
    waiter: SideWeights
    move: MoveWeights


def shipped() -> Weights:
    stored = json.loads(resources.files(__package__).joinpath(FILE).read_bytes())
    weights = Weights()
    for group, kind in fields_of(Weights).items():
        for name in fields_of(kind):
            getattr(getattr(weights, group), name)[:] = stored[group][name]
    return weights
