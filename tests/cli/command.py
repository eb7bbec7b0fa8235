"""Runs `playout` in this process, and holds each outcome to the conventions of every command."""

import contextlib
import io
import json
from unittest import mock

from playout import cli


def run(*arguments, typed=""):
    """The exit status, the standard output and the standard error."""
    out, err = io.StringIO(), io.StringIO()
    with (
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
        mock.patch("sys.stdin", io.StringIO(typed)),
    ):
        status = cli.run([*map(str, arguments)])
    return status, out.getvalue(), err.getvalue()


def output(*arguments, typed=""):
    status, out, err = run(*arguments, typed=typed)
    assert status == 0, err
    return out


def result(*arguments, typed=""):
    return json.loads(output(*arguments, "--json", typed=typed))


def refusal(*arguments):
    """The one line that bad input gets, apart from the notices of a cold cache."""
    status, out, err = run(*arguments)
    assert (status, out) == (2, "")
    (line,) = (line for line in err.splitlines() if "later runs skip this step" not in line)
    assert line.startswith("playout: ")
    assert line.isprintable()
    return line
