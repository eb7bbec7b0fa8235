"""Advice at one decision of a logged game."""

from dataclasses import dataclass, replace

from playout.advisor import plays, wording
from playout.advisor.lethal import lethal_in
from playout.advisor.line import useful_steps
from playout.advisor.log import Decision
from playout.advisor.menu import Item, Menu
from playout.advisor.rebuild.scene import Scene
from playout.agents.agent import Agent
from playout.games.hearthstone.lethal import Lethal, Verdict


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
    finish: Lethal
    """The surest way to win this turn, if there is one. It is the line unless another is better."""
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
        return self.moves[0].win_probability

    @property
    def lethal(self) -> bool:
        """Whether the line is certain to win this turn."""
        return self.finish.verdict == Verdict.CERTAIN


def advise_at(scene: Scene, decision: Decision, agent: Agent, is_classic: bool) -> Advice:
    """If the engine has none of the moves on offer, the advice is the first of them, as a guess."""
    offered = plays.offered(decision)
    menu = Menu(scene, offered)
    among = menu.items if 0 < len(menu.items) < len(scene.state.moves) else None
    finish = lethal_in(scene, among, is_classic) if menu.items else Lethal(Verdict.NONE)
    analysis = agent.analyze(scene.state, among)
    if menu.items:
        moves = [Weighed(menu.items[c.move], c.visits, _chance(c.value)) for c in analysis.moves]
        later = [*useful_steps(scene, analysis.line)][1:]
    else:
        guess = Item(wording.words(offered[0], scene), offered[0], guessed=True)
        moves, later = [Weighed(guess, 0, _chance(analysis.value))], []
    if finish and finish.probability >= moves[0].win_probability:
        moves, later = _led_by(menu.items[finish.line[0]], finish, moves), [*finish.line[1:]]
    others = (replace(play, target=None) for play in menu.left_out if play != moves[0].move.play)
    return Advice(
        moves=moves,
        line=[moves[0].move.text, *later],
        finish=finish,
        unmodelled={card: scene.card_name(card) for card in scene.unmodelled.values()},
        not_weighed=[*dict.fromkeys(wording.words(play, scene) for play in others)],
        simulations=analysis.simulations,
        seconds=analysis.seconds,
    )


def _led_by(first: Item, finish: Lethal, moves: list[Weighed]) -> list[Weighed]:
    """The search's own figure for a lethal is lower, as it also tried worse lines."""
    visits = sum(each.visits for each in moves if each.move == first)
    return [Weighed(first, visits, finish.probability), *(m for m in moves if m.move != first)]


def _chance(value: float) -> float:
    return min(max((value + 1) / 2, 0.0), 1.0)
