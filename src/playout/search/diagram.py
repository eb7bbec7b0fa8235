"""Part of a search tree, to look at: as JSON, or drawn by Graphviz."""

import dataclasses
import html
import json
from dataclasses import dataclass, field
from typing import Any

from playout.core.state import State

FORMAT_VERSION = 1
THICKEST = 8.0


@dataclass(frozen=True)
class Position:
    id: int  # 0 is the root
    player: int | None  # to move; `None` once the game is over
    visits: int


@dataclass(frozen=True)
class Branch:
    source: int
    target: int
    move: str
    visits: int
    value: float  # the mover's expected return
    proved: bool


@dataclass(frozen=True)
class Diagram:
    """In graph search, several edges may lead to one node."""

    nodes: list[Position]
    edges: list[Branch]
    # At each node. Where cards are hidden, it is a world that the searcher has imagined.
    states: list[State[Any]] = field(default_factory=list, repr=False, compare=False)

    def to_json(self) -> str:
        parts = {"version": FORMAT_VERSION, "nodes": self.nodes, "edges": self.edges}
        return json.dumps(parts, indent=2, default=dataclasses.asdict)

    def to_dot(self) -> str:
        lines = ["digraph search {", "  rankdir=LR;", "  node [shape=box, style=rounded];"]
        for node in self.nodes:
            label = "game over" if node.player is None else f"player {node.player + 1}"
            lines.append(f"  {node.id} [label={_quoted(label)}];")
        most = max((edge.visits for edge in self.edges), default=1)
        for edge in self.edges:
            figures = f"{edge.visits:,} visits, {edge.value:+.2f}" + " (proved)" * edge.proved
            width = max(THICKEST * (edge.visits / most) ** 0.5, 0.5)
            style = f"label={_quoted(edge.move, figures)}, penwidth={width:.1f}"
            lines.append(f"  {edge.source} -> {edge.target} [{style}];")
        return "\n".join([*lines, "}"])


def _quoted(*lines: str) -> str:
    """Graphviz reads both backslash escapes and HTML entities in a label."""
    plain = (html.escape(line, quote=False).replace("&gt;", ">") for line in lines)
    return '"' + "\\n".join(line.replace("\\", "\\\\").replace('"', '\\"') for line in plain) + '"'
