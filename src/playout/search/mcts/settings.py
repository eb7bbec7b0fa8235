"""The options of the search. docs/search.md explains each."""

import math
from dataclasses import dataclass
from typing import Any, Literal

from playout.core.errors import BadInput
from playout.core.game import Game
from playout.core.machine import cores
from playout.search.mcts.worker import Hiding, Method, Policy, Rave, Selection, Widening

WideningRule = Literal["off", "visits", "probability", "time"]

MOST_CPU_PLAYOUTS = 1024  # the clock is not read between them
_EXPLORATION = {"uct": 0.7, "puct": 1.5, "gumbel": 0.0}
_RANGES = {
    "exploration": (0, 1e6),
    "fpu": (-1e6, 1e6),
    "considered": (1, 65_535),
    "noise": (0, 1e6),
    "value_scale": (0, 1e3),
    "widening_rate": (0, 1),
    "rave_visits": (1, 1e9),
    "determinizations": (1, 1024),
    "temperature": (0.01, 1e6),
    "playouts": (1, 1 << 20),
    "cutoff": (0, 1e9),
    "threads": (1, 1024),
}


@dataclass(frozen=True)
class Settings:
    """Values are on a scale from 0, the worst return, to 1. `None` leaves a choice to the game."""

    threads: int = 1

    selection: Literal["uct", "puct", "gumbel"] = "uct"
    exploration: float | None = None
    fpu: float | None = None  # the value of an untried move
    priors: bool = False  # whether UCT tries moves in the order of their priors
    considered: int = 16  # moves at Gumbel's root
    noise: float = 1.0  # the scale of Gumbel's
    value_scale: float = 0.1  # how far Gumbel lets values outweigh priors
    widening: WideningRule = "off"
    chance_widening: WideningRule = "off"
    widening_rate: float = 0.5
    rave: Literal["off", "node", "predicate"] = "off"
    rave_visits: int = 50  # at which a move's own mean counts as much as RAVE's
    normalize: bool | None = None

    flat: bool = False  # no tree below the first move
    paired: bool = False  # the same luck for each first move
    graph: bool | None = None
    solver: bool = False
    reuse: bool = False

    hidden: Literal["multiple", "single", "determinize"] = "multiple"
    determinizations: int = 16

    policy: Literal["random", "heuristic", "network", "q", "mast", "past", "fast"] = "random"
    temperature: float = 0.1  # of the learned policies
    playouts: int = 1  # for each leaf
    device: Literal["cpu", "cuda"] = "cpu"  # that plays them
    cutoff: int | None = None  # whole moves, after which the evaluator judges a playout
    evaluator: object = None  # see `search.evaluators`

    def __post_init__(self) -> None:
        for name, (least, most) in _RANGES.items():
            if (value := getattr(self, name)) is not None and not least <= value <= most:
                raise BadInput(f"{name} must be from {least:,.10g} to {most:,.10g}")
        if self.device == "cpu" and self.playouts > MOST_CPU_PLAYOUTS:
            raise BadInput(f"playouts must be from 1 to {MOST_CPU_PLAYOUTS:,}, except on a GPU")
        is_plain = self.policy in ("random", "heuristic") and self.rave == "off"
        if self.device == "cuda" and not (is_plain and self.evaluator is None):
            raise BadInput("a GPU plays out by `random` or `heuristic`, with no RAVE or evaluator")
        if self.selection == "gumbel" and self.hidden == "determinize":
            raise BadInput("Gumbel halves one root, and determinizations have many; drop one")
        if self.paired and self.hidden == "determinize":
            raise BadInput("determinizations are the same for each move already; drop `paired`")

    def is_graph(self, game: Game[Any]) -> bool:
        return game.share_nodes if self.graph is None else self.graph

    def method_for(self, game: Game[Any], guided: bool = False) -> Method:
        graph = self.is_graph(game)
        selection, rave = Selection[self.selection.upper()], Rave[self.rave.upper()]
        policy, widening = Policy[self.policy.upper()], Widening[self.widening.upper()]
        revalues = not game.hidden and (graph or selection == Selection.GUMBEL)
        default_exploration = _EXPLORATION[self.selection]
        has_tallies = bool(game.tallies) and game.provides("tally")
        method = Method(
            shared=self.workers > 1,
            selection=selection,
            plain=not (selection or rave or widening or game.hidden or self.fpu is not None),
            exploration=default_exploration if self.exploration is None else self.exploration,
            fpu=math.nan if self.fpu is None else self.fpu,
            priors=not guided and (self.priors or selection != Selection.UCT),
            guided=guided,
            value_scale=self.value_scale,
            widening=widening,
            chance_widening=Widening[self.chance_widening.upper()],
            widening_rate=self.widening_rate,
            rave=rave,
            rave_visits=self.rave_visits,
            normalizes=game.scored if self.normalize is None else self.normalize,
            graph=graph,
            cycles=graph and (game.repetition_window > 0 or not game.hidden),
            endings_vary=graph and game.repetition_window > 0,
            solver=self.solver,
            revalues=revalues,
            splits_chance=revalues or self.chance_widening != "off",
            hiding=Hiding[self.hidden.upper()] if game.hidden else Hiding.NONE,
            determinizations=self.determinizations,
            policy=policy,
            learns=policy >= Policy.MAST or rave != Rave.OFF,
            by_predicate=policy == Policy.PAST or rave == Rave.PREDICATE,
            temperature=self.temperature,
            playouts=self.playouts if self.device == "cpu" else 1,
            flat=self.flat,
            paired=self.paired,
            tallies=has_tallies and not guided and self.device == "cpu",
        )
        in_tree = method.shared or method.splits_chance or graph or self.solver
        at_leaves = guided or method.learns or method.normalizes or self.playouts > 1
        at_root = self.flat or self.paired or method.tallies
        method.bare = method.plain and not (in_tree or at_leaves or at_root)
        return method

    @property
    def workers(self) -> int:
        """Latches spin, so threads beyond the cores would only wait."""
        return min(self.threads, cores())
