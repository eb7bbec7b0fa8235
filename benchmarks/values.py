"""Value learning on 2048: `python -m benchmarks.values [PART ...]`. Needs a quiet machine.

`quick` trains for one and for two CPU-minutes, `long` for 30 minutes on all cores, and `lines`
trains the network of lines by each regime. `PART=DIR` keeps the runs there, and judges any that it
holds already. TDL2048 was measured separately, on one aarch64 core.
"""

import playout
from benchmarks.learning import trained
from benchmarks.table import Figure, show_parts

GAMES, SEED = 200, 1
TDL2048 = 58_000
GREEDY = "expectimax:depth=1,reuse=true"
REGIMES = {"lines-random": 1, "lines-greedy": 5, "lines-refined": 30}  # minutes, at most


def mean_score(name, spec, folder, games=GAMES, time=None, **targets):
    result = playout.match("2048", f"{spec},model={folder}", games=games, seed=SEED, time=time)
    assert not result.forfeits, result
    low, high = result.agents[0].interval
    return Figure(f"{name} ({low:,.0f} to {high:,.0f})", result.agents[0].score, **targets)


def quick(kept=None):
    for minutes in (1, 2):
        folder, _ = trained("2048", minutes, kept, f"{minutes}-minutes", threads=1)
        peer = TDL2048 if minutes == 2 else None
        yield mean_score(f"{minutes} CPU-min, greedy", GREEDY, folder, peer=peer, least=TDL2048)


def long(kept=None):
    folder, minutes = trained("2048", 30, kept, "large", preset="large")
    yield mean_score(f"{minutes:.0f} min, greedy", GREEDY, folder)
    yield mean_score("  3 moves deep", "expectimax:depth=3,reuse=true,rarity=0.2", folder)


def lines(kept=None):
    for regime, most in REGIMES.items():
        folder, minutes = trained("2048", most, kept, regime, preset=regime, threads=1)
        yield mean_score(f"{regime}, {minutes:.1f} min, greedy", GREEDY, folder)
        yield mean_score("  2 moves deep", "expectimax:depth=2,reuse=true", folder)


if __name__ == "__main__":
    show_parts(quick, long, lines)
