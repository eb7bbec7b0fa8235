"""Any small game, given as a graph, and its exact values.

A room is a tuple of returns, or a player and a list of doors. A door is the room that it leads to,
or a list of rooms of which chance picks one.
"""

import random

from playout.core.record import span_of
from playout.kernels import (
    OVER,
    Array,
    CompiledGame,
    Record,
    Rng,
    Span,
    Step,
    Values,
    below,
    f64,
    i32,
    kernel,
    sized,
)

MAX_DOORS, MAX_OUTCOMES = 200, 100


class Door(Record):
    count: i32
    rooms: Array[i32] = sized(MAX_OUTCOMES)


class Room(Record):
    player: i32
    first_door: i32
    door_count: i32
    is_stage: bool
    returns: Array[f64] = sized(3)


class Plan(Record):
    rooms: Span[Room]
    doors: Span[Door]


class Place(Record):
    room: i32


@kernel
def start(place: Place) -> None:
    pass


@kernel
def to_move(place: Place, plan: Plan) -> int:
    return plan.rooms[place.room].player


@kernel
def legal_moves(place: Place, moves: Span[i32], plan: Plan) -> int:
    count = plan.rooms[place.room].door_count
    for index in range(count):
        moves[index] = index
    return count


@kernel
def apply(place: Place, move: int, rng: Rng, plan: Plan) -> int:
    door = plan.doors[plan.rooms[place.room].first_door + move]
    place.room = door.rooms[below(rng, door.count) if door.count > 1 else 0]
    if plan.rooms[place.room].is_stage:
        return Step.UNFINISHED
    return Step.CHANCE if door.count > 1 else Step.PLAIN


@kernel
def returns(place: Place, values: Values, plan: Plan) -> None:
    for player in range(3):
        values.of[player] = plan.rooms[place.room].returns[player]


class Maze(CompiledGame):
    """It starts in the first room. Those named in `stages` are halfway through a move."""

    max_moves = MAX_DOORS
    playout_limit = 100

    def __init__(self, rooms, stages=(), **attributes):
        self.staged = bool(stages)
        self.rooms, numbers = rooms, {name: index for index, name in enumerate(rooms)}
        self.players = max(len(room) for room in rooms.values() if is_end(room))
        vars(self).update(attributes)
        plan, doors = [], []
        for room in rooms.values():
            if is_end(room):
                plan.append(Room(player=OVER, returns=room))
                continue
            plan.append(Room(player=room[0], first_door=len(doors), door_count=len(room[1])))
            for door in map(outcomes_of, room[1]):
                doors.append(Door(count=len(door), rooms=tuple(map(numbers.get, door))))
        for name in stages:
            plan[numbers[name]].is_stage = True
        self.tables = Plan(rooms=span_of(Room, plan), doors=span_of(Door, doors))

    def exact_doors(self):
        """The value of each first move to its mover. A game with no end is worth nothing."""
        values = dict.fromkeys(self.rooms, (0,) * self.players)

        def through(door):
            outcomes = [values[room] for room in outcomes_of(door)]
            return tuple(sum(each) / len(outcomes) for each in zip(*outcomes, strict=True))

        for _ in range(60):
            values = {
                name: room if is_end(room) else max(map(through, room[1]), key=lambda v: v[room[0]])
                for name, room in self.rooms.items()
            }
        player, doors = next(iter(self.rooms.values()))
        return {str(index): through(door)[player] for index, door in enumerate(doors)}


def is_end(room):
    return not isinstance(room[-1], list)


def outcomes_of(door):
    return door if isinstance(door, list) else [door]


def layered(seed, players=2, depth=4, width=6, doors=3, chance=0.0, cycles=0.0, **attributes):
    """Each layer's few rooms are reached in many ways, and anyone may move in any of them."""
    rng, rooms = random.Random(seed), {}

    def door(layer):
        if layer and rng.random() < cycles:
            return rng.randrange(1, layer + 1), rng.randrange(width)
        ahead = [(layer + 1, rng.randrange(width)) for _ in range(3)]
        return ahead if rng.random() < chance else ahead[0]

    for layer in range(depth):
        for index in range(width if layer else 1):
            rooms[layer, index] = rng.randrange(players), [door(layer) for _ in range(doors)]
    prizes = [2 * step / (width - 1) - 1 for step in range(width)]
    shares = [rng.sample(prizes, width) for _ in range(players)]
    if players == 2:
        shares[1] = [-prize for prize in shares[0]]
    rooms |= {(depth, index): end for index, end in enumerate(zip(*shares, strict=True))}
    return Maze(rooms, **attributes)
