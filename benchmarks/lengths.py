"""Actions in a random Hearthstone game. A wrong rule, or another random policy, would shift it.

The peer is peter1591/hearthstone-ai. The target spans its figure, RosettaStone's and fireplace's.
"""

import playout
from benchmarks.speed import mirror
from benchmarks.table import Figure, show

GAMES = 100_000


def figures():
    for name, deck, peer, least, most in (
        ("Mage", "basic-mage", 95.6, 93, 98),
        ("Warlock", "expert-warlock", 69.1, 67, 72),
    ):
        length = playout.random_games(mirror(deck), GAMES, seed=1).mean_length
        yield Figure(f"{name} mirror, actions a random game", length, peer, least, most, ".1f")


if __name__ == "__main__":
    show(figures())
