import shutil
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import onnxruntime
import pytest
import torch

import playout
from playout.core.random import seeded
from playout.learn.alphazero import litert
from playout.learn.alphazero.buffer import Buffer
from playout.learn.alphazero.inference import merged
from playout.learn.alphazero.networks import restored
from playout.learn.alphazero.quantize import quantized, usual_inputs
from playout.learn.alphazero.trainer import Trainer
from playout.learn.devices import CPU, Device, find_device, torch_forward
from playout.learn.hardware import Meter
from playout.learn.settings import Network, Settings
from playout.models.backends import PROVIDERS
from playout.models.model import load_model
from playout.models.signature import Signature
from tests.cli.command import refusal, run
from tests.learn.kit import QUICK, games_of, scrambled, trainer_for

GAME, RESIDUAL = playout.load("connect4"), {"kind": "residual", "blocks": 1, "channels": 8}
HALVES = [Device("cpu", torch.bfloat16), Device("cpu", torch.float16)]
DEVICES = [*dict.fromkeys([CPU, *HALVES, find_device("auto")])]
INSTALLED = [p for p in PROVIDERS if PROVIDERS[p][0] in onnxruntime.get_available_providers()]


@pytest.fixture(scope="module")
def model():
    return scrambled(trainer_for(GAME, **RESIDUAL)).model()


@pytest.mark.parametrize("back_end", [*INSTALLED, "int8", *DEVICES], ids=str)
def test_every_back_end_agrees_with_pytorch(model, back_end):
    inputs, module = np.concatenate(usual_inputs(GAME, model)), restored(model, Network(**RESIDUAL))
    with torch.no_grad():
        wanted = [each.numpy() for each in module.eval()(torch.tensor(inputs))[:2]]
    if isinstance(back_end, Device):
        forward, tolerance = torch_forward(module, back_end), 0.03 if back_end.half else 1e-4
    elif back_end == "int8":
        forward, tolerance = quantized(GAME, model).forward(), 0.1
    else:
        forward, tolerance = model.forward(back_end), 1e-4 if back_end == "cpu" else 0.01
    for found, right in zip(forward(inputs), wanted, strict=True):
        assert np.abs(found - right).max() <= tolerance * np.abs(right).max()


@pytest.mark.skipif(not shutil.which(litert.CONVERTER), reason="it needs the program onnx2tf")
def test_a_litert_file_is_all_int8_and_agrees_with_pytorch(model, tmp_path):
    from ai_edge_litert.interpreter import Interpreter

    inputs, module = np.concatenate(usual_inputs(GAME, model)), restored(model, Network(**RESIDUAL))
    litert.converted(model, inputs).save(path := tmp_path / "small.tflite")
    kinds = {each["dtype"] for each in Interpreter(str(path)).get_tensor_details()}
    assert kinds <= {np.int8, np.int32}
    wanted = torch_forward(module, CPU)(inputs)
    for found, right in zip(load_model(path).forward()(inputs), wanted, strict=True):
        assert np.abs(found - right).max() <= 0.2 * np.abs(right).max()
    agent = playout.agent("alphazero", model=str(path), simulations=200, solver=True)
    assert agent.analyze(GAME.parse("414141")).best == "4"
    with pytest.raises(playout.BadInput, match="cannot load the delegate"):
        load_model(path).forward(delegate=str(tmp_path / "absent.so"))


def batches_of(game, count, tried=0.0):
    (buffer := Buffer(game, trace=1)).add("games", games_of(game, 4, simulations=4))
    return [next(buffer.batches(32, seeded(1), tried))] * count


@pytest.mark.parametrize("device", DEVICES, ids=str)
def test_training_in_mixed_precision_fits_a_batch(device):
    trainer = Trainer(Signature.of(GAME), Settings().changed({"network": RESIDUAL}), device)
    first, last = (trainer.train(batches_of(GAME, count), 0, 1) for count in (20, 40))
    assert last["loss/value"] < 0.8 * first["loss/value"]
    trainer.restore(trainer.state())
    assert trainer.model().is_batched


@pytest.mark.parametrize(
    ("name", "network"), [("connect4", RESIDUAL), ("connect4", {}), ("hearthstone", {"q": True})]
)
def test_no_tensor_of_a_loss_stays_on_the_cpu(name, network):
    """The device `meta` has shapes and no numbers, and stands in for a GPU."""
    game, device = playout.load(name), Device("meta")
    (batch,), trainer = batches_of(game, 1, 0.5), trainer_for(game, **network)
    seen = set()

    class Watch(torch.overrides.TorchFunctionMode):
        def __torch_function__(self, function, types, arguments=(), keywords=None):
            if not isinstance(function, type(len)) or function.__name__ != "__get__":
                seen.update(a.device.type for a in arguments if torch.is_tensor(a) and a.numel())
            return function(*arguments, **keywords or {})

    trainer.network.to(device.name), trainer.average.to(device.name)
    with device.as_default(), Watch():
        trainer._losses(batch)
    assert seen == {"meta"}


def test_calls_that_come_meanwhile_share_a_batch():
    sizes, may_end, meter = [], threading.Event(), Meter()

    def double(inputs):
        sizes.append(len(inputs))
        may_end.wait()
        return [2 * inputs, -inputs]

    forward = merged(double, meter)
    with ThreadPoolExecutor(5) as pool:
        answers = pool.map(forward, [np.full(n, n) for n in range(1, 6)])
        time.sleep(0.5)
        may_end.set()
    assert [[*doubled] for doubled, _ in answers] == [[2 * n] * n for n in range(1, 6)]
    assert sum(sizes) == 15
    assert len(sizes) < 5
    assert meter.seconds > 0


def test_self_play_through_pytorch_names_its_device(tmp_path):
    settings = QUICK | {f"network.{name}": value for name, value in RESIDUAL.items()}
    settings |= {"evaluation.games": 2, "evaluation.simulations": 2}
    flags = [f"--set={name}={value}" for name, value in settings.items()]
    status, _, said = run(
        "train", "connect4", "--out", tmp_path, "--iterations=2", "--provider=torch", *flags
    )
    assert status == 0, said
    assert f"{find_device('auto').title} " in said
    assert "% busy" in said


def test_a_device_that_is_absent_is_an_error(tmp_path, model):
    train = "train", "connect4", "--out", tmp_path / "run"
    assert "there is no device cuda:99" in refusal(*train, "--device", "cuda:99")
    assert not (tmp_path / "run").exists()
    with pytest.raises(playout.BadInput, match="a device is auto"):
        find_device("gpu")
    with pytest.raises(playout.BadInput, match="this one is compiled"):
        playout.train("connect4", tmp_path / "run", provider="cuda")
    with pytest.raises(playout.BadInput, match="CPU alone"):
        playout.train("2048", tmp_path / "run", cluster="local")
    for provider in PROVIDERS.keys() - INSTALLED:
        with pytest.raises(playout.BadInput, match=f"no provider {provider}"):
            model.forward(provider)
