"""A game in progress. It alone decides what its page may see."""

import contextlib
import secrets
import threading
from collections.abc import Iterable, Iterator
from typing import Annotated, Any

from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

from playout.agents.agent import Agent
from playout.core.errors import BadInput
from playout.core.state import Move, State
from playout.search.diagram import Diagram
from playout.search.monitor import Monitor
from playout.web.offer import HUMAN, MAX_SECONDS, Offer

MAX_MOVES = 100_000

Seconds = Annotated[float, Field(gt=0, le=MAX_SECONDS)]
Spec = Annotated[str, Field(max_length=1000)]


class Start(BaseModel, extra="forbid"):
    """All that decides a game's first position, and its chance."""

    game: Spec
    options: Annotated[
        dict[Spec, Annotated[str, Field(max_length=10_000)]], Field(max_length=50)
    ] = {}
    position: str | None = None
    seed: Annotated[int, Field(ge=-(2**63), lt=2**64)] | None = None


class Seating(BaseModel, extra="forbid"):
    agents: Annotated[list[Spec], Field(max_length=8)] = [HUMAN]  # `best` takes any seat left over
    seconds: Seconds = 1.0  # for a move


class Table:
    def __init__(self, offer: Offer, start: Start, seating: Seating) -> None:
        seed = secrets.randbits(48) if start.seed is None else start.seed
        game = offer.game(start.game, start.options)
        self.start = start.model_copy(update={"seed": seed})
        first = (
            game.dealt(game.parse(start.position, seed)) if start.position else game.initial(seed)
        )
        self.game, self.states = first.game, [first]
        self.moves: list[str] = []
        self.tree: Diagram | None = None  # of the last analysis
        self.tree_viewer = 0
        self.lock, self._searching = threading.RLock(), threading.Lock()
        self._monitor = Monitor()
        self.seat(offer, seating)

    def seat(self, offer: Offer, seating: Seating) -> None:
        specs = [*seating.agents, *["best"] * self.game.players][: self.game.players]
        agents = [None if spec == HUMAN else offer.agent(spec, seating.seconds) for spec in specs]
        self.stop()
        self.seating = Seating(agents=specs, seconds=seating.seconds)
        self.agents: list[Agent | None] = agents

    def at(self, ply: int | None) -> State[Any]:
        """By default, the latest position."""
        if ply is not None and not 0 <= ply < len(self.states):
            raise BadInput(f"this game has {len(self.moves):,} moves, not {ply}")
        return self.states[-1 if ply is None else ply]

    def viewer(self, ply: int) -> int:
        """The person who is to move or who moved last, or without any, the first seat."""
        people = [seat for seat, agent in enumerate(self.agents) if agent is None]
        if len(people) > 1 and self.game.hidden:
            movers = (self.states[before].to_move for before in range(ply, -1, -1))
            return next((mover for mover in movers if mover in people), people[0])
        return min(people, default=0)

    def may_look(self, ply: int) -> bool:
        """Whether the page may see the mover's choices there."""
        mover = self.at(ply).to_move
        return mover is not None and (not self.game.hidden or mover == self.viewer(ply))

    def name_seen(self, ply: int, viewer: int) -> str:
        state = self.states[ply]
        if self.game.hidden and state.to_move != viewer:
            return self.game.announce(state, self.states[ply + 1].last_move)
        return self.game.phrase(state, [self.moves[ply]])[0]

    def play(self, ply: int, move: Move) -> None:
        """Any moves after that ply are taken back."""
        with self.lock:
            if ply >= MAX_MOVES:
                raise BadInput(f"a game here may have {MAX_MOVES:,} moves")
            state = self.at(ply)
            (name,) = self.game.name_moves(state.record, [move])
            self.states[ply + 1 :], self.moves[ply:] = [state.play(move)], [name]

    def follow(self, moves: Iterable[str]) -> None:
        for move in moves:
            self.play(len(self.moves), self.at(None).find(move))

    def play_by_hand(self, ply: int, move: str) -> None:
        with self.lock:
            state = self.at(ply)
            if state.to_move is not None and self.agents[state.to_move]:
                raise HTTPException(409, "it is not your move")
            found = state.find(move)
            self.stop()
            self.play(ply, found)

    def undo(self) -> None:
        """Back to before a person's last move, or if nobody plays, by one move."""
        with self.lock:
            self.stop()
            plies = range(len(self.moves) - 1, -1, -1)
            own = (ply for ply in plies if not self.agents[self.states[ply].to_move or 0])
            ply = next(iter(plies) if all(self.agents) else own, len(self.moves))
            del self.states[ply + 1 :], self.moves[ply:]

    def stop(self) -> None:
        self._monitor.stop()

    @contextlib.contextmanager
    def searching(self, monitor: Monitor) -> Iterator[None]:
        """A table has one search at a time, so any other is stopped."""
        with self.lock:
            self.stop()
            self._monitor = monitor
        with self._searching, monitor:
            yield
