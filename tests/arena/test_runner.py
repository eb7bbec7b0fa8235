import pytest

import playout
from tests.arena.players import AUCTION, GIFT, Highest, Lowest


def test_a_seed_gives_the_same_games_on_any_number_of_workers():
    one, three, other = (
        playout.match(
            "connect4", "mcts", "best", games=12, simulations=30, seed=seed, workers=count
        )
        for seed, count in ((1, 1), (1, 3), (2, 1))
    )
    assert one == three
    assert one.forfeits == []
    assert not {record.moves for record in one.records} & {record.moves for record in other.records}


def test_both_agents_get_both_sides_of_each_opening():
    result = playout.match("connect4", Lowest, Lowest, games=20, seed=1)
    games = [record.moves for record in result.records]
    assert games[::2] == games[1::2]
    assert len(set(games)) == 10
    assert [(agent.score, agent.elo) for agent in result.agents] == [(0.5, 0), (0.5, 0)]


def test_three_players():
    result = playout.match(AUCTION, Highest, Lowest, games=7, opening_moves=0)
    assert [record.seats.index(0) for record in result.records] == [0, 1, 2, 0, 1, 2, 0]
    assert [(a.games, a.score, a.wins, a.losses) for a in result.agents] == [
        (7, 1, 7, 0),
        (7, 0, 0, 14),
    ]


def test_a_round_robin_of_three_player_tables():
    result = playout.match(AUCTION, Highest, Highest, Lowest, Lowest, games=3, opening_moves=0)
    assert [agent.games for agent in result.agents] == [9] * 4
    assert [agent.score for agent in result.agents] == pytest.approx([2 / 3, 2 / 3, 0, 0])
    assert result.cross_table[0] == [None, 0.5, 1, 1]
    first, second, third, _ = (agent.elo for agent in result.agents)
    assert first == pytest.approx(second)
    assert first > 200
    assert third == pytest.approx(0, abs=1e-6)


def test_one_player_games_compare_agents_on_the_same_deals():
    result = playout.match(GIFT, Highest, Lowest, games=30, seed=1)
    greedy, modest = result.agents
    assert (result.games, greedy.games, result.measure) == (60, 30, "return")
    assert greedy.score - modest.score == pytest.approx(2)
    assert greedy.interval[0] < 45 + 3 < greedy.interval[1]
    assert greedy.elo_interval[0] > 300  # though the deal matters far more than the play
    assert "Mean return" in str(result)


def test_one_agent_alone():
    (agent,) = playout.match(GIFT, "random", games=1).agents
    assert (agent.interval, agent.elo) == ((0, 100), None)


def test_a_sequential_test_stops_early_and_stays_stopped(tmp_path):
    options = {"sprt": (0, 100), "seed": 1, "records": tmp_path / "games.jsonl"}
    result = playout.match("connect4", "heuristic", "random", **options)
    assert result.sprt.accepted == "H1"
    assert result.games < 100
    assert playout.match("connect4", "heuristic", "random", **options) == result


def test_a_loaded_game_is_refused():
    with pytest.raises(playout.BadInput, match="the name of a game"):
        playout.match(playout.load("connect4"), "random")
