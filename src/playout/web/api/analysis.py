"""A search to watch: its moves as it runs, and then its tree."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from playout.agents.puzzle import Puzzle
from playout.core import options
from playout.core.errors import BadInput
from playout.core.game import Game
from playout.core.state import State
from playout.models.model import shipped_file
from playout.search.analysis import Analysis, Candidate
from playout.search.diagram import Diagram
from playout.search.monitor import Monitor
from playout.web.house import TheHouse
from playout.web.offer import MAX_SECONDS
from playout.web.streams import Lines, Send, lines_of
from playout.web.table import Seconds, Spec

router = APIRouter(prefix="/tables/{key}", tags=["analysis"])

MOVES_SHOWN, LINE_SHOWN, TREE_MOVES = 16, 12, 400
REPORT_SECONDS = 0.2
TREE_SEARCHES = ("mcts", "alphazero", "planner")


class Question(BaseModel, extra="forbid"):
    ply: int
    agent: Spec = "best"
    seconds: Seconds = 5.0
    tree: bool = False  # if `best` keeps none in this game, a tree search takes its place


class Rated(BaseModel):
    move: str
    label: str
    visits: int
    value: float  # the mover's expected return
    shown: str  # as a chance of winning, or in the game's own measure
    distribution: list[tuple[float, float]] = []  # each score, with its probability


class Twig(Rated):
    source: int
    target: int


class Found(BaseModel):
    moves: list[Rated]  # the best first
    line: list[str]
    spots: list[str]  # the best move's
    measure: str
    simulations: int
    seconds: float
    depth: int | None
    sketch: str | None  # a puzzle's solution, as SVG
    tree: list[Twig] | None  # from node 0; several may lead to one node
    is_final: bool


class Picture(BaseModel):
    picture: str


@router.post("/analysis", **lines_of(Found))
def analyse(key: str, asked: Question, house: TheHouse) -> Lines:
    table = house.tables[key]
    state, viewer = table.at(asked.ply), table.viewer(asked.ply)
    if state.is_over:
        raise BadInput("the game is over, so there is no move to find")
    if not table.may_look(asked.ply):
        raise HTTPException(403, "only your own moves can be analysed where cards are hidden")
    spec = _best_with_tree(table.game) if asked.tree and asked.agent == "best" else asked.agent
    agent = house.offer.agent(spec, asked.seconds)
    monitor = Monitor(every=REPORT_SECONDS, seconds=MAX_SECONDS)

    def work(send: Send) -> None:
        spots = dict(reversed([*table.game.gestures(state)]))
        monitor.report = lambda analysis: send(_found(state, analysis, spots, is_final=False))
        with table.searching(monitor):
            analysis = agent.explore(state, TREE_MOVES) if asked.tree else agent.analyze(state)
            if analysis.tree:
                table.tree, table.tree_viewer = analysis.tree, viewer
        send(_found(state, analysis, spots, is_final=True))

    return house.streams.open(work, monitor.stop)


@router.post("/stop", status_code=204)
def stop(key: str, house: TheHouse) -> None:
    """An analysis then ends with what it has found."""
    house.tables[key].stop()


@router.get("/tree/{node}")
def position_at(key: str, node: int, house: TheHouse) -> Picture:
    """In the last tree. Where cards are hidden, it is a world that the search has imagined."""
    table = house.tables[key]
    if not (table.tree and 0 <= node < len(table.tree.states)):
        raise HTTPException(404, "the last search has no such position")
    return Picture(picture=table.tree.states[node].svg(table.tree_viewer))


def _best_with_tree(game: Game[Any]) -> str:
    if options.split(game.best)[0] in TREE_SEARCHES:
        return "best"
    return "alphazero" if shipped_file(game) else "mcts"


def _found(
    state: State[Any], analysis: Analysis, spots: dict[str, tuple[str, ...]], is_final: bool
) -> Found:
    game = state.game
    return Found(
        moves=[_rated(state, each) for each in analysis.moves[:MOVES_SHOWN]],
        line=game.phrase(state, analysis.line[:LINE_SHOWN]),
        spots=[*spots.get(analysis.best, ())],
        measure="rating" if analysis.are_ratings(game) else game.measure if game.scored else "win",
        simulations=analysis.simulations,
        seconds=analysis.seconds,
        depth=analysis.details.get("depth"),
        sketch=game.conclusion(state, analysis.line).svg() if isinstance(game, Puzzle) else None,
        tree=_twigs(analysis.tree) if analysis.tree else None,
        is_final=is_final,
    )


def _rated(state: State[Any], candidate: Candidate) -> Rated:
    return Rated(
        move=candidate.move,
        label=state.game.phrase(state, [candidate.move])[0],
        visits=candidate.visits,
        value=candidate.value,
        shown=_shown(state.game, candidate.value) + " (proved)" * candidate.proved,
        distribution=sorted((candidate.distribution or {}).items()),
    )


def _twigs(tree: Diagram) -> list[Twig]:
    return [
        Twig(
            **vars(_rated(tree.states[e.source], Candidate(e.move, e.visits, e.value, e.proved))),
            source=e.source,
            target=e.target,
        )
        for e in tree.edges
    ]


def _shown(game: Game[Any], value: float) -> str:
    low, high = game.bounds
    if not game.scored:
        return f"{(value - low) / (high - low):.0%}"
    return f"{game.score(value):,.{2 if abs(game.score(value)) < 100 else 0}f}"
