"""Agents whose play is known beforehand, and agents that misbehave."""

import ctypes
import os
import re
import time
from pathlib import Path

import playout
from playout.core import cache

GAMES = Path(__file__).parent / "games"
AUCTION, GIFT, TRAP = (str(GAMES / f"{name}.py") for name in ("auction", "gift", "trap"))


class Lowest(playout.Agent):
    def choose(self, state):
        return state.moves[min(state.moves)]


class Highest(playout.Agent):
    def choose(self, state):
        return state.moves[max(state.moves)]


class Misfit(Lowest):
    """Plays well enough until the sixth move of the game."""

    def __init__(self, misdeed):
        self.misdeed = misdeed

    def choose(self, state):
        return self.misdeed(state) if len(state.history) >= 5 else super().choose(state)


def divides_by_zero(state):
    return 1 / 0


def exits(state):
    raise SystemExit(3)


def ends_its_process(state):
    os._exit(9)


def loops(state):
    while True:
        time.sleep(0.001)


def hangs_holding_the_lock(state):
    """In compiled code, where no other thread of the process can run."""
    re.fullmatch("(a+)+", "a" * 100 + "b")


def reads_null(state):
    ctypes.cast(8, ctypes.POINTER(ctypes.c_int))[0]


def plays_off_the_board(state):
    return (99,)


def plays_nothing(state):
    return None


def names_no_move(state):
    return state.find("99")


class Chatty(Lowest):
    def choose(self, state):
        print("thinking")
        os.write(1, b"still thinking\n")
        return super().choose(state)


class SlowToCompile(Lowest):
    def __init__(self, log):
        self.log = log

    def choose(self, state):
        cache.cached("slow", self.log.parent.name, "Compiling", self._compile)
        return super().choose(state)

    def _compile(self):
        with self.log.open("a") as log:
            log.write("compiled\n")
        time.sleep(1.5)
        return b"code"


class Picky(Lowest):
    def choose(self, state):
        raise playout.BadInput("there is no model for this game")


class Diarist(Lowest):
    """Writes down how it was made, how often it was asked, and that it was closed."""

    def __init__(self, log, seed, simulations=None):
        self.log, self.entry = log, [seed, simulations, 0]

    def choose(self, state):
        self.entry[2] += 1
        return super().choose(state)

    def close(self):
        with self.log.open("a") as log:
            print(*self.entry, file=log)
