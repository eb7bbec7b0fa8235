"""What there is to play, and what the server is doing."""

import functools
import inspect
import time
from typing import Any, Literal, get_args, get_origin

from fastapi import APIRouter
from pydantic import BaseModel

from playout import registry
from playout.core import cache, options
from playout.web import findings
from playout.web.house import TheHouse
from playout.web.offer import AGENTS, BARRED, MAX_SECONDS
from playout.web.views import seat_names

router = APIRouter(tags=["catalogue"])


class Option(BaseModel):
    name: str
    default: str
    choices: list[str]  # some that it may take, or if `is_closed`, all
    is_closed: bool


class GameEntry(BaseModel):
    name: str
    title: str
    about: str
    seats: list[str]
    options: list[Option]


class Catalogue(BaseModel):
    games: list[GameEntry]
    agents: list[str]
    most_seconds: float


class Task(BaseModel):
    doing: str
    seconds: float


class Status(BaseModel):
    preparing: list[Task]  # what is being compiled, which happens once
    searches: int


@router.get("/catalogue")
def catalogue(house: TheHouse) -> Catalogue:
    own = [_entry(spec, game, []) for spec, game in house.offer.own_games.items()]
    trained = [f"alphazero:model={run}" for run in findings.runs_in(house.offer.runs)]
    games = [*own, *map(_built_in, registry.GAMES)]
    return Catalogue(games=games, agents=[*AGENTS, *trained], most_seconds=MAX_SECONDS)


@router.get("/status")
async def status(house: TheHouse) -> Status:
    tasks = [*cache.under_way.items()]
    preparing = [Task(doing=doing, seconds=time.monotonic() - since) for doing, since in tasks]
    return Status(preparing=preparing, searches=len(house.streams))


@functools.cache
def _built_in(name: str) -> GameEntry:
    game = registry.game_class(name)
    allowed = (each for each in options.parameters(game).values() if each.name not in BARRED)
    return _entry(name, game, [_option(each, game) for each in allowed])


def _entry(name: str, game: Any, listed: list[Option]) -> GameEntry:
    about = (inspect.getdoc(game) or "").partition("\n")[0]
    return GameEntry(
        name=name, title=game.title or name, about=about, seats=seat_names(game), options=listed
    )


def _option(parameter: inspect.Parameter, game: Any) -> Option:
    kind, default = parameter.annotation, parameter.default
    closed = get_args(kind) if get_origin(kind) is Literal else ("true", "false") * (kind is bool)
    return Option(
        name=parameter.name,
        default="" if default is None else str(default).lower() if kind is bool else str(default),
        choices=[*(closed or game.suggestions.get(parameter.name, ()))],
        is_closed=bool(closed),
    )
