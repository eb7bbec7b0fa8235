"""Worlds as the player to move might imagine them."""

import random
from collections import Counter

import pytest

import playout
from playout.core.random import seeded
from playout.core.state import State
from playout.games.hearthstone.cards.library import library
from playout.games.hearthstone.decks import read_deck
from playout.games.hearthstone.rules.codes import CardClass
from tests.games.hearthstone.duel import Duel, Player

YETI, OGRE, LEEROY = "Chillwind Yeti", "Boulderfist Ogre", "Leeroy Jenkins"
SECRETS = {
    "hunter": {"Explosive Trap", "Freezing Trap", "Misdirection", "Snake Trap", "Snipe"},
    "mage": {
        "Counterspell",
        "Ice Barrier",
        "Ice Block",
        "Mirror Entity",
        "Spellbender",
        "Vaporize",
    },
    "paladin": {"Eye for an Eye", "Noble Sacrifice", "Redemption", "Repentance"},
}


def imagined(state, count=100, player=None):
    """A side, by default the opponent's, in that many sampled worlds."""
    player = 1 - state.to_move if player is None else player
    return [Player(state.sampled(seeded(seed)), player) for seed in range(count)]


def hands(duel):
    return {tuple(enemy.hand) for enemy in imagined(duel.state)}


def suspects(duel):
    return {secret for enemy in imagined(duel.state) for secret in enemy.secrets}


def text_of(state, seed):
    return state.game.format(State(state.game, state.sampled(seeded(seed)), seeded(0)))


def after_the_enemy_plays(*cards, at=None, **sides):
    """My next turn. The enemy has drawn one card."""
    sides["enemy_hand"] = [*cards, *sides.get("enemy_hand", ())]
    duel = Duel(**sides)
    duel.end_turn()
    for card in cards:
        duel.play(card, at=at)
    duel.end_turn()
    return duel


def test_my_side_and_all_that_is_public_stay_as_they_are():
    duel = Duel(hand=[YETI], secrets=["Snipe"], enemy_hand=[OGRE] * 3, enemy_board=[LEEROY])
    for me in imagined(duel.state, player=0):
        assert (me.hand, me.secrets, me.deck) == ([YETI], ["Snipe"], ["Wisp"] * 10)
    for enemy in imagined(duel.state):
        assert (len(enemy.hand), len(enemy.deck), enemy.board) == (3, 10, [LEEROY])


def test_without_a_list_the_cards_are_of_the_class_or_neutral_within_the_copy_limits():
    duel = Duel(enemy_hero="rogue", enemy_hand=["Wisp"] * 5, enemy_deck=["Wisp"] * 25)
    met = Counter()
    for enemy in imagined(duel.state):
        met |= Counter(enemy.hand + enemy.deck)
    printings = [library().printings[library().find(name)] for name in met]
    assert {card.card_class for card in printings} == {CardClass.ROGUE, CardClass.NEUTRAL}
    assert all(card.collectible for card in printings)
    assert (max(met.values()), met["Edwin VanCleef"]) == (2, 1)


def test_cards_played_count_towards_the_copy_limits():
    played = ("Sinister Strike", "Sinister Strike", "Edwin VanCleef", "Preparation")
    duel = after_the_enemy_plays(*played, enemy_hero="rogue", enemy_deck=["Wisp"] * 26)
    met = Counter()
    for enemy in imagined(duel.state):
        met |= Counter(enemy.hand + enemy.deck)
    assert [met[card] for card in played] == [0, 0, 0, 1]


def test_a_known_list_is_dealt_in_full_less_what_was_played():
    rest = ["Wisp", "Wisp", OGRE, YETI]
    duel = after_the_enemy_plays(YETI, enemy_deck=rest, enemy_decklist=[YETI, *rest])
    for enemy in imagined(duel.state):
        assert sorted(enemy.hand + enemy.deck) == sorted(rest)


def test_each_unseen_card_of_a_list_is_as_likely_to_be_in_hand():
    duel = Duel(enemy_hand=[YETI], enemy_deck=["Wisp"] * 3, enemy_decklist=[YETI, *["Wisp"] * 3])
    held = sum(enemy.hand == [YETI] for enemy in imagined(duel.state, 1000))
    assert 200 < held < 300  # 250, give or take 3.6 standard deviations


def test_a_burned_card_was_seen():
    listed = [LEEROY, *["Wisp"] * 10]
    duel = Duel(enemy_hand=listed[1:], enemy_deck=[LEEROY], enemy_decklist=listed)
    duel.end_turn(2)
    assert hands(duel) == {("Wisp",) * 10}


def test_a_discarded_card_was_seen():
    listed = ["Doomguard", LEEROY, OGRE, YETI]
    duel = Duel(enemy_hand=listed[:2], enemy_deck=listed[2:], enemy_decklist=listed)
    duel.end_turn()
    duel.play("Doomguard")
    duel.end_turn()
    assert {tuple(enemy.deck) for enemy in imagined(duel.state)} == {tuple(duel.enemy.deck)}


def test_the_cards_that_tracking_throws_away_were_not_seen():
    rest = ["Wisp", YETI, OGRE, LEEROY]
    duel = Duel(enemy_hand=["Tracking"], enemy_deck=rest, enemy_decklist=["Tracking", *rest])
    duel.end_turn()
    duel.play("Tracking")
    duel.choose(duel.offered[0])
    duel.end_turn()
    assert {card for hand in hands(duel) for card in hand} == set(rest)


def test_the_coin_is_in_hand_until_it_is_played():
    state = playout.load("hearthstone", decks="basic-mage", mulligan=False).initial(1)
    assert {enemy.hand.count("The Coin") for enemy in imagined(state)} == {1}
    state = state.after("End turn").after("The Coin").after("End turn")
    assert not any("The Coin" in enemy.hand + enemy.deck for enemy in imagined(state))


def test_a_card_returned_to_hand_is_known_and_counted_once():
    listed = [LEEROY, YETI, OGRE]
    duel = after_the_enemy_plays(LEEROY, hand=["Sap"], enemy_deck=listed[1:], enemy_decklist=listed)
    duel.play("Sap", at=LEEROY)
    assert hands(duel) == {(YETI, LEEROY), (OGRE, LEEROY)}


def test_a_card_returned_to_hand_keeps_its_change_of_cost():
    duel = Duel(enemy_board=[YETI], secrets=["Freezing Trap"])
    duel.end_turn()
    duel.attack(YETI, "my hero")
    duel.end_turn()
    assert {(e.cards[-1].name, e.cards[-1].cost) for e in imagined(duel.state)} == {(YETI, 6)}


def test_cards_given_in_plain_sight_are_known():
    duel = Duel(hand=["King Mukla"])
    duel.play("King Mukla")
    assert hands(duel) == {("Bananas", "Bananas")}


def test_the_card_that_mind_vision_copies_is_known():
    duel = Duel(hand=["Mind Vision"], enemy_hand=[LEEROY])
    duel.play("Mind Vision")
    assert hands(duel) == {(LEEROY,)}


def test_a_card_made_by_chance_is_any_that_its_maker_makes():
    duel = after_the_enemy_plays(enemy_board=["Ysera"], enemy_deck=[])
    dreams = {"Dream", "Emerald Drake", "Laughing Sister", "Nightmare", "Ysera Awakens"}
    assert hands(duel) == {(dream,) for dream in dreams}


def test_a_card_drawn_by_its_kind_is_of_that_kind():
    rest = ["Flame Imp", "Voidwalker", "Doomguard", "Wisp", YETI, OGRE]
    duel = after_the_enemy_plays(
        "Sense Demons", enemy_deck=rest, enemy_decklist=["Sense Demons", *rest]
    )
    assert {card for hand in hands(duel) for card in hand[1:]} == set(rest[:3])


@pytest.mark.parametrize(
    ("maker", "made"),
    [
        ("Archmage Antonidas", "Fireball"),
        ("King Mukla", "Bananas"),
        ("Headcrack", "Headcrack"),
        ("Sense Demons", "Worthless Imp"),
    ],
)
def test_an_unknown_card_is_the_one_that_its_maker_always_makes(maker, made):
    duel = Duel(enemy_hand=[{"card": "unknown", "from_deck": False, "maker": maker}])
    assert hands(duel) == {(made,)}


def test_my_own_unknown_deck_is_dealt_but_my_moves_stay_the_same():
    duel = Duel(hand=["unknown", YETI], deck=["unknown"] * 5)
    for me in imagined(duel.state, player=0):
        assert (me.hand, "unknown" in me.deck) == (["unknown", YETI], False)


@pytest.mark.parametrize("hero", SECRETS)
def test_a_new_secret_is_any_of_the_class_that_it_shows(hero):
    duel = after_the_enemy_plays(min(SECRETS[hero]), enemy_hero="priest")
    assert suspects(duel) == SECRETS[hero]


def attack_the_hero(duel):
    duel.attack(YETI, "enemy hero")


def attack_the_wisp(duel):
    duel.attack(YETI, "Wisp")


def swing_at_the_hero(duel):
    duel.attack("my hero", "enemy hero")


def play_a_minion(duel):
    duel.play(OGRE)


def burn_the_hero(duel):
    duel.play("Moonfire", at="enemy hero")


def burn_a_minion(duel):
    duel.play("Moonfire", at=YETI)


def ping_the_wisp(duel):
    duel.power(at="Wisp")


def wait_a_round(duel):
    duel.end_turn(2)


# What each move sets off, by the secrets' text.
TRIGGERS = {
    attack_the_hero: {
        *("Explosive Trap", "Freezing Trap", "Misdirection", "Ice Barrier", "Vaporize"),
        *("Noble Sacrifice", "Eye for an Eye"),
    },
    attack_the_wisp: {"Freezing Trap", "Snake Trap", "Noble Sacrifice", "Redemption"},
    swing_at_the_hero: {
        *("Explosive Trap", "Misdirection", "Ice Barrier", "Noble Sacrifice", "Eye for an Eye"),
    },
    play_a_minion: {"Snipe", "Mirror Entity", "Repentance"},
    burn_the_hero: {"Counterspell", "Eye for an Eye"},
    burn_a_minion: {"Counterspell", "Spellbender"},
    ping_the_wisp: {"Redemption"},
    wait_a_round: set(),
}


@pytest.mark.parametrize("move", TRIGGERS)
@pytest.mark.parametrize("hero", SECRETS)
def test_a_quiet_secret_is_none_that_the_move_sets_off_and_may_be_any_other(hero, move):
    quiet = SECRETS[hero] - TRIGGERS[move]
    duel = Duel(
        hand=[OGRE, "Moonfire"],
        board=[YETI],
        weapon="Fiery War Axe",
        enemy_board=["Wisp"],
        enemy_secrets=[min(quiet)],
    )
    move(duel)
    assert suspects(duel) == quiet


def test_a_secret_that_had_no_room_to_act_is_not_ruled_out():
    duel = Duel(hand=[OGRE], enemy_board=["Wisp"] * 7, enemy_secrets=["Ice Block"])
    duel.play(OGRE)
    assert suspects(duel) == SECRETS["mage"]


def test_what_happens_on_its_owners_turn_rules_nothing_out():
    duel = after_the_enemy_plays("Repentance", "Hellfire", enemy_board=["Wisp"])
    assert suspects(duel) == SECRETS["paladin"]


def test_a_secret_that_an_earlier_one_forestalled_is_not_ruled_out():
    duel = Duel(board=["Wisp"], enemy_secrets=["Explosive Trap", "Snipe"])
    duel.attack("Wisp", "enemy hero")
    assert suspects(duel) == SECRETS["hunter"] - {"Explosive Trap"}


def test_a_secret_that_would_have_gone_first_is_ruled_out():
    duel = Duel(board=["Wisp"], enemy_secrets=["Snipe", "Explosive Trap"])
    duel.attack("Wisp", "enemy hero")
    assert suspects(duel) == {"Snipe", "Snake Trap"}


def test_what_was_learned_of_one_secret_says_nothing_of_a_later_one():
    duel = Duel(hand=[OGRE], enemy_secrets=["Snake Trap"], enemy_hand=["Misdirection"])
    duel.play(OGRE)
    duel.end_turn()
    duel.play("Misdirection")
    duel.end_turn()
    pairs = {tuple(enemy.secrets) for enemy in imagined(duel.state, 300)}
    hunter = SECRETS["hunter"]
    assert pairs == {(old, new) for old in hunter - {"Snipe"} for new in hunter - {old}}


def test_a_secret_is_not_one_whose_two_copies_were_seen():
    duel = Duel(enemy_secrets=["Snipe"], enemy_seen=["Snake Trap", "Snake Trap", "Misdirection"])
    assert suspects(duel) == SECRETS["hunter"] - {"Snake Trap"}


def test_a_secret_is_on_the_known_list_and_then_nowhere_else():
    listed = ["Snipe", "Snake Trap", "Wisp"]
    duel = Duel(enemy_secrets=listed[:1], enemy_deck=listed[1:], enemy_decklist=listed)
    assert suspects(duel) == {"Snipe", "Snake Trap"}
    for enemy in imagined(duel.state):
        assert sorted(enemy.secrets + enemy.deck) == sorted(listed)


def test_a_stolen_secret_leaves_the_listed_one_to_the_secret_from_the_deck():
    duel = Duel(
        enemy_secrets=[{"card": "Vaporize", "from_deck": False}, "Ice Block"],
        enemy_deck=["Wisp"],
        enemy_decklist=["Ice Block", "Wisp"],
    )
    assert {enemy.secrets[1] for enemy in imagined(duel.state)} == {"Ice Block"}


@pytest.mark.parametrize("listed", [False, True])
def test_the_sample_is_the_same_whatever_the_hidden_cards_really_are(listed):
    cards = ["Sea Giant", "Fireball", YETI, "Fiery War Axe", "Wisp", LEEROY]
    texts = set()
    for seed, secret in enumerate(["Ice Block", "Counterspell", "Spellbender"]):
        others = [s for s in ("Ice Block", "Counterspell", "Spellbender") if s != secret]
        dealt = random.Random(seed).sample([*cards, *others], 8)
        duel = Duel(
            seed,
            board=[YETI, "Mana Wraith"],
            deck=[OGRE] * 3,
            enemy_hand=[secret, *dealt[:3]],
            enemy_deck=dealt[3:],
            enemy_decklist=sorted([secret, *dealt]) if listed else [],
        )
        duel.end_turn()
        duel.play(secret)
        duel.end_turn()
        duel.attack(YETI, "enemy hero")
        texts.add(text_of(duel.state, 7))
    assert len(texts) == 1


def test_the_sample_is_the_same_whatever_the_order_of_my_deck():
    cards = ["Wisp", YETI, OGRE, LEEROY]
    worlds = (Duel(deck=deck).state.sampled(seeded(7)) for deck in (cards, cards[::-1]))
    assert len({tuple(world.sides[0].deck.cards[:4]) for world in worlds}) == 1


@pytest.mark.parametrize("deck", ["hunter", "mage", "paladin", "priest", "rogue", "warlock"])
def test_through_a_game_a_sample_keeps_to_the_list_and_forgets_what_it_was_made_from(deck):
    rng, listed = random.Random(1), Counter(map(library().name, read_deck(deck).cards))
    state = playout.load("hearthstone", decks=deck).initial(1)
    while not state.is_over:
        other = State(state.game, state.sampled(seeded(rng.getrandbits(32))), seeded(0))
        assert other.moves == state.moves
        assert text_of(other, 7) == text_of(state, 7)
        assert Counter(Player(other.record, 1 - state.to_move).deck) <= listed
        state = state.after(rng.choice(state.legal_moves()))
