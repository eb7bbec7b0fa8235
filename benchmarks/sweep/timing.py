"""A time beside its reference, and ways to take one."""

import statistics
import subprocess
import sys
import time
from typing import NamedTuple

import psutil

PLAYOUT = (sys.executable, "-m", "playout")
SPELL = 0.1  # seconds for which a quick job is repeated


class Timing(NamedTuple):
    name: str
    seconds: float
    reference: float | None = None
    against: str = ""
    megabytes: float | None = None

    @property
    def gap(self):
        return self.seconds / self.reference if self.reference else 0

    def __str__(self):
        memory = f"{self.megabytes:,.0f} MB" if self.megabytes else ""
        gap = f"{self.gap:6.2f} times {self.against}" if self.reference else ""
        return f"{self.name:54}{1e3 * self.seconds:12,.3f} ms{memory:>10}  {gap}".rstrip()


def once(job):
    started = time.perf_counter()
    job()
    return time.perf_counter() - started


def usual(job):
    """The median, after one run that may load code."""
    job()
    times = [once(job)]
    while len(times) < 1000 and sum(times) < SPELL:
        times.append(once(job))
    return statistics.median(times)


def command(*arguments, program=PLAYOUT):
    """Its seconds, and the most megabytes that its largest process was seen to hold."""
    quiet, started, peak = subprocess.DEVNULL, time.perf_counter(), 0
    with psutil.Popen([*program, *map(str, arguments)], stdout=quiet, stderr=quiet) as process:
        while process.poll() is None:
            try:
                family = [process, *process.children(recursive=True)]
                peak = max(peak, *(each.memory_info().rss for each in family))
            except psutil.NoSuchProcess:
                pass
            time.sleep(0.01)
    assert process.returncode == 0, arguments
    return time.perf_counter() - started, peak / 2**20
