"""The runtimes of batched networks: ONNX Runtime, and LiteRT."""

import ctypes
import threading
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from playout.core.errors import BadInput, unknown
from playout.core.extras import require_extra

# From inputs [row, *input_shape] to logits [row, policy_size] and value outputs [row, seat].
# Several threads may call one at once.
Forward = Callable[[NDArray[np.float32]], Sequence[NDArray[np.float32]]]

PROVIDERS = {  # each with the one that runs what it cannot
    "cpu": ["CPUExecutionProvider"],
    "cuda": ["CUDAExecutionProvider"],
    "tensorrt": ["TensorrtExecutionProvider", "CUDAExecutionProvider"],
}


def require_provider(provider: str) -> None:
    import onnxruntime

    if provider not in PROVIDERS:
        raise unknown("provider", provider, PROVIDERS)
    if PROVIDERS[provider][0] not in onnxruntime.get_available_providers():
        cure = "install onnxruntime-gpu in place of onnxruntime"
        raise BadInput(f"this ONNX Runtime has no provider {provider}; {cure}")


def onnx_forward(graph: bytes, threads: int, provider: str = "cpu") -> Forward:
    import onnxruntime

    require_provider(provider)
    options, wanted = onnxruntime.SessionOptions(), PROVIDERS[provider]
    options.intra_op_num_threads, options.log_severity_level = threads, 4
    options.add_session_config_entry("session.set_denormal_as_zero", "1")
    try:
        session = onnxruntime.InferenceSession(graph, options, wanted, enable_fallback=0)
    except Exception as error:  # its errors have no base class of their own
        raise BadInput(f"ONNX Runtime refuses the model: {error!s:.200}") from None
    if wanted[0] not in session.get_providers():
        raise BadInput(f"the provider {provider} does not start; check the GPU and its libraries")
    return lambda inputs: session.run(["policy", "value"], {"inputs": inputs})


def litert_forward(
    content: bytes, threads: int, delegate: str | None = None, policy_at: int = 0
) -> Forward:
    """Of an int8 model for one row, whose input has its channels last.

    `delegate` is a library's file. The converter puts the outputs in either order.
    """
    require_extra("litert", "ai_edge_litert")
    from ai_edge_litert import interpreter

    try:
        if delegate:
            ctypes.CDLL(delegate)  # LiteRT's own failure to open it leaves a stray traceback
        delegates = [interpreter.load_delegate(delegate)] if delegate else []
    except (OSError, ValueError, AttributeError) as error:
        raise BadInput(f"cannot load the delegate {delegate}: {error}") from None
    try:
        runtime = interpreter.Interpreter(None, content, delegates, num_threads=threads)
        runtime.allocate_tensors()
        (entry,), exits = runtime.get_input_details(), runtime.get_output_details()
        policy, value = exits[::-1] if policy_at else exits
    except (ValueError, RuntimeError) as error:
        raise BadInput(f"LiteRT refuses the model: {error!s:.200}") from None
    lock = threading.Lock()

    def one(row: NDArray[np.int8]) -> list[NDArray[np.int8]]:
        runtime.set_tensor(entry["index"], np.moveaxis(row, 0, -1)[None])
        runtime.invoke()
        return [runtime.get_tensor(each["index"])[0] for each in (policy, value)]

    def forward(inputs: NDArray[np.float32]) -> list[NDArray[np.float32]]:
        scale, zero = entry["quantization"]
        with lock:
            rows = [*map(one, np.clip(np.rint(inputs / scale + zero), -128, 127).astype(np.int8))]
        return [*map(_real, zip(*rows, strict=True), (policy, value))]

    return forward


def _real(rows: Sequence[NDArray[np.int8]], details: dict[str, Any]) -> Any:
    scale, zero = details["quantization"]
    return (np.array(rows, np.float32) - zero) * scale
