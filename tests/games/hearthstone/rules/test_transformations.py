"""Transforming, copying and taking control."""

from tests.games.hearthstone.duel import Duel, damaged

YETI, FACELESS = "Chillwind Yeti", "Faceless Manipulator"


def test_a_transformed_minion_keeps_only_its_place_and_does_not_die():
    duel = Duel(
        hand=["Blessing of Kings", "Ancestral Spirit", "Polymorph", "Moonfire"],
        enemy_board=["Cult Master", damaged("Cairne Bloodhoof", 2), YETI],
    )
    for card in ("Blessing of Kings", "Ancestral Spirit", "Polymorph"):
        duel.play(card, at="Cairne Bloodhoof")
    assert (duel.find("Sheep #2").stats, duel.enemy.hand) == ((1, 1), [])
    duel.play("Moonfire", at="Sheep")
    assert duel.enemy.board == ["Cult Master", YETI]


def test_a_transformed_minion_is_asleep_but_was_not_summoned():
    duel = Duel(hand=["Polymorph"], board=["Knife Juggler", YETI])
    duel.play("Polymorph", at=YETI)
    assert (duel.can_attack("Sheep"), duel.enemy.health) == (False, 30)


def test_a_transformed_minion_returns_to_hand_as_what_it_became():
    duel = Duel(hand=["Polymorph", "Sap"], enemy_board=[YETI])
    duel.play("Polymorph", at=YETI)
    duel.play("Sap", at="Sheep")
    assert duel.enemy.hand == ["Sheep"]


def test_a_copy_has_the_enchantments_and_both_minions_trigger():
    duel = Duel(hand=["Blessing of Wisdom", "Power Overwhelming", FACELESS], board=["Wolfrider"])
    duel.play("Blessing of Wisdom", at="Wolfrider")
    duel.play("Power Overwhelming", at="Wolfrider")
    duel.play(FACELESS, at="Wolfrider")
    duel.attack("Wolfrider #1", "enemy hero")
    duel.attack("Wolfrider #2", "enemy hero")
    assert (duel.enemy.health, len(duel.me.hand)) == (30 - 2 * 7, 2)
    duel.end_turn()
    assert duel.me.board == []


def test_a_copy_has_the_printed_triggers():
    duel = Duel(hand=[FACELESS], board=["Ragnaros the Firelord"])
    duel.play(FACELESS, at="Ragnaros the Firelord")
    duel.end_turn()
    assert duel.enemy.health == 14


def test_a_copied_temporary_buff_ends_on_both():
    duel = Duel(hand=["Rockbiter Weapon", FACELESS], board=[YETI])
    duel.play("Rockbiter Weapon", at=YETI)
    duel.play(FACELESS, at=YETI)
    assert [minion.attack for minion in duel.me.minions] == [7, 7]
    duel.end_turn()
    assert [minion.attack for minion in duel.me.minions] == [4, 4]


def test_a_copy_keeps_silence_and_leaves_auras_behind():
    duel = Duel(hand=["Silence", FACELESS], enemy_board=["Stormwind Champion", "Sunwalker"])
    duel.play("Silence", at="Sunwalker")
    duel.play(FACELESS, at="Sunwalker")
    copy = duel.find("my Sunwalker")
    assert (copy.stats, copy.silenced, copy.taunt) == ((4, 5), True, False)


def test_a_copy_of_a_minion_kept_alive_by_an_aura_lives():
    duel = Duel(hand=["Moonfire", FACELESS], enemy_board=["Stormwind Champion", "Wisp"])
    duel.play("Moonfire", at="Wisp")
    duel.play(FACELESS, at="Wisp")
    assert duel.find("my Wisp").stats == (1, 1)


def test_a_minion_taken_goes_to_the_right_as_it_is_and_must_wait():
    duel = Duel(
        hand=["Mind Control"],
        board=["Wisp"],
        enemy_board=[{"card": YETI, "attack": 7, "damage": 2}],
    )
    duel.play("Mind Control", at=YETI)
    assert (duel.find(f"my {YETI} #2").stats, duel.can_attack(YETI)) == ((7, 3), False)


def test_a_minion_taken_with_charge_attacks_at_once():
    duel = Duel(hand=["Mind Control"], enemy_board=[{"card": "Wolfrider", "attacks": 1}])
    duel.play("Mind Control", at="Wolfrider")
    assert duel.can_attack("Wolfrider", "enemy hero")


def test_a_minion_taken_works_for_its_new_owner():
    duel = Duel(hand=["Mind Control", "Moonfire"], enemy_board=["Leper Gnome"])
    duel.play("Mind Control", at="Leper Gnome")
    duel.play("Moonfire", at="Leper Gnome")
    assert (duel.me.health, duel.enemy.health) == (30, 28)


def test_a_minion_taken_to_a_full_board_is_destroyed():
    duel = Duel(hand=["Cabal Shadow Priest"], board=[YETI] * 6, enemy_board=["Leper Gnome"])
    duel.play("Cabal Shadow Priest", at="Leper Gnome")
    assert (len(duel.me.board), duel.enemy.board, duel.me.health) == (7, [], 28)


def test_a_borrowed_minion_attacks_and_goes_back_as_the_turn_ends():
    duel = Duel(hand=["Shadow Madness"], enemy_board=["Wisp", YETI])
    duel.play("Shadow Madness", at="Wisp")
    duel.attack("Wisp", "enemy hero")
    duel.end_turn()
    assert (duel.enemy.board, duel.can_attack("Wisp")) == ([YETI, "Wisp"], True)


def test_silence_returns_a_borrowed_minion_at_once():
    duel = Duel(hand=["Shadow Madness", "Silence"], enemy_board=["Wisp"])
    duel.play("Shadow Madness", at="Wisp")
    duel.play("Silence", at="Wisp")
    assert (duel.me.board, duel.enemy.board) == ([], ["Wisp"])
    duel.end_turn()
    assert duel.enemy.board == ["Wisp"]


def test_a_borrowed_minion_returned_to_hand_is_mine():
    duel = Duel(hand=["Shadow Madness", "Youthful Brewmaster"], enemy_board=["Argent Squire"])
    duel.play("Shadow Madness", at="Argent Squire")
    duel.play("Youthful Brewmaster", at="Argent Squire")
    duel.end_turn()
    assert (duel.me.hand, duel.enemy.board) == (["Argent Squire"], [])
