"""`playout games`."""

import inspect
import textwrap
from collections.abc import Callable
from typing import Any

from playout.cli.arguments import Json, print_json

WIDTH = 100


def games(json: Json = False) -> None:
    """List the games, their options and the agents."""
    from playout import registry

    listing = {
        "games": {name: _entry(registry.game_class(name)) for name in registry.GAMES},
        "agents": {name: _entry(registry.agent_class(name)) for name in registry.AGENTS},
    }
    if json:
        return print_json(listing)
    for title, entries in listing.items():
        print(title.title())
        for name, entry in entries.items():
            _paragraph(f"  {name:13}", entry["about"])
            if options := [f"{key}={_shown(value)}" for key, value in entry["options"].items()]:
                _paragraph(" " * 17, " ".join(options))
    print("\nA game may also be openspiel:NAME, or the path of your own .py file.")
    return None


def _paragraph(lead: str, text: str) -> None:
    print(textwrap.fill(text, WIDTH, initial_indent=lead, subsequent_indent=" " * len(lead)))


def _entry(maker: Callable[..., Any]) -> dict[str, Any]:
    from playout.core.options import parameters

    options = {p.name: p.default for p in parameters(maker).values() if p.default is not p.empty}
    return {"about": (inspect.getdoc(maker) or "").partition("\n")[0], "options": options}


def _shown(default: object) -> str:
    return "..." if default in (None, (), "") else str(default).lower()
