"""What is slow to make, such as machine code, kept on disk."""

import contextlib
import hashlib
import os
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path

import platformdirs

from playout.core.files import DRAFTS, replace_whole

VERSIONS_KEPT = 6  # of each file: enough for several installs to share the folder
DAYS_KEPT = 90  # since a file was last used
SUFFIX = ".playout"  # no other file is ever removed, whatever folder is named

_DIGEST_BYTES = hashlib.sha256().digest_size  # at the start of each file
under_way: dict[str, float] = {}  # what `cached` is making, and since when, for a progress display
_making = threading.RLock()  # the compiler serves one thread at a time


def cache_folder() -> Path:
    return Path(os.environ.get("PLAYOUT_CACHE") or platformdirs.user_cache_dir("playout", False))


def cached(name: str, version: str, doing: str, make: Callable[[], bytes]) -> bytes:
    """What `make` gives, kept on disk under a name and a version. Says when it must be made."""
    path = cache_folder() / name / f"{version}{SUFFIX}"
    if (content := _intact(path)) is not None:
        return content
    with _making:
        return _intact(path) or _made(path, doing, make)


def _made(path: Path, doing: str, make: Callable[[], bytes]) -> bytes:
    print(f"{doing}; later runs skip this step ...", file=sys.stderr, flush=True)
    under_way[doing] = time.monotonic()
    try:
        content = make()
    finally:
        under_way.pop(doing, None)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_whole(path, hashlib.sha256(content).digest() + content)
    except OSError as error:
        print(f"Cannot keep it ({error}); set PLAYOUT_CACHE to a folder.", file=sys.stderr)
    with contextlib.suppress(OSError):  # another process may be clearing too
        _clear_old(path.parent)
    return content


def _intact(path: Path) -> bytes | None:
    """A cached file's content, unless it is missing or damaged."""
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    with contextlib.suppress(OSError):
        os.utime(path)  # the versions that are dropped are those unused for longest
    digest, content = stored[:_DIGEST_BYTES], stored[_DIGEST_BYTES:]
    return content if hashlib.sha256(content).digest() == digest else None


def _clear_old(versions: Path) -> None:
    for path in sorted(versions.glob(f"*{SUFFIX}"), key=os.path.getmtime)[:-VERSIONS_KEPT]:
        path.unlink()
    for path in [*cache_folder().glob(f"*/*{SUFFIX}"), *versions.glob(DRAFTS)]:
        if path.stat().st_mtime < time.time() - DAYS_KEPT * 86_400:
            path.unlink()
