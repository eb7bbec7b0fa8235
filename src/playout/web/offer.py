"""The games, agents and files that a page may ask for. Only the command line can name a file."""

import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from playout import registry
from playout.advisor.decks.sources import DeckSources
from playout.agents.agent import Agent
from playout.core import options
from playout.core.errors import BadInput, unknown
from playout.core.game import Game
from playout.web import findings

HUMAN = "human"
AGENTS = ("best", "mcts", "alphazero", "minimax", "expectimax", "planner", "heuristic", "random")
BARRED = {"instance", "evaluator", "delegate"}  # options that name a file or code
MAX_SECONDS, MAX_SIMULATIONS, MAX_MEMORY, MAX_THREADS, MAX_CITIES = 300, 10**9, 2 << 30, 64, 10_000
_LIMITS = {
    "time": (options.Seconds, MAX_SECONDS, f"{MAX_SECONDS} seconds"),
    "simulations": (int, MAX_SIMULATIONS, f"{MAX_SIMULATIONS:,}"),
    "memory": (options.Bytes, MAX_MEMORY, f"{MAX_MEMORY >> 30}GB"),
    "threads": (int, MAX_THREADS, MAX_THREADS),
    "cities": (int, MAX_CITIES, f"{MAX_CITIES:,}"),
}


@dataclass(frozen=True)
class Offer:
    runs: Path = Path()  # where training runs and match records are looked for
    own_games: Mapping[str, Game[Any]] = field(default_factory=dict)  # by their specs
    client: Path | None = None  # Hearthstone's folder, or its logs
    client_settings: Path | None = None
    decks: DeckSources = field(default_factory=DeckSources)

    def game(self, name: str, given: Mapping[str, str]) -> Game[Any]:
        if name in self.own_games and not given:
            return self.own_games[name]
        if name not in registry.GAMES:
            raise unknown("game", name, [*registry.GAMES, *self.own_games])
        _require_allowed(given)
        return _loaded(name, tuple(sorted(given.items())))

    def agent(self, spec: str, seconds: float) -> Agent:
        """A `model` is one of the runs, by the name under which it is listed."""
        name, given = options.split(spec)
        if name.lower() not in AGENTS:
            raise unknown("agent", name, AGENTS)
        _require_allowed(given)
        if (model := given.get("model", "none")) not in ("none", "shipped"):
            runs = findings.runs_in(self.runs)
            if model not in runs:
                raise unknown("run", model, runs)
            given["model"] = str(runs[model])
        limits = registry.limits_for(registry.options_of(name), given, time=seconds)
        return registry.agent(name, **limits | given)


def _require_allowed(given: Mapping[str, str]) -> None:
    for name in given.keys() & BARRED:
        raise BadInput(f"a page cannot set {name}; load a file's text as the position instead")
    for name in given.keys() & _LIMITS.keys():
        kind, most, shown = _LIMITS[name]
        if options.read(name, given[name], kind) > most:
            raise BadInput(f"the limit for {name} here is {shown}; the command line has none")


@functools.lru_cache(maxsize=32)
def _loaded(name: str, given: Sequence[tuple[str, str]]) -> Game[Any]:
    return registry.load(name, **dict(given))
