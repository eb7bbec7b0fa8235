from tests.games.hearthstone.duel import Duel

YETI, OGRE, RAPTOR = "Chillwind Yeti", "Boulderfist Ogre", "Bloodfen Raptor"
KOBOLD = "Kobold Geomancer"  # Spell Damage +1


def test_innervate_gives_two_mana_for_this_turn_only():
    duel = Duel(crystals=2, hand=["Innervate"])
    duel.play("Innervate")
    assert (duel.me.mana, duel.me.crystals) == (4, 2)
    duel.end_turn(2)
    assert (duel.me.mana, duel.me.crystals) == (3, 3)


def test_innervate_stops_at_ten_mana():
    duel = Duel(mana=9, hand=["Innervate"])
    duel.play("Innervate")
    assert duel.me.mana == 10


def test_moonfire_deals_one_plus_spell_damage():
    duel = Duel(hand=["Moonfire"], board=[KOBOLD])
    assert duel.targets("Moonfire") == {"my hero", "enemy hero", KOBOLD}
    duel.play("Moonfire", at="enemy hero")
    assert duel.enemy.health == 28


def test_claw_gives_attack_for_the_turn_and_armor_that_stays():
    duel = Duel(hand=["Claw"])
    duel.play("Claw")
    duel.attack("my hero", "enemy hero")
    duel.end_turn(2)
    assert (duel.enemy.health, duel.me.hero.attack, duel.me.armor) == (28, 0, 2)


def test_bite_gives_attack_for_the_turn_and_armor_that_stays():
    duel = Duel(hand=["Bite"])
    duel.play("Bite")
    duel.attack("my hero", "enemy hero")
    duel.end_turn(2)
    assert (duel.enemy.health, duel.me.hero.attack, duel.me.armor) == (26, 0, 4)


def test_naturalize_destroys_and_the_opponent_draws_whoever_owned_it():
    duel = Duel(hand=["Naturalize"], board=[YETI], enemy_board=[OGRE])
    assert duel.targets("Naturalize") == {YETI, OGRE}
    duel.play("Naturalize", at=YETI)
    assert (duel.me.board, duel.me.hand, duel.enemy.hand) == ([], [], ["Wisp"] * 2)


def test_savagery_deals_my_heros_attack_plus_spell_damage():
    duel = Duel(hand=["Claw", "Savagery"], board=[KOBOLD], enemy_board=[OGRE])
    assert duel.targets("Savagery") == {KOBOLD, OGRE}
    duel.play("Claw")
    duel.play("Savagery", at=OGRE)
    assert duel.find(OGRE).health == 4


def test_savagery_without_attack_deals_only_spell_damage():
    for board, health in ([], 7), ([KOBOLD], 6):
        duel = Duel(hand=["Savagery"], board=board, enemy_board=[OGRE])
        duel.play("Savagery", at=OGRE)
        assert duel.find(OGRE).health == health


def test_mark_of_the_wild_gives_stats_and_taunt():
    duel = Duel(hand=["Mark of the Wild"], board=[YETI], enemy_board=[OGRE])
    assert duel.targets("Mark of the Wild") == {YETI, OGRE}
    duel.play("Mark of the Wild", at=YETI)
    assert (duel.find(YETI).stats, duel.find(YETI).taunt) == ((6, 7), True)


def test_power_of_the_wild_summons_a_panther_or_buffs_my_minions():
    duel = Duel(hand=["Power of the Wild"] * 2, board=[YETI], enemy_board=[OGRE])
    duel.play("Power of the Wild", option="Summon a Panther")
    assert duel.find("Panther").stats == (3, 2)
    duel.play("Power of the Wild", option="Leader of the Pack")
    assert [minion.stats for minion in duel.me.minions] == [(5, 6), (4, 3)]
    assert (duel.find(OGRE).stats, duel.me.mana) == ((6, 7), 6)


def test_power_of_the_wild_has_no_panther_for_a_full_board():
    duel = Duel(hand=["Power of the Wild"], board=["Wisp"] * 7)
    assert not duel.can_play("Power of the Wild", option="Summon a Panther")
    assert duel.can_play("Power of the Wild", option="Leader of the Pack")


def test_wild_growth_gives_an_empty_crystal():
    duel = Duel(crystals=3, hand=["Wild Growth"])
    duel.play("Wild Growth")
    assert (duel.me.mana, duel.me.crystals, duel.me.hand) == (1, 4, [])


def test_wild_growth_to_the_tenth_crystal_gives_no_card():
    duel = Duel(crystals=9, hand=["Wild Growth"])
    duel.play("Wild Growth")
    assert (duel.me.crystals, duel.me.hand) == (10, [])


def test_excess_mana_comes_of_growing_past_ten_and_draws():
    duel = Duel(hand=["Wild Growth"])
    duel.play("Wild Growth")
    duel.play("Excess Mana")
    assert (duel.me.mana, duel.me.crystals, duel.me.hand) == (8, 10, ["Wisp"])


def test_wrath_deals_three_or_one_and_draws():
    duel = Duel(hand=["Wrath"] * 2, board=[KOBOLD], enemy_board=[OGRE])
    assert duel.targets("Wrath") == {KOBOLD, OGRE}
    duel.play("Wrath", at=OGRE, option="Solar Wrath")
    assert (duel.find(OGRE).health, duel.me.hand) == (3, ["Wrath"])
    duel.play("Wrath", at=OGRE, option="Nature's Wrath")
    assert (duel.find(OGRE).health, duel.me.hand) == (1, ["Wisp"])


def test_wrath_needs_a_minion():
    assert not Duel(hand=["Wrath"]).can_play("Wrath")


def test_healing_touch_restores_eight_whatever_the_spell_damage():
    duel = Duel(health=10, hand=["Healing Touch"], board=[KOBOLD])
    assert duel.targets("Healing Touch") == {"my hero", "enemy hero", KOBOLD}
    duel.play("Healing Touch", at="my hero")
    assert duel.me.health == 18


def test_mark_of_nature_gives_attack_or_health_and_taunt():
    duel = Duel(hand=["Mark of Nature"] * 2, board=[YETI], enemy_board=[OGRE])
    assert duel.targets("Mark of Nature") == {YETI, OGRE}
    duel.play("Mark of Nature", at=YETI, option="Tiger's Fury")
    duel.play("Mark of Nature", at=OGRE, option="Thick Hide")
    assert (duel.find(YETI).stats, duel.find(YETI).taunt) == ((8, 5), False)
    assert (duel.find(OGRE).stats, duel.find(OGRE).taunt) == ((6, 11), True)


def test_savage_roar_lifts_those_already_on_my_side_for_the_turn():
    duel = Duel(hand=["Savage Roar", "Wisp"], board=[YETI], enemy_board=[OGRE])
    duel.play("Savage Roar")
    duel.play("Wisp")
    assert [duel.find(name).attack for name in ("my hero", YETI, "Wisp", OGRE)] == [2, 6, 1, 6]
    duel.end_turn(2)
    assert (duel.me.hero.attack, duel.find(YETI).attack) == (0, 4)


def test_keeper_of_the_grove_deals_two_without_spell_damage():
    duel = Duel(hand=["Keeper of the Grove"], board=[KOBOLD])
    duel.play("Keeper of the Grove", at="enemy hero", option="Moonfire")
    assert duel.enemy.health == 28


def test_keeper_of_the_grove_silences_even_an_elusive_minion():
    duel = Duel(hand=["Keeper of the Grove"], enemy_board=["Faerie Dragon"])
    assert duel.targets("Keeper of the Grove", option="Dispel") == {"Faerie Dragon"}
    duel.play("Keeper of the Grove", at="Faerie Dragon", option="Dispel")
    assert not duel.find("Faerie Dragon").elusive


def test_soul_of_the_forest_leaves_a_treant_for_each_of_my_minions():
    duel = Duel(
        hand=["Soul of the Forest", "Hellfire"], board=["Wisp", RAPTOR], enemy_board=["Wisp"]
    )
    duel.play("Soul of the Forest")
    duel.play("Hellfire")
    assert (duel.me.board, duel.enemy.board) == (["Treant"] * 2, [])
    treant = duel.find("Treant #1")
    assert (treant.stats, treant.charge, treant.taunt) == ((2, 2), False, False)


def test_soul_of_the_forest_is_lost_to_silence():
    duel = Duel(hand=["Soul of the Forest", "Silence"], board=["Wisp"])
    duel.play("Soul of the Forest")
    duel.play("Silence", at="Wisp")
    duel.power(at="Wisp")
    assert duel.me.board == []


def test_swipe_hits_one_enemy_hard_and_the_rest_lightly():
    duel = Duel(hand=["Swipe"], board=[KOBOLD], enemy_board=[YETI, OGRE])
    assert duel.targets("Swipe") == {"enemy hero", YETI, OGRE}
    duel.play("Swipe", at=OGRE)
    assert [duel.find(name).health for name in (OGRE, YETI, KOBOLD)] == [2, 3, 2]
    assert (duel.me.health, duel.enemy.health) == (30, 28)


def test_druid_of_the_claw_charges_as_a_cat():
    duel = Duel(hand=["Druid of the Claw"])
    duel.play("Druid of the Claw", option="Cat Form")
    duel.attack("Druid of the Claw", "enemy hero")
    cat = duel.find("Druid of the Claw")
    assert (cat.stats, cat.taunt, duel.enemy.health) == ((4, 4), False, 26)


def test_druid_of_the_claw_keeps_a_bears_health_through_silence():
    duel = Duel(hand=["Druid of the Claw", "Silence"])
    duel.play("Druid of the Claw", option="Bear Form")
    assert duel.find("Druid of the Claw").taunt
    assert not duel.can_attack("Druid of the Claw")
    duel.play("Silence", at="Druid of the Claw")
    assert duel.find("Druid of the Claw").stats == (4, 6)


def test_druid_of_the_claw_is_summoned_once_and_mirrored_in_its_form():
    duel = Duel(
        hand=["Druid of the Claw"], board=["Knife Juggler"], enemy_secrets=["Mirror Entity"]
    )
    duel.play("Druid of the Claw", option="Bear Form")
    mirrored = duel.find("enemy Druid of the Claw")
    assert (mirrored.max_health, mirrored.taunt) == (6, True)
    assert duel.enemy.health + mirrored.health == 30 + 6 - 1


def test_nourish_gives_two_full_crystals():
    duel = Duel(crystals=5, hand=["Nourish"])
    duel.play("Nourish", option="Rampant Growth")
    assert (duel.me.mana, duel.me.crystals, duel.me.hand) == (2, 7, [])


def test_nourish_at_ten_crystals_gives_no_excess_mana():
    duel = Duel(hand=["Nourish"])
    duel.play("Nourish", option="Rampant Growth")
    assert (duel.me.mana, duel.me.crystals, duel.me.hand) == (7, 10, [])


def test_nourish_draws_three():
    duel = Duel(crystals=5, hand=["Nourish"])
    duel.play("Nourish", option="Enrich")
    assert (duel.me.crystals, duel.me.hand) == (5, ["Wisp"] * 3)


def test_starfall_hits_one_minion_or_all_enemy_minions():
    duel = Duel(hand=["Starfall"] * 2, board=[KOBOLD], enemy_board=[YETI, "War Golem"])
    assert duel.targets("Starfall", option="Starlord") == {KOBOLD, YETI, "War Golem"}
    duel.play("Starfall", at="War Golem", option="Starlord")
    assert duel.find("War Golem").health == 1
    duel.play("Starfall", option="Stellar Drift")
    assert [minion.health for minion in duel.enemy.minions] == [2]
    assert (duel.enemy.health, duel.me.board) == (30, [KOBOLD])


def test_force_of_nature_and_savage_roar_deal_fourteen():
    duel = Duel(hand=["Force of Nature", "Savage Roar"])
    duel.play("Force of Nature")
    duel.play("Savage Roar")
    for attacker in "Treant #1", "Treant #2", "Treant #3", "my hero":
        duel.attack(attacker, "enemy hero")
    assert duel.enemy.health == 16


def test_force_of_nature_needs_room():
    assert not Duel(hand=["Force of Nature"], board=["Wisp"] * 7).can_play("Force of Nature")


def test_treant_dies_at_the_end_of_the_turn_unless_silenced():
    duel = Duel(hand=["Force of Nature", "Silence"])
    duel.play("Force of Nature")
    duel.play("Silence", at="Treant #2")
    duel.end_turn()
    assert duel.me.board == ["Treant"]


def test_starfire_deals_five_and_draws():
    duel = Duel(hand=["Starfire"], board=[KOBOLD])
    duel.play("Starfire", at="enemy hero")
    assert (duel.enemy.health, duel.me.hand) == (24, ["Wisp"])


def test_ancient_of_lore_draws_two():
    duel = Duel(hand=["Ancient of Lore"])
    duel.play("Ancient of Lore", option="Ancient Teachings")
    assert duel.me.hand == ["Wisp"] * 2


def test_ancient_of_lore_heals_any_character():
    duel = Duel(health=20, hand=["Ancient of Lore"], enemy_board=[YETI])
    assert duel.targets("Ancient of Lore") == {"my hero", "enemy hero", YETI}
    duel.play("Ancient of Lore", at="my hero", option="Ancient Secrets")
    assert (duel.me.health, duel.me.hand) == (25, [])


def test_ancient_of_war_takes_a_buff_that_silence_removes():
    for option, stats, taunt in ("Uproot", (10, 5), False), ("Rooted", (5, 10), True):
        duel = Duel(hand=["Ancient of War", "Silence"])
        duel.play("Ancient of War", option=option)
        ancient = duel.find("Ancient of War")
        assert (ancient.stats, ancient.taunt) == (stats, taunt)
        duel.play("Silence", at="Ancient of War")
        assert duel.find("Ancient of War").stats == (5, 5)


def test_ironbark_protector_has_taunt():
    duel = Duel(board=[YETI], enemy_board=["Ironbark Protector"])
    assert not duel.can_attack(YETI, "enemy hero")


def test_cenarius_buffs_my_other_minions():
    duel = Duel(hand=["Cenarius"], board=[YETI], enemy_board=[OGRE])
    duel.play("Cenarius", option="Demigod's Favor")
    assert [duel.find(name).stats for name in (YETI, "Cenarius", OGRE)] == [(6, 7), (5, 8), (6, 7)]


def test_cenarius_stands_between_two_treants_with_taunt():
    duel = Duel(hand=["Cenarius"])
    duel.play("Cenarius", option="Shan'do's Lesson")
    seen = [(minion.stats, minion.taunt) for minion in duel.me.minions]
    assert seen == [((2, 2), True), ((5, 8), False), ((2, 2), True)]


def test_swipe_lands_all_its_damage_before_any_trigger():
    duel = Duel(hand=["Swipe"], enemy_health=10, enemy_board=["Armorsmith", "Boulderfist Ogre"])
    duel.play("Swipe", at="Boulderfist Ogre")
    assert (duel.enemy.health, duel.enemy.armor) == (9, 2)
