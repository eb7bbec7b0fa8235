"""Bytes of tree for each simulation, in the searches that `speed` times: the most of three seeds.

The peers are those of `speed`. Their figures were measured apart, and are not measured here.
"""

import playout
from benchmarks.speed import CONNECT4_SEARCH, HEARTHSTONE_SEARCH, mirror, search
from benchmarks.table import Figure, show

MOST_BYTES = 400


def figures():
    for name, game, simulations, peer in (
        ("Connect Four", playout.load("connect4"), CONNECT4_SEARCH, 162),
        ("Mage mirror", mirror("basic-mage"), HEARTHSTONE_SEARCH, 3400),
        ("Warlock mirror", mirror("expert-warlock"), HEARTHSTONE_SEARCH, None),
    ):
        size = max(search(game, simulations, seed).tree_bytes for seed in (1, 2, 3))
        yield Figure(f"{name}, tree bytes a simulation", size / simulations, peer, most=MOST_BYTES)


if __name__ == "__main__":
    show(figures())
