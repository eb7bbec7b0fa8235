"""Attacks and weapons."""

from tests.games.hearthstone.duel import Duel, damaged

YETI, OGRE, AXE = "Chillwind Yeti", "Boulderfist Ogre", "Fiery War Axe"


def test_minions_strike_each_other_at_once():
    duel = Duel(board=[OGRE], enemy_board=[YETI])
    duel.attack(OGRE, YETI)
    assert (duel.find(OGRE).health, duel.enemy.board) == (3, [])


def test_a_minion_attacks_once_a_turn_from_its_second():
    duel = Duel(hand=[YETI])
    duel.play(YETI)
    assert not duel.can_attack(YETI)
    duel.end_turn(2)
    duel.attack(YETI, "enemy hero")
    assert not duel.can_attack(YETI)


def test_only_enemies_can_be_attacked_and_only_with_some_attack():
    duel = Duel(board=[YETI, "Shieldbearer"])
    assert not duel.can_attack(YETI, "Shieldbearer")
    assert not duel.can_attack(YETI, "my hero")
    assert not duel.can_attack("Shieldbearer")
    assert not duel.can_attack("my hero")


def test_armor_goes_before_health():
    duel = Duel(board=[YETI], enemy_armor=3)
    duel.attack(YETI, "enemy hero")
    assert (duel.enemy.armor, duel.enemy.health) == (0, 29)


def test_a_weapon_wears_with_each_attack_and_breaks():
    duel = Duel(hand=[AXE], enemy_board=[YETI])
    duel.play(AXE)
    duel.attack("my hero", YETI)
    assert (duel.me.health, duel.find(YETI).health, duel.me.weapon.stats) == (26, 2, (3, 1))
    duel.end_turn(2)
    duel.attack("my hero", "enemy hero")
    assert (duel.me.weapon, duel.me.hero.attack) == (None, 0)


def test_a_new_weapon_replaces_the_old_and_gives_no_second_attack():
    duel = Duel(hand=["Arcanite Reaper"], weapon=AXE)
    duel.attack("my hero", "enemy hero")
    duel.play("Arcanite Reaper")
    assert (duel.me.weapon.stats, duel.can_attack("my hero")) == ((5, 2), False)


def test_a_hero_does_not_strike_back():
    duel = Duel(board=[YETI], enemy_weapon=AXE)
    duel.attack(YETI, "enemy hero")
    assert (duel.find(YETI).health, duel.enemy.weapon.stats) == (5, (3, 2))


def test_a_heros_own_attack_adds_to_the_weapons():
    duel = Duel(hand=["Heroic Strike"], weapon=AXE)
    duel.play("Heroic Strike")
    duel.attack("my hero", "enemy hero")
    assert duel.enemy.health == 23


def test_windfury_gives_two_attacks():
    duel = Duel(board=["Windfury Harpy"], weapon="Doomhammer")
    for attacker in ("Windfury Harpy", "my hero"):
        duel.attack(attacker, "enemy hero")
        duel.attack(attacker, "enemy hero")
        assert not duel.can_attack(attacker)
    assert duel.enemy.health == 30 - 2 * 4 - 2 * 2


def test_windfury_given_after_an_attack_gives_one_more_however_often():
    duel = Duel(hand=["Windfury", "Windfury"], board=[YETI])
    for _ in range(2):
        duel.attack(YETI, "enemy hero")
        duel.play("Windfury", at=YETI)
    assert not duel.can_attack(YETI)


def test_a_weapons_windfury_goes_with_it():
    duel = Duel(hand=["Claw"], weapon=damaged("Doomhammer", 7))
    duel.play("Claw")
    duel.attack("my hero", "enemy hero")
    assert (duel.me.hero.attack, duel.can_attack("my hero")) == (2, False)


def test_gladiators_longbow_gives_immune_only_while_attacking():
    duel = Duel(hand=["Moonfire"] * 2, weapon="Gladiator's Longbow", enemy_board=[OGRE])
    duel.play("Moonfire", at="my hero")
    duel.attack("my hero", OGRE)
    assert duel.me.health == 29
    duel.play("Moonfire", at="my hero")
    duel.end_turn()
    duel.attack(OGRE, "my hero")
    assert duel.me.health == 22


def test_a_minions_freezing_goes_with_any_damage_that_it_deals():
    duel = Duel(hand=["Betrayal"], enemy_board=[YETI, "Water Elemental", OGRE, "Wisp"])
    duel.play("Betrayal", at="Water Elemental")
    assert [minion.frozen for minion in duel.enemy.minions] == [True, False, True, False]


def test_a_minions_poison_goes_with_any_damage_that_it_deals():
    duel = Duel(hand=["Betrayal"], enemy_board=[YETI, "Emperor Cobra", OGRE, "Wisp"])
    duel.play("Betrayal", at="Emperor Cobra")
    assert duel.enemy.board == ["Emperor Cobra", "Wisp"]
