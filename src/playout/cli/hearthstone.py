"""`playout hearthstone ...`."""

from pathlib import Path
from typing import Annotated

import typer

from playout.cli import arguments, cards, client
from playout.cli.arguments import (
    AgentSpec,
    Deck,
    Json,
    Memory,
    OpponentDeck,
    Seed,
    Simulations,
    Threads,
    Time,
    print_json,
)

app = typer.Typer(help="Advice from the client's log, and the modelled cards.")
app.command()(client.setup)
app.command()(client.watch)

Log = Annotated[Path, typer.Argument(metavar="LOG", help="Power.log, or an HSReplay file.")]
GameNumber = Annotated[
    int | None, typer.Option("--game", metavar="N", help="From 1; by default the last.")
]


@app.command()
def advise(
    log: Log,
    game: GameNumber = None,
    turn: Annotated[
        int | None,
        typer.Option("--turn", metavar="N", help="Both players' turns count; 0 is the mulligan."),
    ] = None,
    deck: Deck = None,
    opponent_deck: OpponentDeck = None,
    decks: client.Decks = None,
    save: Annotated[
        Path | None, typer.Option("--save", metavar="FILE", help="Write the position as JSON.")
    ] = None,
    agent: AgentSpec = "best",
    simulations: Simulations = None,
    time: Time = None,
    threads: Threads = None,
    memory: Memory = None,
    seed: Seed = None,
    json: Json = False,
) -> None:
    """Find the best line at a log's last decision. `--turn` picks an earlier one."""
    from playout.advisor import read_situation, report

    player = arguments.agent_from(
        agent, simulations=simulations, time=time, threads=threads, memory=memory, seed=seed
    )
    situation = read_situation(log, game, turn, deck, opponent_deck, decks)
    client.print_notes(situation.notes)
    if save:
        situation.save(save)
    advice = situation.advise(player)
    if json:
        moment = {"game": situation.game.number, "turn": situation.decision.turn}
        print_json(report.as_json(advice) | moment)
    else:
        print(situation, "", report.as_text(advice), sep="\n")


@app.command()
def review(
    log: Log,
    game: GameNumber = None,
    deck: Deck = None,
    opponent_deck: OpponentDeck = None,
    decks: client.Decks = None,
    agent: AgentSpec = "best",
    simulations: Annotated[
        str | None, typer.Option(metavar="N", help="For each search, in place of a time.")
    ] = None,
    time: Annotated[str, typer.Option(metavar="20s", help="For the whole game.")] = "20s",
    threads: Threads = None,
    memory: Memory = None,
    seed: Seed = None,
    json: Json = False,
) -> None:
    """Weigh every decision of a game, and rank the mistakes."""
    from rich.console import Console
    from rich.progress import Progress

    from playout.advisor.decks.sources import DeckSources
    from playout.advisor.review import Effort, report, review_log
    from playout.core.options import Seconds, read

    count = read("simulations", simulations, int | None)
    limits = {"threads": threads, "memory": memory}
    effort = Effort(agent, read("time", time, Seconds), count, seed or 0, limits)
    sources, console = DeckSources.read(deck, opponent_deck, decks), Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Reviewing", total=1)
        found = review_log(
            log, game, sources, effort, lambda done: bar.update(task, completed=done)
        )
    client.print_notes(found.notes)
    print_json(report.as_json(found)) if json else print(report.as_text(found))


@app.command()
def verify(
    logs: Annotated[list[Path], typer.Argument(metavar="LOG...")], json: Json = False
) -> None:
    """Check the engine against a log. It compares the options, and what each move did."""
    from playout.advisor.verify import report, verify_logs

    found = verify_logs(logs)
    print_json(report.as_json(found)) if json else print(report.as_text(found))


app.command()(cards.cards)
