"""`playout games`."""

import inspect
import textwrap
from collections.abc import Callable
from typing import Any

from playout.cli.arguments import Json, print_json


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
            print(f"  {name:13}{entry['about']}")
            if entry["options"]:
                options = " ".join(f"{key}={_shown(v)}" for key, v in entry["options"].items())
                print(
                    textwrap.fill(options, 100, initial_indent=" " * 17, subsequent_indent=" " * 17)
                )
    return None


def _entry(maker: Callable[..., Any]) -> dict[str, Any]:
    from playout.core.options import parameters

    options = {p.name: p.default for p in parameters(maker).values() if p.default is not p.empty}
    return {"about": (inspect.getdoc(maker) or "").partition("\n")[0], "options": options}


def _shown(default: object) -> str:
    return "..." if default in (None, (), "") else str(default).lower()
