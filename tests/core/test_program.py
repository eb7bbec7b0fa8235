import json
import os
import subprocess
import sys
import time

import pytest

from playout.core.cache import DAYS_KEPT, SUFFIX, VERSIONS_KEPT, cached
from tests.core.processes import python

DOUBLE = """
from playout.core.kernel import kernel
from playout.core.program import Program

@kernel
def double(number: int) -> int:
    return 2 * number

print(Program("double", double)[double](21))
"""
PLAY = """
import json, sys, playout

games = [playout.load(name) for name in sys.argv[1:]]
results = {g.name: playout.random_games(g, 200, seed=1).mean_length for g in games}
print(json.dumps({"results": results, "compiled": "numba" in sys.modules}))
"""
QUICK_GAMES = ("connect4", "hearts", "2048")  # to compile
DAMAGES = {
    "emptied": lambda content: b"",
    "truncated": lambda content: content[: len(content) // 2],
    "zeroed": lambda content: content[:100] + bytes(len(content) - 100),
}


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PLAYOUT_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_a_version_is_made_once_and_says_so(cache, capsys):
    assert cached("thing", "1", "Making it", lambda: b"first") == b"first"
    assert "Making it" in capsys.readouterr().err
    assert cached("thing", "1", "Making it", lambda: b"second") == b"first"
    assert capsys.readouterr() == ("", "")
    assert cached("thing", "2", "Making it", lambda: b"second") == b"second"


def test_old_versions_do_not_pile_up(cache):
    for version in range(VERSIONS_KEPT + 3):
        cached("thing", str(version), "Making it", lambda: b"content")
    assert len([*(cache / "thing").iterdir()]) == VERSIONS_KEPT


def test_the_version_in_use_outlives_newer_ones(cache):
    for version in range(VERSIONS_KEPT):
        cached("thing", str(version), "Making it", lambda: b"kept")
        os.utime(cache / "thing" / f"{version}{SUFFIX}", (time.time() - 100 + version,) * 2)
    cached("thing", "0", "Making it", lambda: b"made again")
    cached("thing", "new", "Making it", lambda: b"new")
    assert cached("thing", "0", "Making it", lambda: b"made again") == b"kept"


def test_what_is_long_unused_goes_and_nothing_of_anyone_elses(cache):
    for name in ("retired", "used"):
        cached(name, "1", "Making it", lambda: b"content")
    (cache / "thing").mkdir()
    notes = [cache / "thing" / f"{number}.txt" for number in range(2 * VERSIONS_KEPT)]
    for path in [*notes, cache / "retired" / f"1{SUFFIX}", cache / "thing" / f".{'a' * 32}.tmp"]:
        path.touch()
        os.utime(path, (time.time() - (DAYS_KEPT + 1) * 86_400,) * 2)
    cached("thing", "1", "Making it", lambda: b"content")
    kept = [cache / name / f"1{SUFFIX}" for name in ("thing", "used")]
    assert {*cache.glob("*/*")} == {*notes, *kept}


def test_compiles_at_once_and_one_that_is_killed_leave_a_working_cache(cache):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    killed, *others = (subprocess.Popen([sys.executable, "-c", DOUBLE], **pipes) for _ in range(3))
    assert b"Compiling" in killed.stderr.readline()
    killed.kill()
    _, (first, _), (second, _) = (each.communicate() for each in (killed, *others))
    later = subprocess.run([sys.executable, "-c", DOUBLE], capture_output=True)
    assert (first.strip(), second, later.stdout, later.stderr) == (b"42", first, first, b"")


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_file_is_made_again(cache, damage):
    content = bytes(range(256))
    cached("thing", "1", "Making it", lambda: content)
    (path,) = (cache / "thing").iterdir()
    path.write_bytes(DAMAGES[damage](path.read_bytes()))
    assert cached("thing", "1", "Making it", lambda: content) == content
    assert cached("thing", "1", "Making it", lambda: b"not mended") == content


def test_truncated_machine_code_is_never_loaded(cache):
    python("-c", DOUBLE)
    (path,) = (cache / "double").iterdir()
    path.write_bytes(DAMAGES["truncated"](path.read_bytes()))
    assert python("-c", DOUBLE).stdout == "42\n"


def test_a_cache_that_cannot_be_made_is_survived(cache):
    cache.write_text("a file where the folder should be")
    run = python("-c", DOUBLE)
    assert run.stdout == "42\n"
    assert "set PLAYOUT_CACHE" in run.stderr


def test_a_read_only_cache_is_read_and_survived(cache, capsys, monkeypatch):
    def refuse(path, *arguments, **options):
        raise PermissionError(13, "Permission denied", path)

    cached("thing", "1", "Making it", lambda: b"kept")
    (cache / "thing").chmod(0o500)
    if os.access(cache / "thing", os.W_OK):  # permissions do not bind an administrator
        monkeypatch.setattr(os, "fsync", refuse)
    assert cached("thing", "1", "Making it", lambda: b"made") == b"kept"
    assert cached("thing", "2", "Making it", lambda: b"made") == b"made"
    assert "set PLAYOUT_CACHE" in capsys.readouterr().err


def test_games_compiled_in_separate_processes_load_together(cache):
    alone = {}
    for name in QUICK_GAMES:
        alone |= json.loads(python("-c", PLAY, name).stdout)["results"]
    for names in (QUICK_GAMES, reversed(QUICK_GAMES)):
        together = json.loads(python("-c", PLAY, *names).stdout)
        assert together == {"results": alone, "compiled": False}
