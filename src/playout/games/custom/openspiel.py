"""OpenSpiel's turn-based games. Its chance nodes become part of the move before them."""

from __future__ import annotations

import contextlib
import importlib
import math
import os
import random
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from playout.core import options
from playout.core.errors import BadInput, unknown
from playout.core.extras import require_extra
from playout.core.state import Move
from playout.games.custom.handles import Handle
from playout.games.custom.python import PythonGame

TRIAL_GAMES, TRIAL_MOVES = 8, 40  # in which resampling is tried before it is trusted
LEAKS = {"euchre": "the dealer's discard"}  # that resampling keeps, too little for the trial to see


@dataclass(frozen=True)
class Rules:
    """What the positions of a game share."""

    game: Any
    open_moves: bool = True  # whether everyone sees every player's moves

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Position:
    """An OpenSpiel state, as the plain Python class that a user might have written."""

    def __init__(self, rules: Rules, rng: random.Random) -> None:
        self.rules, self.state = rules, rules.game.new_initial_state()
        self._settle(rng)

    @property
    def players(self) -> int:
        return int(self.rules.game.num_players())

    @property
    def bounds(self) -> tuple[float, float]:
        return self.rules.game.min_utility(), self.rules.game.max_utility()

    @property
    def scored(self) -> bool:
        return self.bounds not in ((-1, 1), (0, 1))

    @property
    def max_moves(self) -> int:
        return int(self.rules.game.num_distinct_actions())

    def to_move(self) -> int | None:
        return None if self.state.is_terminal() else int(self.state.current_player())

    def legal_moves(self) -> Any:
        return self.state.legal_actions()

    def play(self, action: int, rng: random.Random) -> None:
        self.state.apply_action(action)
        self._settle(rng)

    def returns(self) -> Any:
        return self.state.returns()

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.rules, twin.state = self.rules, self.state.clone()
        return twin

    def key(self) -> Any:
        """A state's text may leave things out, such as what a repetition rule remembers."""
        return self.state.history_str()

    def __str__(self) -> str:
        return str(self.state).rstrip()

    def _settle(self, rng: random.Random) -> None:
        while self.state.is_chance_node():
            actions, chances = zip(*self.state.chance_outcomes(), strict=True)
            self.state.apply_action(rng.choices(actions, chances)[0] if actions[1:] else actions[0])


class ChancePosition(Position):
    """Outcomes are listed for a move that at most one chance node follows."""

    def outcomes(self, action: int) -> dict[int | None, float] | None:
        after = self.state.child(action)
        if not after.is_chance_node():
            return {None: 1.0}
        chances = dict(after.chance_outcomes())
        return None if any(after.child(c).is_chance_node() for c in chances) else chances

    def play_outcome(self, action: int, outcome: int | None) -> None:
        self.state.apply_action(action)
        if outcome is not None:
            self.state.apply_action(outcome)


class HiddenPosition(Position):
    def view(self, player: int | None) -> Any:
        """Few games say what is public, so that is the players' moves, or only how many."""
        if player is None:
            return self.moves() if self.rules.open_moves else len(self.moves())
        if self.rules.game.get_type().provides_information_state_string:
            return self.state.information_state_string(player)
        return self.state.observation_string(player)

    def resample(self, player: int, rng: random.Random) -> None:
        self.state = self.state.resample_from_infostate(player, rng.random)

    def moves(self) -> list[int]:
        return [made.action for made in self.state.full_history() if made.player >= 0]


class OpenSpielGame(PythonGame):
    def name_moves(self, record: Handle, moves: Sequence[Move]) -> list[str]:
        """OpenSpiel's names, on one line. Those that it gives twice get the action's number."""
        state = self.position(record).state
        names = {
            action: " ".join(state.action_to_string(action).replace(";", ",").split()).strip(" ,")
            for action in state.legal_actions()
        }
        uses = Counter(names.values())
        return [
            names[a] if names[a] and uses[names[a]] == 1 else f"{names[a]}#{a}" for (a,) in moves
        ]


def load_openspiel(spec: str, given: Mapping[str, Any]) -> OpenSpielGame:
    """`spec` is a name, or a name with parameters as OpenSpiel writes it: `pig(players=3)`."""
    require_extra("openspiel", "pyspiel")
    import pyspiel

    try:
        with _silenced():
            game = _load(pyspiel, spec, given)
            kind, rules = _suited(game)
    except (RuntimeError, IndexError) as error:  # as C++ exceptions arrive
        raise BadInput(f"OpenSpiel cannot load {spec}: {' '.join(str(error).split())}") from None
    return OpenSpielGame(kind, f"openspiel:{spec}", {"rules": rules})


def _load(pyspiel: Any, spec: str, given: Mapping[str, Any]) -> Any:
    parameters = pyspiel.game_parameters_from_string(spec)
    name = parameters.pop("name", "")
    if name.startswith("python_"):
        importlib.import_module("open_spiel.python.games")  # registers them
    kinds = {kind.short_name: kind for kind in pyspiel.registered_games()}
    if name not in kinds:
        raise unknown("OpenSpiel game", name, kinds)
    known = kinds[name].parameter_specification
    for option, value in {**parameters, **given}.items():
        if option not in known:
            raise unknown(f"{name} option", option, known)
        if isinstance(known[option], dict) and isinstance(value, str):  # a game within this one
            value = pyspiel.game_parameters_from_string(value)
        parameters[option] = options.read(option, value, type(known[option]))
    return pyspiel.load_game(name, parameters)


def _suited(game: Any) -> tuple[type[Position], Rules]:
    kind = game.get_type()
    if kind.dynamics.name != "SEQUENTIAL":
        raise _refusal(game, "its players do not move in turn")
    if kind.chance_mode.name == "SAMPLED_STOCHASTIC":
        raise _refusal(game, "its states hold their own future chance, which a search would see")
    if not math.isfinite(game.max_utility() - game.min_utility()):
        raise _refusal(game, "its returns have no bounds")
    if leak := LEAKS.get(kind.short_name):
        raise _refusal(game, f"OpenSpiel's resampling of it keeps {leak} as it really is")
    if kind.information.name != "PERFECT_INFORMATION":
        return HiddenPosition, Rules(game, _try_resampling(game))
    return Position if kind.chance_mode.name == "DETERMINISTIC" else ChancePosition, Rules(game)


def _try_resampling(game: Any) -> bool:
    """Refuses a game whose resampling is missing or idle. Gives whether it keeps the moves."""
    rng, varies, open_moves = random.Random(0), False, True
    for _ in range(TRIAL_GAMES):
        position = HiddenPosition(Rules(game), rng)
        for _ in range(TRIAL_MOVES):
            if (player := position.to_move()) is None:
                break
            world = position.copy()
            try:
                world.resample(player, rng)
                faithful = world.view(player) == position.view(player)
            except (RuntimeError, TypeError):
                faithful = False
            if not faithful:
                raise _refusal(game, "OpenSpiel cannot resample what it hides from a player")
            varies |= (str(world), world.key()) != (str(position), position.key())
            open_moves &= world.moves() == position.moves()
            position.play(rng.choice(position.legal_moves()), rng)
    if not varies:
        raise _refusal(game, "OpenSpiel's resampling of it keeps what is hidden as it really is")
    return open_moves


def _refusal(game: Any, reason: str) -> BadInput:
    return BadInput(f"openspiel:{game.get_type().short_name} cannot be searched: {reason}")


@contextlib.contextmanager
def _silenced() -> Iterator[None]:
    """OpenSpiel's C++ prints each error before it raises it."""
    sys.stderr.flush()
    kept = os.dup(2)
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
