"""A figure with its peer and its target, and the table that shows them."""

import os
import platform
import sys
from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    ours: float
    peer: float | None = None
    least: float | None = None
    most: float | None = None
    style: str = ",.0f"

    @property
    def cells(self):
        ours, peer, least, most = (
            "" if number is None else f"{number:{self.style}}"
            for number in (self.ours, self.peer, self.least, self.most)
        )
        if not least and not most:
            return self.name, ours, peer, "", ""
        target = (
            f"{least} to {most}" if least and most else f">= {least}" if least else f"<= {most}"
        )
        missed = (least and self.ours < self.least) or (most and self.ours > self.most)
        return self.name, ours, peer, target, "MISSED" if missed else "met"


def show(*topics):
    """Each row is printed as soon as it is measured."""
    row = "{:52}{:>11}{:>11}{:>14}  {}".format
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, Python {platform.python_version()}\n")
    print(row("", "Playout", "Peer", "Target", "").rstrip())
    for figures in topics:
        for figure in figures:
            print(row(*figure.cells).rstrip(), flush=True)
        print()


def show_parts(*parts):
    """Those that the command line names, as `PART` or `PART=ARGUMENT`; by default, all."""
    known = {part.__name__: part for part in parts}
    asked = [argument.split("=", 1) for argument in sys.argv[1:] or known]
    if not all(name in known for name, *_ in asked):
        sys.exit(f"The parts are {', '.join(known)}.")
    show(*(known[name](*rest) for name, *rest in asked))
