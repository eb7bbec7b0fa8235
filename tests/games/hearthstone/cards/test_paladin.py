from tests.games.hearthstone.duel import Duel, damaged, duels

YETI, OGRE, RAPTOR = "Chillwind Yeti", "Boulderfist Ogre", "Bloodfen Raptor"
KOBOLD = "Kobold Geomancer"  # Spell Damage +1


def test_blessing_of_might_gives_lasting_attack():
    duel = Duel(hand=["Blessing of Might"], board=[YETI], enemy_board=[OGRE])
    assert duel.targets("Blessing of Might") == {YETI, OGRE}
    duel.play("Blessing of Might", at=YETI)
    duel.end_turn()
    assert duel.find(YETI).stats == (7, 5)


def test_blessing_of_wisdom_draws_for_the_caster_when_an_enemy_attacks():
    duel = Duel(hand=["Blessing of Wisdom"], board=[YETI], enemy_board=[OGRE])
    duel.play("Blessing of Wisdom", at=OGRE)
    duel.attack(YETI, OGRE)
    assert duel.me.hand == []
    duel.end_turn()
    duel.attack(OGRE, "my hero")
    assert (duel.me.hand, duel.enemy.hand) == (["Wisp"], ["Wisp"])


def test_blessing_of_wisdom_draws_for_every_attack():
    duel = Duel(hand=["Blessing of Wisdom"], board=["Young Dragonhawk"])
    duel.play("Blessing of Wisdom", at="Young Dragonhawk")
    duel.attack("Young Dragonhawk", "enemy hero")
    duel.attack("Young Dragonhawk", "enemy hero")
    assert duel.me.hand == ["Wisp"] * 2


def test_eye_for_an_eye_returns_damage_to_the_hero_once():
    duel = Duel(board=[YETI, OGRE], enemy_board=["Wisp"], enemy_secrets=["Eye for an Eye"])
    duel.power(at="Wisp")
    duel.attack(OGRE, "enemy hero")
    duel.attack(YETI, "enemy hero")
    assert (duel.me.health, duel.enemy.health) == (24, 20)


def test_eye_for_an_eye_adds_spell_damage():
    duel = Duel(board=[YETI], enemy_board=[KOBOLD], enemy_secrets=["Eye for an Eye"])
    duel.attack(YETI, "enemy hero")
    assert duel.me.health == 25


def test_hand_of_protection_gives_divine_shield():
    duel = Duel(hand=["Hand of Protection"], board=["Wisp"], enemy_board=[OGRE])
    assert duel.targets("Hand of Protection") == {"Wisp", OGRE}
    duel.play("Hand of Protection", at="Wisp")
    duel.attack("Wisp", OGRE)
    assert (duel.find("Wisp").health, duel.find("Wisp").divine_shield) == (1, False)


def test_humility_sets_attack_to_one():
    duel = Duel(hand=["Humility"], board=[YETI], enemy_board=[OGRE])
    assert duel.targets("Humility") == {YETI, OGRE}
    duel.play("Humility", at=OGRE)
    assert duel.find(OGRE).stats == (1, 7)


def test_noble_sacrifice_takes_any_attack_on_a_defender():
    for attacker, defender, health in (YETI, "enemy hero", 3), ("my hero", "Wisp", 28):
        duel = Duel(
            weapon="Fiery War Axe",
            board=[YETI],
            enemy_board=["Wisp"],
            enemy_secrets=["Noble Sacrifice"],
        )
        duel.attack(attacker, defender)
        assert (duel.find(attacker).health, duel.enemy.health, duel.enemy.board) == (
            health,
            30,
            ["Wisp"],
        )


def test_noble_sacrifice_waits_for_room():
    duel = Duel(board=[YETI], enemy_board=["Wisp"] * 7, enemy_secrets=["Noble Sacrifice"])
    duel.attack(YETI, "enemy hero")
    assert (duel.enemy.health, duel.enemy.secrets) == (26, ["Noble Sacrifice"])


def test_redemption_brings_back_a_fresh_minion_at_one_health():
    walker = {"card": "Sunwalker", "attack": 9, "keywords": []}
    duel = Duel(
        hand=["Fireball"], board=["Wisp"], enemy_board=[walker], enemy_secrets=["Redemption"]
    )
    duel.power(at="Wisp")
    duel.play("Fireball", at="Sunwalker")
    back = duel.find("enemy Sunwalker")
    assert (back.stats, back.max_health, back.divine_shield) == ((4, 1), 5, True)


def test_redemption_saves_only_the_oldest_of_those_who_die_together():
    duel = Duel(hand=["Flamestrike"], enemy_board=[RAPTOR, "Wisp"], enemy_secrets=["Redemption"])
    duel.play("Flamestrike")
    assert duel.enemy.board == [RAPTOR]


def test_redemption_follows_a_deathrattle():
    duel = Duel(hand=["Fireball"], enemy_board=["Harvest Golem"], enemy_secrets=["Redemption"])
    duel.play("Fireball", at="Harvest Golem")
    assert sorted(duel.enemy.board) == ["Damaged Golem", "Harvest Golem"]


def test_repentance_humbles_a_minion_after_its_battlecry():
    duel = Duel(hand=["Twilight Drake", YETI, "Wisp"], enemy_secrets=["Repentance"])
    duel.play("Twilight Drake")
    duel.play(YETI)
    assert [(minion.health, minion.max_health) for minion in duel.me.minions] == [(1, 1), (5, 5)]


def test_argent_protector_shields_a_friendly_minion():
    duel = Duel(hand=["Argent Protector"], board=[YETI], enemy_board=[OGRE])
    assert duel.targets("Argent Protector") == {YETI}
    duel.play("Argent Protector", at=YETI)
    assert [minion.divine_shield for minion in duel.me.minions] == [True, False]


def test_equality_sets_every_minions_health_to_one():
    duel = Duel(hand=["Equality"], board=[YETI], enemy_board=[damaged(OGRE, 3)])
    duel.play("Equality")
    assert (duel.find(YETI).stats, duel.find(OGRE).stats) == ((4, 1), (6, 1))
    assert (duel.find(OGRE).max_health, duel.enemy.health) == (1, 30)


def test_holy_light_restores_six():
    duel = Duel(health=20, hand=["Holy Light"], enemy_board=[YETI])
    assert duel.targets("Holy Light") == {"my hero", "enemy hero", YETI}
    duel.play("Holy Light", at="my hero")
    assert duel.me.health == 26


def test_aldor_peacekeeper_sets_an_enemys_attack_to_one():
    duel = Duel(hand=["Aldor Peacekeeper"], board=[YETI], enemy_board=[OGRE])
    assert duel.targets("Aldor Peacekeeper") == {OGRE}
    duel.play("Aldor Peacekeeper", at=OGRE)
    assert duel.find(OGRE).stats == (1, 7)


def test_divine_favor_draws_up_to_the_enemys_hand():
    for theirs, mine in (0, 2), (2, 2), (6, 6):
        duel = Duel(hand=["Divine Favor", YETI, YETI], enemy_hand=[OGRE] * theirs)
        duel.play("Divine Favor")
        assert len(duel.me.hand) == mine


def test_divine_favor_from_an_empty_deck_tires_once_for_each_card_missing():
    duel = Duel(hand=["Divine Favor"], deck=[], enemy_hand=[OGRE] * 3)
    duel.play("Divine Favor")
    assert duel.me.health == 30 - 1 - 2 - 3


def test_sword_of_justice_spends_itself_on_the_minions_i_summon():
    duel = Duel(hero="paladin", weapon=damaged("Sword of Justice", 3), hand=[YETI, "Wisp"])
    duel.play(YETI)
    assert duel.me.weapon.stats == (1, 1)
    duel.power()
    duel.play("Wisp")
    assert [minion.stats for minion in duel.me.minions] == [(5, 6), (2, 2), (1, 1)]
    assert duel.me.weapon is None


def test_sword_of_justice_with_one_durability_buffs_only_one_of_two():
    duel = Duel(weapon=damaged("Sword of Justice", 4), hand=["Mirror Image"])
    duel.play("Mirror Image")
    assert [minion.stats for minion in duel.me.minions] == [(1, 3), (0, 2)]


def test_sword_of_justice_ignores_enemy_minions():
    duel = Duel(hand=[YETI], enemy_weapon="Sword of Justice")
    duel.play(YETI)
    assert (duel.find(YETI).stats, duel.enemy.weapon.health) == ((4, 5), 5)


def test_blessing_of_kings_gives_four_and_four():
    duel = Duel(hand=["Blessing of Kings"], board=[damaged(YETI, 2)], enemy_board=[OGRE])
    assert duel.targets("Blessing of Kings") == {YETI, OGRE}
    duel.play("Blessing of Kings", at=YETI)
    assert duel.find(YETI).stats == (8, 7)


def test_consecration_hits_all_enemies():
    duel = Duel(hand=["Consecration"], board=[KOBOLD], enemy_board=[YETI])
    duel.play("Consecration")
    assert [duel.find(name).health for name in (YETI, "enemy hero", KOBOLD, "my hero")] == [
        2,
        27,
        2,
        30,
    ]


def test_hammer_of_wrath_deals_three_and_draws():
    duel = Duel(hand=["Hammer of Wrath"], board=[KOBOLD])
    duel.play("Hammer of Wrath", at="enemy hero")
    assert (duel.enemy.health, duel.me.hand) == (26, ["Wisp"])


def test_truesilver_champion_heals_before_the_blow_and_only_for_my_hero():
    duel = Duel(health=3, weapon="Truesilver Champion", board=[OGRE], enemy_board=[YETI])
    duel.attack(OGRE, "enemy hero")
    duel.attack("my hero", YETI)
    assert (duel.me.health, duel.find(YETI).health) == (1, 1)


def test_blessed_champion_doubles_attack_with_its_buffs():
    duel = Duel(hand=["Blessing of Might", "Blessed Champion"], board=[YETI], enemy_board=[OGRE])
    assert duel.targets("Blessed Champion") == {YETI, OGRE}
    duel.play("Blessing of Might", at=YETI)
    duel.play("Blessed Champion", at=YETI)
    assert duel.find(YETI).stats == (14, 5)


def test_holy_wrath_deals_the_cost_of_the_card_drawn():
    duel = Duel(hand=["Holy Wrath"], board=[KOBOLD], deck=[OGRE])
    duel.play("Holy Wrath", at="enemy hero")
    assert (duel.enemy.health, duel.me.hand) == (23, [OGRE])


def test_holy_wrath_of_a_molten_giant_at_full_health_deals_twenty():
    duel = Duel(hand=["Holy Wrath"], deck=["Molten Giant"])
    duel.play("Holy Wrath", at="enemy hero")
    assert duel.enemy.health == 10


def test_holy_wrath_from_an_empty_deck_deals_nothing():
    duel = Duel(hand=["Holy Wrath"], deck=[])
    duel.play("Holy Wrath", at="enemy hero")
    assert (duel.me.health, duel.enemy.health) == (29, 30)


def test_avenging_wrath_splits_eight_plus_spell_damage_among_enemies():
    for duel in duels(hand=["Avenging Wrath"], board=[KOBOLD], enemy_board=["Ysera"]):
        duel.play("Avenging Wrath")
        assert duel.enemy.health + duel.find("Ysera").health == 30 + 12 - 9


def test_guardian_of_kings_heals_my_hero():
    duel = Duel(health=20, hand=["Guardian of Kings"])
    duel.play("Guardian of Kings")
    assert duel.me.health == 26


def test_lay_on_hands_restores_eight_and_draws_three():
    duel = Duel(health=20, hand=["Lay on Hands"], enemy_board=[YETI])
    assert duel.targets("Lay on Hands") == {"my hero", "enemy hero", YETI}
    duel.play("Lay on Hands", at="my hero")
    assert (duel.me.health, duel.me.hand) == (28, ["Wisp"] * 3)


def test_tirion_fordring_leaves_the_ashbringer():
    duel = Duel(
        hand=["Assassinate"], enemy_board=["Tirion Fordring"], enemy_weapon="Light's Justice"
    )
    tirion = duel.find("Tirion Fordring")
    assert (tirion.taunt, tirion.divine_shield) == (True, True)
    duel.play("Assassinate", at="Tirion Fordring")
    assert (duel.enemy.weapon.name, duel.enemy.weapon.stats) == ("Ashbringer", (5, 3))
