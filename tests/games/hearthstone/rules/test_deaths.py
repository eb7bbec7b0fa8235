"""Death phases, and the end of the game."""

import pytest

from tests.games.hearthstone.duel import Duel, damaged, duels

YETI, SYLVANAS = "Chillwind Yeti", "Sylvanas Windrunner"


def test_the_dead_do_not_hear_of_each_other():
    duel = Duel(hand=["Flamestrike"], enemy_board=["Cult Master", "Wisp"])
    duel.play("Flamestrike")
    assert (duel.enemy.board, duel.enemy.hand) == ([], [])


def test_a_survivor_hears_of_each_death():
    duel = Duel(hand=["Arcane Explosion"], enemy_board=["Wisp", "Cult Master", "Wisp"])
    duel.play("Arcane Explosion")
    assert len(duel.enemy.hand) == 2


@pytest.mark.parametrize(("mine", "theirs", "boards"), [(1, 2, (0, 1)), (2, 1, (1, 0))])
def test_the_older_deathrattle_comes_first(mine, theirs, boards):
    # The younger Sylvanas takes the Wisp last, whether or not the older has just taken it.
    duel = Duel(
        board=[{"card": SYLVANAS, "order": mine}],
        enemy_board=[{"card": SYLVANAS, "order": theirs}, "Wisp"],
    )
    duel.attack(f"my {SYLVANAS}", f"enemy {SYLVANAS}")
    assert (len(duel.me.board), len(duel.enemy.board)) == boards


@pytest.mark.parametrize(("order", "last"), [(1, "Harvest Golem"), (3, "Damaged Golem")])
def test_a_deathrattle_and_a_death_trigger_go_in_order_of_play_for_the_last_place(order, last):
    duel = Duel(
        hand=["Fireball"],
        enemy_board=[*["Wisp"] * 6, {"card": "Harvest Golem", "order": 2}],
        enemy_secrets=[{"card": "Redemption", "order": order}],
    )
    duel.play("Fireball", at="Harvest Golem")
    assert duel.enemy.board[6:] == [last]


def test_what_a_deathrattle_kills_dies_in_a_further_phase():
    duel = Duel(hand=["Fireball"], enemy_board=["Abomination", "Leper Gnome", "Harvest Golem"])
    duel.play("Fireball", at="Abomination")
    assert (duel.enemy.board, duel.me.health) == (["Harvest Golem"], 26)


def test_a_deathrattles_token_escapes_the_spell_that_killed_its_maker():
    duel = Duel(hand=["Flamestrike"], enemy_board=["Harvest Golem"])
    duel.play("Flamestrike")
    assert duel.find("Damaged Golem").stats == (2, 1)


def test_the_dead_make_room_before_any_deathrattle():
    duel = Duel(hand=["Twisting Nether"], enemy_board=["Savannah Highmane", *["Wisp"] * 6])
    duel.play("Twisting Nether")
    assert duel.enemy.board == ["Hyena", "Hyena"]


def test_a_mortally_wounded_minion_still_triggers_within_the_phase():
    duel = Duel(
        hand=["The Coin"],
        board=["Wild Pyromancer", "Wild Pyromancer", damaged("Acolyte of Pain", 2)],
    )
    duel.play("The Coin")
    assert (duel.me.board, len(duel.me.hand)) == ([], 2)


def test_a_minion_healed_before_the_phase_ends_survives():
    duel = Duel(board=["Baron Geddon", "Healing Totem"])
    duel.end_turn()
    assert duel.find("Healing Totem").health == 1


def test_a_heal_that_comes_before_the_wound_does_not_save():
    duel = Duel(board=["Healing Totem", "Baron Geddon"])
    duel.end_turn()
    assert duel.me.board == ["Baron Geddon"]


def test_damage_below_zero_counts_against_a_later_heal():
    geddons = [{"card": "Baron Geddon", "health": 20}] * 3
    duel = Duel(board=[*geddons, "Bloodfen Raptor", *[{"card": "Healing Totem", "health": 20}] * 3])
    duel.end_turn()
    assert "Bloodfen Raptor" not in duel.me.board  # 2 - 3 * 2 + 3 * 1


def test_a_hero_healed_before_the_phase_ends_survives():
    duel = Duel(health=2, weapon="Truesilver Champion", enemy_secrets=["Explosive Trap"])
    duel.attack("my hero", "enemy hero")
    assert (duel.me.health, duel.enemy.health, duel.state.is_over) == (2, 26, False)


def test_a_hero_killed_by_a_trap_does_not_strike():
    duel = Duel(health=2, weapon="Fiery War Axe", enemy_health=3, enemy_secrets=["Explosive Trap"])
    duel.attack("my hero", "enemy hero")
    assert (duel.enemy.health, duel.state.returns) == (3, [-1, 1])


def test_random_damage_passes_over_a_minion_at_zero_health():
    outcomes = set()
    for duel in duels(hand=["Mirror Image"], board=["Knife Juggler"], enemy_board=["Wisp"]):
        duel.play("Mirror Image")
        outcomes.add((duel.enemy.health, len(duel.enemy.board)))
    assert outcomes == {(29, 0), (28, 1)}


def test_random_damage_passes_over_a_hero_at_zero_health():
    for duel in duels(
        hand=["Mirror Image"], board=["Knife Juggler"], enemy_health=1, enemy_board=[YETI]
    ):
        duel.play("Mirror Image")
        assert (duel.enemy.health, duel.find(YETI).health) in {(0, 4), (1, 3)}


def test_a_dying_minions_health_aura_lasts_through_that_death_phase():
    duel = Duel(
        board=[damaged("Abomination", 3)],
        enemy_board=[damaged("Stormwind Champion", 2), "Bloodfen Raptor"],
    )
    duel.attack("Abomination", "Stormwind Champion")
    assert duel.find("Bloodfen Raptor").stats == (3, 1)


def test_a_battlecry_resolves_though_its_minion_has_died():
    # Illidan's Flame makes the Juggler throw, which may set off the Abomination first.
    died = 0
    for duel in duels(
        hand=["Novice Engineer"],
        board=["Illidan Stormrage", "Knife Juggler"],
        enemy_board=[damaged("Abomination", 3)],
    ):
        duel.play("Novice Engineer")
        assert duel.me.hand == ["Wisp"]
        # Had it died after its battlecry, the Juggler would have thrown for it too.
        died += "Novice Engineer" not in duel.me.board and duel.enemy.health == 28
    assert died


def test_killing_the_enemy_hero_wins():
    duel = Duel(hand=["Fireball"], enemy_health=6)
    duel.play("Fireball", at="enemy hero")
    assert (duel.state.returns, duel.state.legal_moves()) == ([1, -1], [])


def test_both_heroes_dying_at_once_is_a_draw():
    duel = Duel(hand=["Hellfire"], health=3, enemy_health=3)
    duel.play("Hellfire")
    assert (duel.state.is_over, duel.state.returns) == (True, [0, 0])


def test_a_deathrattle_after_the_killing_blow_can_still_draw_the_game():
    duel = Duel(hand=["Consecration"], health=2, enemy_health=2, enemy_board=["Leper Gnome"])
    duel.play("Consecration")
    assert (duel.state.is_over, duel.state.returns) == (True, [0, 0])


def test_the_end_of_turn_89_is_a_draw():
    duel = Duel(turn=87, enemy_health=1)
    duel.end_turn(2)
    assert not duel.state.is_over
    duel.end_turn()
    assert (duel.state.is_over, duel.state.returns) == (True, [0, 0])


def test_a_kill_at_the_end_of_turn_89_still_wins():
    duel = Duel(turn=89, board=["Ragnaros the Firelord"], enemy_health=8)
    duel.end_turn()
    assert duel.state.returns == [1, -1]
