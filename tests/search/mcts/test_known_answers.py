"""Every method against games whose values are known exactly."""

import functools
from pathlib import Path

import pytest

import playout
from tests.search.mcts.maze import Maze, layered

# Below the root it trusts its first evaluations, so misleading playouts can fool it for good.
GUMBEL = "selection=gumbel,considered=4,playouts=8"
METHODS = [
    "selection=uct",
    "selection=puct",
    GUMBEL,
    "fpu=1.1",
    "priors=true,widening=visits",
    "widening=probability",
    "widening=time",
    "rave=node",
    "rave=predicate",
    "normalize=true",
    "graph=true",
    "solver=true",
    "graph=true,solver=true",
    "selection=gumbel,solver=true",
    "policy=mast",
    "policy=past",
    "policy=fast",
    "playouts=4",
    "cutoff=1",
    "threads=2",
    "threads=2,graph=true,solver=true,rave=node",
    "memory=64KB",
]


def analyze(game, options, simulations=20_000, seed=1):
    return playout.agent(f"mcts:{options}", simulations=simulations, seed=seed).analyze(
        game.initial(seed=1)
    )


@functools.cache
def tictactoe():
    return playout.load(Path(__file__).parents[3] / "examples" / "tictactoe.py")


@pytest.mark.parametrize("options", ["graph=false", "graph=true,solver=true", "reuse=true"])
@pytest.mark.parametrize("seat", [0, 1])
def test_tictactoe_is_not_lost_to_any_replies(options, seat):
    agent = playout.agent(f"mcts:{options}", simulations=10_000, seed=1)

    def worst(state):
        if state.is_over:
            return state.returns[seat]
        if state.to_move == seat:
            return worst(state.play(agent.choose(state)))
        return min(worst(state.after(move)) for move in state.legal_moves())

    assert worst(tictactoe().initial()) == 0


@pytest.mark.parametrize("options", [options for options in METHODS if options != GUMBEL])
@pytest.mark.parametrize("players", [1, 2, 3])
def test_the_best_move_is_found_whatever_the_order_of_turns(options, players):
    for seed in range(4):
        game = layered(seed, players, depth=3)
        exact = game.exact_doors()
        assert exact[analyze(game, options).best] == max(exact.values())


@pytest.mark.parametrize("options", METHODS)
def test_a_second_move_in_a_turn_is_the_same_players(options):
    """Negating each ply would take the draw, expecting the worse of the second moves."""
    rooms = {"start": (0, ["draw", "again"]), "again": (0, ["lost", "won", "lost"])}
    game = Maze(rooms | {"draw": (0, 0), "won": (1, -1), "lost": (-1, 1)})
    assert analyze(game, options, 2000).line == ["1", "1"]


@pytest.mark.parametrize("options", METHODS)
def test_each_of_three_players_looks_to_their_own_return(options):
    """A search that took the others for one enemy would not trust the second player."""
    rooms = {"start": (0, ["safe", "trust"]), "trust": (1, ["spite", "share"])}
    game = Maze(rooms | {"safe": (0, 0, 0), "spite": (-1, 0, 1), "share": (0.6, 0.6, -1)})
    assert analyze(game, options, 2000).line == ["1", "1"]


@pytest.mark.parametrize("seed", range(12))
def test_graph_values_converge_among_transpositions_and_cycles(seed):
    game = layered(seed, depth=7, cycles=0.25, repetition_window=50)
    exact, found = game.exact_doors(), analyze(game, "graph=true", 200_000)
    assert exact[found.best] == max(exact.values())
    assert found.value == pytest.approx(max(exact.values()), abs=0.03)


@pytest.mark.parametrize(
    "options", ["graph=true", "solver=true", "chance_widening=visits", "graph=true,threads=2"]
)
def test_values_converge_under_chance(options):
    for seed in range(4):
        game = layered(seed, chance=0.5)
        found = analyze(game, options, 200_000)
        assert found.value == pytest.approx(max(game.exact_doors().values()), abs=0.04)


def test_outcomes_beyond_a_chance_nodes_room_keep_their_weight():
    rooms = {"start": (0, [list(range(100))])}
    rooms |= {index: (0, ["won" if index < 30 else "lost"]) for index in range(100)}
    game = Maze(rooms | {"won": (1, -1), "lost": (-1, 1)})
    assert analyze(game, "graph=true").value == pytest.approx(-0.4, abs=0.03)


def test_graph_search_needs_fewer_simulations_than_a_tree():
    def error(options):
        games = [layered(seed, depth=12) for seed in range(8)]
        values = [(analyze(g, options, 3000).value, max(g.exact_doors().values())) for g in games]
        return sum(abs(found - exact) for found, exact in values)

    assert error("graph=true") < error("graph=false") / 2


@pytest.mark.parametrize("declared", [0, 10])
def test_an_endless_round_is_a_draw_and_no_proof(declared):
    rooms = {"a": (0, ["lost", "b"]), "b": (1, ["a", "won"]), "won": (1, -1), "lost": (-1, 1)}
    found = analyze(Maze(rooms, repetition_window=declared), "graph=true,solver=true")
    assert (found.best, found.moves[0].proved) == ("1", False)
    assert found.value == pytest.approx(0, abs=0.01)


def test_a_position_from_earlier_in_the_game_is_not_worth_returning_to():
    rooms = {"a": (0, ["b", "won"]), "b": (0, ["a", "c"]), "c": (0, ["won"]), "won": (1, -1)}
    state = Maze(rooms, repetition_window=10).initial().after("0")
    found = playout.agent("mcts:graph=true,simulations=2000,seed=1").analyze(state)
    values = {move.move: move.value for move in found.moves}
    assert found.best == "1"
    assert values["0"] == pytest.approx(3 / 4, abs=0.01)  # of a win, after one repeat


def test_scores_far_inside_their_bounds_are_normalised():
    def rooms(scale):
        plain = layered(3, players=1, depth=5, width=12).rooms
        return {k: r if len(r) == 2 else (1000 + scale * r[0],) for k, r in plain.items()}

    for scale in (0.5, 300):
        game = Maze(rooms(scale), bounds=(0, 1e6), scored=True)
        found = analyze(game, "graph=false")
        assert found.value == pytest.approx(max(game.exact_doors().values()), abs=scale / 10)


def test_an_endless_round_scores_no_more_than_an_ending():
    rooms = {"start": (0, ["round", "ten", "five"]), "round": (0, ["start", "five"])}
    game = Maze(rooms | {"ten": (10,), "five": (5,)}, bounds=(0, 10_000), scored=True)
    found = analyze(game, "graph=true")
    assert (found.best, found.value) == ("1", 10)


def test_a_round_that_chance_will_end_is_no_draw():
    rooms = {"start": (0, [["won"] + ["start"] * 5, "fair"]), "won": (1, -1), "fair": (0.7, -0.7)}
    found = analyze(Maze(rooms), "graph=true")
    assert (found.best, found.value) == ("0", pytest.approx(1, abs=0.03))


def test_threads_never_leave_the_range_of_real_scores():
    game = layered(1, depth=14, width=200, doors=4, bounds=(-1, 1e6), scored=True)
    for seed in range(20):
        assert all(
            move.value <= 1 for move in analyze(game, "solver=true,threads=2", seed=seed).moves[:1]
        )
