"""`playout analyze` and `playout perft`."""

from __future__ import annotations

import dataclasses
import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from playout.cli import arguments
from playout.cli.arguments import (
    AgentSpec,
    Deck,
    GameSpec,
    Json,
    Memory,
    OpponentDeck,
    Position,
    Seed,
    Simulations,
    Threads,
    Time,
)
from playout.core.errors import BadInput

if TYPE_CHECKING:
    from playout.search.analysis import Analysis

MOVES_SHOWN = 8


def analyze(
    game: GameSpec,
    position: Position = None,
    agent: AgentSpec = "best",
    simulations: Simulations = None,
    time: Time = None,
    threads: Threads = None,
    memory: Memory = None,
    seed: Seed = None,
    deck: Deck = None,
    opponent_deck: OpponentDeck = None,
    tree: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the tree, as .json or Graphviz .dot.")
    ] = None,
    tree_moves: Annotated[int, typer.Option(metavar="N", help="The most visited, to save.")] = 60,
    json: Json = False,
) -> None:
    """Find the best move, the alternatives and the expected line."""
    if tree and tree.suffix.lower() not in (".json", ".dot", ".gv"):
        raise BadInput(f"cannot tell the format of {tree}; end its name in .json or .dot")
    if tree and not os.path.isdir(tree.parent):  # noqa: PTH112 - `Path.is_dir` raises on a long name
        raise BadInput(f"there is no folder {tree.parent}; save the tree elsewhere")
    if tree and position and os.path.realpath(position) == os.path.realpath(tree):
        raise BadInput(f"{tree} holds the position; save the tree under another name")
    player = arguments.agent_from(
        agent, simulations=simulations, time=time, threads=threads, memory=memory, seed=seed
    )
    loaded = arguments.game_from(game, deck, opponent_deck, position)
    state = (
        loaded.example(seed) if position is None else arguments.state_from(loaded, position, seed)
    )
    analysis = player.explore(state, tree_moves) if tree else player.analyze(state)
    if json:
        fields = dataclasses.asdict(dataclasses.replace(analysis, tree=None))
        del fields["tree"]
        arguments.print_json({"best": analysis.best, **fields})
    else:
        print(state, "", _report(analysis), sep="\n")
    if tree and analysis.tree:
        text = analysis.tree.to_json() if tree.suffix.lower() == ".json" else analysis.tree.to_dot()
        try:
            tree.write_text(text + "\n", "utf-8")
        except OSError as error:
            raise BadInput(f"cannot write {tree}: {error.strerror}") from None


def _report(analysis: Analysis) -> str:
    shown = analysis.moves[:MOVES_SHOWN]
    width = max(len("Move"), *(len(candidate.move) for candidate in shown))
    separator = "; " if any(" " in move for move in analysis.line) else " "
    lines = [f"Best: {analysis.best}", f"Line: {separator.join(analysis.line)}", ""]
    lines += [f"{'Move':{width}}  {'Visits':>11}  {'Value':>7}"]
    lines += [
        f"{c.move:{width}}  {c.visits:>11,}  {c.value:>+7.3f}" + "  proved" * c.proved
        for c in shown
    ]
    lines += [f"and {more} more"] if (more := len(analysis.moves) - len(shown)) else []
    effort = f"{analysis.simulations:,} simulations in {analysis.seconds:.2f} s"
    return "\n".join([*lines, "", effort + ", interrupted" * analysis.interrupted])


def perft(
    game: GameSpec,
    depth: Annotated[int, typer.Argument(metavar="DEPTH")],
    position: Position = None,
    seed: Seed = 0,
    json: Json = False,
) -> None:
    """Count the sequences of whole moves of a given length. The seed decides any chance."""
    from playout.search import counting

    loaded = arguments.game_from(game)
    state = (
        loaded.initial(seed) if position is None else arguments.state_from(loaded, position, seed)
    )
    count = counting.perft(state, depth)
    arguments.print_json({"depth": depth, "count": count} if json else count)
