"""How long `playout analyze hearthstone` takes, with next to no search, in seconds on the clock.

The first run has an empty cache: it reads the card data and compiles the game and the search.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

from benchmarks.table import Figure, show

COMMAND = [sys.executable, "-m", "playout", "analyze", "hearthstone", "--simulations", "100"]
LATER_RUNS = 5


def seconds(cache):
    environment, started = os.environ | {"PLAYOUT_CACHE": cache}, time.perf_counter()
    subprocess.run(COMMAND, env=environment, check=True, capture_output=True)
    return time.perf_counter() - started


def figures():
    with tempfile.TemporaryDirectory() as cache:
        yield Figure("Hearthstone, first run in seconds", seconds(cache), most=90, style=".1f")
        later = statistics.median(seconds(cache) for _ in range(LATER_RUNS))
        yield Figure("Hearthstone, later runs in seconds", later, most=2, style=".2f")


if __name__ == "__main__":
    show(figures())
