from tests.games.hearthstone.duel import Duel, damaged, duels

YETI = "Chillwind Yeti"
KOBOLD = "Kobold Geomancer"  # Spell Damage +1


def test_the_coin_gives_one_mana_for_this_turn_only():
    duel = Duel(crystals=1, hand=["The Coin"])
    duel.play("The Coin")
    assert (duel.me.mana, duel.me.crystals) == (2, 1)
    duel.end_turn(2)
    assert duel.me.mana == 2


def test_the_coin_is_a_spell_and_starts_a_combo():
    duel = Duel(hand=["The Coin", "Eviscerate"], board=["Mana Wyrm"])
    duel.play("The Coin")
    assert (duel.me.mana, duel.find("Mana Wyrm").attack) == (10, 2)
    duel.play("Eviscerate", at="enemy hero")
    assert duel.enemy.health == 26


def test_armor_up_gives_two_armor_for_two_mana_once_a_turn():
    duel = Duel(hero="warrior", armor=1)
    duel.power()
    assert (duel.me.armor, duel.me.mana, duel.can_use_power()) == (3, 8, False)
    duel.end_turn(2)
    assert duel.can_use_power()


def test_totemic_call_summons_one_of_four_totems():
    totems = set()
    for duel in duels(40, hero="shaman"):
        duel.power()
        (totem,) = duel.me.minions
        totems.add((totem.name, totem.stats, totem.taunt, totem.spell_damage))
    assert totems == {
        ("Healing Totem", (0, 2), False, 0),
        ("Searing Totem", (1, 1), False, 0),
        ("Stoneclaw Totem", (0, 2), True, 0),
        ("Wrath of Air Totem", (0, 2), False, 1),
    }


def test_totemic_call_repeats_none_of_my_totems():
    mine = ["Healing Totem", "Searing Totem", "Stoneclaw Totem"]
    for duel in duels(hero="shaman", board=mine, enemy_board=["Wrath of Air Totem"]):
        duel.power()
        duel.end_turn(2)
        assert (duel.me.board, duel.can_use_power()) == ([*mine, "Wrath of Air Totem"], False)


def test_totemic_call_needs_room():
    assert not Duel(hero="shaman", board=["Wisp"] * 7).can_use_power()


def test_dagger_mastery_replaces_my_weapon_with_a_knife():
    duel = Duel(hero="rogue", weapon="Assassin's Blade")
    duel.power()
    assert (duel.me.weapon.name, duel.me.weapon.stats) == ("Wicked Knife", (1, 2))


def test_reinforce_summons_a_recruit_if_there_is_room():
    duel = Duel(hero="paladin", board=["Wisp"] * 6)
    duel.power()
    duel.end_turn(2)
    assert (duel.find("Silver Hand Recruit #7").stats, duel.can_use_power()) == ((1, 1), False)


def test_steady_shot_hits_the_enemy_hero_without_spell_damage():
    duel = Duel(hero="hunter", board=[KOBOLD])
    duel.power()
    assert duel.enemy.health == 28


def test_shapeshift_gives_attack_for_the_turn_and_armor_that_stays():
    duel = Duel(hero="druid")
    duel.power()
    duel.attack("my hero", "enemy hero")
    duel.end_turn(2)
    assert (duel.enemy.health, duel.me.hero.attack, duel.me.armor) == (29, 0, 1)


def test_life_tap_draws_for_two_damage_that_armor_takes_first():
    duel = Duel(hero="warlock", armor=1, board=[KOBOLD])
    duel.power()
    assert (duel.me.hand, duel.me.armor, duel.me.health) == (["Wisp"], 0, 29)


def test_fireblast_deals_one_without_spell_damage_to_what_it_can_see():
    duel = Duel(hero="mage", board=[KOBOLD], enemy_board=[YETI, "Faerie Dragon", "Jungle Panther"])
    assert duel.targets() == {"my hero", "enemy hero", KOBOLD, YETI}
    duel.power(at=YETI)
    assert duel.find(YETI).health == 4


def test_lesser_heal_restores_two_to_any_character():
    duel = Duel(hero="priest", enemy_board=[damaged(YETI, 3)])
    assert duel.targets() == {"my hero", "enemy hero", YETI}
    duel.power(at=YETI)
    assert duel.find(YETI).health == 4
