"""`playout serve`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from playout.cli.arguments import Deck, OpponentDeck
from playout.cli.client import Decks, SettingsFolder, print_notes


def serve(
    port: Annotated[int, Option(metavar="N", help="0 takes any that is free.")] = 8765,
    no_browser: Annotated[bool, Option("--no-browser", help="Do not open one.")] = False,
    games: Annotated[
        list[str] | None,
        Option("--game", metavar="GAME", help="One more to offer, such as your own .py file."),
    ] = None,
    runs: Annotated[
        Path, Option(metavar="FOLDER", help="Where training runs and match records are.")
    ] = Path(),
    hearthstone: Annotated[
        Path | None,
        Option(metavar="FOLDER", help="The install, its Logs folder, or one Power.log."),
    ] = None,
    settings: SettingsFolder = None,
    deck: Deck = None,
    opponent_deck: OpponentDeck = None,
    decks: Decks = None,
) -> None:
    """Open the browser app. It has play, advisor, review, analysis and training."""
    from playout.advisor.decks.sources import DeckSources
    from playout.web import server

    sources = DeckSources.read(deck, opponent_deck, decks)
    print_notes(sources.notes)
    server.serve(port, not no_browser, games or (), runs, hearthstone, settings, sources)
