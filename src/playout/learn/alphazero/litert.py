"""From ONNX to a fully int8 LiteRT model, by the converter onnx2tf.

That is a program here, and not a library: it needs TensorFlow, whose pins conflict with PyTorch's.
"""

import shutil
import subprocess
import tempfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from playout.core.errors import BadInput
from playout.core.extras import require_extra
from playout.models.backends import litert_forward
from playout.models.model import Model

CONVERTER = "onnx2tf"
MOST_ROWS = 500  # for calibration


def converted(model: Model, inputs: NDArray[np.float32]) -> Model:
    """`inputs` are usual ones, which set the ranges."""
    require_extra("litert", "ai_edge_litert")
    inputs = inputs[:: len(inputs) // MOST_ROWS + 1]
    content = _converted(model.arrays["graph"].tobytes(), np.moveaxis(inputs, 1, -1))
    found, (policy, _) = litert_forward(content, 1)(inputs), model.forward()(inputs)
    misses = [
        np.abs(each - policy).mean() if each.shape == policy.shape else np.inf for each in found
    ]
    arrays = {"graph": np.frombuffer(content, np.uint8), "policy_at": np.array([np.argmin(misses)])}
    return Model(model.header.model_copy(update={"kind": "litert"}), arrays)


def _converted(graph: bytes, inputs: NDArray[np.float32]) -> bytes:
    if not (program := shutil.which(CONVERTER)):
        raise BadInput(f"this needs the program {CONVERTER} on the path; see docs/hardware.md")
    with tempfile.TemporaryDirectory() as name:
        (folder := Path(name)).joinpath("model.onnx").write_bytes(graph)
        np.save(folder / "inputs.npy", inputs)
        command = [program, "-i", "model.onnx", "-o", ".", "--batch_size", "1", "--not_use_onnxsim"]
        command += ["--output_integer_quantized_tflite"]
        command += ["--custom_input_op_name_np_data_path", "inputs", "inputs.npy", "0", "1"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
        if not (result := folder / "model_full_integer_quant.tflite").exists():
            said = (done.stdout + done.stderr).strip().splitlines()
            raise BadInput(f"{CONVERTER} cannot convert the model: {''.join(said[-1:]):.300}")
        return result.read_bytes()
