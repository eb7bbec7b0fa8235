"""`playout hearthstone ...`."""

from typing import Annotated

import typer

from playout.cli.arguments import Json, print_json

app = typer.Typer(help="Advice from the client's log, and the cards that are modelled.")


@app.command()
def cards(
    card_format: Annotated[
        str, typer.Option("--format", help="classic, legacy, core or standard.")
    ] = "classic",
    json: Json = False,
) -> None:
    """Show which collectible cards are modelled."""
    from playout.games.hearthstone.cards.formats import coverage

    modelled, missing = coverage(card_format)
    total = len(modelled) + len(missing)
    if json:
        ids = [printing.id for printing in missing]
        print_json({"total": total, "modelled": len(modelled), "missing": ids})
        return
    for printing in missing:
        print(f"{printing.id:20}{printing.name}")
    print(
        f"{len(modelled)} of {total} cards are modelled"
        + ("; those above are not." if missing else ".")
    )
