"""`playout check`."""

import dataclasses
from typing import Annotated

import typer

from playout.cli.arguments import GameSpec, Json, print_json

FAILED = 1


def check(
    game: GameSpec,
    positions: Annotated[int, typer.Option(metavar="N", min=1, help="How many to try.")] = 1000,
    seed: Annotated[int, typer.Option(metavar="N")] = 0,
    json: Json = False,
) -> None:
    """Test that a game keeps the rules that the search counts on. Exits with 1 if it does not."""
    from playout.conformance import check_apart

    report = check_apart(game, seed, positions)
    if json:
        print_json({"passed": report.passed, **dataclasses.asdict(report)})
    else:
        print(report)
    if not report.passed:
        raise typer.Exit(FAILED)
