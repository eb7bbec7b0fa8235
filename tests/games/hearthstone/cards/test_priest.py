from tests.games.hearthstone.duel import Duel, damaged, duels

YETI, OGRE, RAPTOR = "Chillwind Yeti", "Boulderfist Ogre", "Bloodfen Raptor"
KOBOLD = "Kobold Geomancer"  # Spell Damage +1


def test_circle_of_healing_heals_all_minions_and_no_hero():
    duel = Duel(
        health=20,
        hand=["Circle of Healing"],
        board=[damaged(YETI, 2)],
        enemy_board=[damaged(OGRE, 6)],
    )
    duel.play("Circle of Healing")
    assert [duel.find(name).health for name in (YETI, OGRE, "my hero")] == [5, 5, 20]


def test_silence_removes_buffs_and_text():
    duel = Duel(hand=["Blessing of Kings", "Silence"], board=[YETI], enemy_board=["Sunwalker"])
    assert duel.targets("Silence") == {YETI, "Sunwalker"}
    duel.play("Blessing of Kings", at="Sunwalker")
    duel.play("Silence", at="Sunwalker")
    walker = duel.find("Sunwalker")
    assert (walker.stats, walker.taunt, walker.divine_shield) == ((4, 5), False, False)


def test_holy_smite_deals_two_plus_spell_damage():
    duel = Duel(hand=["Holy Smite"], board=[KOBOLD])
    duel.play("Holy Smite", at="enemy hero")
    assert duel.enemy.health == 27


def test_inner_fire_sets_attack_to_present_health_once():
    duel = Duel(hand=["Inner Fire"], board=[YETI], enemy_board=[damaged(OGRE, 4)])
    assert duel.targets("Inner Fire") == {YETI, OGRE}
    duel.play("Inner Fire", at=OGRE)
    duel.power(at=OGRE)
    assert duel.find(OGRE).stats == (3, 2)


def test_mind_vision_copies_a_random_card_of_the_enemys_hand():
    copies = set()
    for duel in duels(hand=["Mind Vision"], enemy_hand=[YETI, "Fireball"]):
        duel.play("Mind Vision")
        copies.add(tuple(duel.me.hand))
        assert duel.enemy.hand == [YETI, "Fireball"]
    assert copies == {(YETI,), ("Fireball",)}


def test_mind_vision_finds_nothing_in_an_empty_hand():
    duel = Duel(hand=["Mind Vision"])
    duel.play("Mind Vision")
    assert duel.me.hand == []


def test_northshire_cleric_draws_for_each_minion_really_healed():
    duel = Duel(
        hero="priest",
        health=20,
        hand=["Circle of Healing"],
        board=["Northshire Cleric", damaged(YETI, 1)],
        enemy_board=[damaged(OGRE, 1)],
    )
    duel.power(at="my hero")
    duel.play("Circle of Healing")
    assert (duel.me.hand, duel.enemy.hand) == (["Wisp"] * 2, [])


def test_power_word_shield_gives_health_and_draws():
    duel = Duel(hand=["Power Word: Shield"], board=[YETI], enemy_board=[OGRE])
    assert duel.targets("Power Word: Shield") == {YETI, OGRE}
    duel.play("Power Word: Shield", at=OGRE)
    assert (duel.find(OGRE).stats, duel.me.hand) == ((6, 9), ["Wisp"])


def test_divine_spirit_doubles_present_health():
    duel = Duel(hand=["Divine Spirit"], board=[YETI], enemy_board=[damaged(OGRE, 4)])
    assert duel.targets("Divine Spirit") == {YETI, OGRE}
    duel.play("Divine Spirit", at=OGRE)
    assert (duel.find(OGRE).health, duel.find(OGRE).max_health) == (6, 10)


def test_lightwell_heals_a_damaged_friend_as_my_turn_starts():
    outcomes = set()
    for duel in duels(health=20, board=["Lightwell", damaged(OGRE, 5), YETI], enemy_health=20):
        duel.end_turn(2)
        outcomes.add((duel.me.health, duel.find(OGRE).health, duel.enemy.health))
    assert outcomes == {(23, 2, 20), (20, 5, 20)}


def test_mind_blast_hits_the_enemy_hero():
    duel = Duel(hand=["Mind Blast"], board=[KOBOLD])
    duel.play("Mind Blast")
    assert duel.enemy.health == 24


def test_shadow_word_pain_destroys_up_to_three_attack():
    duel = Duel(hand=["Shadow Word: Pain"], board=["Wisp"], enemy_board=[RAPTOR, YETI])
    assert duel.targets("Shadow Word: Pain") == {"Wisp", RAPTOR}
    duel.play("Shadow Word: Pain", at=RAPTOR)
    assert duel.enemy.board == [YETI]


def test_shadow_word_death_destroys_from_five_attack_counting_auras():
    duel = Duel(
        hand=["Shadow Word: Death"], board=[OGRE, "Spellbreaker"], enemy_board=[YETI, "Raid Leader"]
    )
    assert duel.targets("Shadow Word: Death") == {OGRE, YETI}
    duel.play("Shadow Word: Death", at=YETI)
    assert duel.enemy.board == ["Raid Leader"]


def test_shadowform_gives_a_fresh_power_of_two_damage_and_then_three():
    duel = Duel(hero="priest", hand=["Shadowform"] * 3)
    duel.power(at="my hero")
    duel.play("Shadowform")
    duel.power(at="enemy hero")
    assert duel.enemy.health == 28
    duel.play("Shadowform")
    duel.end_turn(2)
    duel.power(at="enemy hero")
    assert duel.enemy.health == 25
    duel.play("Shadowform")
    assert duel.me.power.name == "Mind Shatter"


def test_mind_spike_deals_two_without_spell_damage():
    duel = Duel(power="Mind Spike", board=[KOBOLD], enemy_board=[YETI])
    assert duel.targets() == {"my hero", "enemy hero", KOBOLD, YETI}
    duel.power(at=YETI)
    assert duel.find(YETI).health == 3


def test_mind_shatter_deals_three_without_spell_damage():
    duel = Duel(power="Mind Shatter", board=[KOBOLD], enemy_board=[YETI])
    duel.power(at=YETI)
    assert duel.find(YETI).health == 2


def test_thoughtsteal_copies_two_different_cards_of_the_enemys_deck():
    hands = set()
    for duel in duels(hand=["Thoughtsteal"], enemy_deck=[RAPTOR, OGRE, YETI]):
        duel.play("Thoughtsteal")
        hands.add(tuple(sorted(duel.me.hand)))
        assert duel.enemy.deck == [RAPTOR, OGRE, YETI]
    assert hands == {(RAPTOR, OGRE), (RAPTOR, YETI), (OGRE, YETI)}


def test_thoughtsteal_takes_what_there_is_of_a_short_deck():
    for deck in [], [YETI]:
        duel = Duel(hand=["Thoughtsteal"], enemy_deck=deck)
        duel.play("Thoughtsteal")
        assert duel.me.hand == deck


def test_auchenai_soulpriest_turns_my_healing_into_damage():
    duel = Duel(
        hero="priest", hand=["Circle of Healing", "Voodoo Doctor"], board=["Auchenai Soulpriest"]
    )
    duel.play("Circle of Healing")
    duel.power(at="enemy hero")
    duel.play("Voodoo Doctor", at="enemy hero")
    assert (duel.find("Auchenai Soulpriest").health, duel.enemy.health) == (1, 26)


def test_auchenai_soulpriest_adds_spell_damage_to_healing_spells_only():
    duel = Duel(hero="priest", hand=["Holy Light"], board=["Auchenai Soulpriest", KOBOLD])
    duel.play("Holy Light", at="enemy hero")
    duel.power(at="enemy hero")
    assert duel.enemy.health == 30 - 7 - 2


def test_auchenai_soulpriest_leaves_the_enemys_healing_alone():
    duel = Duel(hero="priest", health=20, enemy_board=["Auchenai Soulpriest"])
    duel.power(at="my hero")
    assert duel.me.health == 22


def test_lightspawn_has_attack_equal_to_health_until_silenced():
    duel = Duel(hand=["Divine Spirit", "Humility", "Silence"], board=["Lightspawn"])
    duel.power(at="Lightspawn")
    assert duel.find("Lightspawn").stats == (4, 4)
    duel.play("Divine Spirit", at="Lightspawn")
    duel.play("Humility", at="Lightspawn")
    assert duel.find("Lightspawn").stats == (8, 8)
    duel.play("Silence", at="Lightspawn")
    assert duel.find("Lightspawn").stats == (0, 5)


def test_mass_dispel_silences_enemy_minions_and_draws():
    duel = Duel(
        hand=["Mass Dispel"], board=["Sunwalker"], enemy_board=["Sunwalker", "Jungle Panther"]
    )
    duel.play("Mass Dispel")
    assert [minion.silenced for minion in duel.me.minions + duel.enemy.minions] == [
        False,
        True,
        True,
    ]
    assert duel.me.hand == ["Wisp"]


def test_mindgames_summons_a_copy_of_a_minion_without_its_battlecry():
    duel = Duel(hand=["Mindgames"], enemy_deck=["Fireball"] * 9 + ["Nightblade"])
    duel.play("Mindgames")
    assert (duel.me.board, len(duel.enemy.deck), duel.enemy.health) == (["Nightblade"], 10, 30)


def test_mindgames_needs_room():
    assert not Duel(hand=["Mindgames"], board=["Wisp"] * 7).can_play("Mindgames")


def test_shadow_of_nothing_comes_of_a_deck_without_minions():
    duel = Duel(hand=["Mindgames"], enemy_deck=["Fireball"])
    duel.play("Mindgames")
    assert duel.find("my Shadow of Nothing").stats == (0, 1)


def test_shadow_madness_borrows_a_small_minion_that_can_attack():
    duel = Duel(hand=["Shadow Madness"], board=["Wisp"], enemy_board=[RAPTOR, YETI])
    assert duel.targets("Shadow Madness") == {RAPTOR}
    duel.play("Shadow Madness", at=RAPTOR)
    duel.attack(f"my {RAPTOR}", "enemy hero")
    duel.end_turn()
    assert (duel.enemy.health, duel.enemy.board) == (27, [YETI, RAPTOR])
    assert duel.can_attack(RAPTOR)


def test_shadow_madness_gives_me_the_deathrattle():
    duel = Duel(hand=["Shadow Madness"], enemy_board=["Harvest Golem", YETI])
    duel.play("Shadow Madness", at="Harvest Golem")
    duel.attack("Harvest Golem", YETI)
    duel.end_turn()
    assert duel.me.board == ["Damaged Golem"]


def test_shadow_madness_needs_room():
    duel = Duel(hand=["Shadow Madness"], board=["Wisp"] * 7, enemy_board=[RAPTOR])
    assert not duel.can_play("Shadow Madness")


def test_shadow_madness_borrows_a_minion_that_attacked_last_turn():
    duel = Duel(hand=["Shadow Madness"], enemy_board=[RAPTOR])
    duel.end_turn()
    duel.attack(RAPTOR, "my hero")
    duel.end_turn()
    duel.play("Shadow Madness", at=RAPTOR)
    assert duel.can_attack(RAPTOR)


def test_holy_nova_hurts_enemies_and_heals_friends():
    duel = Duel(health=20, hand=["Holy Nova"], board=[KOBOLD, damaged(OGRE, 5)], enemy_board=[YETI])
    duel.play("Holy Nova")
    assert [duel.find(name).health for name in (YETI, "enemy hero", OGRE, "my hero")] == [
        2,
        27,
        4,
        22,
    ]


def test_cabal_shadow_priest_keeps_a_small_enemy_minion():
    duel = Duel(hand=["Cabal Shadow Priest"], board=["Wisp"], enemy_board=[KOBOLD, RAPTOR])
    assert duel.targets("Cabal Shadow Priest") == {KOBOLD}
    duel.play("Cabal Shadow Priest", at=KOBOLD)
    assert not duel.can_attack(KOBOLD)
    duel.end_turn()
    assert duel.me.board == ["Wisp", "Cabal Shadow Priest", KOBOLD]


def test_cabal_shadow_priest_as_my_seventh_minion_destroys_its_prize():
    duel = Duel(hand=["Cabal Shadow Priest"], board=["Wisp"] * 6, enemy_board=[KOBOLD])
    duel.play("Cabal Shadow Priest", at=KOBOLD)
    assert (duel.me.board, duel.enemy.board) == (["Wisp"] * 6 + ["Cabal Shadow Priest"], [])


def test_holy_fire_deals_five_and_heals_my_hero():
    duel = Duel(health=20, hand=["Holy Fire"], board=[KOBOLD])
    duel.play("Holy Fire", at="enemy hero")
    assert (duel.me.health, duel.enemy.health) == (25, 24)


def test_temple_enforcer_gives_a_friend_health():
    duel = Duel(hand=["Temple Enforcer"], board=[YETI], enemy_board=[OGRE])
    assert duel.targets("Temple Enforcer") == {YETI}
    duel.play("Temple Enforcer", at=YETI)
    assert duel.find(YETI).stats == (4, 8)


def test_prophet_velen_doubles_spells_after_spell_damage_and_the_power():
    duel = Duel(hero="priest", health=10, hand=["Holy Fire"], board=["Prophet Velen", KOBOLD])
    duel.play("Holy Fire", at="enemy hero")
    duel.power(at="my hero")
    assert (duel.me.health, duel.enemy.health) == (24, 18)


def test_prophet_velen_doubles_no_battlecry_and_nothing_of_the_enemys():
    duel = Duel(hand=["Elven Archer"], board=["Prophet Velen"])
    duel.play("Elven Archer", at="enemy hero")
    duel.end_turn()
    duel.power(at="my hero")
    assert (duel.me.health, duel.enemy.health) == (29, 29)


def test_prophet_velen_doubles_missiles_and_stacks():
    duel = Duel(hand=["Arcane Missiles"], board=["Prophet Velen"] * 2)
    duel.play("Arcane Missiles")
    assert duel.enemy.health == 18


def test_prophet_velen_doubles_a_soulpriests_harm_once():
    duel = Duel(hero="priest", board=["Prophet Velen", "Auchenai Soulpriest"])
    duel.power(at="enemy hero")
    assert duel.enemy.health == 26


def test_mind_control_keeps_an_enemy_minion_that_must_wait_to_attack():
    duel = Duel(hand=["Mind Control"], board=[YETI], enemy_board=[damaged(OGRE, 2)])
    assert duel.targets("Mind Control") == {OGRE}
    duel.play("Mind Control", at=OGRE)
    assert not duel.can_attack(OGRE)
    duel.end_turn(2)
    assert (duel.find(f"my {OGRE}").health, duel.can_attack(OGRE)) == (5, True)


def test_mind_control_needs_room():
    duel = Duel(hand=["Mind Control"], board=["Wisp"] * 7, enemy_board=[OGRE])
    assert not duel.can_play("Mind Control")


def test_mind_control_of_a_minion_with_charge_attacks_at_once():
    duel = Duel(hand=["Mind Control"], enemy_board=["Wolfrider"])
    duel.play("Mind Control", at="Wolfrider")
    assert duel.can_attack("Wolfrider")
