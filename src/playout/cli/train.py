"""`playout train`, `playout selfplay` and `playout quantize`."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from playout.cli.arguments import Cluster, GameSpec, Json, Seed, Threads, print_json

SettingsFile = Annotated[
    str | None, Option("--settings", metavar="FILE", help="TOML, with any of the settings.")
]
Set = Annotated[
    list[str] | None,
    Option("--set", metavar="NAME=VALUE", help="One setting, as in training.batch=256."),
]
ModelPath = Annotated[str, Argument(metavar="MODEL", help="A model's file, or a run's folder.")]
OutFile = Annotated[str, Option("--out", metavar="FILE", help="A new file.")]


def train(
    game: GameSpec,
    out: Annotated[str, Option(metavar="DIR", help="The run's folder; name it again to resume.")],
    time: Annotated[
        str | None, Option(metavar="30m", help="For this sitting; 30m without --iterations.")
    ] = None,
    iterations: Annotated[int | None, Option(metavar="N", help="Stop after so many more.")] = None,
    preset: Annotated[
        str | None, Option(metavar="NAME", help="Another way to learn the game, if it has any.")
    ] = None,
    settings: SettingsFile = None,
    changes: Set = None,
    threads: Threads = None,
    device: Annotated[
        str | None, Option(metavar="NAME", help="Which trains: auto, cpu, cuda, cuda:N or mps.")
    ] = None,
    provider: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="For the network in self-play: torch, cpu, cuda or tensorrt.",
        ),
    ] = None,
    cluster: Cluster = None,
    seed: Seed = None,
    json: Json = False,
) -> None:
    """Learn a game by self-play. The result plays as alphazero:model=DIR."""
    from playout.learn import training

    given = _changes(settings, changes, seed)
    trained = training.train(
        game,
        out,
        time,
        iterations,
        given,
        threads,
        progress=True,
        preset=preset,
        device=device,
        provider=provider,
        cluster=cluster,
    )
    if json:
        print_json({**vars(trained), "model": str(trained.model)})
    else:
        print(f"The model is {trained.model}. Iterations so far: {len(trained.history):,}.")
    if trained.interrupted:
        raise typer.Abort


def selfplay(
    game: GameSpec,
    model: ModelPath,
    out: OutFile,
    games: Annotated[int, Option(metavar="N")] = 1000,
    settings: SettingsFile = None,
    changes: Set = None,
    threads: Threads = None,
    seed: Seed = None,
    json: Json = False,
) -> None:
    """Save a model's games against itself. `train --set buffer.data=...` learns from them."""
    from playout.learn.alphazero.export import selfplay

    given = _changes(settings, changes, None)
    played = selfplay(game, model, out, games, given, threads, seed)
    counts = {"games": len(played.seeds), "positions": len(played.moves)}
    print_json(counts) if json else print(
        "{games:,} games, {positions:,} positions.".format(**counts)
    )
    if counts["games"] < games:
        raise typer.Abort


def quantize(
    game: GameSpec,
    model: ModelPath,
    out: OutFile,
    games: Annotated[int, Option(metavar="N", help="Of the match.")] = 1000,
    simulations: Annotated[int, Option(metavar="N", help="For a move of the match.")] = 50,
    seed: Seed = None,
    json: Json = False,
) -> None:
    """Make an int8 copy of an ONNX model, if it is as strong. For LiteRT, name a .tflite file."""
    from playout.learn.alphazero.quantize import quantize

    result = quantize(game, model, out, games, simulations, seed, progress=True)
    print_json(result.as_json()) if json else print(result)


def _changes(file: str | None, changes: list[str] | None, seed: int | None) -> dict[str, Any]:
    from playout.learn.settings import flattened, read_change, read_toml

    given = {} if file is None else flattened(read_toml(Path(file)))
    for change in changes or ():
        given |= read_change(change)
    return given | ({} if seed is None else {"seed": seed})
