"""Budgets, memory, reuse, threads and Ctrl-C."""

import gc
import itertools
import signal
import threading
import weakref

import pytest

import playout
from playout.core import record
from playout.core.random import seeded
from playout.search.budget import Budget
from playout.search.mcts import reading
from playout.search.mcts.search import Mcts
from playout.search.mcts.settings import Settings
from playout.search.mcts.tree import bytes_used
from tests.search.mcts.test_known_answers import METHODS

CAP = 1 << 17


@pytest.fixture(scope="module", params=["connect4", "hearthstone"])
def state(request):
    return playout.load(request.param).example(seed=2)


def visits(analysis):
    return sum(move.visits for move in analysis.moves)


@pytest.mark.parametrize("options", [o for o in METHODS if "threads" not in o])
def test_one_thread_with_a_seed_repeats_itself(state, options):
    first, second, other = (
        playout.agent(f"mcts:{options}", simulations=600, seed=seed).analyze(state)
        for seed in (1, 1, 2)
    )
    assert (first.moves, first.line) == (second.moves, second.line)
    assert first.moves != other.moves
    assert sorted(move.move for move in first.moves) == sorted(state.legal_moves())


@pytest.mark.parametrize("options", ["threads=1", "threads=2", "threads=2,memory=64KB"])
@pytest.mark.parametrize("count", [1, 7, 3000])
def test_each_simulation_is_counted_once(state, options, count):
    found = playout.agent(f"mcts:{options}", simulations=count, seed=1).analyze(state)
    assert found.simulations == count
    assert visits(found) == count or ("memory" in options and state.game.staged)
    assert all(-1.000001 <= move.value <= 1.000001 for move in found.moves)


def test_a_time_limit_is_used(state):
    found = playout.agent("mcts:time=50ms").analyze(state)
    assert found.seconds >= 0.05
    assert visits(found) == found.simulations


def test_memory_alone_is_a_budget(state):
    found = playout.agent("mcts", memory=CAP, seed=1).analyze(state)
    assert 0.9 * CAP < found.tree_bytes <= CAP


def test_a_tree_takes_at_most_400_bytes_a_simulation(state):
    found = playout.agent("mcts:simulations=10000,seed=1").analyze(state)
    assert found.tree_bytes / found.simulations < 400


@pytest.mark.parametrize("options", ["graph=false", "graph=true,solver=true,rave=node"])
def test_a_search_carries_on_within_its_memory(state, options):
    fitting = playout.agent(f"mcts:{options}", memory=CAP, seed=1).analyze(state).simulations
    found = playout.agent(f"mcts:{options}", memory=CAP, simulations=10 * fitting, seed=1).analyze(
        state
    )
    assert found.simulations == 10 * fitting
    assert found.tree_bytes <= CAP


def test_a_small_memory_still_finds_a_deep_win():
    state = playout.load("connect4").parse("4455")  # either end of the row makes an open three
    found = playout.agent("mcts:memory=64KB,simulations=100000,seed=1").analyze(state)
    assert found.best in ("3", "6")
    assert found.value > 0.95


def test_the_last_search_of_a_game_still_adds_nodes(state):
    game = state.game
    state, replies = game.initial(seed=1), playout.agent("heuristic:seed=1")
    search, added = None, []
    while not state.is_over:
        if state.to_move == 1:
            state = state.play(replies.choose(state))
            continue
        assert search is None or search.advance_to(state)
        search = search or Mcts(game, Settings(), Budget(simulations=2000, memory=CAP // 2))
        search.run(state, seeded(1))
        assert bytes_used(search.tree) <= CAP // 2
        added.append(search.tree.young.node_count)
        state = state.play(reading.best_move(search))
    assert len(added) > 3
    assert added[-1] > 1 or search.state.play(reading.best_move(search)).is_over
    assert sorted(added)[len(added) // 4] > 1  # more than the root


@pytest.mark.parametrize("graph", [False, True])
def test_the_tree_is_reused_after_the_expected_moves(state, graph):
    agent = playout.agent("mcts:reuse=true,simulations=5000,seed=1", graph=graph)
    first = agent.analyze(state)
    later = state.after(first.best)
    later = later if state.game.hidden else later.after(first.line[1])
    assert visits(agent.analyze(later)) > 5200


def test_the_tree_is_not_reused_for_the_same_or_an_unrelated_position(state):
    agent = playout.agent("mcts:reuse=true,simulations=500,seed=1")
    first = agent.analyze(state)
    assert agent.analyze(state).moves == first.moves
    assert visits(agent.analyze(state.game.initial(seed=9))) == 500


def test_a_ban_outlasts_a_full_memory(state):
    allowed = state.legal_moves()[-2:]
    found = playout.agent("mcts:memory=64KB,simulations=5000,seed=1").analyze(state, allowed)
    assert {move.move for move in found.moves} == set(allowed)
    assert visits(found) == 5000


def press_ctrl_c_during_the_search():
    def press():
        while signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            threading.Event().wait(0.01)
        signal.raise_signal(signal.SIGINT)

    threading.Thread(target=press, daemon=True).start()


@pytest.fixture
def usual_ctrl_c():
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.usefixtures("usual_ctrl_c")
@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_gives_the_best_move_so_far(state, threads):
    agent = playout.agent("mcts:time=1h", threads=threads)
    playout.agent("mcts:simulations=1").analyze(state)  # compiles
    press_ctrl_c_during_the_search()
    found = agent.analyze(state)
    assert found.interrupted
    assert found.best in state.legal_moves()
    press_ctrl_c_during_the_search()
    with pytest.raises(KeyboardInterrupt):
        agent.choose(state)


def test_methods_combine(state):
    choices = [
        ["selection=uct", "selection=puct,widening=time", "selection=gumbel"],
        ["graph=true,chance_widening=probability", "graph=false,solver=true"],
        ["rave=node,policy=past,playouts=2", "rave=predicate,policy=fast,cutoff=3"],
        ["hidden=single,threads=2", "normalize=true,reuse=true,memory=256KB"],
    ]
    for options in itertools.product(*choices):
        agent, position = playout.agent(f"mcts:{','.join(options)}", simulations=300), state
        for _ in range(3):
            found = agent.analyze(position)
            assert all(-1.001 <= move.value <= 1.001 for move in found.moves), options
            position = position.after(found.best)


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("mtcs", "did you mean 'mcts'"),
        ("mcts:solvr=true", "did you mean 'solver'"),
        ("mcts:selection=gumble", "did you mean 'gumbel'"),
        ("mcts:threads=0", "threads must be from 1"),
        ("mcts:memory=1KB", "memory must be from"),
        ("mcts:selection=gumbel,hidden=determinize", "drop one"),
    ],
)
def test_bad_options_name_the_cure(spec, message):
    with pytest.raises(playout.BadInput, match=message):
        playout.agent(spec)


@pytest.mark.parametrize("spec", ["mcts", "mcts:threads=2,rave=node,solver=true", "minimax"])
def test_a_searchs_memory_is_given_back_without_the_garbage_collector(state, spec, monkeypatch):
    agent, blocks, mapped = playout.agent(spec, time="10ms"), [], record._mapped
    monkeypatch.setattr(
        record, "_mapped", lambda size: blocks.append(weakref.ref(block := mapped(size))) or block
    )
    gc.disable()
    try:
        agent.analyze(state)
        assert blocks
        assert not any(block() for block in blocks)
    finally:
        gc.enable()


def test_memory_alone_ends_a_search_that_adds_no_nodes():
    state = playout.load("connect4").parse("414141")
    assert playout.agent("mcts:memory=1MB,seed=1").analyze(state).best == "4"
