"""What each method is worth against plain `mcts`, in Elo at equal time, as a Markdown table.

It takes about half an hour on two quiet cores. Give a folder to keep the games in, and it resumes.
"""

import sys
from pathlib import Path

import playout
from benchmarks.strength import NO_NETWORK

SEED = 1
MATCHES = {"connect4": (400, "5ms"), "hearthstone": (300, "5ms")}  # games, and time for a move
CONNECT4, HEARTHSTONE, BOTH = ("connect4",), ("hearthstone",), tuple(MATCHES)
METHODS = {
    "mcts:exploration=0.35": BOTH,
    "mcts:selection=puct": BOTH,
    "mcts:selection=gumbel": BOTH,
    "mcts:fpu=1.1": BOTH,
    "mcts:widening=visits": BOTH,
    "mcts:widening=probability": BOTH,
    "mcts:widening=time": BOTH,
    "mcts:chance_widening=visits": HEARTHSTONE,
    "mcts:rave=node": BOTH,
    "mcts:rave=predicate": BOTH,
    "mcts:graph=true": CONNECT4,
    "mcts:graph=false": HEARTHSTONE,
    "mcts:solver=true": BOTH,
    "mcts:reuse=true": BOTH,
    "mcts:hidden=single": HEARTHSTONE,
    "mcts:hidden=determinize": HEARTHSTONE,
    "mcts:policy=heuristic": BOTH,
    "mcts:policy=mast": BOTH,
    "mcts:policy=past": BOTH,
    "mcts:policy=fast": BOTH,
    "mcts:playouts=4": BOTH,
    "mcts:cutoff=8": BOTH,
    "minimax": BOTH,
    **{spec: (game,) for game, spec in NO_NETWORK.items()},
}


def elo(game, spec, folder):
    games, time = MATCHES[game]
    records = folder and folder / f"{game}-{spec.replace(':', '-')}.jsonl"
    result = playout.match(game, spec, "mcts", games=games, time=time, seed=SEED, records=records)
    assert not result.forfeits, result
    agent = result.agents[0]
    return "{:+.0f} ({:+.0f} to {:+.0f})".format(agent.elo, *agent.elo_interval)


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else None
    print("| Agent | Connect Four | Hearthstone |\n|---|---|---|")
    for spec, games in METHODS.items():
        cells = (elo(game, spec, folder) if game in games else "" for game in MATCHES)
        print(f"| `{spec}` | {' | '.join(cells)} |", flush=True)
