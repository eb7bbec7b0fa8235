"""Today's rules around the cards: notation, positions, hidden cards, decks and limits."""

import itertools
import json
import random
from collections import Counter

import pytest

from playout import BadInput
from playout.core.primitives import members
from playout.core.random import seeded
from playout.games.hearthstone import Hearthstone
from playout.games.hearthstone.cards.library import library
from playout.games.hearthstone.decks import random_deck, read_deck
from playout.games.hearthstone.rules.codes import CardClass, Format
from playout.games.hearthstone.rules.world import MAX_MOVES
from tests.games.hearthstone.duel import Player, game
from tests.games.hearthstone.modern import Duel, reopened


def concealed(duel, viewer, playing=None):
    playing, world = playing or game(), game().copy_of(duel.world)
    playing.kernels.conceal(world, viewer, playing.tables)
    return world


def test_the_new_moves_have_names_that_tell_the_opponent_no_card():
    duel = Duel(
        hand=["Rustrot Viper", "Hijacked Securitybot", "Gemstone Hoarder", "Disguised Watchman"],
        board=["Sanguine Depths", "Wisp"],
    )
    told = {name: game().announce(duel.state, move) for name, move in duel.state.moves.items()}
    assert told["Trade Rustrot Viper"] == "Trade a card"
    assert told["Prepare Hijacked Securitybot"] == "Prepare a card"
    assert told["Use Sanguine Depths -> Wisp"] == "Use Sanguine Depths -> Wisp"
    assert told["Disguised Watchman (enemy slot 1)"] == "Disguised Watchman (enemy slot 1)"
    hoard = told["Gemstone Hoarder (slot 1) -> Rustrot Viper in hand"]
    assert hoard == "Gemstone Hoarder (slot 1) -> a card in hand"


def test_a_position_saved_at_a_choice_goes_on_with_the_card_s_text():
    duel = Duel(hero="shaman", hand=["Glaciate"])
    duel.play("Glaciate")
    picked = reopened(duel).choose()
    assert (duel.find(picked).frozen, duel.world.sides[0].cards_played) == (True, 1)


def test_a_position_saved_at_a_rewind_can_go_back():
    duel = Duel(hand=["Conflux Crasher"])
    duel.play("Conflux Crasher")
    reopened(duel).rewind()
    assert (duel.enemy.health, duel.me.board, duel.offered) == (23, ["Conflux Crasher"], [])


def test_a_saved_position_keeps_the_history_the_deck_and_what_cards_remember():
    duel = Duel(
        hand=["Platysaur", "Zakajz the Corruptor", "Fireball", "Cryosleep"],
        top=["Murmy", "Fireball"],
        played=["Frostbolt"],
        mana=20,
        crystals=20,
        tallies={"extra crystals": 10},
    )
    duel.play("Platysaur")
    duel.play("Zakajz the Corruptor")
    key = game().kernels.key(duel.world, 0, game().tables)
    assert game().kernels.key(reopened(duel).world, 0, game().tables) == key
    duel.play("Fireball", at="Platysaur")
    duel.play("Cryosleep", at="enemy hero")
    assert [(card.name, card.cost) for card in duel.me.cards] == [("Fireball", 5), ("Wisp", 0)]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "twist"}, "format"),
        ({"history": [{"what": "eaten", "card": "Wisp", "player": 0, "turn": 1}]}, "eaten"),
        ({"choice": {}}, "a choice needs"),
    ],
)
def test_a_bad_position_names_its_cause(change, cause):
    position = json.loads(game().format(Duel().state)) | change
    with pytest.raises(BadInput, match=cause):
        game().parse(json.dumps(position))


def test_the_opponent_s_hidden_cards_leave_no_trace():
    def view(secret, held, top):
        duel = Duel(hand=[secret, held], top=[top])
        duel.play(secret)
        return game().format(type(duel.state)(game(), concealed(duel, 1), seeded(0)))

    one = view("Counterspell", "Felwood Treant", "Fireball")
    other = view("Ice Barrier", "Murmy", "Wisp")
    assert "Felwood" not in one
    assert json.loads(one)["history"] == json.loads(other)["history"]
    assert json.loads(one)["players"][0]["hand"] == json.loads(other)["players"][0]["hand"]
    assert json.loads(one)["players"][0]["noted"] == json.loads(other)["players"][0]["noted"]


def test_a_secret_pick_from_the_viewer_s_hand_is_dealt_afresh():
    duel = Duel(hand=["Ancient Augur"], enemy_hand=["Wisp", "Fireball", "War Golem"])
    duel.play("Ancient Augur")
    duel.choose()
    picks = {viewer: set() for viewer in (0, 1)}
    for viewer, seed in itertools.product(picks, range(40)):
        world = concealed(duel, viewer)
        game().kernels.sample(world, viewer, seeded(seed), game().tables)
        picks[viewer] |= {each.link for each in members(world.enchantments, world.attached)}
    assert (len(picks[0]), len(picks[1])) == (1, 3)


def test_an_absorbed_spell_is_known_only_to_its_owner():
    def memories(spell, viewer):
        duel = Duel(hand=["Crackling Cloudstrider", spell])
        duel.play("Crackling Cloudstrider", at=f"{spell} in hand")
        world = concealed(duel, viewer)
        return [each.memory for each in members(world.enchantments, world.attached)]

    assert memories("Fireball", 0) != memories("Frostbolt", 0)
    assert memories("Fireball", 1) == memories("Frostbolt", 1)


def test_a_deck_that_goes_to_a_stash_is_not_shown():
    duel = Duel(hand=["Irida Sinseeker"], deck=["Fireball"] * 4)
    duel.play("Irida Sinseeker")
    assert "Fireball" not in game().format(type(duel.state)(game(), concealed(duel, 1), seeded(0)))


def test_cards_seen_going_into_a_deck_stay_known():
    duel = Duel(hand=["Moonfire"], board=["Vibrant Squirrel"])
    duel.play("Moonfire", at="Vibrant Squirrel")
    assert Counter(Player(concealed(duel, 1), 0).deck) == {"Acorn": 4, "unknown": 10}


def test_a_rewind_shows_nothing_of_the_hidden_cards():
    duel = Duel(hand=["Conflux Crasher"], enemy_hand=["Fireball"])
    duel.play("Conflux Crasher")
    duel.state = type(duel.state)(game(), concealed(duel, 0), seeded(0))
    duel.state = duel.state.after("Choose Rewind Timeline")
    assert duel.enemy.hand == ["unknown"]


def test_sampling_follows_the_lists_that_are_believed():
    duel, fireballs = Duel(enemy_hand=["Wisp"], enemy_deck=[]), [library().find("Fireball")] * 30
    believer, dealt = game().believing(1, [(0.75, fireballs)]), Counter()
    for seed in range(400):
        world = concealed(duel, 0, believer)
        believer.kernels.sample(world, 0, seeded(seed), believer.tables)
        dealt.update(Player(world, 1).hand)
    assert 270 < dealt["Fireball"] < 335
    assert game().tables.belief_count == 0


def test_a_turn_that_could_go_on_for_ever_ends():
    duel = Duel(hand=["Wisp"])
    duel.world.moves = MAX_MOVES - 1
    duel.play("Wisp")
    assert duel.state.to_move == 1


@pytest.mark.parametrize("card_class", [c for c in CardClass if c != CardClass.NEUTRAL])
def test_a_random_standard_deck_is_legal(card_class):
    deck = random_deck(random.Random(1), Format.STANDARD, card_class)
    assert (len(deck.cards), deck.format) == (30, Format.STANDARD)
    for row, copies in Counter(deck.cards).items():
        card = library().cards[row]
        assert copies <= card.copies
        assert card.classes & (1 << card_class | 1 << CardClass.NEUTRAL)


def test_a_random_deck_has_a_name():
    assert read_deck("standard-deathknight-3") == read_deck("Standard-DeathKnight-3")
    tables = Hearthstone("standard-deathknight-3+mage").tables
    powers = [library().printings[tables.loadouts[player].power].id for player in range(2)]
    assert (tables.loadouts[0].format, powers) == (Format.STANDARD, ["HERO_11bp", "HERO_08bp"])
