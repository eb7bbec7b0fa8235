"""The solver stops at the first win that it proves. Alpha-beta then looks for a shorter one."""

from collections.abc import Collection
from dataclasses import replace

from playout.core.random import Rng
from playout.core.state import Move
from playout.search.analysis import Analysis, Candidate
from playout.search.budget import MAX_SIMULATIONS, MIN_MEMORY, Budget
from playout.search.depth import reading
from playout.search.depth.deepening import DepthSearch
from playout.search.depth.scores import TOP
from playout.search.depth.settings import MAX_DEPTH, Settings
from playout.search.mcts.search import Mcts

NODES_A_SIMULATION = 20  # that take about as long


def quicker_win(search: Mcts, budget: Budget, among: Collection[Move] | None) -> DepthSearch | None:
    """Within what is left of the budget."""
    if search.game.hidden or search.interrupted or (distance := search.moves_to_win()) < 2:
        return None
    nodes = NODES_A_SIMULATION * ((budget.simulations or MAX_SIMULATIONS) - search.simulations)
    seconds, memory = budget.seconds - search.seconds, budget.bytes // 2
    if nodes < 1 or seconds <= 0:
        return None
    left = Budget(
        simulations=min(nodes, MAX_SIMULATIONS) if budget.simulations else None,
        time=None if budget.simulations and not budget.time else min(seconds, budget.time or 1.0),
        memory=max(memory, MIN_MEMORY),
    )
    settings = Settings(depth=min(distance - 1, MAX_DEPTH), quiescence=False)
    deeper = DepthSearch(search.state, settings, left, Rng(), among, every_value=False)
    deeper.run()
    search.interrupted = deeper.interrupted
    return deeper if deeper.standings[0].floor >= TOP else None


def led_by(win: DepthSearch, analysis: Analysis) -> Analysis:
    """The analysis, with that win as its best move and its line."""
    found = reading.analysis_of(win)
    visits = next(move.visits for move in analysis.moves if move.move == found.best)
    others = [move for move in analysis.moves if move.move != found.best]
    best = Candidate(found.best, visits, found.value, proved=True)
    return replace(analysis, moves=[best, *others], line=found.line)
