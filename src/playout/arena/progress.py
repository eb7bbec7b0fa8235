"""The progress bar of a match, on standard error."""

import contextlib
from collections.abc import Callable, Iterator

from rich import progress
from rich.console import Console

from playout.arena.scoreboard import Scoreboard


@contextlib.contextmanager
def progress_bar(board: Scoreboard) -> Iterator[Callable[[], None]]:
    """Gives the function to call after each game."""
    bar = progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        "games",
        progress.TimeElapsedColumn(),
        "LLR {task.fields[llr]:.2f}" if board.sprt else progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        redirect_stdout=False,
        refresh_per_second=4,
    )
    task = bar.add_task("", total=board.total, completed=len(board.games), llr=0.0)

    def show() -> None:
        bar.update(task, completed=len(board.games), llr=board.sprt and board.sprt.llr)

    show()
    with bar:
        yield show
