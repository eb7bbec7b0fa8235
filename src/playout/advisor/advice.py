"""Advice at one decision of a logged game."""

from dataclasses import dataclass, replace

from playout.advisor import plays, wording
from playout.advisor.lethal import is_lethal
from playout.advisor.line import steps_of
from playout.advisor.log import Decision
from playout.advisor.menu import Item, Menu
from playout.advisor.rebuild.scene import Scene
from playout.agents.agent import Agent


@dataclass(frozen=True)
class Weighed:
    move: Item
    visits: int
    win_probability: float
    """A draw counts as half."""


@dataclass(frozen=True)
class Advice:
    moves: list[Weighed]
    """Best first. The client offered each of them."""
    line: list[str]
    """The best move and what should follow in this turn, for as long as chance leaves it open."""
    lethal: bool
    unmodelled: dict[str, str]
    """The names, by id, of the cards in sight whose text could not be evaluated."""
    not_weighed: list[str]
    """The other moves that the client offered, without their targets."""
    simulations: int
    seconds: float

    @property
    def best(self) -> Item:
        return self.moves[0].move

    @property
    def win_probability(self) -> float:
        """The search's own figure for a lethal is lower, as it also tried worse lines."""
        return 1.0 if self.lethal else self.moves[0].win_probability


def advise_at(scene: Scene, decision: Decision, agent: Agent) -> Advice:
    """If the engine has none of the moves on offer, the advice is the first of them, as a guess."""
    offered = plays.offered(decision)
    menu = Menu(scene, offered)
    restricted = 0 < len(menu.items) < len(scene.state.moves)
    analysis = agent.analyze(scene.state, among=menu.items if restricted else None)
    if menu.items:
        moves = [Weighed(menu.items[c.move], c.visits, _chance(c.value)) for c in analysis.moves]
        steps = steps_of(scene, analysis.line)
    else:
        guess = Item(wording.words(offered[0], scene), offered[0], guessed=True)
        moves, steps = [Weighed(guess, 0, _chance(analysis.value))], []
    others = (replace(play, target=None) for play in menu.left_out if play != moves[0].move.play)
    return Advice(
        moves=moves,
        line=[moves[0].move.text, *(step.name for step in steps[1:])],
        lethal=is_lethal(scene, steps),
        unmodelled={card: scene.card_name(card) for card in scene.unmodelled.values()},
        not_weighed=[*dict.fromkeys(wording.words(play, scene) for play in others)],
        simulations=analysis.simulations,
        seconds=analysis.seconds,
    )


def _chance(value: float) -> float:
    return min(max((value + 1) / 2, 0.0), 1.0)
