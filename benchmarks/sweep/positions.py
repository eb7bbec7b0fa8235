"""An opening and a crowded late position of each game, by random moves."""

import random

import playout

SEED = 2027
LATE = {  # moves
    "hearthstone:format=standard": 60,
    "connect4": 20,
    "chess": 60,
    "hive:variant=Base+MLP": 70,
    "hearts": 36,
    "2048": 90,
    "tsp:cities=1000": 500,
}


def after_random_moves(game, count):
    """In the first seeded game that lasts so long, and has a choice there."""
    for seed in range(SEED, SEED + 1000):
        state, dice = game.initial(seed), random.Random(seed)
        for _ in range(count):
            if not state.is_over:
                state = state.after(dice.choice(state.legal_moves()))
        if len(state.moves) > 1:
            return state
    raise AssertionError(f"no game of {game.name} lasts {count} moves")


def positions():
    """Each with the game's spec, a name and its number of moves."""
    for spec, late in LATE.items():
        game = playout.load(spec)
        for name, count in (("opening", 0), ("late", late)):
            yield spec, f"{game.name}, {name}", count, after_random_moves(game, count)
