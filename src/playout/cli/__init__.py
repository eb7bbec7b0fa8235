"""The `playout` command. Results go to standard output, and progress to standard error.

Each command imports what it needs when it runs, so that `--help` answers at once.
"""

import io
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from playout.cli import analyze, check, engine, games, hearthstone, match, play, serve, train
from playout.core.errors import BadInput

BAD_INPUT, INTERRUPTED = 2, 130

app = typer.Typer(
    help="Game AI at the speed of C, with a Hearthstone engine and advisor.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.command()(games.games)
app.command()(analyze.analyze)
app.command()(play.play)
app.command()(serve.serve)
app.command()(match.match)
app.command()(match.replay)
app.command()(train.train)
app.command()(train.selfplay)
app.command()(train.quantize)
app.command()(analyze.perft)
app.command()(check.check)
app.command()(engine.engine)
app.add_typer(hearthstone.app, name="hearthstone")


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib import metadata

        print("playout", metadata.version("playout"))
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_print_version)
    ] = False,
) -> None:
    pass


def run(arguments: Sequence[str]) -> int:
    """Gives the exit status."""
    try:
        return int(app(arguments or ["--help"], "playout", standalone_mode=False) or 0)
    except BadInput as error:
        message = str(error)
    except typer.TyperException as error:
        command = getattr(getattr(error, "ctx", None), "command_path", "playout")
        message = f"{error.format_message().rstrip('.')}; see `{command} --help`"
    except (typer.Abort, KeyboardInterrupt):
        return INTERRUPTED
    print(f"playout: {printable(message)}", file=sys.stderr)
    return BAD_INPUT


def printable(message: str) -> str:
    """On one line, with nothing that a terminal would act on."""
    return "".join(c if c.isprintable() else " " for c in message)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a console may not have every character
    sys.exit(run(sys.argv[1:]))
