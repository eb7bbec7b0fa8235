import functools
import json
import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import playout
from playout import BadInput
from playout.core.random import seeded
from playout.core.state import State
from playout.games.hearthstone.cards.library import library
from playout.games.hearthstone.positions import schema
from playout.games.hearthstone.rules.codes import CardClass, CardType, Keyword

GAME = playout.load("hearthstone")
CHECKED = GAME.with_bounds_checks()  # raises where it would otherwise corrupt memory unnoticed
VERSION_1 = Path(__file__).with_name("position_v1.json").read_text()


def random_states(seed):
    rng, state = random.Random(seed), GAME.initial(seed)
    yield state
    while not state.is_over:
        state = state.after(rng.choice(state.legal_moves()))
        yield state


def keys(state):
    return [GAME.kernels.key(state.record, viewer, GAME.tables) for viewer in (0, 1)]


def edited(path, value):
    """The sample, with the value at a dotted path replaced."""
    part = fields = json.loads(VERSION_1)
    *parents, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in parents:
        part = part[step]
    part[last] = value
    return json.dumps(fields)


@pytest.mark.parametrize("seed", range(20))
def test_every_position_of_a_game_round_trips(seed):
    for state in random_states(seed):
        text = GAME.format(state)
        loaded = GAME.parse(text)
        assert GAME.format(loaded) == text
        assert keys(loaded) == keys(state), text
        assert sorted(loaded.legal_moves()) == sorted(state.legal_moves()), text
        assert (str(loaded), loaded.returns) == (str(state), state.returns)


def test_version_1_keeps_opening():
    state = GAME.parse(VERSION_1, seed=1)
    for line in [
        "Enemy: Hunter, 14 health, 6 mana, 2 in deck, Steady Shot",
        "Weapon  Eaglehorn Bow 3/1",
        "Secrets 1 hidden",
        "Board   Sen'jin Shieldmasta 3/5, silenced",
        "Me: Mage, 12 health, 2 armor, 4/7 mana, 2 in deck, Fireblast used",
        "Board   Chillwind Yeti 6/4",
        "Abusive Sergeant 2/1, exhausted",
        "(2) Wisp 1/1",
    ]:
        assert line in str(state)
    state = state.after("Chillwind Yeti attacks enemy hero").after("Fireball -> enemy hero")
    assert "Hunter, 2 health" in str(state)
    assert "Chillwind Yeti 4/4" in str(state.after("End turn"))


def test_unknown_cards_are_sampled_within_what_the_position_says():
    state, rng, secrets = GAME.parse(VERSION_1), seeded(1), set()
    for _ in range(30):
        text = GAME.format(State(GAME, state.sampled(rng), rng))
        assert "unknown" not in text
        secrets.add(json.loads(text)["players"][1]["secrets"][0]["card"])
    assert secrets == {"Snipe", "Snake Trap"}


def test_a_position_may_say_little():
    sides = [{"hero": "HERO_08", "crystals": 2, "hand": [" wisp "]}, {"hero": "HERO_01"}]
    text = "\N{BYTE ORDER MARK}" + json.dumps({"turn": 3, "to_move": 0, "players": sides})
    moves = ["End turn", "Fireblast -> enemy hero", "Fireblast -> my hero", "Wisp"]
    assert sorted(GAME.parse(text).legal_moves()) == moves


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("version", 2, "format version 2"),
        ("turn", 90, "'turn'"),
        ("to_move", 2, "'to_move'"),
        ("players.0.bord", [], "bord"),
        ("players.0.board", ["Wisp"] * 8, "at most 7"),
        ("players.0.hand", ["Wisp"] * 11, "at most 10"),
        ("players.0.deck", ["Wisp"] * 61, "at most 60"),
        ("players.0.hand.0", "Firebal", "did you mean 'Fireball'"),
        ("players.0.board.0", "Fireball", "cannot be on the board"),
        ("players.0.board.0", "unknown", "cannot be on the board"),
        ("players.0.hero", "Wisp", "cannot be a hero"),
        ("players.0.hero.damage", 30, "no health left"),
        ("players.0.board.0.damage", 5, "no health left"),
        ("players.0.board.0.keywords", ["tant"], "did you mean 'taunt'"),
        ("players.0.board.0.enchantments", [{"card": "Fireball"}], "no such enchantment"),
        ("players.1.secrets", ["Fireball"], "cannot be a secret"),
        ("players.1.secrets", ["Snipe", "Snipe"], "two of the secret Snipe"),
    ],
)
def test_an_impossible_position_names_the_cause(path, value, cause):
    with pytest.raises(BadInput, match=cause):
        GAME.parse(edited(path, value))


@pytest.mark.parametrize(
    "text", ["", "4453", "[]", "{}", VERSION_1[:200], '{"turn": ' + "[" * 100_000], ids=len
)
def test_other_text_is_refused(text):
    with pytest.raises(BadInput):
        GAME.parse(text)


CARDS = st.sampled_from(
    [
        *library().names,
        *["unknown"] * 20,
        *["", "HERO_10", "HERO_11", "LOE_011", "ICC_833", "REV_290", "EX1_323h", "BRM_027h"] * 5,
    ]
)
NUMBERS = st.integers(0, 10) | st.sampled_from([-1000, -1, 20, 89, 100, 128, 10**4, 10**8, 2**63])
KEYWORDS = st.lists(st.sampled_from([keyword.label for keyword in Keyword]), max_size=3)
ENCHANTERS = [library().label(row) for row in library().classic if library().enchantments_of(row)]
ENCHANTMENTS = st.fixed_dictionaries(
    {"card": st.sampled_from(ENCHANTERS)},
    optional={"owner": st.integers(0, 1), "health": NUMBERS, "keywords": KEYWORDS},
)
VALUES = {  # by field; any other gets a number
    **dict.fromkeys(["card", "maker", "hero", "power", "weapon"], CARDS),
    **dict.fromkeys(["board", "hand", "secrets", "could_be"], st.lists(CARDS, max_size=10)),
    **dict.fromkeys(
        ["deck", "decklist", "seen"], CARDS.map(lambda card: [card] * 60) | st.just([])
    ),
    **dict.fromkeys(["asleep", "silenced", "revealed", "from_deck"], st.booleans()),
    "keywords": KEYWORDS,
    "type": st.sampled_from([card_type.name for card_type in CardType]),
    "enchantments": st.lists(ENCHANTMENTS, max_size=3) | ENCHANTMENTS.map(lambda one: [one] * 62),
    "card_class": st.sampled_from([card_class.name for card_class in CardClass]),
    "lost": st.lists(st.integers(0, 1), max_size=2),
    "choice": st.fixed_dictionaries(
        {"cards": st.lists(CARDS, min_size=1, max_size=8)}, optional={"source": CARDS}
    ),
}


def parts_of(position):
    """Each object of a position with its model. A bare card becomes an object first."""
    yield position, schema.Position
    for side in position["players"]:
        yield side, schema.SideSpec
        places = [(side, name) for name in ("hero", "power", "weapon") if name in side]
        for zone in ("board", "hand", "secrets"):
            places += [(side[zone], index) for index in range(len(side.get(zone, [])))]
        for holder, key in places:
            if isinstance(holder[key], str):
                holder[key] = {"card": holder[key]}
            yield holder[key], schema.EntitySpec


@functools.cache
def originals():
    states = [state for seed in range(6) for state in random_states(seed)]
    return [VERSION_1, *map(GAME.format, states[::7])]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(data=st.data())
def test_a_mutated_position_is_refused_or_can_be_played(data):
    """The mutations that are accepted pile up."""
    game, text = CHECKED, originals()[data.draw(st.integers(0, len(originals()) - 1))]
    for _ in range(8):
        position = json.loads(text)
        parts = [*parts_of(position)]
        part, model = parts[data.draw(st.integers(0, len(parts) - 1))]
        field = data.draw(st.sampled_from(sorted(model.model_fields.keys() - {"players"})))
        part[field] = data.draw(VALUES.get(field, NUMBERS), label=f"{part.get('card')} {field}")
        try:
            state = game.parse(json.dumps(position), seed=1)
        except BadInput:
            continue
        text = json.dumps(position)
        assert game.parse(game.format(state)).moves.keys() == state.moves.keys()
        assert str(state)
        if not state.is_over:
            analysis = playout.agent("mcts:simulations=20,seed=1").analyze(state)
            assert str(state.after(analysis.best))
