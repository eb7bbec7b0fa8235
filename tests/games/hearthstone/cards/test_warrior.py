from tests.games.hearthstone.duel import Duel, damaged, duels

YETI, OGRE, RAPTOR = "Chillwind Yeti", "Boulderfist Ogre", "Bloodfen Raptor"
KOBOLD = "Kobold Geomancer"  # Spell Damage +1


def test_inner_rage_hurts_a_minion_and_gives_it_attack():
    duel = Duel(hand=["Inner Rage"], board=[KOBOLD], enemy_board=[YETI])
    assert duel.targets("Inner Rage") == {KOBOLD, YETI}
    duel.play("Inner Rage", at=YETI)
    assert duel.find(YETI).stats == (6, 3)


def test_execute_destroys_a_damaged_enemy_minion():
    duel = Duel(hand=["Execute"], board=[damaged(YETI, 1)], enemy_board=[OGRE])
    assert not duel.can_play("Execute")
    duel.power(at=OGRE)
    duel.play("Execute", at=OGRE)
    assert duel.enemy.board == []


def test_shield_slam_deals_my_armor_plus_spell_damage():
    duel = Duel(armor=4, hand=["Shield Slam"], board=[KOBOLD], enemy_board=[OGRE], enemy_armor=9)
    assert duel.targets("Shield Slam") == {KOBOLD, OGRE}
    duel.play("Shield Slam", at=OGRE)
    assert (duel.find(OGRE).health, duel.me.armor) == (2, 4)


def test_shield_slam_without_armor_leaves_a_divine_shield():
    duel = Duel(hand=["Shield Slam"], enemy_board=["Argent Squire"])
    duel.play("Shield Slam", at="Argent Squire")
    assert duel.find("Argent Squire").divine_shield


def test_upgrade_equips_a_weapon_or_improves_one():
    duel = Duel(hand=["Upgrade!"] * 2, enemy_weapon="Fiery War Axe")
    duel.play("Upgrade!")
    assert duel.me.weapon.stats == (1, 3)
    duel.play("Upgrade!")
    assert (duel.me.weapon.stats, duel.enemy.weapon.stats) == ((2, 4), (3, 2))


def test_whirlwind_hits_every_minion():
    duel = Duel(hand=["Whirlwind"], board=[KOBOLD, OGRE], enemy_board=[YETI])
    duel.play("Whirlwind")
    assert [duel.find(name).health for name in (OGRE, YETI, "my hero", "enemy hero")] == [
        5,
        3,
        30,
        30,
    ]


def test_armorsmith_gives_armor_for_each_friendly_minion_hurt():
    duel = Duel(
        hand=["Hellfire"], board=["Armorsmith", "Wisp", "Argent Squire"], enemy_board=[YETI]
    )
    duel.play("Hellfire")
    assert (duel.me.health, duel.me.armor, duel.enemy.armor) == (27, 2, 0)


def test_armorsmith_gives_armor_for_the_blow_that_kills_her():
    duel = Duel(board=[OGRE], enemy_board=["Armorsmith"])
    duel.attack(OGRE, "Armorsmith")
    assert (duel.enemy.board, duel.enemy.armor) == ([], 1)


def test_battle_rage_draws_for_each_damaged_friend_and_my_hero():
    duel = Duel(
        health=29,
        hand=["Battle Rage"],
        board=[damaged(YETI, 1), RAPTOR],
        enemy_board=[damaged(OGRE, 1)],
    )
    duel.play("Battle Rage")
    assert duel.me.hand == ["Wisp"] * 2


def test_cleave_hits_two_different_enemy_minions():
    outcomes = set()
    for duel in duels(hand=["Cleave"], board=[KOBOLD], enemy_board=[YETI] * 3):
        duel.play("Cleave")
        outcomes.add(tuple(yeti.health for yeti in duel.enemy.minions))
    assert outcomes == {(2, 2, 5), (2, 5, 2), (5, 2, 2)}


def test_cleave_needs_two_enemy_minions():
    assert not Duel(hand=["Cleave"], board=[OGRE], enemy_board=[YETI]).can_play("Cleave")


def test_commanding_shout_keeps_my_minions_alive_this_turn_and_draws():
    duel = Duel(hand=["Commanding Shout", "Hellfire"], board=[RAPTOR], enemy_board=[KOBOLD])
    duel.play("Commanding Shout")
    duel.play("Wisp")
    duel.play("Hellfire")
    assert ([minion.health for minion in duel.me.minions], duel.enemy.board) == ([1, 1], [])
    duel.end_turn()
    duel.power(at=RAPTOR)
    assert duel.me.board == ["Wisp"]


def test_commanding_shout_saves_nobody_from_being_destroyed():
    duel = Duel(hand=["Commanding Shout", "Twisting Nether"], board=[YETI])
    duel.play("Commanding Shout")
    duel.play("Twisting Nether")
    assert duel.me.board == []


def test_cruel_taskmaster_hurts_a_minion_and_gives_it_attack():
    duel = Duel(hand=["Cruel Taskmaster"], board=[KOBOLD], enemy_board=[YETI])
    assert duel.targets("Cruel Taskmaster") == {KOBOLD, YETI}
    duel.play("Cruel Taskmaster", at=YETI)
    assert duel.find(YETI).stats == (6, 4)


def test_heroic_strike_adds_to_my_weapon_for_the_turn():
    duel = Duel(hand=["Heroic Strike"], weapon="Fiery War Axe")
    duel.play("Heroic Strike")
    duel.attack("my hero", "enemy hero")
    duel.end_turn(2)
    assert (duel.enemy.health, duel.me.hero.attack) == (23, 3)


def test_rampage_buffs_a_damaged_minion():
    duel = Duel(hand=["Rampage"], board=[damaged(YETI, 1), RAPTOR], enemy_board=[damaged(OGRE, 1)])
    assert duel.targets("Rampage") == {YETI, OGRE}
    duel.play("Rampage", at=YETI)
    assert duel.find(YETI).stats == (7, 7)


def test_slam_draws_only_if_the_minion_survives():
    duel = Duel(hand=["Slam"] * 2, board=[KOBOLD], enemy_board=[YETI])
    assert duel.targets("Slam") == {KOBOLD, YETI}
    duel.play("Slam", at=YETI)
    assert (duel.find(YETI).health, duel.me.hand) == (2, ["Slam", "Wisp"])
    duel.play("Slam", at=YETI)
    assert duel.me.hand == ["Wisp"]


def test_charge_lets_a_new_friend_attack_harder_at_once():
    duel = Duel(hand=[YETI, "Charge"], enemy_board=[OGRE])
    duel.play(YETI)
    assert duel.targets("Charge") == {YETI}
    duel.play("Charge", at=YETI)
    duel.attack(YETI, "enemy hero")
    duel.end_turn()
    assert (duel.enemy.health, duel.find(YETI).attack) == (24, 6)


def test_frothing_berserker_grows_for_every_minion_hurt():
    duel = Duel(
        hand=["Hellfire"], board=["Frothing Berserker", "Wisp"], enemy_board=[YETI, "Sunwalker"]
    )
    duel.play("Hellfire")
    assert duel.find("Frothing Berserker").stats == (5, 1)


def test_shield_block_gives_armor_and_draws():
    duel = Duel(hand=["Shield Block"])
    duel.play("Shield Block")
    assert (duel.me.armor, duel.me.hand) == (5, ["Wisp"])


def test_warsong_commander_gives_charge_to_small_minions_played_or_summoned():
    duel = Duel(hand=["Warsong Commander", "Razorfen Hunter", YETI])
    for card in "Warsong Commander", "Razorfen Hunter", YETI:
        duel.play(card)
    assert [name for name in duel.me.board if duel.can_attack(name)] == ["Razorfen Hunter", "Boar"]


def test_warsong_commander_gives_charge_that_outlasts_her_and_a_buff():
    duel = Duel(hand=[RAPTOR, "Blessing of Might", "Fireball"], board=["Warsong Commander"])
    duel.play(RAPTOR)
    duel.play("Blessing of Might", at=RAPTOR)
    duel.play("Fireball", at="Warsong Commander")
    assert duel.can_attack(RAPTOR)


def test_warsong_commander_ignores_enemy_minions():
    duel = Duel(hand=[RAPTOR], enemy_board=["Warsong Commander"])
    duel.play(RAPTOR)
    assert not duel.can_attack(RAPTOR)


def test_arathi_weaponsmith_replaces_my_weapon():
    duel = Duel(hand=["Arathi Weaponsmith"], weapon="Gorehowl")
    duel.play("Arathi Weaponsmith")
    assert duel.me.weapon.stats == (2, 2)


def test_korkron_elite_charges():
    duel = Duel(hand=["Kor'kron Elite"])
    duel.play("Kor'kron Elite")
    duel.attack("Kor'kron Elite", "enemy hero")
    assert duel.enemy.health == 26


def test_mortal_strike_deals_six_from_twelve_health_down_whatever_my_armor():
    for health, damage in (13, 4), (12, 6):
        duel = Duel(health=health, armor=5, hand=["Mortal Strike"], board=[KOBOLD])
        duel.play("Mortal Strike", at="enemy hero")
        assert duel.enemy.health == 30 - damage - 1


def test_brawl_leaves_one_minion_at_random():
    left = set()
    for duel in duels(hand=["Brawl"], board=[YETI], enemy_board=[OGRE, "Sunwalker"]):
        duel.play("Brawl")
        left.add((*duel.me.board, *duel.enemy.board))
    assert left == {(YETI,), (OGRE,), ("Sunwalker",)}


def test_brawl_needs_two_minions():
    assert not Duel(hand=["Brawl"], enemy_board=[OGRE]).can_play("Brawl")
    assert Duel(hand=["Brawl"], board=[YETI], enemy_board=[OGRE]).can_play("Brawl")


def test_gorehowl_loses_attack_on_a_minion_and_breaks_on_a_hero():
    duel = Duel(weapon="Gorehowl", enemy_board=[OGRE])
    duel.attack("my hero", OGRE)
    assert (duel.enemy.board, duel.me.weapon.stats) == ([], (6, 1))
    duel.end_turn(2)
    duel.attack("my hero", "enemy hero")
    assert (duel.enemy.health, duel.me.weapon) == (24, None)


def test_gorehowl_stays_equipped_at_no_attack():
    duel = Duel(weapon={"card": "Gorehowl", "attack": 1}, enemy_board=[YETI])
    duel.attack("my hero", YETI)
    duel.end_turn(2)
    assert (duel.me.weapon.stats, duel.can_attack("my hero")) == ((0, 1), False)


def test_gorehowl_survives_being_turned_on_a_minion():
    duel = Duel(weapon="Gorehowl", enemy_secrets=["Noble Sacrifice"])
    duel.attack("my hero", "enemy hero")
    assert duel.me.weapon.stats == (6, 1)


def test_gorehowl_pays_attack_even_for_a_divine_shield():
    duel = Duel(weapon="Gorehowl", enemy_board=["Argent Squire"])
    duel.attack("my hero", "Argent Squire")
    assert duel.me.weapon.stats == (6, 1)


def test_grommash_hellscream_charges_and_rages_while_damaged():
    grommash = "Grommash Hellscream"
    duel = Duel(hand=[grommash, "Circle of Healing"])
    duel.play(grommash)
    duel.power(at=grommash)
    duel.attack(grommash, "enemy hero")
    duel.play("Circle of Healing")
    assert (duel.enemy.health, duel.find(grommash).attack) == (20, 4)
