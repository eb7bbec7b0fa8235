"""Plays one game of a plan, and holds the agents to the rules."""

import contextlib
import reprlib
import traceback
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from playout.agents.agent import Agent
from playout.arena.entrants import Entrant, dismiss
from playout.arena.openings import opening
from playout.arena.outcomes import Forfeit, GameRecord, Offence, verdict
from playout.arena.plan import Plan
from playout.core.errors import BadInput, IllegalMove
from playout.core.game import Game
from playout.core.state import Move, State

T = TypeVar("T")

MAX_REASON = 300


class Witness:
    """Is told how a game goes, in case the process does not live to report it."""

    def began(self) -> None: ...

    def turned_to(self, seat: int | None) -> None:
        """That seat's agent runs from now on, or with `None`, the game's own code."""

    def played(self, move: str) -> None: ...


class _Forfeited(Exception):
    def __init__(self, forfeit: Forfeit) -> None:
        self.forfeit = forfeit


def play(game: Game[Any], plan: Plan, number: int, witness: Witness | None = None) -> GameRecord:
    """The same record on any machine, unless an agent has a time limit or several threads.

    `game` is `plan.load()`. An exception in its own code is raised. Only `pool` can end a stall.
    """
    witness = witness or Witness()
    witness.began()
    seed = plan.deal_seed(number)
    moves, state = opening(game.initial(seed), plan.opening_moves, seed)
    for name in moves:
        witness.played(name)
    table, forfeit = _Table(game, witness), None
    try:
        for seat, index in enumerate(plan.seats(number)):
            entrant = plan.entrants[index]
            table.seat(entrant, plan.agent_seed(number, seat, entrant))
        while (mover := state.to_move) is not None and len(moves) < plan.move_limit:
            move = table.move(mover, state)
            (name,), state = game.name_moves(state.record, [move]), state.play(move)
            moves.append(name)
            witness.played(name)
    except _Forfeited as forfeited:
        forfeit = forfeited.forfeit
    finally:
        table.clear()
    return concluded(plan, number, moves, state, forfeit)


def concluded(
    plan: Plan, number: int, moves: Sequence[str], state: State[Any], forfeit: Forfeit | None
) -> GameRecord:
    seed, seats, unfinished = plan.deal_seed(number), plan.seats(number), not state.is_over
    returns = verdict(state, forfeit)
    is_cut, rounds = unfinished and not forfeit, state.game.rounds(state)
    return GameRecord(number, seed, seats, tuple(moves), returns, forfeit, is_cut, rounds)


def rehearse(game: Game[Any], entrant: Entrant, witness: Witness) -> None:
    """One move, for an agent to compile what it needs, or to refuse the game with `BadInput`."""
    witness.began()
    table, state = _Table(game, witness), game.example(0)
    try:
        table.seat(entrant, 0)
        if not state.is_over:
            table.ask(0, lambda: table.agents[0].choose(state))
    except _Forfeited as forfeited:
        if isinstance(forfeited.__cause__, BadInput) and forfeited.forfeit.offence == "crash":
            raise BadInput(f"{entrant.spec}: {forfeited.__cause__}") from None
    finally:
        table.clear()


class _Table:
    """The agents of one game. All of their code runs through `ask`."""

    def __init__(self, game: Game[Any], witness: Witness) -> None:
        self.game, self.witness = game, witness
        self.agents: list[Agent] = []

    def seat(self, entrant: Entrant, seed: int) -> None:
        self.agents.append(self.ask(len(self.agents), entrant.make, seed))

    def move(self, seat: int, state: State[Any]) -> Move:
        legal = state.unnamed_moves()
        if not legal:
            raise BadInput(f"{self.game.name} has no legal move, though the game is not over")
        if len(legal) == 1:
            return legal[0]
        chosen = self.ask(seat, lambda: self.agents[seat].choose(state))
        if isinstance(chosen, tuple) and chosen in legal:
            return legal[legal.index(chosen)]  # whose keys are plain integers
        reason = f"{reprlib.repr(chosen)} is not among the values of state.moves"
        raise _Forfeited(Forfeit(seat, "illegal move", reason))

    def ask(self, seat: int, function: Callable[..., T], *arguments: object) -> T:
        self.witness.turned_to(seat)
        try:
            return function(*arguments)
        except (Exception, SystemExit) as error:
            if _is_the_games(error, self.game):
                raise
            offence: Offence = "illegal move" if isinstance(error, IllegalMove) else "crash"
            reason = f"{type(error).__name__}: {error}".removesuffix(": ")[:MAX_REASON]
            raise _Forfeited(Forfeit(seat, offence, reason)) from error
        finally:
            self.witness.turned_to(None)

    def clear(self) -> None:
        for seat, agent in enumerate(self.agents):
            with contextlib.suppress(_Forfeited):
                self.ask(seat, dismiss, agent)


def _is_the_games(error: BaseException, game: Game[Any]) -> bool:
    """Whether it came out of the game's own code, which an agent had called."""
    owners = (game, vars(game).get("program", game))
    return not isinstance(error, IllegalMove) and any(
        frame.f_globals.get("__name__", "").startswith("playout.games.")
        or any(frame.f_locals.get("self") is owner for owner in owners)
        for frame, _ in traceback.walk_tb(error.__traceback__)
    )
