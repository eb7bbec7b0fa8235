"""Hearthstone's shipped model: `python -m benchmarks.hearthstone_model [PART ...]`.

It was trained on none of these decks: the built-in Classic ones, and the 64 random ones of
`format=standard`. `strength` and `playouts` play on the clock, and need a quiet machine.
"""

import itertools
import random
from concurrent.futures import ThreadPoolExecutor

import numpy as np

import playout
from benchmarks.strength import NO_NETWORK, score
from benchmarks.table import Figure, show_parts
from playout.core.contract import Values
from playout.core.machine import cores
from playout.core.record import reference
from playout.games.hearthstone import Hearthstone
from playout.models.model import shipped_model

DECKS = {"Classic": "hearthstone", "Standard": "hearthstone:format=standard"}
MISSILES, SEEDS = "Arcane Missiles", 100
GAMES, SIMULATIONS = 1400, 200  # of the fresh games
TURNS = ((1, 4), (5, 8), (9, 12), (13, 16), (17, 20), (21, 99))  # of either player
RATED, LOW, HIGH = 1000, 0.65, 0.75


def strength():
    rival = NO_NETWORK["hearthstone"]
    for name, game in DECKS.items():
        yield score(f"{name}, against the best with no network", game, "best", rival, 55)


def playouts():
    def with_playouts(policy):
        return f"{Hearthstone.best},policy={policy},cutoff=8"

    network, q = with_playouts("network"), with_playouts("q")
    yield score("Playouts by the policy against by Q", "hearthstone", network, q, None)
    yield score("Playouts by the policy against none", "hearthstone", network, "best", None)


def missiles():
    """Going first, in the first deals that can play it at once."""
    game = playout.load("hearthstone", decks="basic-mage", mulligan=False)
    deals, held = map(game.initial, itertools.count()), []
    tempting = (state for state in deals if MISSILES in str(state.legal_moves()))
    for seed, state in zip(range(SEEDS), tempting, strict=False):
        agent, moves = playout.agent("best", simulations=5000, seed=seed), []
        while state.to_move == 0:
            moves.append(agent.analyze(state).best)
            state = state.after(moves[-1])
        held.append(MISSILES not in str(moves))
    yield Figure("Arcane Missiles is held on turn one, % of seeds", 100 * np.mean(held), least=90)


def rated_game(game, seed):
    """For each decision: its turn, the mover's chance by the value head alone, and the result."""
    evaluator, values, rows = shipped_model(game).evaluator(game), Values(), []
    state, agent = game.initial(seed), playout.agent("best", simulations=SIMULATIONS, seed=seed)
    while not state.is_over:
        evaluator.evaluate(reference(state.record), values, evaluator.knowledge)
        rows.append((state.record.turn, (values.of[state.to_move] + 1) / 2, state.to_move))
        state = state.play(agent.choose(state))
    return [(turn, chance, state.returns[mover] > 0) for turn, chance, mover in rows if turn]


def area_under_curve(chances, wins):
    """The chance that a won position is rated above a lost one."""
    lost = np.sort(chances[~wins])
    below = sum(np.searchsorted(lost, chances[wins], side) for side in ("left", "right")) / 2
    return below.mean() / len(lost)


def values():
    games = [*map(playout.load, DECKS.values())]
    with ThreadPoolExecutor(cores()) as pool:
        played = [*pool.map(lambda seed: rated_game(games[seed % 2], seed), range(GAMES))]
    turns, chances, wins = map(
        np.array, zip(*(row for game in played for row in game), strict=True)
    )
    for first, last in (*TURNS, (1, 99)):
        rows, is_all = (first <= turns) & (turns <= last), (first, last) == (1, 99)
        name = "All turns" if is_all else f"Turns {first} to {last}"
        right = 100 * np.mean((chances[rows] > 0.5) == wins[rows])
        yield Figure(f"{name}, % right", right, 79 if is_all else None, style=".1f")
        area = area_under_curve(chances[rows], wins[rows])
        yield Figure("  AUC", area, 0.8 if is_all else None, style=".3f")
    dice = random.Random(1)
    likely = ([won for _, chance, won in game if LOW <= chance <= HIGH] for game in played)
    picked = [dice.choice(game) for game in likely if game][:RATED]
    label = f"Of {len(picked):,} positions rated {LOW:.0%} to {HIGH:.0%}, % won"
    yield Figure(label, 100 * np.mean(picked), least=100 * LOW, most=100 * HIGH, style=".1f")


if __name__ == "__main__":
    show_parts(strength, playouts, missiles, values)
