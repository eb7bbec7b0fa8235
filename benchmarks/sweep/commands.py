"""From the command line, start-up included. The reference is Python importing NumPy."""

import os
import sys
import tempfile
from pathlib import Path

from benchmarks.sweep.positions import positions
from benchmarks.sweep.timing import Timing, command

LOG = "hearthstone/recent_vs_ai_b228587.log.xz"
QUICK = ("--simulations", 100)


def timings():
    floor, _ = min(command("-c", "import numpy", program=[sys.executable]) for _ in range(3))

    def timed(name, *arguments):
        seconds, megabytes = min(command(*arguments) for _ in range(2))
        return Timing(name, seconds, floor, "importing NumPy", megabytes)

    yield timed("--help", "--help")
    yield timed("games", "games")
    yield timed("perft connect4 5", "perft", "connect4", 5)
    with tempfile.TemporaryDirectory() as folder:
        for spec, name, count, state in positions():
            (path := Path(folder, "position")).write_text(state.game.format(state), "utf-8")
            yield timed(f"analyze {name}", "analyze", spec, *[path] * bool(count), *QUICK)
            if count:
                match = "match", spec, "random", "random", "--games", 1
                yield timed(f"match {state.game.name}, 1 game", *match)
    yield timed("hearthstone cards", "hearthstone", "cards")
    if data := os.environ.get("PLAYOUT_TEST_DATA"):
        yield timed("hearthstone advise", "hearthstone", "advise", Path(data, LOG), *QUICK)
        yield timed("hearthstone review", "hearthstone", "review", Path(data, LOG), *QUICK)
