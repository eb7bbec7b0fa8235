"""Playing."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from playout.agents.puzzle import Puzzle
from playout.core.errors import BadInput
from playout.search.analysis import Analysis
from playout.search.monitor import Monitor
from playout.web import records
from playout.web.house import House, TheHouse
from playout.web.offer import MAX_SECONDS
from playout.web.streams import Lines, Send, lines_of
from playout.web.table import Seating, Start, Table
from playout.web.views import TableView, status_of, title_of, view_of

router = APIRouter(prefix="/tables", tags=["play"])


class NewTable(Start, Seating):
    """The `position` may also be a saved game or a match's records, which name their own game."""

    number: Annotated[int, Field(description="Of a match's games, from 1")] = 1


class ByHand(BaseModel):
    ply: int
    move: Annotated[str, Field(max_length=1000)]


class Text(BaseModel):
    text: str


class Sketch(BaseModel):
    """A puzzle's best solution so far."""

    sketch: str  # SVG


class OpenTable(BaseModel):
    id: str
    title: str
    status: str


@router.get("")
def open_tables(house: TheHouse) -> list[OpenTable]:
    return [
        OpenTable(id=key, title=title_of(table), status=status_of(table.at(None)))
        for key, table in house.tables.items()
    ]


@router.post("")
def open_table(asked: NewTable, house: TheHouse) -> TableView:
    text = (asked.position or "").removeprefix("\ufeff").replace("\r\n", "\n")
    seating = Seating(agents=asked.agents, seconds=asked.seconds)
    if records.is_record(text.lstrip()):
        return opened(house, records.replayed(house.offer, text.lstrip(), asked.number, seating))
    if "\0" in text:
        raise BadInput("the position is not UTF-8 text; save it as that")
    position = text if text.strip() else None
    start = Start(game=asked.game, options=asked.options, position=position, seed=asked.seed)
    return opened(house, Table(house.offer, start, seating))


def opened(house: House, table: Table) -> TableView:
    view = view_of(table, "")
    return view.model_copy(update={"id": house.tables.add(table)})


@router.get("/{key}")
def look(key: str, house: TheHouse, ply: int | None = None) -> TableView:
    return view_of(house.tables[key], key, ply)


@router.delete("/{key}", status_code=204)
def close(key: str, house: TheHouse) -> None:
    house.tables.remove(key)


@router.post("/{key}/moves")
def move(key: str, made: ByHand, house: TheHouse) -> TableView:
    """A move at an earlier ply takes back those that followed."""
    house.tables[key].play_by_hand(made.ply, made.move)
    return look(key, house)


@router.post("/{key}/undo")
def undo(key: str, house: TheHouse) -> TableView:
    house.tables[key].undo()
    return look(key, house)


@router.post("/{key}/reply", **lines_of(TableView | Sketch))
def reply(key: str, house: TheHouse) -> Lines:
    """The agent whose turn it is makes one move, or solves a puzzle whole."""
    table = house.tables[key]
    monitor, game = Monitor(seconds=MAX_SECONDS), table.game

    def work(send: Send) -> None:
        def sketch(analysis: Analysis) -> None:
            assert isinstance(game, Puzzle)
            send(Sketch(sketch=game.conclusion(state, analysis.line).svg()))

        with table.searching(monitor):
            state = table.at(None)
            if agent := state.to_move is not None and table.agents[state.to_move]:
                monitor.report = sketch if isinstance(game, Puzzle) else None
                line = agent.analyze(state).line if monitor.report else []
                first = state.find(line[0]) if line else agent.choose(state)
                with table.lock:
                    if not monitor.stopped:
                        table.play(len(table.moves), first)
                        table.follow(line[1:])
        send(view_of(table, key))

    return house.streams.open(work, monitor.stop)


@router.get("/{key}/position")
def position(key: str, house: TheHouse, ply: int | None = None) -> Text:
    """In the game's own notation, without the cards that the page may not see."""
    table = house.tables[key]
    state, viewer = table.at(ply), table.viewer(len(table.moves) if ply is None else ply)
    return Text(text=table.game.format_for(state, viewer))


@router.get("/{key}/record")
def record(key: str, house: TheHouse) -> Text:
    """Where cards are hidden, only once the game is over."""
    return Text(text=records.text_of(house.tables[key]))
