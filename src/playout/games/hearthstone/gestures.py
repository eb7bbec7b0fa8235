"""Moves as clicks on the `drawing`, in the client's order: a card, an option, a place, a target."""

import itertools
from collections.abc import Iterator

from playout.core.game import Gesture
from playout.core.primitives import bits
from playout.core.state import State
from playout.games.hearthstone.cards.library import library
from playout.games.hearthstone.notation import Action, Notation
from playout.games.hearthstone.rules import legality
from playout.games.hearthstone.rules.codes import Kind, Zone
from playout.games.hearthstone.rules.keys import entity_key
from playout.games.hearthstone.rules.world import NOBODY, World

END_TURN = "End turn"


def entity_spot(slot: int) -> str:
    return f"entity {slot}"


def place_spot(position: int) -> str:
    return f"place {position}"


def gestures(state: State[World]) -> Iterator[Gesture]:
    """Like cards are one move, so any of them will do."""
    world, notation = state.record, Notation(state.record)
    held = world.offered or world.sides[world.current].zones[Zone.HAND]
    keys = {slot: entity_key(world, slot) for slot in bits(held)}
    for name, move in state.moves.items():
        action = notation.action(move)
        if action.kind == Kind.MULLIGAN:
            wanted = sorted(keys[slot] for slot in action.replaced)
            for slots in itertools.permutations(keys, len(wanted)):
                if sorted(keys[slot] for slot in slots) == wanted:
                    yield name, (*map(entity_spot, slots), "Replace" if slots else name)
        elif action.kind == Kind.END_TURN:
            yield name, (END_TURN,)
        else:
            alike = [slot for slot, key in keys.items() if key == keys.get(action.source)]
            rest = [*_later_spots(world, action)]
            yield from ((name, (entity_spot(slot), *rest)) for slot in alike or [action.source])


def _later_spots(world: World, action: Action) -> Iterator[str]:
    if action.kind in (Kind.TRADE, Kind.PREPARE):
        yield action.kind.name.title()
    if action.option is not None:
        card = library().cards[world.entities[action.source].card]
        yield library().name(card.first_option + action.option)
    if action.position is not None and legality.positions(world, action.source) != 1:
        yield place_spot(action.position)
    if action.target != NOBODY:
        yield entity_spot(action.target)
