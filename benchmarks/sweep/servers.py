"""Through UCI, UHP and HTTP. The reference is the same work called from Python."""

import contextlib
import functools
import subprocess

import httpx

import playout
from benchmarks.sweep.positions import positions
from benchmarks.sweep.timing import PLAYOUT, Timing, once, usual
from playout.core import options

DEPTH = 3


@contextlib.contextmanager
def started(*arguments):
    """Gives a function that says something, and reads up to the line that starts as told."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*PLAYOUT, *arguments], **pipes) as process:

        def ask(text, end):
            print(text, file=process.stdin, flush=True)
            return next(line for line in process.stdout if end in line)

        try:
            yield ask
        finally:
            process.terminate()


def searching(state):
    agent = playout.agent("best", depth=DEPTH, reuse=False)
    return usual(lambda: agent.choose(state))


def uci(states):
    with started("engine", "chess") as ask:
        yield Timing("UCI: start to readyok", once(lambda: ask("uci\nisready", "readyok")))
        for name, state in states:
            order = f"ucinewgame\nposition fen {state.game.format(state)}\ngo depth {DEPTH}"
            seconds = usual(functools.partial(ask, order, "bestmove"))
            yield Timing(f"UCI: {name}, depth {DEPTH}", seconds, searching(state), "Python's")


def uhp(states):
    with started("engine", "hive") as ask:
        yield Timing("UHP: start to ok", once(lambda: (ask("info", "ok"), ask("", "ok"))))
        for name, state in states:
            text = state.game.format(state)
            for order, reference in [
                (f"newgame {text}", usual(functools.partial(state.game.parse, text))),
                ("validmoves", None),
                (f"bestmove depth {DEPTH}", searching(state)),
            ]:
                seconds = usual(functools.partial(ask, order, "ok\n"))
                yield Timing(f"UHP: {name}, {order.split()[0]}", seconds, reference, "Python's")


def http(everything):
    with started("serve", "--port", "0", "--no-browser") as ask:
        address = next(word for word in ask("", "://").split() if "://" in word)
        with httpx.Client(base_url=f"{address}api/", timeout=None) as api:
            for spec, name, _, state in everything:
                game = state.game
                table = {"game": game.name, "agents": ["human"] * game.players}
                table["options"] = options.split(spec)[1]
                table = api.post("tables", json=table | {"position": game.format(state)}).json()
                path = f"tables/{table['id']}"
                made = {"ply": table["ply"], "move": table["gestures"][-1]["move"]}

                def move_and_undo(path=path, made=made):
                    api.post(f"{path}/moves", json=made).raise_for_status()
                    api.post(f"{path}/undo").raise_for_status()

                seconds = usual(move_and_undo) / 2
                yield Timing(f"HTTP: {name}, a move", seconds, usual(state.svg), "drawing it")


def timings():
    everything = [*positions()]
    yield from uci([(name, s) for _, name, _, s in everything if s.game.name == "chess"])
    yield from uhp([(name, s) for _, name, _, s in everything if s.game.name == "hive"])
    yield from http(everything)
