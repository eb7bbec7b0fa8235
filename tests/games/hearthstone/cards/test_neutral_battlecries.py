from tests.games.hearthstone.duel import Duel, damaged, duels

YETI, OGRE = "Chillwind Yeti", "Boulderfist Ogre"
HEROES = {"my hero", "enemy hero"}


def check_lends_two_attack(card):
    duel = Duel(hand=[card], board=[YETI], enemy_board=[OGRE])
    assert duel.targets(card) == {YETI, OGRE}
    duel.play(card, at=YETI)
    assert duel.find(YETI).stats == (6, 5)
    duel.end_turn()
    assert duel.find(YETI).stats == (4, 5)


def check_shoots(card, damage):
    duel = Duel(hand=[card], board=["Ogre Magi"], enemy_board=[YETI])
    assert duel.targets(card) == HEROES | {"Ogre Magi", YETI}
    duel.play(card, at=YETI)
    assert duel.find(YETI).health == 5 - damage


def check_heals(card, health):
    duel = Duel(hand=[card], health=20, enemy_board=[YETI])
    assert duel.targets(card) == HEROES | {YETI}
    duel.play(card, at="my hero")
    assert duel.me.health == 20 + health


def check_silences(card):
    duel = Duel(hand=[card], board=[YETI], enemy_board=["Sunwalker"])
    assert duel.targets(card) == {YETI, "Sunwalker"}
    duel.play(card, at="Sunwalker")
    sunwalker = duel.find("Sunwalker")
    assert (sunwalker.silenced, sunwalker.taunt, sunwalker.divine_shield) == (True, False, False)


def check_returns_a_friend(card):
    duel = Duel(hand=[card], board=[damaged(YETI, 3)], enemy_board=[OGRE])
    assert duel.targets(card) == {YETI}
    duel.play(card, at=YETI)
    assert (duel.me.board, duel.me.hand) == ([card], [YETI])


def check_summons_on_its_right(card, token, stats):
    duel = Duel(hand=[card], board=[YETI])
    duel.play(card, slot=1)
    assert duel.me.board == [card, token, YETI]
    assert duel.find(token).stats == stats


def check_draws_a_card(card):
    duel = Duel(hand=[card], deck=[YETI, YETI])
    duel.play(card)
    assert (duel.me.hand, duel.me.deck, duel.enemy.hand) == ([YETI], [YETI], [])


def test_abusive_sergeant_lends_two_attack_for_the_turn():
    check_lends_two_attack("Abusive Sergeant")


def test_dark_iron_dwarf_lends_two_attack_for_the_turn():
    check_lends_two_attack("Dark Iron Dwarf")


def test_elven_archer_deals_one_whatever_the_spell_damage():
    check_shoots("Elven Archer", 1)


def test_ironforge_rifleman_deals_one_whatever_the_spell_damage():
    check_shoots("Ironforge Rifleman", 1)


def test_stormpike_commando_deals_two_whatever_the_spell_damage():
    check_shoots("Stormpike Commando", 2)


def test_voodoo_doctor_restores_two():
    check_heals("Voodoo Doctor", 2)


def test_earthen_ring_farseer_restores_three():
    check_heals("Earthen Ring Farseer", 3)


def test_ironbeak_owl_silences_a_minion():
    check_silences("Ironbeak Owl")


def test_spellbreaker_silences_a_minion():
    check_silences("Spellbreaker")


def test_youthful_brewmaster_returns_a_friend():
    check_returns_a_friend("Youthful Brewmaster")


def test_ancient_brewmaster_returns_a_friend():
    check_returns_a_friend("Ancient Brewmaster")


def test_murloc_tidehunter_brings_a_scout():
    check_summons_on_its_right("Murloc Tidehunter", "Murloc Scout", (1, 1))


def test_razorfen_hunter_brings_a_boar():
    check_summons_on_its_right("Razorfen Hunter", "Boar", (1, 1))


def test_dragonling_mechanic_brings_a_dragonling():
    check_summons_on_its_right("Dragonling Mechanic", "Mechanical Dragonling", (2, 1))


def test_silver_hand_knight_brings_a_squire():
    check_summons_on_its_right("Silver Hand Knight", "Squire", (2, 2))


def test_novice_engineer_draws_a_card():
    check_draws_a_card("Novice Engineer")


def test_gnomish_inventor_draws_a_card():
    check_draws_a_card("Gnomish Inventor")


def test_azure_drake_draws_a_card():
    check_draws_a_card("Azure Drake")


def test_bloodsail_corsair_wears_the_enemy_weapon_down_until_it_breaks():
    axe = "Fiery War Axe"
    duel = Duel(hand=["Bloodsail Corsair"] * 2, weapon=axe, enemy_weapon=axe)
    duel.play("Bloodsail Corsair")
    assert duel.enemy.weapon.stats == (3, 1)
    duel.play("Bloodsail Corsair")
    assert (duel.me.weapon.stats, duel.enemy.weapon) == ((3, 2), None)


def test_hungry_crab_eats_a_murloc_of_either_side():
    duel = Duel(hand=["Hungry Crab"], board=["Murloc Raider"], enemy_board=["Old Murk-Eye", YETI])
    assert duel.targets("Hungry Crab") == {"Murloc Raider", "Old Murk-Eye"}
    duel.play("Hungry Crab", at="Old Murk-Eye")
    assert (duel.find("Hungry Crab").stats, duel.enemy.board) == ((3, 4), [YETI])


def test_hungry_crab_does_not_grow_without_a_meal():
    duel = Duel(hand=["Hungry Crab"], enemy_board=[YETI])
    duel.play("Hungry Crab")
    assert duel.find("Hungry Crab").stats == (1, 2)


def test_acidic_swamp_ooze_destroys_only_the_enemy_weapon():
    duel = Duel(hand=["Acidic Swamp Ooze"], weapon="Fiery War Axe", enemy_weapon="Doomhammer")
    duel.play("Acidic Swamp Ooze")
    assert (duel.me.weapon.name, duel.enemy.weapon) == ("Fiery War Axe", None)


def test_bloodsail_raider_keeps_the_attack_of_my_weapon():
    duel = Duel(hand=["Bloodsail Raider"], weapon=damaged("Arcanite Reaper", 1))
    duel.play("Bloodsail Raider")
    duel.attack("my hero", "enemy hero")
    assert (duel.me.weapon, duel.find("Bloodsail Raider").stats) == (None, (7, 3))


def test_bloodsail_raider_gains_nothing_from_claws_or_the_enemy_weapon():
    duel = Duel(hand=["Claw", "Bloodsail Raider"], enemy_weapon="Arcanite Reaper")
    duel.play("Claw")
    duel.play("Bloodsail Raider")
    assert duel.find("Bloodsail Raider").stats == (2, 3)


def test_captains_parrot_draws_a_pirate_if_there_is_one():
    duel = Duel(hand=["Captain's Parrot"] * 2, deck=["Wisp"] * 9 + ["Dread Corsair"])
    duel.play("Captain's Parrot")
    duel.play("Captain's Parrot")
    assert (duel.me.hand, duel.me.deck) == (["Dread Corsair"], ["Wisp"] * 9)


def test_captains_parrot_causes_no_fatigue():
    duel = Duel(hand=["Captain's Parrot"], deck=[])
    duel.play("Captain's Parrot")
    assert duel.me.health == 30


def test_crazed_alchemist_swaps_attack_and_remaining_health():
    duel = Duel(hand=["Crazed Alchemist"], board=[YETI], enemy_board=[damaged(OGRE, 5)])
    assert duel.targets("Crazed Alchemist") == {YETI, OGRE}
    duel.play("Crazed Alchemist", at=OGRE)
    assert (duel.find(OGRE).stats, duel.find(OGRE).max_health) == ((2, 6), 6)


def test_mad_bomber_splits_three_among_everyone_else():
    hit = set()
    for duel in duels(hand=["Mad Bomber"], board=["Ogre Magi"], enemy_board=["Jungle Panther"]):
        duel.play("Mad Bomber")
        panther = sum(minion.health for minion in duel.enemy.minions)
        lost = [30 - duel.me.health, 30 - duel.enemy.health, 4 - duel.find("Ogre Magi").health]
        lost.append(2 - panther)
        assert (sum(lost), duel.find("Mad Bomber").health) == (3, 2)
        hit |= {index for index, damage in enumerate(lost) if damage}
    assert len(hit) == 4


def test_sunfury_protector_gives_its_neighbours_taunt():
    duel = Duel(hand=["Sunfury Protector"], board=["Wisp", YETI, OGRE])
    duel.play("Sunfury Protector", slot=2)
    assert [minion.taunt for minion in duel.me.minions] == [True, False, True, False]


def test_defender_of_argus_gives_its_neighbours_stats_and_taunt():
    duel = Duel(hand=["Defender of Argus"], board=["Wisp", YETI, OGRE])
    duel.play("Defender of Argus", slot=2)
    assert [minion.stats for minion in duel.me.minions] == [(2, 2), (2, 3), (5, 6), (6, 7)]
    assert [minion.taunt for minion in duel.me.minions] == [True, False, True, False]


def test_ancient_mage_gives_its_neighbours_spell_damage():
    duel = Duel(hand=["Ancient Mage", "Moonfire"], board=["Wisp", "Ogre Magi", OGRE])
    duel.play("Ancient Mage", slot=2)
    assert [minion.spell_damage for minion in duel.me.minions] == [1, 0, 2, 0]
    duel.play("Moonfire", at="enemy hero")
    assert duel.enemy.health == 26


def test_arcane_golem_gives_the_enemy_a_crystal():
    duel = Duel(hand=["Arcane Golem"], crystals=3, enemy_crystals=2)
    duel.play("Arcane Golem")
    assert duel.can_attack("Arcane Golem")
    duel.end_turn()
    assert (duel.me.crystals, duel.enemy.crystals, duel.enemy.mana) == (3, 4, 4)


def test_big_game_hunter_destroys_a_minion_with_seven_attack_as_it_stands():
    duel = Duel(
        hand=["Big Game Hunter"],
        board=["War Golem", "Lord of the Arena"],
        enemy_board=[OGRE, "Raid Leader"],
    )
    assert duel.targets("Big Game Hunter") == {"War Golem", OGRE}
    duel.play("Big Game Hunter", at=OGRE)
    assert duel.enemy.board == ["Raid Leader"]


def test_blood_knight_takes_every_divine_shield():
    duel = Duel(hand=["Blood Knight"], board=["Argent Squire"], enemy_board=["Sunwalker", YETI])
    duel.play("Blood Knight")
    assert duel.find("Blood Knight").stats == (9, 9)
    assert not any(minion.divine_shield for minion in duel.me.minions + duel.enemy.minions)


def test_coldlight_oracle_draws_two_for_each_player():
    duel = Duel(hand=["Coldlight Oracle"], enemy_deck=[YETI] * 3)
    duel.play("Coldlight Oracle")
    assert (duel.me.hand, duel.enemy.hand) == (["Wisp"] * 2, [YETI] * 2)


def test_coldlight_seer_toughens_the_other_murlocs_of_both_sides():
    duel = Duel(
        hand=["Coldlight Seer"], board=["Murloc Raider", "Wisp"], enemy_board=["Bluegill Warrior"]
    )
    duel.play("Coldlight Seer")
    assert [minion.stats for minion in duel.me.minions] == [(2, 3), (1, 1), (2, 3)]
    assert duel.find("Bluegill Warrior").stats == (2, 3)


def test_injured_blademaster_arrives_damaged():
    duel = Duel(hand=["Injured Blademaster"])
    duel.play("Injured Blademaster")
    blademaster = duel.find("Injured Blademaster")
    assert (blademaster.stats, blademaster.max_health) == ((4, 3), 7)


def test_mind_control_tech_takes_any_one_of_four():
    minions, taken = ["Wisp", YETI, "Faerie Dragon", "Jungle Panther"], set()
    for duel in duels(hand=["Mind Control Tech"], enemy_board=minions):
        duel.play("Mind Control Tech")
        _, stolen = duel.me.board
        assert duel.enemy.board == [minion for minion in minions if minion != stolen]
        taken.add(stolen)
    assert taken == set(minions)


def test_mind_control_tech_leaves_three_alone():
    duel = Duel(hand=["Mind Control Tech"], board=[YETI] * 4, enemy_board=["Wisp"] * 3)
    duel.play("Mind Control Tech")
    assert duel.enemy.board == ["Wisp"] * 3


def test_shattered_sun_cleric_buffs_a_friend_for_good():
    duel = Duel(hand=["Shattered Sun Cleric"], board=[YETI], enemy_board=[OGRE])
    assert duel.targets("Shattered Sun Cleric") == {YETI}
    duel.play("Shattered Sun Cleric", at=YETI)
    duel.end_turn()
    assert duel.find(YETI).stats == (5, 6)


def test_twilight_drake_counts_the_cards_left_in_my_hand():
    duel = Duel(hand=["Twilight Drake", "Wisp", "Wisp", "Wisp"], enemy_hand=["Wisp"])
    duel.play("Twilight Drake")
    duel.play("Wisp")
    assert duel.find("Twilight Drake").stats == (4, 4)


def test_darkscale_healer_restores_two_to_each_friend():
    duel = Duel(
        hand=["Darkscale Healer"],
        health=20,
        board=[damaged(YETI, 3)],
        enemy_health=20,
        enemy_board=[damaged(OGRE, 3)],
    )
    duel.play("Darkscale Healer")
    assert (duel.me.health, duel.find(YETI).health) == (22, 4)
    assert (duel.enemy.health, duel.find(OGRE).health) == (20, 4)


def test_faceless_manipulator_copies_buffs_and_damage_but_no_battlecry():
    duel = Duel(
        hand=["Blessing of Kings", "Faceless Manipulator"],
        board=[YETI],
        enemy_board=[damaged("Nightblade", 1)],
    )
    duel.play("Blessing of Kings", at="Nightblade")
    assert duel.targets("Faceless Manipulator") == {YETI, "Nightblade"}
    duel.play("Faceless Manipulator", at="Nightblade")
    copy = duel.find("my Nightblade")
    assert (copy.stats, copy.max_health, duel.enemy.health) == ((8, 7), 8, 30)


def test_frostwolf_warlord_grows_with_each_other_friend():
    duel = Duel(hand=["Frostwolf Warlord"], board=["Wisp"] * 2, enemy_board=[YETI])
    duel.play("Frostwolf Warlord")
    assert duel.find("Frostwolf Warlord").stats == (6, 6)


def test_nightblade_hits_the_enemy_hero():
    duel = Duel(hand=["Nightblade"])
    duel.play("Nightblade")
    assert (duel.me.health, duel.enemy.health) == (30, 27)


def test_stampeding_kodo_destroys_one_weak_enemy():
    minions, destroyed = ["Doomsayer", "Worgen Infiltrator", "Bloodfen Raptor"], set()
    for duel in duels(hand=["Stampeding Kodo"], board=["Wisp"], enemy_board=minions):
        duel.play("Stampeding Kodo")
        assert (len(duel.me.board), len(duel.enemy.board)) == (2, 2)
        destroyed |= set(minions) - set(duel.enemy.board)
    assert destroyed == {"Doomsayer", "Worgen Infiltrator"}


def test_frost_elemental_freezes_a_character_but_not_what_it_fights():
    duel = Duel(hand=["Frost Elemental"], enemy_board=[OGRE])
    assert duel.targets("Frost Elemental") == HEROES | {OGRE}
    duel.play("Frost Elemental", at="enemy hero")
    assert duel.enemy.hero.frozen
    duel.end_turn()
    duel.attack(OGRE, "Frost Elemental")
    assert not duel.find(OGRE).frozen


def test_priestess_of_elune_restores_four_to_my_hero():
    duel = Duel(hand=["Priestess of Elune"], health=20, enemy_health=20)
    duel.play("Priestess of Elune")
    assert (duel.me.health, duel.enemy.health) == (24, 20)
