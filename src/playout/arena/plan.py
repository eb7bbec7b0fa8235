"""Who sits where in each game of a match, and with which seeds.

A table is a choice of agents. Each table plays each deal once in every rotation of its seats. The
tables take turns, so a game's number does not depend on how long the match is.
"""

import functools
import itertools
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from playout import registry
from playout.arena.entrants import Entrant
from playout.core.game import Game
from playout.core.random import seeded


@dataclass(frozen=True)
class Plan:
    """With a game's number, all that is needed to play that game, on any machine."""

    game: str
    game_options: Mapping[str, Any]
    players: int
    entrants: tuple[Entrant, ...]
    seed: int
    opening_moves: int
    move_limit: int

    def load(self) -> Game[Any]:
        return registry.load(self.game, **self.game_options)

    @functools.cached_property
    def tables(self) -> list[tuple[int, ...]]:
        """Every choice of agents. If they are too few, the last one fills the empty seats."""
        last = len(self.entrants) - 1
        agents = [*range(last + 1), *[last] * (self.players - last - 1)]
        return list(itertools.combinations(agents, self.players))

    @property
    def games_a_deal(self) -> int:
        return len(self.tables) * self.players

    def deal(self, number: int) -> int:
        return number // self.games_a_deal

    def seats(self, number: int) -> tuple[int, ...]:
        """The agent in each seat. The order around the table changes from deal to deal."""
        turn, table = divmod(number, len(self.tables))
        deal, rotation = divmod(turn, self.players)
        first, *rest = self.tables[table]
        orders = _orders(tuple(rest))
        circle = (first, *orders[deal % len(orders)])
        return circle[-rotation:] + circle[:-rotation]

    def deal_seed(self, number: int) -> int:
        """Small enough for any reader of JSON."""
        return seeded(self.seed, f"deal {self.deal(number)}").state % 2**53

    def agent_seed(self, number: int, seat: int, entrant: Entrant) -> int:
        """Small enough for any library. A seed in the spec changes it, but cannot fix it."""
        return seeded(self.seed, f"{number} {seat} {entrant.options.get('seed')}").state % 2**31


@functools.cache
def _orders(agents: tuple[int, ...]) -> list[tuple[int, ...]]:
    return sorted(set(itertools.permutations(agents)))
