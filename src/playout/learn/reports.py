"""How a run is going: on the terminal, as TensorBoard's curves, and as a picture."""

import contextlib
import io
import math
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from rich import progress
from rich.console import Console

from playout.core.errors import BadInput
from playout.core.game import Game
from playout.learn.learner import Figures
from playout.models import archive

SCORE, THEIR_SCORE = "score/", "baseline/"  # and then a baseline's spec


def summary(figures: Figures) -> str:
    parts = [f"iteration {figures['iteration']:.0f}", f"{figures['seconds']:,.0f} s"]
    if "selfplay/positions" in figures:
        parts.append(f"{figures['selfplay/positions']:,.0f} positions")
    for name, value in figures.items():
        if name.startswith("loss/"):
            parts.append(f"{name.removeprefix('loss/')} loss {value:.3f}")
        elif name.startswith(SCORE):
            parts.append(f"{value:,.5g} against {name.removeprefix(SCORE)}")
    return ", ".join(parts + ([f"Elo {figures['elo']:+z.0f}"] if "elo" in figures else []))


@contextlib.contextmanager
def display(
    seconds: float, device: str, shown: bool
) -> Iterator[Callable[[Figures, float, float], None]]:
    """Gives the function to call with each iteration's figures, the time that is spent, and the
    share of the iteration in which the device was busy.
    """
    bar = progress.Progress(
        progress.BarColumn(bar_width=12),
        progress.TextColumn("{task.description}", markup=False),
        console=Console(stderr=True, quiet=not shown),
        redirect_stdout=False,
        refresh_per_second=2,
        transient=True,
    )
    task = bar.add_task(f"starting on {device}", total=seconds if seconds < math.inf else None)

    def show(figures: Figures, spent: float, busy: float) -> None:
        text = f"{summary(figures)}; {device} {busy:.0%} busy"
        bar.update(task, completed=spent, description=text)
        if "elo" in figures:
            bar.console.out(text, highlight=False)

    with bar:
        yield show


@contextlib.contextmanager
def curves(folder: Path, first: int) -> Iterator[Callable[[Figures], None]]:
    """Gives the function that adds an iteration's figures. Any from `first` on are replaced."""
    from torch.utils.tensorboard.writer import SummaryWriter

    def add(figures: Figures) -> None:
        for name, value in figures.items():
            writer.add_scalar(name, value, int(figures["iteration"]))

    writer: Any
    try:
        with SummaryWriter(str(folder), purge_step=first, flush_secs=10) as writer:
            yield add
    except OSError as error:
        raise BadInput(f"cannot write in {folder.parent}: {error.strerror}") from None


def draw_strength(path: Path, game: Game[Any], history: list[Figures]) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 6), layout="constrained")
    scores, elo = figure.subplots(2, sharex=True)
    for name in dict.fromkeys(name for figures in history for name in figures):
        points = [(each["seconds"] / 60, each[name]) for each in history if name in each]
        if name == "elo":
            elo.plot(*zip(*points, strict=True), ".-")
        elif name.startswith((SCORE, THEIR_SCORE)):
            own, spec = name.startswith(SCORE), name.partition("/")[2].replace("$", r"\$")
            label = f"the model, against {spec}" if own else spec
            scores.plot(*zip(*points, strict=True), ".-" if own else ":", label=label)
            scores.legend()
    scores.set_title(game.name, parse_math=False)
    scores.set_ylabel(game.measure if game.scored else "share of the wins", parse_math=False)
    elo.set(xlabel="minutes", ylabel="Elo, each version against the last")
    figure.savefig(picture := io.BytesIO(), format="png")
    archive.save(path, picture.getvalue())
