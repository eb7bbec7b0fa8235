import pytest

import playout
from playout.arena.entrants import enter

LIMITS = {"simulations": "1e3", "time": None, "memory": "1MB", "threads": None}


def test_an_agent_takes_the_limits_that_it_knows():
    assert enter("mcts", LIMITS).options == {"simulations": 1000, "memory": 1 << 20, "threads": 1}
    assert enter("random", LIMITS).options == {}
    assert enter(lambda simulations: None, LIMITS).options == {"simulations": 1000}


def test_a_budget_in_the_spec_replaces_that_of_the_match():
    assert enter("mcts:time=50ms", LIMITS).options == {
        "time": 0.05,
        "memory": 1 << 20,
        "threads": 1,
    }


def test_identity_does_not_depend_on_spelling():
    one, other = enter("MCTS:graph=true", {"time": "1s"}), enter("mcts:time=1000ms,graph=true", {})
    assert one.identity == other.identity != enter("mcts:time=2s,graph=true", {}).identity


def test_patience_is_far_beyond_the_budget():
    assert enter("mcts:time=10m", {}).patience > 3 * 600
    assert enter("mcts:simulations=1e7", {}).patience > 1e7 / 1000


def test_a_made_agent_is_refused():
    with pytest.raises(playout.BadInput, match="each game makes a fresh one"):
        enter(playout.agent("random"), {})
