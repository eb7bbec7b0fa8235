"""The bytes of a log file, plain or xz-packed, in pieces of bounded size."""

import lzma
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedIOBase
from pathlib import Path

from playout.core.errors import BadInput

MAX_FILE_BYTES = 8 << 30
CHUNK_BYTES = 1 << 20
"""Also the longest line of any kind that a file may have."""

_XZ_MAGIC = b"\xfd7zXZ\x00"


@contextmanager
def open_bytes(path: Path) -> Iterator[BufferedIOBase]:
    """The unpacked content of a file. Any failure to read it becomes `BadInput`."""
    try:
        if path.is_dir():
            raise BadInput(f"{path} is a folder; name the Power.log file inside it")
        if path.exists() and not path.is_file():
            raise BadInput(f"{path} is not a regular file; save the log to a file and name that")
        with path.open("rb") as file:
            if file.peek().startswith(_XZ_MAGIC):
                with lzma.LZMAFile(file) as unpacked:
                    yield unpacked
            else:
                yield file
    except FileNotFoundError:
        raise BadInput(f"{path} does not exist; check the path to Power.log") from None
    except (lzma.LZMAError, EOFError):
        raise BadInput(f"{path} is a corrupt or incomplete xz file; copy it again") from None
    except OSError as error:
        raise BadInput(
            f"{path} cannot be read ({error.strerror}); check the path and its permissions"
        ) from None


def chunks(file: BufferedIOBase, path: Path, size: int | None = None) -> Iterator[bytes]:
    """The next `size` bytes, or all the rest, cut at line ends. Only the last may end mid-line."""
    left = MAX_FILE_BYTES + 1 if size is None else size
    partial = b""
    while data := file.read(min(CHUNK_BYTES, left)):
        left -= len(data)
        data = partial + data
        cut = max(data.rfind(b"\n"), data.rfind(b"\r")) + 1
        partial = data[cut:]
        if len(partial) > CHUNK_BYTES:
            raise BadInput(
                f"{path} has a line longer than {CHUNK_BYTES >> 20} MB, so it is not a log; "
                "name the client's Power.log"
            )
        yield data[:cut]
    if size is None and not left:
        raise BadInput(f"{path} holds more than {MAX_FILE_BYTES >> 30} GB; split it between games")
    yield partial
