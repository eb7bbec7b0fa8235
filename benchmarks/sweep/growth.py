"""Each job at its usual size and at ten times that. Above 1, it grows faster than its size."""

import lzma
import os
import tempfile
from pathlib import Path

from benchmarks.sweep.commands import LOG, QUICK
from benchmarks.sweep.timing import Timing, command

JOBS = {  # with the usual size
    "analyze connect4 --agent mcts --simulations {}": 1_000_000,
    "analyze hearthstone:format=standard --simulations {}": 50_000,
    "analyze chess --simulations {}": 1_000_000,
    "analyze hive --simulations {}": 500_000,
    "analyze hearts --simulations {}": 50_000,
    "analyze 2048 --simulations {}": 1_000_000,
    "analyze tsp:cities={} --simulations 100": 1000,
    "match connect4 random random --games {}": 1000,
    "match hearthstone random random --games {}": 50,
    "match 2048 heuristic --games {}": 20,
    "match tsp:cities={} heuristic --games 1": 300,
}


def compared(name, arguments_for, size):
    (small, _), (large, megabytes) = (command(*arguments_for(n)) for n in (size, 10 * size))
    return Timing(name.format(f"{10 * size:,}"), large, 10 * small, "ten of a tenth", megabytes)


def timings():
    for job, size in JOBS.items():
        yield compared(job, lambda size, job=job: job.format(size).split(), size)
    if data := os.environ.get("PLAYOUT_TEST_DATA"):
        game = lzma.decompress(Path(data, LOG).read_bytes())
        with tempfile.TemporaryDirectory() as folder:
            for verb, *options in (["advise", *QUICK], ["verify"]):

                def on_log(copies, verb=verb, options=options):
                    (path := Path(folder, "Power.log")).write_bytes(copies * game)
                    return "hearthstone", verb, path, *options

                yield compared(f"hearthstone {verb}, a log {{}} times over", on_log, 1)
