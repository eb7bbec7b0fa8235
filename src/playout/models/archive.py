"""The files of models, checkpoints and self-play games: NumPy's `.npz`, with a header in JSON.

They hold no pickle, so opening one runs no code, and each array has a checksum.
"""

import io
import json
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import pydantic
from numpy.typing import NDArray

from playout.core.errors import BadInput
from playout.core.files import replace_whole

FORMAT = 1
MAX_BYTES = 1 << 34

Arrays = dict[str, NDArray[Any]]
H = TypeVar("H", bound=pydantic.BaseModel)

_DAMAGE = (zipfile.BadZipFile, zlib.error, ValueError, KeyError, TypeError, EOFError, RuntimeError)


def save(path: Path, content: bytes) -> None:
    """The file is either as it was or all new."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_whole(path, content)
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}; it is left as it was") from None


def write(
    path: Path, kind: str, header: pydantic.BaseModel, arrays: Mapping[str, NDArray[Any]]
) -> None:
    text = json.dumps({"kind": kind, "format": FORMAT, "header": header.model_dump(mode="json")})
    content = io.BytesIO()
    np.savez(content, allow_pickle=False, header=np.frombuffer(text.encode(), np.uint8), **arrays)
    save(path, content.getvalue())


def read(path: Path, kind: str, header: type[H], whole: bool = True) -> tuple[H, Arrays]:
    """Unless it is wanted `whole`, only the header is read."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise BadInput(f"{path} unpacks to over {MAX_BYTES >> 30} GB; is it a {kind}?")
            names = archive.namelist() if whole else ["header.npy"]
            arrays = {name.removesuffix(".npy"): _array(archive.read(name)) for name in names}
        label = json.loads(arrays.pop("header").tobytes())
        if label["kind"] != kind:
            raise BadInput(f"{path} is a {label['kind']!s:.40}, not a {kind}")
        if label["format"] > FORMAT:
            raise BadInput(f"{path} is from a later version of Playout; upgrade to read it")
        return header.model_validate(label["header"]), arrays
    except BadInput:
        raise
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None
    except (*_DAMAGE, MemoryError):
        raise BadInput(f"{path} is damaged, or is not a {kind}") from None


def _array(content: bytes) -> NDArray[Any]:
    return np.lib.format.read_array(io.BytesIO(content), allow_pickle=False)
