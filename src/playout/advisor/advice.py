"""Advice at one decision of a logged game."""

from dataclasses import dataclass, replace

from hearthstone.enums import GameTag

from playout.advisor import lethal, plays, wording
from playout.advisor.log import Decision
from playout.advisor.menu import Item, Menu, is_blank
from playout.advisor.rebuild.scene import Scene
from playout.agents.agent import Agent
from playout.core.random import seeded
from playout.core.state import Move, State
from playout.games.hearthstone.cards.library import library
from playout.games.hearthstone.notation import Notation
from playout.games.hearthstone.rules.codes import Kind, Zone
from playout.games.hearthstone.rules.tables import UNKNOWN_CARD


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
        steps = _steps(scene, analysis.line)
    else:
        guess = Item(wording.words(offered[0], scene), offered[0], guessed=True)
        moves, steps = [Weighed(guess, 0, _chance(analysis.value))], []
    others = (replace(play, target=None) for play in menu.left_out if play != moves[0].move.play)
    return Advice(
        moves=moves,
        line=[moves[0].move.text, *(step.name for step in steps[1:])],
        lethal=_is_lethal(scene, steps),
        unmodelled={card: scene.card_name(card) for card in scene.unmodelled.values()},
        not_weighed=[*dict.fromkeys(wording.words(play, scene) for play in others)],
        simulations=analysis.simulations,
        seconds=analysis.seconds,
    )


def _chance(value: float) -> float:
    return min(max((value + 1) / 2, 0.0), 1.0)


@dataclass(frozen=True)
class _Step:
    name: str
    move: Move
    modelled: bool


def _steps(scene: Scene, line: list[str]) -> list[_Step]:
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
            steps.append(_Step(name, move, not played or library().is_modelled(card)))
            state = state.play(move)
    return steps


def _is_lethal(scene: Scene, steps: list[_Step]) -> bool:
    understood = all(step.modelled for step in steps) and not _may_surprise(scene)
    return understood and lethal.always_wins(scene.state, [step.move for step in steps])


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
