"""`playout hearthstone setup` and `watch`: the commands that work beside the game client."""

from __future__ import annotations

import json as json_module
import sys
from pathlib import Path
from typing import Annotated

import typer

from playout.cli import arguments
from playout.cli.arguments import AgentSpec, Deck, Memory, OpponentDeck, Seed, Simulations, Threads

THINKING_TIME = "10s"

Decks = Annotated[
    Path | None,
    typer.Option("--decks", metavar="FOLDER", help="Of deck codes that opponents may be playing."),
]
SettingsFolder = Annotated[
    Path | None, typer.Option(metavar="FOLDER", help="Where the client keeps log.config.")
]


def setup(
    folder: Annotated[
        Path | None, typer.Argument(metavar="[FOLDER]", help="Where Hearthstone is installed.")
    ] = None,
    settings: SettingsFolder = None,
) -> None:
    """Turn the client's logging on, and lift its size limit."""
    from playout.advisor.client.install import find_install
    from playout.advisor.client.settings import edits_for, make

    install = find_install(folder, settings)
    edits = edits_for(install)
    print(f"Hearthstone is in {install.folder}", file=sys.stderr)
    for edit in edits:
        if not edit.changes:
            print(f"{edit.path} needs no change")
            continue
        backup = make(edit)
        done = f"Changed {edit.path}, and kept the old one as {backup.name}" if backup else ""
        print(done or f"Wrote {edit.path}", *edit.changes, sep="\n  ")
    restart = "Restart Hearthstone, then" if any(edit.changes for edit in edits) else "Now"
    print(f"{restart} run `playout hearthstone watch`.")


def watch(
    folder: Annotated[
        Path | None,
        typer.Argument(metavar="[FOLDER]", help="The install, its Logs folder, or one Power.log."),
    ] = None,
    deck: Deck = None,
    opponent_deck: OpponentDeck = None,
    decks: Decks = None,
    agent: AgentSpec = "best",
    simulations: Simulations = None,
    time: Annotated[
        str | None, typer.Option(metavar=THINKING_TIME, help="The longest, for a decision.")
    ] = None,
    threads: Threads = None,
    memory: Memory = None,
    seed: Seed = None,
    json: Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")] = False,
) -> None:
    """Advise live against the computer. A game against a person is reviewed when it ends."""
    from playout.advisor.client.locate import logs_in
    from playout.advisor.decks.sources import DeckSources
    from playout.advisor.live import report
    from playout.advisor.live.watch import Event, Notice, Watcher
    from playout.advisor.review import Effort

    time = time or (None if simulations else THINKING_TIME)
    player = arguments.agent_from(
        agent, simulations=simulations, time=time, threads=threads, memory=memory, seed=seed
    )
    (logs, notes), sources = logs_in(folder), DeckSources.read(deck, opponent_deck, decks)
    commentary = report.Commentary()

    def show(event: Event) -> None:
        if not commentary.is_news(event):
            return
        if json:
            print(json_module.dumps(report.as_json(event)), flush=True)
        else:
            out = sys.stderr if isinstance(event, Notice) else sys.stdout
            print(commentary.text(event), file=out, flush=True)

    print_notes(notes + sources.notes)
    effort = Effort(seed=seed or 0, limits={"threads": threads, "memory": memory})
    Watcher(logs, player, show, sources, effort).run()


def print_notes(notes: list[str]) -> None:
    from playout.cli import printable

    for note in notes:
        print(f"playout: note: {printable(note)}", file=sys.stderr)
