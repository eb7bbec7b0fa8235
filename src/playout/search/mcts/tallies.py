"""How often the playouts after each first move have ended in each of `Game.tallies`.

Each worker counts for itself, in a row for each edge of the root. A row's first count is of the
playouts that stopped before there was a score.
"""

import functools
import itertools
import operator
from collections.abc import Sequence
from typing import Any, NamedTuple, cast

from playout.core.kernel import kernel
from playout.search.mcts.worker import Worker


@kernel
def count_score(worker: Worker) -> None:
    if worker.depth > 0:
        place = worker.game.tally(worker.world, worker.searcher, worker.tables)
        worker.tallies[(worker.path[0].offset - 1) * worker.tally_width + 1 + place] += 1


class Chances(NamedTuple):
    """As in a `Candidate`."""

    distribution: dict[float, float] | None = None
    feats: dict[str, dict[float, float]] | None = None


def chances(workers: Sequence[Worker], tallies: Sequence[tuple[float, str]], edge: int) -> Chances:
    """For the root's edge at that index. The playouts that a cutoff spares are no fair sample."""
    width = len(tallies) + 1
    rows = (cast(Any, worker.tallies)[edge * width : (edge + 1) * width] for worker in workers)
    unscored, *counts = functools.reduce(lambda a, b: [*map(operator.add, a, b)], rows)
    if unscored or not (total := sum(counts)):
        return Chances()
    distribution: dict[float, float] = {}
    feats: dict[str, dict[float, float]] = {}
    met = itertools.compress(zip(tallies, counts, strict=True), counts)
    for (score, feat), count in sorted(met):
        distribution[score] = distribution.get(score, 0) + count / total
        if feat:
            feats.setdefault(feat, {})[score] = count / total
    return Chances(distribution, feats)
