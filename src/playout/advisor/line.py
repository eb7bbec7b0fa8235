"""The search's line, read back as the moves that it stands for."""

from dataclasses import dataclass

from playout.advisor.menu import is_blank
from playout.advisor.rebuild.scene import Scene
from playout.core.random import seeded
from playout.core.state import Move, State
from playout.games.hearthstone.cards.library import library
from playout.games.hearthstone.notation import Notation
from playout.games.hearthstone.rules.codes import Kind


@dataclass(frozen=True)
class Step:
    name: str
    move: Move
    modelled: bool
    """Whether the engine has the text of the card played, if any."""


def steps_of(scene: Scene, line: list[str]) -> list[Step]:
    """The line without the cards that the search played only because they do nothing."""
    rng = seeded(0, "line")
    state, steps = State(scene.state.game, scene.state.sampled(rng), rng), []
    for name in line:
        if name not in state.moves or state.to_move != scene.state.to_move:
            break
        move = state.moves[name]
        action = Notation(state.record).action(move)
        played = action.kind in (Kind.PLAY, Kind.HERO_POWER)
        card = state.record.entities[action.source].card
        if not (played and is_blank(card)):
            steps.append(Step(name, move, not played or library().is_modelled(card)))
            state = state.play(move)
    return steps
