"""What selection needs to know of the moves on offer at a node."""

import math

from playout.core.kernel import inlined, kernel
from playout.core.random import uniform
from playout.core.record import Record, f64, i64
from playout.search.mcts import learning
from playout.search.mcts.tree import Edge
from playout.search.mcts.worker import Rave, Widening, Worker, progress, scaled


class Survey(Record):
    node: i64
    tried: i64  # moves
    visits: i64
    most_visits: i64
    prior_total: f64
    mean: f64  # of the visits, scaled
    expected: f64  # the mean of the tried moves by their priors
    predicates: i64


@kernel
def take_survey(worker: Worker, node: int, survey: Survey) -> None:
    """Of the open moves. Also counts this offer of each, and lists them in `worker.offered`."""
    tree, hidden = worker.tree[0], worker.method.hiding != 0
    count, tried_priors = 0, 0.0
    for index in range(worker.move_count if hidden else tree.nodes[node].edge_count):
        offset = worker.offered[index] if hidden else index + 1
        edge = tree.edges[node + offset]
        if edge.proof:
            continue
        worker.offered[count] = offset
        count += 1
        edge.offers += 1
        survey.prior_total += edge.prior
        if edge.visits:
            survey.tried += 1
            survey.visits += edge.visits
            survey.most_visits = max(survey.most_visits, edge.visits)
            survey.mean += edge.visits * edge.mean
            survey.expected += edge.prior * edge.mean
            tried_priors += edge.prior
    worker.move_count, survey.node = count, node
    survey.mean = scaled(worker, survey.mean / survey.visits) if survey.visits else 0.5
    survey.expected = scaled(worker, survey.expected / tried_priors) if tried_priors else 0.5
    if worker.method.rave == Rave.PREDICATE:
        survey.predicates = learning.predicates_of(worker)


@inlined
def offered_edge(worker: Worker, survey: Survey, index: int) -> Edge:
    return worker.tree[0].edges[survey.node + worker.offered[index]]


@inlined
def worth(worker: Worker, survey: Survey, offset: int, untried: float) -> float:
    """A move's scaled value. RAVE's counts for less as the move's own visits grow."""
    tree, method = worker.tree[0], worker.method
    edge = tree.edges[survey.node + offset]
    own = scaled(worker, edge.mean) if edge.visits else untried
    if method.rave == Rave.OFF:
        return own
    amaf = tree.amaf[survey.node + offset]
    if method.rave == Rave.PREDICATE:
        player = tree.nodes[survey.node].player
        general = 0.5 + learning.mean_result(worker, player, survey.predicates, amaf.identity)
    elif amaf.count:
        general = amaf.value
    else:
        return own
    share = math.sqrt(method.rave_visits / (3 * edge.visits + method.rave_visits))
    return general * share + own * (1 - share)


@kernel
def may_widen(worker: Worker, rule: int, tried: int, visits: int) -> bool:
    """Whether a node may try something new."""
    rate = worker.method.widening_rate
    if rule == Widening.OFF or tried == 0:
        return True
    if rule == Widening.VISITS:
        return tried < math.exp(rate * math.log(visits + 1))
    return uniform(worker.rng) < rate * (1 - progress(worker) if rule == Widening.TIME else 1.0)
