"""`playout hearthstone verify` on real logs of Classic games, from peter1591/hearthstone-ai."""

import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

from benchmarks.table import Figure, show

SHARES = (  # what is counted, out of what, and the least percentage
    ("decisions modelled", "modelled", "decisions", 95),
    ("legal moves that match", "legal_moves_match", "modelled", 99),
    ("outcomes checked", "outcomes_checked", "modelled", 70),
    ("outcomes that match", "outcomes_match", "outcomes_checked", 98),
)


def verified(log):
    command = [sys.executable, "-m", "playout", "hearthstone", "verify", log, "--json"]
    report = json.loads(subprocess.run(command, stdout=subprocess.PIPE).stdout)
    return {key: count for key, count in report.items() if isinstance(count, int)}


def figures():
    folder = os.environ.get("PLAYOUT_TEST_DATA")
    logs = sorted(Path(folder).glob("hearthstone/classic_peter_*")) if folder else []
    if not logs:
        print("Logs are left out: PLAYOUT_TEST_DATA names no folder of them.", file=sys.stderr)
        return
    totals = Counter()
    for log in logs:
        totals.update(verified(log))
    for name, part, whole, least in SHARES:
        share = 100 * totals[part] / totals[whole]
        yield Figure(f"Logs, {name}, % of {totals[whole]}", share, least=least, style=".1f")


if __name__ == "__main__":
    show(figures())
