"""The arguments and options that several commands share."""

from __future__ import annotations

import json
from pathlib import PurePath
from typing import TYPE_CHECKING, Annotated, Any

import typer

from playout.core.errors import BadInput
from playout.core.files import text_or_file

if TYPE_CHECKING:
    from playout.agents.agent import Agent
    from playout.core.game import Game
    from playout.core.state import State

GameSpec = Annotated[
    str,
    typer.Argument(
        metavar="GAME", help="As in hearthstone:mulligan=false, openspiel:NAME or FILE.py."
    ),
]
Position = Annotated[str | None, typer.Argument(metavar="[POSITION]", help="Text or a file.")]
AgentSpec = Annotated[str, typer.Option("--agent", metavar="SPEC", help="As in mcts:graph=true.")]
Simulations = Annotated[str | None, typer.Option("--simulations", metavar="N", help="For a move.")]
Time = Annotated[
    str | None, typer.Option("--time", metavar="2s", help="For a move; 1s if neither.")
]
Threads = Annotated[int | None, typer.Option("--threads", metavar="N")]
Memory = Annotated[str | None, typer.Option("--memory", metavar="1GB", help="For the tree.")]
Seed = Annotated[int | None, typer.Option("--seed", metavar="N")]
Cluster = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Of Ray: HOST:PORT, auto, or local for a new one."),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Deck = Annotated[
    str | None,
    typer.Option("--deck", metavar="CODE", help="Hearthstone: a deck code, a file or a name."),
]
OpponentDeck = Annotated[str | None, typer.Option("--opponent-deck", metavar="CODE")]


def game_from(
    spec: str,
    deck: str | None = None,
    opponent_deck: str | None = None,
    position: str | None = None,
) -> Game[Any]:
    from playout import registry

    decks = [given for given in (deck, opponent_deck) if given is not None]
    if decks and position is not None:
        raise BadInput(
            "a position has its own decks, so --deck and --opponent-deck do not apply; give them "
            "to `hearthstone advise --save`, or write a side's `decklist` in the position"
        )
    return registry.load(spec, decks=decks) if decks else registry.load(spec)


def state_from(game: Game[Any], position: str, seed: int | None) -> State[Any]:
    text = text_or_file(position)
    try:
        return game.parse(text, seed)
    except BadInput as error:
        if text is position and PurePath(position).suffix[1:].isalpha():  # or is it `2.Kb`?
            missing = f"there is no file {position[:200]}"
            raise BadInput(f"{missing}, nor is that a position: {error}") from None
        raise


def agent_from(spec: str, **options: object) -> Agent:
    """With those of the command's options that it takes. What the spec says comes first."""
    from playout import registry
    from playout.core.options import split

    limits = registry.limits_for(registry.options_of(spec), split(spec)[1], **options)
    return registry.agent(spec, **limits)


def print_json(result: object) -> None:
    print(json.dumps(result, indent=2, allow_nan=False))
