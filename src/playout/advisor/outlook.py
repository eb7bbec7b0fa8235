"""What may come after the advice: where chance steps in, and the risk of dying next turn."""

from collections.abc import Sequence

from playout.core.contract import OVER, Step, Values
from playout.core.random import Rng, seeded
from playout.core.state import Move, State
from playout.games.hearthstone.rules.world import World

WORLDS = 200


def chance_steps(state: State[World], line: Sequence[Move]) -> list[int]:
    """The steps, from 0, after which the player knows more, and the turn goes on."""
    game, rng = state.game, seeded(0, "outlook")
    world, found = state.sampled(rng), []
    for index, move in enumerate(line):
        step = _made(state, world, move, rng)
        if step is None or game.kernels.to_move(world, game.tables) != state.to_move:
            break
        found += [index] if step & Step.CHANCE else []
    return found


def risk_of_dying(state: State[World], line: Sequence[Move]) -> float:
    """Before the player's next turn begins, with the hidden cards dealt afresh each time.

    After the line, both players follow the playout policy, which takes the lethals that it sees.
    """
    game, me, rng = state.game, state.to_move, seeded(0, "outlook")
    kernels, tables, returns, deaths = game.kernels, game.tables, Values(), 0
    last_turn = state.record.turn + 1
    for _ in range(WORLDS):
        world = state.sampled(rng)
        for move in line:
            if _made(state, world, move, rng) is None:
                break
        while world.turn <= last_turn and kernels.to_move(world, tables) != OVER:
            kernels.apply(world, kernels.policy_move(world, rng, tables), rng, tables)
        if kernels.to_move(world, tables) == OVER:
            kernels.returns(world, returns, tables)
            deaths += returns.of[me or 0] < 0
    return deaths / WORLDS


def _made(state: State[World], world: World, move: Move, rng: Rng) -> int | None:
    """Applies as much of the move as is legal in this world. Gives its `Step` if that is all."""
    game, step = state.game, 0
    for key in move:
        if game.kernels.to_move(world, game.tables) != state.to_move:
            return None
        if key not in game.legal_keys(world):
            return None
        step |= game.kernels.apply(world, key, rng, game.tables)
    return step
