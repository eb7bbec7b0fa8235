"""Playout: game AI in Python, at the speed of C.

The names below load on first use, so that importing the package costs nothing.
"""

import pkgutil
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from playout.agents.agent import Agent
    from playout.arena.replay import replay
    from playout.arena.runner import match
    from playout.conformance import check
    from playout.core.errors import BadInput, IllegalMove
    from playout.core.game import Game
    from playout.core.state import State
    from playout.learn.alphazero.export import selfplay
    from playout.learn.alphazero.quantize import quantize
    from playout.learn.training import train
    from playout.registry import agent, load
    from playout.search.analysis import Analysis
    from playout.search.counting import perft, random_games
    from playout.web.server import serve

_HOMES = {
    "Agent": "agents.agent",
    "Analysis": "search.analysis",
    "BadInput": "core.errors",
    "Game": "core.game",
    "IllegalMove": "core.errors",
    "State": "core.state",
    "agent": "registry",
    "check": "conformance",
    "load": "registry",
    "match": "arena.runner",
    "perft": "search.counting",
    "quantize": "learn.alphazero.quantize",
    "random_games": "search.counting",
    "replay": "arena.replay",
    "selfplay": "learn.alphazero.export",
    "serve": "web.server",
    "train": "learn.training",
}
__all__ = [
    "Agent",
    "Analysis",
    "BadInput",
    "Game",
    "IllegalMove",
    "State",
    "agent",
    "check",
    "load",
    "match",
    "perft",
    "quantize",
    "random_games",
    "replay",
    "selfplay",
    "serve",
    "train",
]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'playout' has no attribute {name!r}")
    return pkgutil.resolve_name(f"playout.{_HOMES[name]}:{name}")


def __dir__() -> list[str]:
    return __all__
