import numpy as np
import pytest
import torch

import playout
from playout.core.random import Rng, seeded
from playout.core.record import allocate, f32
from playout.learn.alphazero.buffer import Buffer
from playout.learn.alphazero.games import WHOLE, Choice, Games
from playout.learn.alphazero.quantize import quantized
from playout.learn.alphazero.trainer import divergence
from tests.learn.kit import answer, games_of, legal_keys, scrambled, trainer_for

LINEAR = """
from torch import nn

class Linear(nn.Module):
    def __init__(self, shape, policy_size, players):
        super().__init__()
        self.policy, self.value = nn.LazyLinear(policy_size), nn.LazyLinear(players)

    def forward(self, inputs):
        return self.policy(inputs.flatten(1)), self.value(inputs.flatten(1))
"""
RESIDUAL = {"kind": "residual", "blocks": 1, "channels": 8}


def position_and_batch(name, steps):
    """A position some random steps into a game, and a batch of it as its mover sees it."""
    game, dice, moves = playout.load(name), np.random.default_rng(1), []
    game.symmetries, state = 1, game.opening(Rng(state=7))
    for _ in range(steps):
        moves.append(int(dice.choice(legal_keys(state))))
        state = state.play((moves[-1],))
    keys = legal_keys(state)
    games = Games.blank(game.players, 1, steps + 1, len(keys))
    games.seeds[0], games.lengths[0], games.moves[:] = 7, steps + 1, [*moves, keys[0]]
    games.choices[-1], games.counts[-1], games.shares[0] = Choice.SEARCHED, len(keys), WHOLE
    (buffer := Buffer(game, trace=0)).add("one", games)
    return state, next(batch for batch in buffer.batches(1, seeded(1)) if len(batch.owners))


@pytest.mark.parametrize(
    ("name", "network"),
    [
        ("connect4", {"layers": [70, 33, 20]}),
        ("chess", {"layers": [40], "scorer": 40}),
        ("hive", {"layers": [32]}),
        ("hearts", {"layers": [32]}),
        ("tsp", {"layers": [32]}),
        ("hearthstone", {"layers": [40], "scorer": 40, "embedding": 5, "q": True}),
        ("connect4", RESIDUAL),
        ("2048", RESIDUAL),
        ("hearts", {"kind": "custom"}),
    ],
)
def test_a_model_answers_as_its_network_does_in_pytorch(name, network, tmp_path):
    (file := tmp_path / "linear.py").write_text(LINEAR)
    state, batch = position_and_batch(name, steps=9)
    game, (low, high) = state.game, state.game.bounds
    if name == "2048":
        state.record.score = 10_000  # so that no value falls below the bounds
    trainer = scrambled(trainer_for(game, **network, module=f"{file}:Linear"))
    with torch.no_grad():
        outputs = trainer.average(batch)
    by_player = np.roll(outputs.values[0].numpy(), state.to_move)
    session = trainer.model().session(game)
    answer(session, state.previous)
    for _ in ("fresh", "remembered"):
        policy, values = answer(session, state)
        assert policy == pytest.approx(outputs.logits.softmax(0).numpy(), rel=0.02, abs=1e-6)
        if game.scored:
            baseline = state.record.score if name == "2048" else state.estimate()
            leads = (values - baseline) / (1e-4 * (high - low)) + 1
            assert leads == pytest.approx(by_player, abs=0.01)
        else:
            assert values == pytest.approx(np.tanh(by_player), abs=0.01)
    if outputs.q is not None:
        by_q = answer(session, state, by_q=True)[0]
        assert by_q == pytest.approx(outputs.q.softmax(0).numpy(), rel=0.02)
        assert by_q != pytest.approx(policy, rel=0.02)


def test_a_dense_network_is_given_the_planes_of_encode():
    state, batch = position_and_batch("connect4", steps=9)
    game, seen, planes = state.game, [], allocate(f32, 84)
    network = trainer_for(game, **RESIDUAL).average
    network.module.register_forward_pre_hook(lambda _, inputs: seen.extend(inputs))
    network(batch)
    game.kernels.encode(state.record, state.to_move, 0, planes, game.tables)
    assert seen[0].flatten().tolist() == planes[:84]


@pytest.mark.parametrize("network", [{}, RESIDUAL])
def test_averaging_over_the_symmetries_makes_a_model_symmetric(network):
    game = playout.load("connect4")
    session = scrambled(trainer_for(game, **network)).model().session(game, symmetric=True)
    (policy, values), (image, same) = (answer(session, game.parse(p)) for p in ("1123", "7765"))
    assert policy == pytest.approx(image[::-1], rel=1e-4)
    assert policy != pytest.approx(image, rel=1e-2)
    assert values == pytest.approx(same, abs=1e-5)


def test_the_loss_is_that_of_a_softmax_with_the_illegal_moves_masked_first():
    game = playout.load("connect4")
    (buffer := Buffer(game, trace=0)).add("some", games_of(game, 30, simulations=2))
    batch = next(buffer.batches(200, seeded(1)))
    places = batch.owners, batch.moves.indices
    logits, targets, mask = torch.randn(200, 7) * 30, torch.zeros(200, 7), torch.ones(200, 7) > 0
    targets[places], mask[places] = torch.from_numpy(batch.shares), False
    assert mask[targets.sum(1) > 0].any()
    logarithms = logits.masked_fill(mask, -1e9).log_softmax(1)
    expected = torch.nn.functional.kl_div(logarithms, targets, reduction="sum") / targets.sum()
    assert divergence(logits[places], batch).item() == pytest.approx(expected.item(), rel=1e-4)


def test_an_int8_copy_answers_much_as_its_original():
    game = playout.load("connect4")
    model = scrambled(trainer_for(game, **RESIDUAL)).model()
    small, state = quantized(game, model), game.parse("4453")
    assert small.arrays["graph"].size < model.arrays["graph"].size * 0.6
    for ours, theirs in zip(*(answer(m.session(game), state) for m in (small, model)), strict=True):
        assert ours == pytest.approx(theirs, abs=0.05)


@pytest.mark.parametrize(
    ("name", "network", "cause"),
    [
        ("tsp", RESIDUAL, "needs planes"),
        ("hearthstone", RESIDUAL, "needs a game with `encode`"),
        ("hearts", {"q": True}, "wins and losses"),
        ("connect4", {"kind": "custom", "module": "missing.py:Net"}, "cannot read missing.py"),
        ("connect4", {"kind": "custom"}, "must name a class"),
    ],
)
def test_a_network_that_cannot_be_made_is_refused(name, network, cause):
    with pytest.raises(playout.BadInput, match=cause):
        trainer_for(playout.load(name), **network)
