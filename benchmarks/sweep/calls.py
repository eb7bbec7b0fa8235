"""From Python. The peer is OpenSpiel, through its own Python, as many moves into a random game."""

import random

import pyspiel

import playout
from benchmarks.sweep.positions import SEED, positions
from benchmarks.sweep.timing import Timing, once, usual
from playout import registry
from playout.models import model

PEERS = {"connect4": "connect_four", "chess": "chess", "hive": "hive(board_size=14)"}
PEERS |= {"hearts": "hearts", "2048": "2048"}
SMALL, LARGE_SECONDS = 100, 0.3


def peer_position(name, count):
    game, dice = pyspiel.load_game(PEERS[name]), random.Random(SEED)
    while True:
        state, left = game.new_initial_state(), count
        while not state.is_terminal() and (left or state.is_chance_node()):
            left -= not state.is_chance_node()
            state.apply_action(dice.choice(state.legal_actions()))
        if not state.is_terminal():
            return state


def rules(name, count, state):
    game, text, move = state.game, state.game.format(state), state.legal_moves()[-1]

    def fresh():
        twin = playout.State(game, state.record, state.future())
        twin.previous, twin.last_move = state.previous, state.last_move
        return twin

    peer_jobs = {}
    if game.name in PEERS:
        peer = peer_position(game.name, count)
        named = peer.action_to_string(peer.legal_actions()[-1])
        peer_jobs = {
            "legal_moves": lambda: [*map(peer.action_to_string, peer.legal_actions())],
            "after": lambda: peer.child(peer.string_to_action(named)),
        }
    jobs = {
        "legal_moves": lambda: fresh().legal_moves(),
        "after": lambda: fresh().after(move),
        "format": lambda: game.format(state),
        "parse": lambda: game.parse(text),
        "str": lambda: str(state),
        "svg": state.svg,
    }
    for label, job in jobs.items():
        reference = usual(peer_jobs[label]) if label in peer_jobs else None
        yield Timing(f"{name}: {label}", usual(job), reference, "OpenSpiel")


def searches(name, state):
    for spec in ("mcts", "best"):
        agent = playout.agent(spec, simulations=SMALL, seed=SEED)
        seconds = usual(lambda agent=agent: agent.analyze(state))
        long = playout.agent(spec, time=LARGE_SECONDS, seed=SEED).analyze(state)
        inside = SMALL * long.seconds / max(long.simulations, 1)
        yield Timing(f"{name}: {spec}, {SMALL} simulations", seconds, inside, "a long search's")


def timings():
    for _, name, count, state in positions():
        yield from rules(name, count, state)
        yield from searches(name, state)
    for game in map(playout.load, registry.GAMES):
        if model.shipped_file(game):
            model.shipped_model(game).session(game)
            model._read.cache_clear()
            seconds = once(lambda game=game: model.shipped_model(game).session(game))
            yield Timing(f"{game.name}: loading the model", seconds)
