"""A log that is dropped on the page, and the review of one of its games."""

import contextlib
import threading
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException

from playout.advisor import fair_play
from playout.advisor.log import open_log
from playout.advisor.review import Effort, Grade, Judged, Review, Reviewer
from playout.core.errors import BadInput
from playout.web.api.advice import AdviceView, advice_view
from playout.web.api.tables import opened
from playout.web.house import TheHouse, Upload
from playout.web.offer import HUMAN
from playout.web.streams import Lines, Send, lines_of
from playout.web.table import Seating, Seconds, Start, Table
from playout.web.views import TableView

router = APIRouter(tags=["review"])

_BYTES = {"requestBody": {"content": {"application/octet-stream": {}}, "required": True}}


class Uploaded(BaseModel):
    id: str
    games: int


class Asked(BaseModel, extra="forbid"):
    game: int | None = None  # from 1; by default, the last that has a decision
    seconds: Seconds = 20.0  # for the whole game


class Progress(BaseModel):
    done: float
    review: str | None = None  # at the end


class Decision(BaseModel):
    turn: int
    played: str | None
    best: str
    win_probability: float
    grade: Grade
    loss: float


class ReviewView(BaseModel):
    game: int
    result: str
    decisions: list[Decision]
    mistakes: list[int]  # their places among the decisions, the biggest first
    notes: list[str]


@router.post("/logs", openapi_extra=_BYTES)
async def upload(
    request: Request,
    house: TheHouse,
    name: Annotated[str, Query(max_length=300, description="Only for messages")] = "the log",
    age: Annotated[float, Query(description="Seconds since the file last changed")] = 0,
) -> Uploaded:
    """A Power.log or an HSReplay file, plain or xz-packed."""
    path = house.folder / uuid.uuid4().hex
    try:
        with _known_as(name, path):
            with path.open("wb") as file:
                async for piece in request.stream():
                    file.write(piece)
            log = await run_in_threadpool(open_log, path)
    except BaseException:
        path.unlink(missing_ok=True)
        raise
    key = house.logs.add(Upload(log, name, fair_play.seems_live(name, age)))
    return Uploaded(id=key, games=len(log))


@router.post("/logs/{key}/review", **lines_of(Progress))
def review(key: str, asked: Asked, house: TheHouse) -> Lines:
    uploaded, stopped = house.logs[key], threading.Event()

    def work(send: Send) -> None:
        with _known_as(uploaded.name, uploaded.log.path):
            game = uploaded.log.moment(asked.game).game
            fair_play.require_fair_play(uploaded.log, game, uploaded.may_be_live)
        reviewer = Reviewer(game, house.offer.decks, Effort(seconds=asked.seconds))
        for done in reviewer.steps():
            if stopped.is_set():
                return
            send(Progress(done=done))
        reviewer.review.notes.extend(uploaded.log.notes_on(game))
        send(Progress(done=1, review=house.reviews.add(reviewer.review)))

    return house.streams.open(work, stopped.set)


@router.get("/reviews/{key}")
def summary(key: str, house: TheHouse) -> ReviewView:
    found = house.reviews[key]
    places = {id(judged): place for place, judged in enumerate(found.decisions)}
    return ReviewView(
        game=found.game.number,
        result=found.ending,
        decisions=[*map(_decision, found.decisions)],
        mistakes=[places[id(judged)] for judged in found.mistakes],
        notes=found.notes,
    )


@router.get("/reviews/{key}/{place}")
def decision(key: str, place: int, house: TheHouse) -> AdviceView:
    judged = _judged(house.reviews[key], place)
    return advice_view(judged.situation, judged.advice)


@router.post("/reviews/{key}/{place}/table")
def play_on(key: str, place: int, house: TheHouse) -> TableView:
    """Against `best`, whose hidden cards are guessed."""
    position = _judged(house.reviews[key], place).situation.position
    agents = [HUMAN if seat == position.to_move else "best" for seat in range(2)]
    start = Start(game="hearthstone", position=position.to_json())
    return opened(house, Table(house.offer, start, Seating(agents=agents)))


def _judged(found: Review, place: int) -> Judged:
    if not 0 <= place < len(found.decisions):
        raise HTTPException(404, f"the game has {len(found.decisions)} decisions")
    return found.decisions[place]


def _decision(judged: Judged) -> Decision:
    return Decision(
        turn=judged.turn,
        played=judged.played.text if judged.played else None,
        best=judged.advice.best.text,
        win_probability=judged.advice.win_probability,
        grade=judged.grade,
        loss=judged.loss,
    )


@contextlib.contextmanager
def _known_as(name: str, path: Path) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise BadInput(str(error).replace(str(path), name)) from None
    except OSError as error:
        raise BadInput(f"cannot keep a copy of {name}: {error.strerror}") from None
