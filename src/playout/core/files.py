"""Reading and writing the files that users name."""

import contextlib
import os
import shutil
import time
import uuid
from collections.abc import Iterator
from contextvars import ContextVar
from pathlib import Path

from playout.core.errors import BadInput

MAX_TEXT = 4 << 20
ASCII_SUFFIXES = (".pgn",)  # only names and comments, which nothing reads, are in other characters
DRAFTS = f".{'[0-9a-f]' * 32}.tmp"  # what a killed `replace_whole` leaves
BUSY_PAUSES = (0.01, 0.1, 0.4, 1.5)  # seconds

_names_files = ContextVar("names files", default=True)


@contextlib.contextmanager
def as_text_only() -> Iterator[None]:
    """Within it, no text names a file. It is for text that another program has sent."""
    token = _names_files.set(False)
    try:
        yield
    finally:
        _names_files.reset(token)


def names_a_file(text: str) -> bool:
    return _names_files.get() and os.path.exists(text)  # noqa: PTH110 - `Path` raises if it is long


def text_or_file(argument: str) -> str:
    """The file's text if `argument` names one, and otherwise the argument itself."""
    if not names_a_file(argument):
        return argument
    errors = "replace" if argument.lower().endswith(ASCII_SUFFIXES) else "strict"
    not_text = BadInput(f"{argument} is not UTF-8 text; save it as that")
    try:
        with Path(argument).open(encoding="utf-8-sig", errors=errors) as file:
            text = file.read(MAX_TEXT + 1)
    except UnicodeError:
        raise not_text from None
    except OSError as error:
        raise BadInput(f"cannot read {argument}: {error.strerror}") from None
    if "\0" in text:
        raise not_text
    if len(text) > MAX_TEXT:
        raise BadInput(f"{argument} is over {MAX_TEXT >> 20} MB; is it the right file?")
    if not text.strip():
        raise BadInput(f"{argument} is empty; is it the right file?")
    return text


def replace_whole(path: Path, content: bytes) -> None:
    """The file is either as it was or all new, however this ends. A link keeps pointing to it."""
    path = path.resolve()
    draft = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        for pause in BUSY_PAUSES:  # Windows refuses while another program is reading the file
            with contextlib.suppress(PermissionError):
                draft.replace(path)
                return
            time.sleep(pause)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
