import itertools

import numpy as np
import pytest

import playout
from playout.core.random import seeded
from playout.learn.alphazero.buffer import Buffer
from playout.learn.alphazero.games import Choice
from tests.learn.kit import answer, games_of, scrambled, trainer_for
from tests.learn.rooms import Rooms


def test_q_is_the_best_of_a_moves_later_stages_and_then_the_movers_value():
    """The games are random, so the value of `aiming` is 0, and that of `theirs` is -0.5."""
    game = Rooms(
        {
            "start": (0, ["aiming", "theirs", "draw"]),
            "aiming": (0, ["won", "lost"]),
            "theirs": (1, ["lost", "draw"]),
            "won": (1, -1),
            "lost": (-1, 1),
            "draw": (0, 0),
        },
        stages=["aiming"],
    )
    trainer, buffer = trainer_for(game, layers=[32], q=True), Buffer(game, trace=1)
    games = games_of(game, 3000, simulations=2, stray=1.0)
    games.choices[:] = Choice.SEARCHED
    buffer.add("random", games)
    trainer.train(itertools.islice(buffer.batches(64, seeded(1), 1.0), 1000), seed=1, threads=1)
    batch = next(buffer.batches(64, seeded(2)))
    row = batch.positions.indices.argmin()
    q = trainer.average(batch).q.detach().tanh().numpy()[batch.owners == row]
    assert q == pytest.approx([1, -0.5, 0], abs=0.15)


def test_a_trial_lists_moves_only_within_a_staged_move():
    game = playout.load("hearthstone")
    (buffer := Buffer(game, trace=1)).add("some", games_of(game, 3, simulations=2))
    batch = next(buffer.batches(400, seeded(1), 1.0))
    trials, stages = batch.trials, batch.moves.indices[batch.moves.starts[:-1]]
    assert np.array_equal(batch.owners[trials.moves], np.unique(batch.owners))
    after = trials.after
    later = after.moves.indices[after.moves.starts[:-1]]
    assert 0 < len(np.unique(after.owners)) < len(trials.moves)
    assert (later >= stages[trials.moves][after.owners]).all()
    assert (later > 0).all()


@pytest.mark.parametrize("policy", ["network", "q"])
def test_a_playout_takes_the_move_that_its_head_rates_highest(policy, tmp_path):
    game = playout.load("connect4")
    (model := scrambled(trainer_for(game, q=True)).model()).save(tmp_path / "model.npz")
    session, state = model.session(game), game.parse("4453")
    spec = f"alphazero:policy={policy},cutoff=42,simulations=1,seed=1"
    (tried,) = [m for m in playout.agent(spec, model=tmp_path).analyze(state).moves if m.visits]
    state = state.after(tried.move)
    while not state.is_over:
        state = state.after(state.legal_moves()[answer(session, state, policy == "q")[0].argmax()])
    assert tried.value == state.returns[0]


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ("mcts:policy=network", "needs `alphazero`"),
        ("alphazero:policy=network,model={}", "cutoff"),
        ("alphazero:policy=q,cutoff=3,model={}", "no Q head"),
    ],
)
def test_a_playout_policy_that_is_not_there_is_refused(spec, cause, tmp_path):
    game = playout.load("connect4")
    trainer_for(game).model().save(tmp_path / "model.npz")
    with pytest.raises(playout.BadInput, match=cause):
        playout.agent(spec.format(tmp_path)).analyze(game.initial())
