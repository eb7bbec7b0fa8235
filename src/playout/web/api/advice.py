"""Hearthstone advice as a page shows it, live or in a review."""

from collections.abc import Iterator

from pydantic import BaseModel

from playout.advisor import Advice, Situation, report
from playout.advisor.plays import Verb
from playout.advisor.review.report import turn_name
from playout.core.primitives import bits
from playout.core.random import seeded
from playout.core.state import State
from playout.games.hearthstone.gestures import entity_spot, place_spot
from playout.games.hearthstone.rules.legality import ENEMY_SIDE

MOVES_SHOWN = 6


class Step(BaseModel):
    text: str
    spots: list[str]  # in the picture; none, for a card that is not there yet
    think_again: bool


class Alternative(BaseModel):
    text: str
    visits: int
    win_probability: float


class AdviceView(BaseModel):
    title: str
    picture: str  # SVG
    line: list[Step]
    moves: list[Alternative]
    win_probability: float
    risk: float | None  # of dying next turn
    lethal: bool
    notes: list[str]
    simulations: int
    is_final: bool


def advice_view(situation: Situation, advice: Advice, is_final: bool = True) -> AdviceView:
    spots = [*_spots(situation, advice.line), *[[]] * len(advice.line)]
    has_risk = not advice.lethal and advice.best.play.verb != Verb.MULLIGAN
    return AdviceView(
        title=turn_name(situation.decision.turn),
        picture=situation.state.svg(),
        line=[
            Step(text=text, spots=spots[index], think_again=index in advice.think_again)
            for index, text in enumerate(advice.line)
        ],
        moves=[
            Alternative(text=m.move.text, visits=m.visits, win_probability=m.win_probability)
            for m in advice.moves[:MOVES_SHOWN]
            if m.visits
        ],
        win_probability=advice.win_probability,
        risk=advice.risk if has_risk else None,
        lethal=advice.lethal,
        notes=report.notes(advice),
        simulations=advice.simulations,
        is_final=is_final,
    )


def _spots(situation: Situation, line: list[str]) -> Iterator[list[str]]:
    """A later step names only what the picture still shows truly: no place, and no newcomer in a
    slot that another has left.
    """
    first, rng = situation.state, seeded(0, "line")
    state, gone = State(first.game, first.sampled(rng), rng), set[str]()
    for name in line:
        if name not in state.moves or state.to_move != first.to_move:
            return
        spots = next(spots for move, spots in state.game.gestures(state) if move == name)
        yield [spot for spot in spots if spot not in gone]
        state = state.after(name)
        left = first.record.used & ~state.record.used
        gone |= {entity_spot(slot) for slot in bits(left)} | {
            *map(place_spot, range(2 * ENEMY_SIDE))
        }
