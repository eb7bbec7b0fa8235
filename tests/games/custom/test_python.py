import concurrent.futures
import gc
import signal
import traceback

import pytest

import playout
from playout.games.custom.handles import slots
from tests.core.processes import python
from tests.games.custom.variants import EXAMPLES, saved, variant

PLAIN = "tictactoe_plain.py"
SEARCHES = [
    "mcts",
    "mcts:threads=3,graph=true,solver=true",
    "mcts:policy=mast,reuse=true",
    "minimax",
]
WALKS = {
    "perft": lambda game: playout.perft(game.initial(), 9),
    "random_games": lambda game: playout.random_games(game, 10**9),
    "after": lambda game: game.parse("1 4 2 5 3"),
}
NIM = """
import enum

class Heap:
    def __init__(self, size): self.size = size

class Take:
    def __init__(self, heap, index, count): self.heap, self.index, self.count = heap, index, count
    def __str__(self): return f"{self.count} from {self.index}"

Side = enum.Enum("Side", "LEFT RIGHT")

class Nim:
    def __init__(self):
        self.heaps, self.turn, self.me = [Heap(1), Heap(3)], 0, self
    def to_move(self):
        return self.turn if any(heap.size for heap in self.heaps) else None
    def legal_moves(self):
        return {moves}(MOVE for i, heap in enumerate(self.heaps) for n in range(1, heap.size + 1))
    def play(self, move):
        HEAP.size -= COUNT
        self.turn = 1 - self.turn
    def returns(self):
        return [1, -1] if self.turn else [-1, 1]
"""


def nim(folder, container, move, heap, count):
    text = NIM.replace("{moves}", container).replace("MOVE", move)
    return saved(folder, text.replace("HEAP", heap).replace("COUNT", count))


@pytest.mark.parametrize(
    ("recipe", "best"),
    [
        (("list", "Take(heap, i, n)", "move.heap", "move.count"), "2 from 1"),
        (("tuple", "(i, n)", "self.heaps[move[0]]", "move[1]"), "(1, 2)"),
        (("", "[i, n]", "self.heaps[move[0]]", "move[1]"), "[1, 2]"),
        (("set", "'ab'[i] * n", "self.heaps['b' in move]", "len(move)"), "bb"),
        (("list", "-10 * i - n", "self.heaps[-move // 10]", "-move % 10"), "-12"),
    ],
)
def test_any_kind_of_move_will_do(recipe, best, tmp_path):
    game = playout.load(nim(tmp_path, *recipe))
    state = game.initial()
    assert playout.agent("mcts:simulations=300,graph=true,seed=1").analyze(state).best == best
    state = state.after(best)
    assert len(game.parse(game.format(state)).legal_moves()) == 2


def test_a_seed_gives_the_same_search_in_every_process(tmp_path, monkeypatch):
    path = nim(tmp_path, "set", "'ab'[i] * n", "self.heaps['b' in move]", "len(move)")
    script = f"""if True:
        import playout
        state = playout.load({str(path)!r}).initial()
        print(playout.agent("mcts:simulations=99,graph=true,seed=1").analyze(state).moves)"""
    printed = set()
    for salt in "12":
        monkeypatch.setenv("PYTHONHASHSEED", salt)
        printed.add(python("-c", script).stdout)
    assert len(printed) == 1


def test_the_plain_game_counts_as_the_compiled_one():
    plain, compiled = (
        playout.load(EXAMPLES / name).parse("5 1 9") for name in (PLAIN, "tictactoe.py")
    )
    assert [playout.perft(plain, n) for n in range(7)] == [
        playout.perft(compiled, n) for n in range(7)
    ]


def test_plain_and_compiled_pig_have_the_same_exact_values():
    values = []
    for name in ("pig_plain.py", "pig.py"):
        state = playout.load(EXAMPLES / name, goal=6).initial(seed=1)
        values.append(playout.agent("expectimax:depth=3").analyze(state).moves[0].value)
    assert values[0] == pytest.approx(values[1], abs=1e-6)


def test_advice_does_not_depend_on_the_hidden_card():
    game, advice = playout.load(EXAMPLES / "kuhn_poker.py"), {}
    for seed in range(30):
        state = game.initial(seed).after("bet")
        moves = playout.agent("mcts:simulations=100,seed=1").analyze(state).moves
        advice["".join(game.position(state.record).cards)] = moves
    assert (advice["JQ"], advice["QK"], advice["QJ"]) == (advice["KQ"], advice["JK"], advice["KJ"])
    assert (advice["JK"][0].move, advice["KJ"][0].move) == ("call", "fold")


@pytest.mark.parametrize("method", ["to_move", "legal_moves", "play", "returns", "copy"])
@pytest.mark.parametrize("spec", SEARCHES)
def test_an_exception_surfaces_as_itself_and_leaves_the_game_usable(method, spec, tmp_path):
    failing = f"""
class Failing(TicTacToe):
    calls = __import__("itertools").count()
    def {method}(self, *arguments):
        if next(self.calls) == 20:
            raise ArithmeticError("mine")
        return super().{method}(*arguments)
"""
    copying = "    def copy(self): return __import__('copy').deepcopy(self)\n"
    game = playout.load(variant(tmp_path, PLAIN, "", copying + failing))
    agent = playout.agent(spec, simulations=2000, seed=1)
    with pytest.raises(ArithmeticError, match="mine") as failure:
        agent.analyze(game.parse("5 1"))
    assert traceback.extract_tb(failure.tb)[-1].name == method
    assert agent.analyze(game.parse("5 1 2")).best == "8"


@pytest.mark.parametrize("walk", WALKS)
def test_an_exception_ends_a_walk(walk, tmp_path):
    path = variant(tmp_path, PLAIN, "self.winner = self.turn", "1 / 0")
    with pytest.raises(ZeroDivisionError):
        WALKS[walk](playout.load(path))


@pytest.mark.parametrize("walk", WALKS)
def test_ctrl_c_within_the_game_ends_a_walk(walk, tmp_path):
    interrupt = f"__import__('signal').raise_signal({signal.SIGINT:d})"
    path = variant(tmp_path, PLAIN, "self.winner = self.turn", interrupt)
    with pytest.raises(KeyboardInterrupt):
        WALKS[walk](playout.load(path))


def test_a_game_may_not_keep_the_generator(tmp_path):
    path = variant(tmp_path, "kuhn_poker.py", "self.said = []", "self.said, self.rng = [], rng")
    with pytest.raises(playout.BadInput, match="keeps `rng`"):
        playout.load(path).initial().after("bet")


def test_games_leave_no_handles_behind():
    game = playout.load(EXAMPLES / "pig_plain.py", goal=8)
    gc.collect()
    before = len(slots)
    for seed, spec in enumerate([*SEARCHES, "random"]):
        state = game.initial(seed)
        agent = playout.agent(spec, **({} if spec == "random" else {"simulations": 30}))
        while not state.is_over:
            state = state.play(agent.choose(state))
    playout.random_games(game, 10)
    playout.perft(game.initial(), 3)
    assert len(slots) > before
    del state, agent
    gc.collect()
    assert len(slots) <= before


def test_searches_on_several_threads_do_not_disturb_each_other(tmp_path):
    fails = "assert self.cells[:2] != ['X', 'O'] or self.cells[8] != 'O'\n        cells, mark"
    game = playout.load(variant(tmp_path, PLAIN, "cells, mark", fails))

    def search(position):
        try:
            return playout.agent("mcts:simulations=500,seed=1").analyze(game.parse(position)).moves
        except AssertionError:
            return "failed"

    positions = ["2", "1 2", "9 5", "1 2 5", "5 1"]
    alone = [*map(search, positions)]
    assert alone.count("failed") == 2
    with concurrent.futures.ThreadPoolExecutor(len(positions)) as pool:
        assert [*pool.map(search, positions)] == alone
