"""Walking the tree from Python."""

import functools
from dataclasses import dataclass
from typing import Any

from playout.core.contract import Step
from playout.core.game import Game
from playout.core.program import Program
from playout.core.record import Record, clone
from playout.search.mcts import gumbel, nodes, simulation, tree
from playout.search.mcts.tree import NO_NODE, Edge
from playout.search.mcts.worker import Trail, Worker


@functools.cache
def _program() -> Program:
    entries = (simulation.simulate, simulation.new_world, tree.renew, gumbel.rank_at_last)
    readers = (nodes.node_key, nodes.extend_trail, nodes.locate)
    return Program("search", *entries, *readers, simulation.pursue)


@functools.cache
def compiled(kernel: Any) -> Any:
    return _program()[kernel]


def address(kernel: Any) -> int:
    """For calls from other compiled code."""
    return _program().address(kernel)


@dataclass(eq=False)
class Cursor:
    """A world, and its place in the tree: in one for each salt, if there are determinizations."""

    game: Game[Any]
    worker: Worker
    salts: tuple[int, ...]
    world: Record
    trail: Trail
    step: int = 0  # what the last stage reported

    def __post_init__(self) -> None:
        self.player: int = self.game.kernels.to_move(self.world, self.game.tables)
        self.is_within_move = self.game.staged and bool(self.step & Step.UNFINISHED)

    @functools.cached_property
    def legal_keys(self) -> list[int]:
        return self.game.legal_keys(self.world)

    @functools.cached_property
    def key(self) -> int:
        return int(compiled(nodes.node_key)(self.worker, self.world, self.trail, self.player))

    def nodes(self, add: bool = False) -> list[int]:
        locate, worker, world, key = compiled(nodes.locate), self.worker, self.world, self.key
        return [
            n for salt in self.salts if (n := locate(worker, world, key ^ salt, add)) != NO_NODE
        ]

    def edges(self) -> dict[int, Edge]:
        """By move. Those of the determinizations are summed."""
        edges: dict[int, Edge] = {}
        for node in self.nodes():
            for edge in tree.edges_of(self.worker.tree[0], node):
                if (first := edges.setdefault(edge.move, edge)) is not edge:
                    edges[edge.move] = _pooled(first, edge)
        return edges

    def after(self, key: int) -> "Cursor":
        game, world, trail = self.game, self.game.copy_of(self.world), self.trail_after(key)
        step = game.kernels.apply(world, key, self.worker.rng, game.tables)
        return Cursor(game, self.worker, self.salts, world, trail, step)

    def trail_after(self, key: int) -> Trail:
        trail = clone(self.trail)
        if not self.worker.method.graph and len(self.legal_keys) > 1:
            compiled(nodes.extend_trail)(self.worker, trail, self.player, self.key, key)
        return trail


def _pooled(a: Edge, b: Edge) -> Edge:
    visits = a.visits + b.visits
    if a.proof or b.proof or not visits:
        kept = b if b.proof else a
        return Edge(move=a.move, visits=visits, mean=kept.mean, proof=kept.proof)
    return Edge(
        move=a.move,
        visits=visits,
        mean=(a.mean * a.visits + b.mean * b.visits) / visits,
    )
