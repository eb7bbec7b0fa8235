"""Pruning must never change an answer."""

import contextlib
import random

import pytest

from playout.core.primitives import members
from playout.games.hearthstone.cards.library import library
from playout.games.hearthstone.lethal import find_lethal
from playout.games.hearthstone.lethal.profiles import profiles
from playout.games.hearthstone.lethal.reach import Prospect, appraise
from playout.games.hearthstone.lethal.records import Search
from playout.games.hearthstone.rules import stats
from tests.games.hearthstone.lethal.puzzles import random_duel

POSITIONS, TURNS = 40, 300


@contextlib.contextmanager
def without_pruning(world):
    """A hero whose profile was never read makes every position wild."""
    row = world.entities[stats.hero_of(world, 1)].card
    profiles().traits(row)
    profiles().table[row].is_read = False
    try:
        yield
    finally:
        profiles().table[row].is_read = True


def prospect_of(state):
    """The kernel runs as plain Python."""
    world, prospect = state.record, Prospect()
    for entity in members(world.entities, world.used):
        profiles().traits(entity.card)
    appraise(Search(profiles=profiles().table, player=0), world, prospect)
    return prospect


def test_the_most_damage_of_a_full_search_is_found_with_the_same_odds():
    compared = 0
    for seed in range(POSITIONS):
        state = random_duel(seed, 1 + seed % 2, 3 + seed % 3 // 2, 30, seed % 4 // 3).state
        hero = state.record.entities[stats.hero_of(state.record, 1)]
        low, high, best = 0, 31, None
        while high - low > 1:
            health = (low + high) // 2
            hero.damage = 30 - health
            with without_pruning(state.record):
                full = find_lethal(state, effort=30_000)
            low, high, best = (health, high, full) if full else (low, health, best)
        hero.damage = 30 - low
        pruned = find_lethal(state) if best else None
        if best and not (pruned.gave_up_on_luck or best.is_estimate):
            compared += 1
            assert pruned.probability >= best.probability - 1e-9, (seed, best.line)
            if not best.gave_up_on_luck:
                assert pruned.probability == pytest.approx(best.probability), seed
    assert compared > POSITIONS // 2


def test_damage_that_a_turn_really_dealt_is_never_ruled_out():
    """On boards too full to search."""
    for seed in range(TURNS):
        rng, state = random.Random(seed), random_duel(seed, 1 + seed % 6, 6, 30).state
        hero, turn = stats.hero_of(state.record, 1), []
        state.record.entities[hero].health = 1000
        while state.to_move == 0 and len(moves := state.legal_moves()) > 1:
            turn.append(state)
            at_hero = [move for move in moves if move.endswith("enemy hero")]
            plays = [move for move in moves if "attacks" not in move and move != "End turn"]
            state = state.after(
                rng.choice(rng.choice([plays or at_hero, at_hero or plays]) or moves)
            )
        for before in turn[::2]:
            victim, dealt = before.record.entities[hero], state.record.entities[hero].damage
            if dealt > victim.damage and not state.is_over:
                victim.health, victim.armor = dealt, 0
                assert not prospect_of(before).is_hopeless, seed


def test_every_card_can_be_read():
    for row in list(library().printings):
        profiles().traits(row)
        assert profiles().table[row].is_read
