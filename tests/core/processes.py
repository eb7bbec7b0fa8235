"""A fresh interpreter, for what only shows between one process and the next."""

import os
import subprocess
import sys


def python(*arguments, cache=None):
    """It writes no bytecode, which Python would trust after an edit within the same second."""
    environment = os.environ | ({"PLAYOUT_CACHE": str(cache)} if cache else {})
    command = [sys.executable, "-B", *map(str, arguments)]
    run = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=900)
    assert run.returncode == 0, f"status {run.returncode}: {run.stderr}"
    return run
