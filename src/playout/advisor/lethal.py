"""Whether a line wins this turn."""

from collections.abc import Sequence

from playout.core.contract import Step
from playout.core.random import Rng, seeded
from playout.core.record import allocate, i32
from playout.core.state import Move, State
from playout.games.hearthstone.rules.world import World

WORLDS = 500


def always_wins(state: State[World], line: Sequence[Move]) -> bool:
    """In each of many worlds, with their hidden cards and their chance drawn afresh."""
    rng = seeded(0, "lethal")
    return all(_wins(state, state.sampled(rng), line, rng) for _ in range(WORLDS))


def _wins(state: State[World], world: World, line: Sequence[Move], rng: Rng) -> bool:
    game, player = state.game, world.current
    legal = allocate(i32, game.max_moves)
    for move in line:
        for stage, key in enumerate(move, 1):
            if world.fallen or world.current != player:
                break
            count = game.kernels.legal_moves(world, legal, game.tables)
            if key not in (legal[index] for index in range(count)):
                return False
            step = game.kernels.apply(world, key, rng, game.tables)
            if bool(step & Step.UNFINISHED) != (stage < len(move)):
                return False
    return world.fallen == 1 << 1 - player
