"""Networks as they are before any training, and their answers."""

import numpy as np
import torch

from playout.core.contract import Values
from playout.core.record import allocate, f32, i32, reference, span_of
from playout.learn.alphazero.crew import play_games
from playout.learn.alphazero.trainer import Trainer
from playout.learn.settings import SelfPlay, Settings
from playout.models.query import Query
from playout.models.reader import Scale
from playout.models.signature import Signature

QUICK = {"network.layers": [16], "selfplay.simulations": 4, "evaluation.games": 0}


def trainer_for(game, **network):
    return Trainer(Signature.of(game), Settings().changed({"network": network}))


def games_of(game, count, model=None, threads=1, **selfplay):
    model = model or trainer_for(game, layers=[16]).model()
    return play_games(game, model, SelfPlay(**selfplay), np.arange(count), threads)


def legal_keys(state):
    game, keys = state.game, allocate(i32, state.game.max_moves)
    return keys[: game.kernels.legal_moves(state.record, keys, game.tables)]


def answer(session, state, by_q=False):
    """The policy, in the order of the legal moves, and each player's value."""
    keys = legal_keys(state)
    query = Query(
        world=reference(state.record),
        viewer=state.to_move,
        moves=span_of(i32, keys),
        move_count=len(keys),
        by_q=by_q,
        priors=allocate(f32, len(keys)),
    )
    session.guide.ask(query, session.guide.knowledge)
    session.flush()
    priors = np.array(query.priors[: len(keys)])
    return priors / priors.sum(), np.array(query.values.of[: state.game.players])


def judged(model, game, record):
    """Each player's value, by the model as an evaluator."""
    evaluator, values = model.evaluator(game), Values()
    evaluator.evaluate(reference(record), values, evaluator.knowledge)
    return values.of[: game.players]


def scrambled(trainer):
    """So that biases and the statistics of normalisation matter too."""
    for tensor in trainer.average.state_dict().values():
        if tensor.is_floating_point():
            tensor += 0.1 * torch.randn_like(tensor)
    trainer.scale = Scale(offset=-1e-4, spread=1e-4)
    return trainer
