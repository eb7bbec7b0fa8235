"""Monte Carlo tree search from Python: set it up, run it within a budget, and read the tree."""

import functools
import time
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from playout.core.game import Game
from playout.core.program import Program
from playout.core.random import Rng, mix
from playout.core.record import Record, allocate, clone, i32, reference
from playout.core.state import Move, State
from playout.search import simulation
from playout.search.budget import Budget
from playout.search.simulation import BANNED, Search, Trail
from playout.search.tree import NO_NODE, Edge, edges_of, new_tree

BATCH_SECONDS = 0.004  # between returns to Python, for the clock and for Ctrl-C


@dataclass(frozen=True)
class Settings:
    exploration: float = 0.7  # for returns scaled to 0..1
    guided: bool = False
    graph: bool | None = None  # by default, as the game prefers


@functools.cache
def _program() -> Program:
    return Program("search", simulation.simulate, simulation.new_world, simulation.locate)


@functools.cache
def _compiled(kernel: Any) -> Any:
    return _program()[kernel]


class Mcts:
    """A search of one position, by its player to move, optionally `among` some of its moves."""

    def __init__(
        self,
        state: State[Any],
        settings: Settings,
        budget: Budget,
        rng: Rng,
        among: Collection[Move] | None = None,
    ) -> None:
        self.game: Game[Any] = state.game
        self.state, self.budget, self.simulations = state, budget, 0
        game, root = self.game, self.game.copy_of(state.record)
        if game.hidden:
            game.kernels.conceal(root, state.to_move, game.tables)
        self.record = Search(
            game=game.entries,
            tables=reference(game.tables),
            root=reference(root),
            world=reference(game.blank()),
            moves=allocate(i32, game.max_moves),
            offered=allocate(i32, game.max_moves),
            tree=new_tree(budget.bytes),
            rng=rng,
            searcher=state.to_move,
            hidden=game.hidden,
            graph=game.share_nodes if settings.graph is None else settings.graph,
            guided=settings.guided,
            exploration=settings.exploration * (game.bounds[1] - game.bounds[0]),
            playout_limit=game.playout_limit,
            repetition_window=game.repetition_window,
        )
        cursor = self.cursor()
        self.record.root_node = NO_NODE if game.hidden else cursor.node(create=True)
        if among is not None:
            self._ban_all_but(among, cursor)

    def run(self) -> None:
        budget, simulate = self.budget, _compiled(simulation.simulate)
        started, batch = time.perf_counter(), 1
        while (left := budget.left(self.simulations, self.record.tree.full)) > 0:
            simulate(self.record, min(batch, left))
            self.game.raise_failure()
            self.simulations += min(batch, left)
            spent = time.perf_counter() - started
            if spent >= budget.seconds:
                break
            next_batch = min(BATCH_SECONDS, budget.seconds - spent) * self.simulations / spent
            batch = int(min(next_batch, 16 * batch)) + 1

    def cursor(self) -> "Cursor":
        """At the root, in a freshly sampled world."""
        world = self.game.blank()
        _compiled(simulation.new_world)(self.record, world)
        return Cursor(self, world, Trail())

    def _ban_all_but(self, moves: Collection[Move], cursor: "Cursor") -> None:
        for edge in edges_of(self.record.tree, cursor.node(create=True)):
            rests = [move[1:] for move in moves if move[0] == edge.move]
            if not rests:
                edge.mean = BANNED
            elif rests != [()]:
                self._ban_all_but(rests, cursor.after(edge.move))


@dataclass
class Cursor:
    """A world, and its place in the tree."""

    search: Mcts
    world: Record
    trail: Trail
    step: int = 0  # what the last stage reported

    @property
    def player(self) -> int:
        game = self.search.game
        return int(game.kernels.to_move(self.world, game.tables))

    def legal_keys(self) -> list[int]:
        game, keys = self.search.game, self.search.record.moves
        return [keys[i] for i in range(game.kernels.legal_moves(self.world, keys, game.tables))]

    def node(self, create: bool = False) -> int:
        return int(_compiled(simulation.locate)(self.search.record, self.world, self.trail, create))

    def edges(self) -> dict[int, Edge]:
        return {edge.move: edge for edge in edges_of(self.search.record.tree, self.node())}

    def after(self, key: int) -> "Cursor":
        game, search = self.search.game, self.search.record
        world, trail = game.copy_of(self.world), clone(self.trail)
        if (node := self.node()) != NO_NODE:
            trail.of[self.player] = mix(search.tree.nodes[node].key, key)
        return Cursor(
            self.search, world, trail, game.kernels.apply(world, key, search.rng, game.tables)
        )
