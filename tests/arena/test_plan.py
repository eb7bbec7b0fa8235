import collections
import itertools

import pytest

from playout.arena.entrants import enter
from playout.arena.plan import Plan


def plan_for(agents, players, seed=1):
    return Plan("", {}, players, (enter("random", {}),) * agents, seed, 0, 100)


@pytest.mark.parametrize(("agents", "players"), [(2, 2), (3, 2), (3, 3), (5, 4), (3, 1), (1, 1)])
def test_every_agent_has_every_seat_equally_in_each_deal(agents, players):
    plan = plan_for(agents, players)
    for deal in range(3):
        numbers = range(deal * plan.games_a_deal, (deal + 1) * plan.games_a_deal)
        places = collections.Counter(place for n in numbers for place in enumerate(plan.seats(n)))
        assert len(places) == agents * players
        assert len(set(places.values())) == 1
        assert len({plan.deal_seed(n) for n in numbers}) == 1


def test_the_last_agent_fills_the_empty_seats():
    plan = plan_for(2, 4)
    assert [plan.seats(n) for n in range(4)] == [
        (0, 1, 1, 1),
        (1, 0, 1, 1),
        (1, 1, 0, 1),
        (1, 1, 1, 0),
    ]


def test_no_agent_always_follows_another():
    plan = plan_for(4, 4)
    assert {plan.seats(n) for n in range(24)} == set(itertools.permutations(range(4)))


def test_seeds_differ_by_match_deal_game_and_seat():
    plans = [plan_for(2, 2, seed) for seed in (1, 2)]
    assert len({plan.deal_seed(n) for plan in plans for n in range(100)}) == 100
    cases = itertools.product(plans, range(100), range(2))
    assert len({plan.agent_seed(n, seat, plan.entrants[0]) for plan, n, seat in cases}) == 400
