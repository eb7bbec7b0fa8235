from tests.games.hearthstone.duel import Duel, damaged

YETI, OGRE, RAPTOR = "Chillwind Yeti", "Boulderfist Ogre", "Bloodfen Raptor"
KOBOLD = "Kobold Geomancer"  # Spell Damage +1


def test_backstab_hits_only_an_undamaged_minion():
    duel = Duel(hand=["Backstab"], board=[KOBOLD], enemy_board=[YETI, damaged(OGRE, 1)])
    assert duel.targets("Backstab") == {KOBOLD, YETI}
    duel.play("Backstab", at=YETI)
    assert duel.find(YETI).health == 2


def test_preparation_makes_only_the_next_spell_cheaper():
    duel = Duel(hand=["Preparation", "Sprint", "Shiv", YETI])
    duel.play("Preparation")
    assert [card.cost for card in duel.me.cards] == [4, 0, 4]
    duel.play(YETI)
    duel.play("Sprint")
    assert (duel.me.mana, duel.cost("Shiv")) == (2, 2)


def test_preparation_is_spent_on_a_second_one_and_ends_with_the_turn():
    duel = Duel(hand=["Preparation", "Preparation", "Sprint"])
    duel.play("Preparation")
    duel.play("Preparation")
    assert duel.cost("Sprint") == 4
    duel.end_turn(2)
    assert duel.cost("Sprint") == 7


def test_shadowstep_returns_a_friend_cheaper_for_one_play():
    duel = Duel(hand=["Shadowstep"] * 2, board=[damaged(YETI, 3)], enemy_board=[OGRE])
    assert duel.targets("Shadowstep") == {YETI}
    duel.play("Shadowstep", at=YETI)
    duel.play(YETI)
    assert (duel.me.mana, duel.find(YETI).health) == (8, 5)
    duel.play("Shadowstep", at=YETI)
    assert duel.cost(YETI) == 2


def test_shadowstep_leaves_no_discount_for_a_later_return():
    duel = Duel(hand=["Shadowstep", "Vanish"], board=[YETI])
    duel.play("Shadowstep", at=YETI)
    duel.play(YETI)
    duel.play("Vanish")
    assert duel.cost(YETI) == 4


def test_cold_blood_gives_two_attack_or_four_as_a_combo():
    duel = Duel(hand=["Cold Blood"] * 2, board=[YETI], enemy_board=[OGRE])
    duel.play("Cold Blood", at=YETI)
    duel.play("Cold Blood", at=OGRE)
    duel.end_turn()
    assert (duel.find(YETI).attack, duel.find(OGRE).attack) == (6, 10)


def test_conceal_hides_my_minions_until_my_next_turn():
    duel = Duel(hand=["Conceal"], board=[YETI], enemy_board=[OGRE])
    duel.play("Conceal")
    duel.end_turn()
    assert (duel.find(YETI).stealth, duel.find(OGRE).stealth) == (True, False)
    duel.end_turn()
    assert not duel.find(YETI).stealth


def test_conceal_leaves_a_minion_its_own_stealth():
    duel = Duel(hand=["Conceal"], board=["Jungle Panther"])
    duel.play("Conceal")
    duel.end_turn(2)
    assert duel.find("Jungle Panther").stealth


def test_conceal_is_broken_by_attacking():
    duel = Duel(hand=["Conceal"], board=[YETI])
    duel.play("Conceal")
    duel.attack(YETI, "enemy hero")
    assert not duel.find(YETI).stealth


def test_deadly_poison_needs_a_weapon_and_sharpens_it():
    duel = Duel(hero="rogue", hand=["Deadly Poison"], enemy_weapon="Fiery War Axe")
    assert not duel.can_play("Deadly Poison")
    duel.power()
    duel.play("Deadly Poison")
    assert (duel.me.weapon.stats, duel.me.hero.attack) == ((3, 2), 3)


def test_sinister_strike_hits_the_enemy_hero():
    duel = Duel(hand=["Sinister Strike"], board=[KOBOLD])
    duel.play("Sinister Strike")
    assert duel.enemy.health == 26


def test_betrayal_turns_an_enemy_on_its_neighbours_without_spell_damage():
    duel = Duel(hand=["Betrayal"], board=[KOBOLD], enemy_board=[OGRE, YETI, OGRE, OGRE])
    assert duel.targets("Betrayal") == {OGRE, YETI}
    duel.play("Betrayal", at=YETI)
    assert [minion.health for minion in duel.enemy.minions] == [3, 5, 3, 7]


def test_betrayal_strikes_both_neighbours_with_the_same_attack():
    duel = Duel(hand=["Betrayal"], enemy_board=[OGRE, "Frothing Berserker", OGRE])
    duel.play("Betrayal", at="Frothing Berserker")
    assert [minion.stats for minion in duel.enemy.minions] == [(6, 5), (4, 4), (6, 5)]


def test_blade_flurry_spends_my_weapon_on_all_enemies():
    duel = Duel(
        hand=["Blade Flurry"] * 2, weapon="Assassin's Blade", board=[KOBOLD], enemy_board=[YETI]
    )
    duel.play("Blade Flurry")
    assert [duel.find(name).health for name in (YETI, "enemy hero", KOBOLD)] == [1, 26, 2]
    assert (duel.me.weapon, duel.can_play("Blade Flurry")) == (None, False)


def test_blade_flurry_counts_the_weapons_buffs_but_not_the_heros():
    duel = Duel(hand=["Deadly Poison", "Claw", "Blade Flurry"], weapon="Assassin's Blade")
    for card in "Deadly Poison", "Claw", "Blade Flurry":
        duel.play(card)
    assert duel.enemy.health == 25


def test_defias_ringleader_brings_a_bandit_as_a_combo():
    duel = Duel(hand=["Defias Ringleader"] * 2)
    duel.play("Defias Ringleader")
    duel.play("Defias Ringleader", slot=1)
    assert duel.me.board == ["Defias Ringleader", "Defias Bandit", "Defias Ringleader"]
    assert duel.find("Defias Bandit").stats == (2, 1)


def test_eviscerate_deals_four_after_a_card_but_not_after_a_power():
    duel = Duel(hero="rogue", hand=["Eviscerate"] * 2, board=[KOBOLD])
    duel.power()
    duel.play("Eviscerate", at="enemy hero")
    assert duel.enemy.health == 27
    duel.play("Eviscerate", at="enemy hero")
    assert duel.enemy.health == 22


def test_patient_assassin_hides_and_destroys_the_minion_it_damages():
    duel = Duel(board=["Patient Assassin"] * 3, enemy_board=[OGRE, "Argent Squire"])
    assert duel.find("Patient Assassin #1").stealth
    duel.attack("Patient Assassin #3", "enemy hero")
    duel.attack("Patient Assassin #2", "Argent Squire")
    duel.attack("Patient Assassin #1", OGRE)
    assert (duel.enemy.board, duel.enemy.health) == (["Argent Squire"], 29)


def test_sap_returns_an_enemy_minion_without_its_buffs():
    duel = Duel(hand=["Sap"], board=[YETI], enemy_board=[{"card": OGRE, "attack": 9}])
    assert duel.targets("Sap") == {OGRE}
    duel.play("Sap", at=OGRE)
    assert (duel.enemy.board, [card.stats for card in duel.enemy.cards]) == ([], [(6, 7)])


def test_sap_into_a_full_hand_kills():
    duel = Duel(hand=["Sap"], enemy_board=["Harvest Golem"], enemy_hand=["Wisp"] * 10)
    duel.play("Sap", at="Harvest Golem")
    assert (duel.enemy.board, duel.enemy.hand) == (["Damaged Golem"], ["Wisp"] * 10)


def test_shiv_deals_one_and_draws():
    duel = Duel(hand=["Shiv"], board=[KOBOLD])
    duel.play("Shiv", at="enemy hero")
    assert (duel.enemy.health, duel.me.hand) == (28, ["Wisp"])


def test_edwin_vancleef_grows_for_each_earlier_card_of_this_turn():
    duel = Duel(hand=["Edwin VanCleef"] * 2 + ["Sinister Strike"] * 2)
    duel.play("Sinister Strike")
    duel.end_turn(2)
    for card in "Edwin VanCleef", "Sinister Strike", "Edwin VanCleef":
        duel.play(card)
    assert [edwin.stats for edwin in duel.me.minions] == [(2, 2), (6, 6)]


def test_fan_of_knives_hits_enemy_minions_and_draws():
    duel = Duel(hand=["Fan of Knives"], board=[KOBOLD], enemy_board=[YETI, OGRE])
    duel.play("Fan of Knives")
    assert [duel.find(name).health for name in (YETI, OGRE, KOBOLD, "enemy hero")] == [3, 5, 2, 30]
    assert duel.me.hand == ["Wisp"]


def test_headcrack_alone_is_spent():
    duel = Duel(hand=["Headcrack"], board=[KOBOLD])
    duel.play("Headcrack")
    duel.end_turn(2)
    assert (duel.enemy.health, duel.me.hand) == (27, ["Wisp"])


def test_headcrack_as_a_combo_comes_back_once_for_next_turn():
    duel = Duel(hand=["Wisp", "Headcrack"])
    duel.play("Wisp")
    duel.play("Headcrack")
    assert (duel.enemy.health, duel.me.hand) == (28, [])
    for _ in range(2):
        duel.end_turn(2)
        assert duel.me.hand.count("Headcrack") == 1


def test_perditions_blade_deals_one_or_two_as_a_combo():
    duel = Duel(hand=["Perdition's Blade"] * 2, board=[KOBOLD], enemy_board=["Faerie Dragon"])
    assert duel.targets("Perdition's Blade") == {"my hero", "enemy hero", KOBOLD, "Faerie Dragon"}
    duel.play("Perdition's Blade", at="enemy hero")
    assert duel.enemy.health == 29
    duel.play("Perdition's Blade", at="enemy hero")
    assert (duel.enemy.health, duel.me.weapon.stats) == (27, (2, 2))


def test_si7_agent_aims_only_as_a_combo():
    duel = Duel(hand=["SI:7 Agent"] * 2, board=[KOBOLD])
    assert duel.targets("SI:7 Agent") == set()
    duel.play("SI:7 Agent")
    duel.play("SI:7 Agent", at="enemy hero")
    assert duel.enemy.health == 28


def test_master_of_disguise_gives_a_friend_lasting_stealth():
    duel = Duel(hand=["Master of Disguise"], board=[YETI], enemy_board=[OGRE])
    assert duel.targets("Master of Disguise") == {YETI}
    duel.play("Master of Disguise", at=YETI)
    duel.end_turn(4)
    assert duel.find(YETI).stealth


def test_master_of_disguise_outlasts_conceal():
    duel = Duel(hand=["Conceal", "Master of Disguise"], board=[YETI])
    duel.play("Conceal")
    duel.play("Master of Disguise", at=YETI)
    duel.end_turn(2)
    assert duel.find(YETI).stealth


def test_assassinate_destroys_an_enemy_minion():
    duel = Duel(hand=["Assassinate"], board=[YETI], enemy_board=["Sunwalker"])
    assert duel.targets("Assassinate") == {"Sunwalker"}
    duel.play("Assassinate", at="Sunwalker")
    assert duel.enemy.board == []


def test_kidnapper_returns_any_minion_as_a_combo():
    duel = Duel(hand=["Kidnapper", "Wisp"], enemy_board=[OGRE])
    assert (duel.can_play("Kidnapper"), duel.targets("Kidnapper")) == (True, set())
    duel.play("Wisp")
    assert duel.targets("Kidnapper") == {"Wisp", OGRE}
    duel.play("Kidnapper", at=OGRE)
    assert (duel.enemy.board, duel.enemy.hand) == ([], [OGRE])


def test_vanish_returns_every_minion():
    duel = Duel(hand=["Vanish"], board=[YETI], enemy_board=["Harvest Golem", "Jungle Panther"])
    duel.play("Vanish")
    assert (duel.me.board, duel.enemy.board) == ([], [])
    assert (duel.me.hand, duel.enemy.hand) == ([YETI], ["Harvest Golem", "Jungle Panther"])


def test_vanish_destroys_the_newest_when_a_hand_fills():
    duel = Duel(hand=["Vanish"], enemy_board=[YETI, OGRE], enemy_hand=["Wisp"] * 9)
    duel.play("Vanish")
    assert (duel.enemy.board, duel.enemy.hand[9:]) == ([], [YETI])


def test_sprint_draws_four():
    duel = Duel(hand=["Sprint"])
    duel.play("Sprint")
    assert duel.me.hand == ["Wisp"] * 4
