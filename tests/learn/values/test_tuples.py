import numpy as np
import pytest

import playout
from playout.core.random import seeded
from playout.games.twenty48.board import rows_of
from playout.learn.learner import Round
from playout.learn.run import CHECKPOINT
from playout.learn.settings import preset
from playout.learn.values import tuples as learning
from playout.models import tuples
from playout.models.model import load_model
from tests.cli.command import refusal, result
from tests.games.twenty48.boards import GAME, board, images, random_boards
from tests.learn.kit import judged

SMALL = {"network.tuples": [[0, 1, 2, 3], [4, 5, 6, 7], [0, 1, 4, 5]], "evaluation.games": 0}


@pytest.fixture(autouse=True)
def short_iterations(monkeypatch):
    monkeypatch.setattr(learning, "LEAST_MOVES", 100_000)


def learned(game, changes, iterations=1):
    learner = learning.TupleLearner(game, preset(game.name).changed(changes), None)
    for number in range(iterations):
        figures = learner.iterate(Round(number, None, 1, lambda: False))
    return learner.model(), figures


def test_a_value_is_the_score_plus_a_weight_for_each_tuple_in_each_image():
    model, _ = learned(GAME, SMALL | {"values.optimism": 500})
    table = tuples.unpacked(model.arrays["used"], model.arrays["rows"], 3 * 16**4)
    unit = model.header.scale.spread * GAME.bounds[1]
    for rows in [*random_boards(5, seed=1), rows_of(GAME.initial(seed=1).record)]:
        total = 0.0
        for image in images(rows):
            digits = [min(max(tile.bit_length() - 1, 0), 15) for row in image for tile in row]
            for number, cells in enumerate(SMALL["network.tuples"]):
                index = sum(digits[cell] * 16**place for place, cell in enumerate(cells))
                total += table[number * 16**4 + index, 0]
        record = board(rows)
        record.score = 50_000
        assert judged(model, GAME, record) == pytest.approx([50_500 + unit * total], rel=1e-5)


def test_2048_is_learned_and_the_values_foretell_the_score():
    model, figures = learned(GAME, SMALL, iterations=8)
    assert figures["selfplay/first_return"] > 10_000  # random moves make 1,100
    (opening,) = judged(model, GAME, GAME.initial(seed=1).record)
    assert 0.6 < opening / figures["selfplay/first_return"] < 1.4


def test_two_players_learn_to_take_a_win_and_to_block_one():
    game = playout.load("connect4")
    columns = [[*range(column, 42, 7)] for column in range(4)]
    rows = [[*range(first, first + 5)] for row in range(6) for first in (7 * row, 7 * row + 1)]
    model, _ = learned(game, {"network.tuples": columns + rows, "selfplay.stray": 0.1}, 4)
    agent = playout.agent("minimax:depth=1", evaluator=model)
    assert agent.analyze(game.parse("121212")).best == "1"
    assert agent.analyze(game.parse("12121")).best == "1"
    assert agent.analyze(game.parse("76767")).best == "7"


def test_a_resumed_run_on_one_thread_goes_on_as_it_would_have(tmp_path):
    for folder, sittings in (("whole", [2]), ("broken", [1, 1])):
        for iterations in sittings:
            playout.train(
                "2048", tmp_path / folder, iterations=iterations, settings=SMALL, threads=1
            )
    whole, broken = (np.load(tmp_path / folder / CHECKPOINT) for folder in ("whole", "broken"))
    for name in ("used", "rows", "moves"):
        np.testing.assert_array_equal(whole[name], broken[name])


def test_every_search_plays_the_model_and_its_values_are_no_ratings(tmp_path):
    playout.train("2048", tmp_path, iterations=1, settings=SMALL | {"evaluation.games": 2})
    state = GAME.parse("64 32 16 8/2 4 2 4/. . . 2/. . . . score 500")
    greedy = playout.agent("expectimax:depth=1", model=tmp_path).analyze(state)
    after = GAME.copy_of(state.record)
    GAME.kernels.afterstate(after, state.find(greedy.best)[0], GAME.tables)
    assert [greedy.moves[0].value] == pytest.approx(judged(load_model(tmp_path), GAME, after), 1e-4)
    for spec in ("expectimax:depth=2,threads=2", "alphazero:simulations=50"):
        analysis = playout.agent(spec, model=tmp_path).analyze(state)
        assert analysis.moves[0].value == pytest.approx(greedy.moves[0].value, rel=0.3)
    shown = result("analyze", "2048", "--agent", f"expectimax:depth=1,model={tmp_path}")
    assert shown["value_kind"] == "forecast"


def test_a_damaged_table_is_refused():
    model, _ = learned(GAME, SMALL)
    for name in ("used", "rows", "strides", "firsts"):
        damaged = type(model)(model.header, model.arrays | {name: model.arrays[name][::2]})
        with pytest.raises(playout.BadInput, match="damaged"):
            damaged.evaluator(GAME)


def test_no_index_leaves_the_table_whatever_the_file_says():
    model, _ = learned(GAME, SMALL)
    for wild in (2**31 - 1, -(2**31)):
        arrays = model.arrays | {"strides": np.full_like(model.arrays["strides"], wild)}
        state = GAME.opening(seeded(1))
        assert np.isfinite(judged(type(model)(model.header, arrays), GAME, state.record))


@pytest.mark.parametrize(
    ("game", "setting", "cause"),
    [
        ("2048", "network.tuples=[[0,16]]", "cells from 0 to 15"),
        ("2048", "network.tuples=[]", "cells from 0 to 15"),
        ("2048", "network.tuples=[[0,1,2,3,4,5,6]]", "use fewer cells"),
        ("hearts", "learner=tuples", "nothing hidden"),
        ("connect4", "learner=lines", "one player"),
    ],
)
def test_a_network_that_cannot_be_is_refused(tmp_path, game, setting, cause):
    assert cause in refusal("train", game, "--out", tmp_path / "run", "--set", setting)
    assert not (tmp_path / "run" / CHECKPOINT).exists()


def test_a_rate_that_overflows_stops_the_run(tmp_path):
    with pytest.raises(playout.BadInput, match=r"NaN.*values\.rate"):
        playout.train("2048", tmp_path, iterations=1, settings=SMALL | {"values.rate": 1e30})
