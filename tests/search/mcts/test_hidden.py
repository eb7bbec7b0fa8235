"""The search where cards are hidden."""

from pathlib import Path

import pytest

import playout
from playout.core.contract import Step
from playout.core.random import seeded
from playout.search.budget import Budget
from playout.search.mcts.search import Mcts
from playout.search.mcts.settings import Settings
from tests.games.hearthstone.duel import Duel

WAYS = ["hidden=multiple", "hidden=single", "hidden=determinize"]


@pytest.mark.parametrize("spec", ["best", *(f"mcts:{way}" for way in WAYS), "mcts:graph=false"])
def test_what_the_player_cannot_see_does_not_change_the_advice(spec):
    seen = {"hand": ["Fireball", "Chillwind Yeti"], "board": ["Wisp"], "enemy_board": ["Wolfrider"]}
    one = Duel(
        seed=1,
        deck=["Wisp", "Polymorph", "Nightblade"],
        enemy_hand=["Pyroblast", "Flamestrike"],
        enemy_secrets=["Counterspell"],
        enemy_deck=["Wisp"] * 5,
        **seen,
    )
    other = Duel(
        seed=2,
        deck=["Nightblade", "Wisp", "Polymorph"],
        enemy_hand=["Wisp", "Murloc Raider"],
        enemy_secrets=["Ice Barrier"],
        enemy_deck=["Fireball"] * 5,
        **seen,
    )
    agent = playout.agent(spec, simulations=2000, seed=7)
    first, second = agent.analyze(one.state), agent.analyze(other.state)
    assert (first.moves, first.line) == (second.moves, second.line)


@pytest.mark.parametrize("graph", [True, False])
def test_the_opponents_nodes_are_revisited_whatever_hand_is_sampled(graph):
    state = Duel(mana=0, enemy_hand=["unknown"] * 5, enemy_deck=["unknown"] * 20).state
    search = Mcts(state.game, Settings(graph=graph), Budget(simulations=2000))
    search.run(state, seeded(1))
    for _ in range(10):
        cursor = search.cursor().after(*state.find("End turn"))
        assert cursor.player == 1
        assert cursor.step & Step.CHANCE
        assert sum(edge.visits for edge in cursor.edges().values()) > 1900


@pytest.mark.parametrize("way", WAYS)
def test_a_defence_is_found_against_a_lethal_reply(way):
    duel = Duel(
        health=6,
        crystals=4,
        hand=["Chillwind Yeti", "Polymorph", "Arcane Intellect"],
        board=["Wisp"],
        enemy_hero="warlock",
        enemy_health=8,
        enemy_board=["Boulderfist Ogre"],
    )
    found = playout.agent(f"mcts:{way}", simulations=20_000, seed=1).analyze(duel.state)
    assert found.best == "Polymorph -> Boulderfist Ogre"


def test_a_defence_is_found_against_a_lethal_card_that_is_likely_in_hand():
    burn = ["Fireball"] * 2
    duel = Duel(
        hero="warrior",
        health=6,
        crystals=3,
        hand=["Shield Block", "Wolfrider"],
        enemy_health=6,
        enemy_crystals=3,
        enemy_hand=["unknown"] * 2,
        enemy_deck=["unknown"] * 3,
        enemy_decklist=[*burn, "Wisp", "Wisp", "Murloc Raider"],
    )
    found = playout.agent("mcts:simulations=20000,seed=1").analyze(duel.state)
    assert found.best in ("Shield Block", "Armor Up!")


def test_the_solver_proves_a_lethal_unless_a_secret_could_stop_it():
    agent = playout.agent("mcts:solver=true,simulations=5000,seed=1")
    moment = {"hand": ["Fireball", "Frostbolt"], "enemy_health": 10}
    found = agent.analyze(Duel(**moment).state)
    assert (found.moves[0].proved, found.value, len(found.line)) == (True, 1, 3)
    found = agent.analyze(Duel(**moment, enemy_secrets=["Mirror Entity"]).state)
    assert not any(move.proved for move in found.moves)


def test_a_tree_never_serves_the_other_player():
    agent = playout.agent("mcts:reuse=true,simulations=1000,seed=1")
    state = Duel(enemy_hand=["Wisp"]).state
    agent.analyze(state)
    found = agent.analyze(state.after("End turn"))
    assert sum(move.visits for move in found.moves) == 1000


@pytest.mark.parametrize("way", WAYS)
def test_earlier_positions_give_no_card_away(way):
    games = (playout.load(Path(__file__).with_name("standoff.py"), card=card) for card in (0, 1))
    agent = playout.agent(f"mcts:{way},graph=true,simulations=400,seed=1")
    one, other = (agent.analyze(game.initial(1).after("pass")).moves for game in games)
    assert one == other
