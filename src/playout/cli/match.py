"""`playout match` and `playout replay`."""

from typing import Annotated

import typer
from typer import Argument, Option

from playout.cli.arguments import (
    Cluster,
    Deck,
    GameSpec,
    Json,
    Memory,
    OpponentDeck,
    Seed,
    Simulations,
    Threads,
    Time,
    print_json,
)


def match(
    game: GameSpec,
    agents: Annotated[
        list[str],
        Argument(metavar="AGENT...", help="The last fills empty seats; more play a round robin."),
    ],
    games: Annotated[
        int | None, Option(metavar="N", help="At each table: 100, or at most 20,000 with --sprt.")
    ] = None,
    simulations: Simulations = None,
    time: Time = None,
    threads: Threads = None,
    memory: Memory = None,
    seed: Seed = None,
    workers: Annotated[
        int | None, Option(metavar="N", help="Games at once; by default, cores over threads.")
    ] = None,
    records: Annotated[
        str | None, Option(metavar="FILE", help="Keep the games here, and resume from it.")
    ] = None,
    sprt: Annotated[
        str | None, Option(metavar="ELO0,ELO1", help="Stop once the first agent's lead is clear.")
    ] = None,
    alpha: Annotated[float, Option(help="The test's chance of a false ELO1.")] = 0.05,
    beta: Annotated[float, Option(help="The test's chance of a false ELO0.")] = 0.05,
    opening_moves: Annotated[
        int | None, Option(metavar="N", help="Random first moves; 4 in most games without chance.")
    ] = None,
    move_limit: Annotated[int | None, Option(metavar="N", help="Stop a game this long.")] = None,
    stall: Annotated[
        str | None, Option(metavar="60s", help="A move that takes this long forfeits.")
    ] = None,
    deck: Deck = None,
    opponent_deck: OpponentDeck = None,
    cluster: Cluster = None,
    json: Json = False,
) -> None:
    """Play agents against each other. Seats rotate, and scores and Elo come with intervals."""
    from playout.arena import runner

    decks = [given for given in (deck, opponent_deck) if given is not None]
    result = runner.match(
        game,
        agents,
        games=games,
        seed=seed,
        simulations=simulations,
        time=time,
        threads=threads,
        memory=memory,
        workers=workers,
        records=records,
        sprt=sprt,
        alpha=alpha,
        beta=beta,
        opening_moves=opening_moves,
        move_limit=move_limit,
        stall=stall,
        game_options={"decks": decks} if decks else None,
        progress=True,
        cluster=cluster,
    )
    print_json(result.as_json()) if json else print(result)
    if result.interrupted:
        raise typer.Abort


def replay(
    file: Annotated[str, Argument(metavar="FILE", help="From match --records.")], json: Json = False
) -> None:
    """Check that the recorded games of a match replay exactly."""
    from playout.arena.replay import replay

    count = sum(1 for _ in replay(file))
    print_json({"games": count}) if json else print(
        f"Every game replays exactly: {count:,} in all."
    )
