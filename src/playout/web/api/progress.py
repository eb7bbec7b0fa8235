"""How the training runs and the matches in the server's folder are going."""

import contextlib
import functools
import math
import time
from pathlib import Path

from fastapi import APIRouter
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from playout.arena.entrants import Entrant
from playout.arena.plan import Plan
from playout.arena.records import RecordFile, holds_records
from playout.arena.standings import Result, summed_up
from playout.core.errors import BadInput
from playout.learn.run import CHECKPOINT, Progress
from playout.models import archive
from playout.web import findings
from playout.web.house import TheHouse
from playout.web.records import game_in

router = APIRouter(tags=["training and matches"])

MOST_POINTS, MATCH_POINTS = 400, 20


class Entry(BaseModel):
    name: str
    age: float  # seconds since it last changed


class Listing(BaseModel):
    folder: str
    runs: list[Entry]
    matches: list[Entry]


class Curve(BaseModel):
    name: str
    points: list[tuple[float, float]]


class RunView(BaseModel):
    game: str
    learner: str
    iteration: int
    seconds: float
    curves: list[Curve]  # over minutes


class Standing(BaseModel):
    spec: str
    games: int
    score: float | None
    interval: tuple[float, float] | None
    elo: float | None
    elo_interval: tuple[float | None, float | None] | None  # open after a clean sweep


class MatchView(BaseModel):
    game: str
    games: int
    measure: str | None  # or else wins and half the draws
    standings: list[Standing]
    curves: list[Curve]  # each agent's score, over games


@router.get("/progress")
def listing(house: TheHouse) -> Listing:
    root = house.offer.runs
    runs = {name: folder / CHECKPOINT for name, folder in findings.runs_in(root).items()}
    matches = {name: p for name, p in findings.records_in(root).items() if holds_records(p)}
    return Listing(folder=str(root.resolve()), runs=_entries(runs), matches=_entries(matches))


@router.get("/progress/run")
def run(name: str, house: TheHouse) -> RunView:
    """By its name in the listing."""
    path = _listed(findings.runs_in(house.offer.runs), name) / CHECKPOINT
    return _run_view(path, _version(path))


@router.get("/progress/match")
def match(name: str, house: TheHouse) -> MatchView:
    """By its name in the listing."""
    file = RecordFile(_listed(findings.records_in(house.offer.runs), name))
    if not (header := file.header):
        raise BadInput("the match has no game yet")
    game = house.offer.game(*game_in(house.offer, header))
    entrants = tuple(Entrant(spec, spec, {}, False) for spec in header.agents)
    plan = Plan(
        header.game,
        {},
        game.players,
        entrants,
        header.seed,
        header.opening_moves,
        header.move_limit,
    )
    file.require_planned(plan)
    games = [file.games[number] for number in sorted(file.games)]
    counts = sorted({math.ceil(len(games) * (n + 1) / MATCH_POINTS) for n in range(MATCH_POINTS)})
    results = [summed_up(game, plan, games[:count], None, False) for count in counts]
    return MatchView(
        game=header.game,
        games=len(games),
        measure=results[-1].measure,
        standings=[Standing.model_validate(each) for each in results[-1].as_json()["agents"]],
        curves=[_scores(results, index) for index in range(len(entrants))],
    )


def _scores(results: list[Result], agent: int) -> Curve:
    scores = ((result.games, result.agents[agent].score) for result in results)
    points = [(games, score) for games, score in scores if score is not None]
    return Curve(name=results[0].agents[agent].spec, points=[*points])


@functools.lru_cache(maxsize=16)
def _run_view(path: Path, version: object) -> RunView:
    progress, _ = archive.read(path, "checkpoint", Progress, whole=False)
    history, curves = progress.history, []
    for name in dict.fromkeys(name for figures in history for name in figures):
        points = [
            (figures["seconds"] / 60, figures[name]) for figures in history if name in figures
        ]
        if name not in ("seconds", "iteration"):
            curves.append(
                Curve(name=name, points=points[:: -(len(points) // MOST_POINTS + 1)][::-1])
            )
    return RunView(
        game=progress.signature.game,
        learner=progress.settings.learner,
        iteration=progress.iteration,
        seconds=progress.seconds,
        curves=curves,
    )


def _entries(paths: dict[str, Path]) -> list[Entry]:
    """The latest first."""
    entries = [Entry(name=name, age=time.time() - _version(p)[0]) for name, p in paths.items()]
    return sorted(entries, key=lambda entry: entry.age)


def _version(path: Path) -> tuple[float, int]:
    with contextlib.suppress(OSError):
        return (status := path.stat()).st_mtime, status.st_size
    return 0, 0


def _listed(paths: dict[str, Path], name: str) -> Path:
    if name not in paths:
        raise HTTPException(404, "that is not among the runs and matches in the server's folder")
    return paths[name]
