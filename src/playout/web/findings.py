"""The training runs and match records in a folder, by the names under which pages see them."""

import itertools
import os
from collections.abc import Iterator
from pathlib import Path

from playout.learn.run import CHECKPOINT

DEPTH, MOST_FOLDERS = 2, 2000


def runs_in(root: Path) -> dict[str, Path]:
    return {_name(folder, root): folder for folder, files in _folders(root) if CHECKPOINT in files}


def records_in(root: Path) -> dict[str, Path]:
    """They may prove to hold something else."""
    paths = (folder / name for folder, files in _folders(root) for name in files)
    return {_name(path, root): path for path in paths if path.suffix == ".jsonl"}


def _folders(root: Path) -> Iterator[tuple[Path, list[str]]]:
    for top, inner, files in itertools.islice(os.walk(root), MOST_FOLDERS):
        is_last = CHECKPOINT in files or len(Path(top).relative_to(root).parts) == DEPTH
        inner[:] = [] if is_last else sorted(name for name in inner if not name.startswith("."))
        yield Path(top), sorted(files)


def _name(path: Path, root: Path) -> str:
    name = root.resolve().name if path == root else path.relative_to(root).as_posix()
    return name.encode(errors="replace").decode()
