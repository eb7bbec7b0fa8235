"""An int8 copy of an ONNX model, in ONNX or LiteRT, which must earn its place in a match."""

import functools
import math
import os
import tempfile
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from playout import registry
from playout.arena import runner
from playout.arena.ratings import share_of
from playout.arena.standings import Result
from playout.core.errors import BadInput
from playout.core.extras import require_extra
from playout.core.game import Game
from playout.learn.alphazero import litert
from playout.learn.alphazero.actor import Actor
from playout.learn.alphazero.export import require_new
from playout.learn.settings import SelfPlay
from playout.models.model import LITERT, Model, header_file, load_model

CALIBRATION_GAMES = 16
CALIBRATION = SelfPlay(simulations=2, stray=0.1, move_limit=200)
LEAST_SHARE = 0.45


def quantize(
    game: str | os.PathLike[str],
    model: str | os.PathLike[str],
    out: str | os.PathLike[str],
    games: int = 1000,
    simulations: int = 50,
    seed: int | None = None,
    progress: bool = False,
) -> Result:
    """Gives the match, which must rule out that the copy wins under `LEAST_SHARE` of duels."""
    require_extra("train", "onnx")
    spec, source, out = os.fspath(game), os.fspath(model), Path(out)
    require_new(out)
    loaded, original = registry.load(spec), load_model(source)
    if out.suffix == LITERT:
        require_new(header_file(out))
        small = litert.converted(original, np.concatenate(usual_inputs(loaded, original)))
    else:
        small = quantized(loaded, original)
    with tempfile.TemporaryDirectory() as folder:
        small.save(trial := Path(folder) / "int8.npz")
        agents = [
            functools.partial(registry.agent, "alphazero", model=str(path), simulations=simulations)
            for path in (trial, source)
        ]
        result = runner.match(spec, agents, games=games, seed=seed, progress=progress)
    if result.interrupted:
        raise KeyboardInterrupt
    least = share_of((result.agents[0].elo_interval or (-math.inf,))[0])
    if least < LEAST_SHARE:
        raise BadInput(
            f"the int8 copy is not saved: it won {result.cross_table[0][1]:.0%} of its duels, and "
            f"may win as few as {least:.0%}; if that is for want of games, give it more"
        )
    small.save(out)
    return result


def quantized(game: Game[Any], model: Model) -> Model:
    """Its ranges are those that the network meets in a few games of self-play."""
    from onnx import load_model_from_string
    from onnxruntime import quantization

    seen = [{"inputs": inputs} for inputs in usual_inputs(game, model)]
    graph = model.arrays["graph"].tobytes()
    reader = SimpleNamespace(get_next=functools.partial(next, iter(seen), None))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "int8.onnx"
        quantization.quant_pre_process(
            load_model_from_string(graph), path, skip_symbolic_shape=True
        )
        quantization.quantize_static(path, path, reader, per_channel=True)
        return Model(model.header, {"graph": np.frombuffer(path.read_bytes(), np.uint8)})


def usual_inputs(game: Game[Any], model: Model) -> list[NDArray[np.float32]]:
    """The batches of a few games of self-play."""
    if model.header.kind != "onnx":
        kind = "compiled" if not model.is_batched else "int8 already"
        raise BadInput(f"{model.name} is {kind}, and only an ONNX model can be quantized")
    seen = []

    def watched(inputs: NDArray[np.float32]) -> Any:
        seen.append(inputs.copy())
        return model.forward()(inputs)

    session = model.session(game, CALIBRATION_GAMES, forward=watched)
    Actor(game, session, CALIBRATION).play(np.arange(CALIBRATION_GAMES))
    return seen
