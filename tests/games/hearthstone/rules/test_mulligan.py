import playout
from tests.games.hearthstone.duel import Duel, Player, duels

YETI, OGRE = "Chillwind Yeti", "Boulderfist Ogre"


def opening(seed=1, **options):
    return playout.load("hearthstone", decks="basic-mage", **options).initial(seed)


def sizes(state):
    players = (Player(state.record, player) for player in range(2))
    return [(len(player.hand), len(player.deck)) for player in players]


def test_the_first_player_is_dealt_three_and_the_second_four():
    assert sizes(opening()) == [(3, 27), (4, 26)]


def test_both_players_choose_and_then_the_first_draws_with_one_crystal():
    state = opening()
    movers = []
    for _ in range(2):
        movers.append(state.to_move)
        state = state.after("Keep all")
    assert (*movers, state.to_move) == (0, 1, 0)
    assert sizes(state) == [(4, 26), (5, 26)]
    assert [Player(state.record, player).mana for player in range(2)] == [1, 0]


def test_the_second_player_gets_the_coin_after_the_mulligan():
    state = opening().after("Keep all")
    assert "The Coin" not in Player(state.record, 1).hand
    state = state.after("Keep all")
    assert [Player(state.record, p).hand.count("The Coin") for p in range(2)] == [0, 1]


def test_a_game_without_a_mulligan_starts_as_if_both_had_kept_all():
    kept = opening().after("Keep all").after("Keep all")
    assert str(opening(mulligan=False)) == str(kept)


def test_the_coin_is_a_spell_that_gives_one_mana_for_the_turn():
    duel = Duel(turn=1, crystals=1, hand=["The Coin"], board=["Mana Wyrm"])
    duel.play("The Coin")
    assert (duel.me.mana, duel.me.crystals, duel.find("Mana Wyrm").attack) == (2, 1, 2)


def test_each_different_set_of_cards_is_one_move():
    assert len(Duel(turn=0, hand=["Wisp", YETI, OGRE]).state.legal_moves()) == 8
    assert len(Duel(turn=0, hand=["Wisp", YETI, YETI]).state.legal_moves()) == 6


def test_a_replaced_card_goes_into_the_deck_and_is_not_drawn_in_its_own_place():
    for duel in duels(turn=0, hand=[YETI, OGRE], deck=["Wisp"] * 2):
        duel.state = duel.state.after(f"Replace {YETI}")
        assert (duel.me.hand, duel.me.deck) == ([OGRE, "Wisp"], [YETI, "Wisp"])
