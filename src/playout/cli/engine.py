"""`playout engine`."""

import io
import sys
from typing import Annotated

import typer

from playout.cli.arguments import AgentSpec, Memory, Seed, Simulations, Threads
from playout.core.errors import BadInput


def engine(
    game: Annotated[str, typer.Argument(metavar="GAME", help="chess or hive.")],
    agent: AgentSpec = "best",
    simulations: Simulations = None,
    time: Annotated[str | None, typer.Option(metavar="2s", help="The most for a move.")] = None,
    threads: Threads = None,
    memory: Memory = None,
    seed: Seed = None,
) -> None:
    """Be another program's engine: UCI for chess, UHP for Hive."""
    from playout import registry
    from playout.core.options import split
    from playout.protocols.console import Console, exit_once_unheard
    from playout.protocols.thinker import Thinker

    name = split(game)[0].lower()
    if name not in ("chess", "hive"):
        raise BadInput(f"there is no engine protocol for {game[:100]!r}; choose chess or hive")
    given = {"simulations": simulations, "time": time, "threads": threads, "memory": memory}
    thinker = Thinker(registry.load(game), agent, given | {"seed": seed})
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8", errors="replace", newline=None)
    exit_once_unheard(sys.stdout)
    console = Console(sys.stdin, sys.stdout)
    if name == "chess":
        from playout.protocols.uci.engine import UciEngine

        UciEngine(thinker, console).serve()
    else:
        from playout.protocols.uhp import UhpEngine

        UhpEngine(thinker, game, console).serve()
