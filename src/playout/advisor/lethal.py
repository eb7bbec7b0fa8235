"""Whether a line wins this turn."""

from collections.abc import Sequence

from hearthstone.enums import GameTag

from playout.advisor.line import Step
from playout.advisor.rebuild.scene import Scene
from playout.core import contract
from playout.core.random import Rng, seeded
from playout.core.record import allocate, i32
from playout.core.state import Move, State
from playout.games.hearthstone.cards.library import library
from playout.games.hearthstone.rules.codes import Zone
from playout.games.hearthstone.rules.tables import UNKNOWN_CARD
from playout.games.hearthstone.rules.world import World

WORLDS = 500


def is_lethal(scene: Scene, line: Sequence[Step]) -> bool:
    """In each of many sampled worlds, and with no unmodelled card that could have a say."""
    if _may_surprise(scene) or not all(step.modelled for step in line):
        return False
    state, moves, rng = scene.state, [step.move for step in line], seeded(0, "lethal")
    return all(_wins(state, state.sampled(rng), moves, rng) for _ in range(WORLDS))


def _may_surprise(scene: Scene) -> bool:
    """Whether a text that the engine lacks could act without being played."""
    snapshot, world = scene.snapshot, scene.state.record
    for entity in scene.unmodelled:
        zone = world.entities[scene.slots[entity]].zone if entity in scene.slots else None
        passive = zone == Zone.POWER and not snapshot[entity][GameTag.COST]
        if passive or zone not in (Zone.POWER, Zone.HAND, Zone.ASIDE):
            return True
    enemy = scene.position.players[1 - world.current]
    cards = map(library().find, (*enemy.seen, *enemy.decklist))
    beyond = any(card != UNKNOWN_CARD and not library().is_modelled(card) for card in cards)
    return any(
        secret.could_be is not None and (beyond or not secret.could_be) for secret in enemy.secrets
    )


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
            if bool(step & contract.Step.UNFINISHED) != (stage < len(move)):
                return False
    return world.fallen == 1 << 1 - player
