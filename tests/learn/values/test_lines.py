import numpy as np
import pytest
import torch

import playout
from playout.learn.learner import Round
from playout.learn.settings import named_preset, preset
from playout.learn.values.lines import GAMES_A_SEARCHED, MOVE_WORTH, LineLearner
from tests.cli.command import refusal, result
from tests.games.twenty48.boards import GAME, board, random_boards
from tests.learn.kit import judged

SMALL = {"network.layers": [16, 16], "selfplay.positions": 20_000, "evaluation.games": 0}
POINTS = MOVE_WORTH * GAME.bounds[1]


def learner_for(regime, **changes):
    settings = preset("2048").changed(named_preset("2048", regime) | SMALL | changes)
    return LineLearner(GAME, settings, None)


def iterate(learner, count):
    return [learner.iterate(Round(number, None, 1, lambda: False)) for number in range(count)]


def test_the_compiled_network_gives_what_the_shared_weights_do():
    iterate(learner := learner_for("lines-random"), 1)
    network, model = learner._fitter.average, learner.model()
    (first, *rest), scale = [network.shared, *network.rest], model.header.scale
    for rows in random_boards(5, seed=1):
        ranks = np.minimum(np.log2(np.maximum(rows, 1)), 15).astype(int)
        marks = torch.nn.functional.one_hot(torch.tensor(np.array([*ranks, *ranks.T])), 16)
        sums = first(marks[..., 1:].flatten(1).float()).flatten()
        for layer in rest:
            sums = layer(sums.relu())
        expected = (scale.offset + scale.spread * sums.item()) * GAME.bounds[1]
        assert judged(model, GAME, board(rows)) == pytest.approx([max(expected, 0)], abs=POINTS / 4)


def test_random_games_teach_how_long_those_last():
    iterate(learner := learner_for("lines-random", **{"values.trace": 1.0}), 8)
    (rating,) = judged(learner.model(), GAME, GAME.initial(seed=1).record)
    length = playout.random_games(GAME, 2000, seed=1).mean_length
    assert rating / POINTS == pytest.approx(length, rel=0.2)


def test_its_own_greedy_games_grow_longer():
    first, *_, last = iterate(learner_for("lines-greedy"), 15)
    assert last["selfplay/length"] > 1.5 * first["selfplay/length"]


def test_refining_ends_the_run_after_its_games(tmp_path):
    changes = SMALL | {"values": {"refine_after": 30, "refine_games": 3}}
    for _ in ("first", "again"):
        run = playout.train("2048", tmp_path, time="5m", settings=changes, preset="lines-refined")
        first, *_, last = (figures["selfplay/games"] for figures in run.history)
        assert (first, last) == (30, 30 + 3 * GAMES_A_SEARCHED)
    shown = result("analyze", "2048", "--agent", f"expectimax:depth=2,model={tmp_path}")
    assert shown["value_kind"] == "rating"


def test_an_unknown_preset_is_refused(tmp_path):
    assert "lines-greedy" in refusal("train", "2048", "--out", tmp_path, "--preset", "line-greedy")
    assert "no presets" in refusal("train", "tsp", "--out", tmp_path, "--preset", "large")
