"""What a page is told of a table."""

from typing import Any

from pydantic import BaseModel

from playout.core.game import Game
from playout.core.state import State
from playout.web.table import Table

MOVES_SHOWN = 300


class Gesture(BaseModel):
    move: str
    spots: list[str]


class Played(BaseModel):
    ply: int  # of the position that it leads to
    seat: int
    move: str


class Seat(BaseModel):
    name: str
    agent: str


class TableView(BaseModel):
    id: str
    game: str
    title: str
    seats: list[Seat]
    seconds: float
    shortcuts: dict[str, str]
    ply: int
    length: int
    history: list[Played]  # around the ply
    picture: str  # SVG
    to_move: int | None
    gestures: list[Gesture]  # none unless a person is to move
    may_analyse: bool
    status: str


def view_of(table: Table, key: str, ply: int | None = None) -> TableView:
    with table.lock:
        game, state, length = table.game, table.at(ply), len(table.moves)
        ply = length if ply is None else ply
        viewer, mover, names = table.viewer(ply), state.to_move, seat_names(game)
        last = min(max(ply + MOVES_SHOWN // 2, MOVES_SHOWN), length)
        history = [
            Played(ply=n + 1, seat=table.states[n].to_move or 0, move=table.name_seen(n, viewer))
            for n in range(max(last - MOVES_SHOWN, 0), last)
        ]
    is_by_hand = mover is not None and table.agents[mover] is None
    return TableView(
        id=key,
        game=table.start.game,
        title=title_of(table),
        seats=[Seat(name=n, agent=a) for n, a in zip(names, table.seating.agents, strict=True)],
        seconds=table.seating.seconds,
        shortcuts=dict(game.shortcuts),
        ply=ply,
        length=length,
        history=history,
        picture=state.svg(viewer),
        to_move=mover,
        gestures=gestures_of(state) if is_by_hand else [],
        may_analyse=table.may_look(ply),
        status=status_of(state),
    )


def title_of(table: Table) -> str:
    return table.game.title or table.start.game


def gestures_of(state: State[Any]) -> list[Gesture]:
    return [Gesture(move=move, spots=[*spots]) for move, spots in state.game.gestures(state)]


def seat_names(game: Game[Any]) -> list[str]:
    return [*game.seat_names] or [f"Player {seat + 1}" for seat in range(game.players)]


def status_of(state: State[Any]) -> str:
    game, names = state.game, seat_names(state.game)
    if state.to_move is not None:
        return f"{names[state.to_move]} to move"
    returns = state.returns
    if game.players == 1:
        return f"{game.measure.capitalize()}: {game.score(returns[0]):,.12g}"
    leaders = [name for name, value in zip(names, returns, strict=True) if value == max(returns)]
    if len(leaders) == game.players:
        return "A draw"
    return f"{' and '.join(leaders)} win{'s' * (len(leaders) == 1)}"
