"""What each method does that plain UCT does not."""

import pytest

import playout
from tests.search.mcts import judges
from tests.search.mcts.maze import Maze


def analyze(state, options, simulations, seed=1):
    return playout.agent(f"mcts:{options}", simulations=simulations, seed=seed).analyze(state)


def tried(analysis):
    return sum(move.visits > 0 for move in analysis.moves)


@pytest.fixture(scope="module")
def wide():
    rooms = {"start": (0, ["next"] * 200), "next": (1, ["fair", "fair"]), "fair": (0.2, -0.2)}
    return Maze(rooms).initial()


def test_plain_uct_tries_every_move_first(wide):
    assert tried(analyze(wide, "graph=false", 200)) == 200


@pytest.mark.parametrize(
    ("options", "least", "most"),
    [
        ("widening=visits", 20, 20),  # the square root of 400
        ("widening=visits,widening_rate=0.25", 5, 5),
        ("widening=probability,widening_rate=0.2", 60, 100),
        ("widening=time,widening_rate=0.2", 25, 55),  # half as many, as the time runs out
        ("fpu=0.5", 1, 1),
        ("fpu=0.9", 3, 30),
    ],
)
def test_a_wide_node_is_searched_before_all_its_moves_are_tried(wide, options, least, most):
    assert least <= tried(analyze(wide, options, 400)) <= most


def test_widening_returns_to_an_outcome():
    """Each outcome has one right move of eight, which takes more than a visit or two to find."""
    rooms = {"start": (0, [list(range(100))]), "won": (1, -1), "lost": (-1, 1)}
    state = Maze(rooms | dict.fromkeys(range(100), (0, ["won"] + ["lost"] * 7))).initial()
    assert analyze(state, "graph=false", 600).value < -0.5
    assert analyze(state, "chance_widening=visits,widening_rate=0.25", 600).value > 0.3


@pytest.mark.parametrize("options", ["selection=puct", "priors=true", "selection=gumbel,noise=0"])
def test_priors_lead_to_the_policys_move(options):
    state = playout.load("connect4").parse("41414")  # the fourth column must be blocked
    assert {analyze(state, options, 1, seed).best for seed in range(5)} == {"4"}


def test_gumbel_halves_its_candidates(wide):
    found = analyze(wide, "selection=gumbel,considered=8", 240)
    counts = sorted(move.visits for move in found.moves if move.visits)
    assert counts == [10] * 4 + [30] * 2 + [70] * 2  # 80 simulations in each of three phases


def test_gumbel_noise_differs_between_positions_under_one_seed():
    rooms = {index: (0, [index + 1] * 50) for index in range(6)} | {6: (0, 0)}
    state, agent = (
        Maze(rooms).initial(),
        playout.agent("mcts:selection=gumbel,simulations=1,seed=1"),
    )
    while not state.is_over:
        state = state.play(agent.choose(state))
    assert len(set(state.history)) > 3


@pytest.fixture(scope="module")
def ladder():
    """The same door of five is a rung up, twelve times over, and the height is the return."""
    rooms = {
        (step, height): (0, [(step + 1, height + (door == 2)) for door in range(5)])
        for step in range(12)
        for height in range(step + 1)
    }
    return Maze(rooms | {(12, height): (height / 6 - 1,) for height in range(13)}).initial()


@pytest.mark.parametrize("policy", ["mast", "past", "fast"])
def test_playouts_learn_a_move_that_is_good_everywhere(ladder, policy):
    learned = analyze(ladder, f"policy={policy},temperature=0.01", 1000)
    assert learned.value > analyze(ladder, "policy=random", 1000).value + 0.3


@pytest.mark.parametrize("rave", ["node", "predicate"])
def test_rave_finds_such_a_move_sooner(ladder, rave):
    def hits(options):
        return sum(analyze(ladder, options, 60, seed).best == "2" for seed in range(100))

    assert hits(f"rave={rave},exploration=0.1") > hits("exploration=0.1") + 5


def test_several_playouts_are_averaged():
    rooms = {"start": (0, ["toss"]), "toss": (0, ["won", "lost"]), "won": (1, -1), "lost": (-1, 1)}
    state = Maze(rooms).initial()
    assert abs(analyze(state, "playouts=1", 1).value) == 1
    assert abs(analyze(state, "playouts=1000", 1).value) < 0.1


def test_a_cut_off_playout_is_judged_by_the_evaluator(ladder):
    agent = playout.agent("mcts:cutoff=3,simulations=20", evaluator=judges.constant)
    assert agent.analyze(ladder).value == pytest.approx(0.25)


def test_an_evaluators_exception_surfaces(ladder):
    with pytest.raises(ArithmeticError, match="no idea"):
        playout.agent("mcts:cutoff=0", evaluator=judges.failing).analyze(ladder)


def test_gumbel_heeds_its_last_round():
    rooms = {"start": (0, ["lost"] * 15 + ["won"]), "won": (1, -1), "lost": (-1, 1)}
    state = Maze(rooms).initial()
    assert {analyze(state, "selection=gumbel,noise=0.1", 16, s).best for s in range(20)} == {"15"}
