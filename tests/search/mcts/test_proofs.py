import pytest

import playout
from tests.search.mcts.maze import Maze, is_end, layered


def solve(state, options="graph=false", simulations=100_000):
    agent = playout.agent(f"mcts:solver=true,{options}", simulations=simulations, seed=1)
    return agent.analyze(state)


@pytest.mark.parametrize("options", ["graph=false", "graph=true", "threads=2"])
@pytest.mark.parametrize("players", [1, 2, 3])
def test_proved_values_are_the_exact_ones(options, players):
    for seed in range(10):
        game = layered(seed, players, depth=5)
        exact, found = game.exact_doors(), solve(game.initial(), options)
        assert found.moves[0].proved
        assert found.value == pytest.approx(max(exact.values()))
        assert found.simulations < 10_000
        for move in found.moves:
            assert not move.proved or move.value == pytest.approx(exact[move.move])


@pytest.mark.parametrize("options", ["graph=false", "graph=true"])
def test_pons_end_games_are_proved(test_data, options):
    game, proved = playout.load("connect4"), 0
    rows = [line.split() for line in (test_data / "connect4/Test_L3_R1").read_text().splitlines()]
    for moves, score in rows:
        best = solve(game.parse(moves), options).moves[0]
        if best.proved:
            proved += 1
            assert best.value == (int(score) > 0) - (int(score) < 0), moves
    assert proved >= 0.99 * len(rows)


def corridor(name, length, end):
    rooms = [f"{name}{index}" for index in range(length)] + [end]
    return {rooms[index]: (index % 2, [rooms[index + 1]]) for index in range(length)}


@pytest.mark.parametrize(("end", "door"), [((1, -1), "1"), ((-1, 1), "2")])
@pytest.mark.parametrize("seed", range(5))
def test_the_quickest_win_and_the_slowest_loss_are_taken(end, door, seed):
    rooms = {"start": (0, ["a0", "b0", "c0"]), "end": end}
    rooms |= corridor("a", 4, "end") | corridor("b", 3, "end") | corridor("c", 6, "end")
    agent = playout.agent("mcts:solver=true,simulations=1000", seed=seed)
    assert agent.analyze(Maze(rooms).initial()).best == door


def test_nothing_is_proved_across_chance():
    game = Maze({"start": (0, [["won"] * 99 + ["lost"]]), "won": (1, -1), "lost": (-1, 1)})
    found = solve(game.initial(), simulations=20_000)
    assert not found.moves[0].proved
    assert found.value == pytest.approx(0.98, abs=0.01)


def test_a_proved_draw_gives_way_to_a_better_chance_only():
    for odds, door in ((["won", "won", "lost"], "1"), (["won", "lost", "lost"], "0")):
        rooms = {"start": (0, ["draw", odds]), "won": (1, -1), "lost": (-1, 1), "draw": (0, 0)}
        assert solve(Maze(rooms).initial(), simulations=2000).best == door


def test_a_ban_hides_a_win():
    state = playout.load("connect4").parse("414141")
    agent = playout.agent("mcts:solver=true,simulations=5000,seed=1")
    assert agent.analyze(state).best == "4"
    assert [move.move for move in agent.analyze(state, among=["2", "1"]).moves] == ["1", "2"]


def test_the_win_taken_is_as_quick_as_pons_says(test_data):
    """A score counts the winner's stones that are left over, so it falls if a move is wasted."""
    game, lines = playout.load("connect4"), (test_data / "connect4/Test_L2_R1").read_text()
    wins = [(moves, int(score)) for moves, score in map(str.split, lines.splitlines()[:200])]
    for moves, score in wins:
        found = solve(game.parse(moves), "graph=true") if score > 0 else None
        if (
            found
            and found.moves[0].proved
            and not (after := game.parse(moves + found.best)).is_over
        ):
            plies = 2 * ((43 - len(moves)) // 2 - score)
            reply = playout.agent("minimax", depth=plies).analyze(after).moves[0]
            assert (reply.value, reply.proved) == (-1, True), moves


def test_the_loss_taken_is_as_slow_as_pons_says(test_data):
    game, lines = playout.load("connect4"), (test_data / "connect4/Test_L3_R1").read_text()
    for moves, score in map(str.split, lines.splitlines()[:500]):
        plies = 2 * ((42 - len(moves)) // 2 + int(score) + 1)
        if int(score) < 0 and plies > 2:
            after = game.parse(moves + solve(game.parse(moves), "graph=true").best)
            sooner = playout.agent("minimax", depth=plies - 3).analyze(after).moves[0]
            assert not (sooner.proved and sooner.value == 1), moves


def test_a_return_just_short_of_a_large_bound_proves_nothing():
    game = Maze(
        {"start": (0, ["near", "top"]), "near": (9_999_995,), "top": (1e7,)}, bounds=(0, 1e7)
    )
    agents = (playout.agent("mcts:solver=true,simulations=10", seed=seed) for seed in range(5))
    assert {agent.analyze(game.initial()).best for agent in agents} == {"1"}


@pytest.mark.parametrize("memory", ["1GB", "64KB"])
def test_a_proved_stage_keeps_the_rest_of_its_move(memory):
    gamble = layered(1, depth=20, width=100, doors=4, chance=0.2).rooms
    gamble = {k: (-0.9 + r[0] / 20, 0.9 - r[0] / 20) if is_end(r) else r for k, r in gamble.items()}
    rooms = {"start": (0, ["half", (0, 0)]), "half": (0, ["lost", "draw"])}
    game = Maze(rooms | {"lost": (-1, 1), "draw": (0, 0)} | gamble, stages={"half"})
    agent = playout.agent("mcts:solver=true,simulations=20000,seed=1", memory=memory)
    assert agent.analyze(game.initial()).best == "0-1"
