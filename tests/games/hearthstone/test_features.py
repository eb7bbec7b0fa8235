import collections
import zlib

import pytest

import playout
from playout.core.contract import Input
from playout.core.random import seeded
from playout.core.record import allocate
from playout.games.hearthstone import features
from playout.games.hearthstone.cards.categories import Category
from playout.games.hearthstone.cards.library import library
from playout.games.hearthstone.features.cards import Role, Trait, traits_of
from playout.games.hearthstone.rules.codes import Format
from tests.games.hearthstone.duel import Duel

GAME = playout.load("hearthstone")


def seen_by(viewer, world):
    inputs, totals = allocate(Input, GAME.max_inputs), collections.Counter()
    for each in inputs[: GAME.kernels.encode_sparse(world, viewer, 0, inputs, GAME.tables)]:
        totals[each.index] += each.value
    return totals


def word(name, role):
    return features.POSITION_INPUTS + role * features.WORDS + zlib.crc32(name.encode()) % (1 << 15)


def traits(name):
    return traits_of(library().cards[library().find(name)])


def test_a_player_sees_its_hand_deck_and_secrets_and_both_boards():
    duel = Duel(
        hand=["Fireball"],
        secrets=["Counterspell"],
        board=["Chillwind Yeti"],
        enemy_hand=["Pyroblast"],
        enemy_secrets=["Ice Block"],
        enemy_board=["War Golem"],
    )
    words = {index for index in seen_by(0, duel.world) if index >= features.POSITION_INPUTS}
    assert words == {
        word("Fireball", Role.HAND),
        word("Wisp", Role.DECK),
        word("Chillwind Yeti", Role.BOARD),
        word("War Golem", Role.BOARD + 1),
        word("Counterspell", Role.GEAR),
        word("Fireblast", Role.GEAR),
        word("Fireblast", Role.GEAR + 1),
    }


def test_the_cards_played_so_far_are_seen_by_both():
    game = playout.load("hearthstone", decks="basic-mage", mulligan=False)
    state, agent = game.initial(seed=1), playout.agent("heuristic", seed=1)
    while not state.record.sides[0].seen.count:
        state = state.play(agent.choose(state))
    name = library().name(state.record.sides[0].seen.cards[0])
    assert word(name, Role.PLAYED) in seen_by(0, state.record)
    assert word(name, Role.PLAYED + 1) in seen_by(1, state.record)


def test_nothing_hidden_changes_the_inputs():
    game, rng = GAME.for_training(), seeded(1)
    for seed in range(12):
        state, agent = game.initial(seed), playout.agent("heuristic", seed=seed)
        while not state.is_over:
            for viewer in range(2):
                other = seen_by(viewer, state.sampled(rng, viewer))
                assert other == pytest.approx(seen_by(viewer, state.record))
            state = state.play(agent.choose(state))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Chillwind Yeti", [Trait.MINION]),
        ("Fireball", [Trait.SPELL, Trait.BURST, Trait.TEXT + Category.DAMAGE]),
        ("Loot Hoarder", [Trait.MINION, Trait.DEATHRATTLE, Trait.TRIGGER + Category.DRAW]),
        ("Raid Leader", [Trait.MINION, Trait.TRIGGER + Category.END]),
        ("Ice Barrier", [Trait.SPELL, Trait.SECRET, Trait.TRIGGER + Category.ARMOR]),
    ],
)
def test_traits_follow_from_the_declaration(name, expected):
    assert traits(name) == sum(1 << trait for trait in expected)


def test_training_has_many_decks_of_both_formats_and_none_that_a_match_draws():
    def decks(game):
        loadouts = game.tables.loadouts[: game.tables.loadout_count]
        return {(each.format, *each.deck[: each.size]) for each in loadouts}

    training = GAME.for_training()
    assert len(decks(training)) == 2000
    for card_format in (None, "classic", "standard"):
        assert not decks(training) & decks(playout.load("hearthstone", format=card_format))
    formats = {training.initial(seed).record.format for seed in range(20)}
    assert formats == {Format.CLASSIC, Format.STANDARD}
    given = playout.load("hearthstone", decks="druid")
    assert given.for_training() is given
