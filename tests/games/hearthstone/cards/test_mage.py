from tests.games.hearthstone.duel import Duel, duels

YETI, OGRE, RAPTOR = "Chillwind Yeti", "Boulderfist Ogre", "Bloodfen Raptor"
KOBOLD = "Kobold Geomancer"  # Spell Damage +1


def test_arcane_missiles_fires_one_more_for_each_spell_damage():
    splits = set()
    for duel in duels(60, hand=["Arcane Missiles"], board=[KOBOLD], enemy_board=[OGRE]):
        duel.play("Arcane Missiles")
        splits.add((30 - duel.enemy.health, 7 - duel.find(OGRE).health))
    assert {(1, 3), (2, 2), (3, 1)} <= splits
    assert {sum(split) for split in splits} == {4}


def test_arcane_missiles_wastes_none_on_the_dying():
    for duel in duels(hand=["Arcane Missiles"], enemy_board=["Wisp"]):
        duel.play("Arcane Missiles")
        assert duel.enemy.health == (27 if duel.enemy.board else 28)


def test_ice_lance_freezes_and_then_shatters():
    duel = Duel(hand=["Ice Lance"] * 2, board=[KOBOLD])
    duel.play("Ice Lance", at="enemy hero")
    assert (duel.enemy.health, duel.enemy.hero.frozen) == (30, True)
    duel.play("Ice Lance", at="enemy hero")
    assert (duel.enemy.health, duel.enemy.hero.frozen) == (25, True)


def test_mana_wyrm_grows_with_my_spells_only():
    duel = Duel(hand=["Ice Block", "Wisp"], board=["Mana Wyrm"], enemy_board=["Mana Wyrm"])
    duel.play("Ice Block")
    duel.play("Wisp")
    assert (duel.find("my Mana Wyrm").stats, duel.find("enemy Mana Wyrm").stats) == ((2, 3), (1, 3))


def test_mirror_image_summons_two_with_taunt():
    duel = Duel(hand=["Mirror Image"])
    duel.play("Mirror Image")
    assert [(image.stats, image.taunt) for image in duel.me.minions] == [((0, 2), True)] * 2


def test_mirror_image_needs_room_for_one():
    duel = Duel(hand=["Mirror Image"] * 2, board=["Wisp"] * 6)
    duel.play("Mirror Image")
    assert (len(duel.me.board), duel.can_play("Mirror Image")) == (7, False)


def test_arcane_explosion_hits_enemy_minions_only():
    duel = Duel(hand=["Arcane Explosion"], board=[KOBOLD], enemy_board=[YETI, OGRE])
    duel.play("Arcane Explosion")
    assert [duel.find(name).health for name in (YETI, OGRE, KOBOLD, "enemy hero")] == [3, 5, 2, 30]


def test_frostbolt_freezes_what_survives():
    duel = Duel(hand=["Frostbolt"], enemy_board=[YETI])
    duel.play("Frostbolt", at=YETI)
    yeti = duel.find(YETI)
    assert (yeti.health, yeti.frozen) == (2, True)


def test_frostbolt_costs_a_hero_one_attack():
    duel = Duel(hand=["Frostbolt"], board=[KOBOLD], enemy_weapon="Fiery War Axe")
    duel.play("Frostbolt", at="enemy hero")
    duel.end_turn()
    assert (duel.enemy.health, duel.can_attack("enemy hero")) == (26, False)
    duel.end_turn(2)
    assert duel.can_attack("enemy hero")


def test_sorcerers_apprentice_makes_my_spells_cheaper_down_to_nothing():
    duel = Duel(
        hand=["Fireball", "Ice Lance", YETI],
        board=["Sorcerer's Apprentice"] * 2,
        enemy_hand=["Fireball"],
    )
    assert [card.cost for card in duel.me.cards + duel.enemy.cards] == [2, 0, 4, 4]


def test_arcane_intellect_draws_two():
    duel = Duel(hand=["Arcane Intellect"])
    duel.play("Arcane Intellect")
    assert duel.me.hand == ["Wisp"] * 2


def test_arcane_intellect_from_a_full_hand_burns_the_second():
    duel = Duel(hand=["Arcane Intellect"] + [YETI] * 9)
    duel.play("Arcane Intellect")
    assert (duel.me.hand, len(duel.me.deck)) == ([YETI] * 9 + ["Wisp"], 8)


def test_counterspell_stops_a_spell_but_not_a_power_or_a_minion():
    duel = Duel(hand=["Fireball", "Wisp"], enemy_secrets=["Counterspell"])
    duel.power(at="enemy hero")
    duel.play("Wisp")
    duel.play("Fireball", at="enemy hero")
    assert (duel.enemy.health, duel.enemy.secrets, duel.me.mana) == (29, [], 4)


def test_counterspell_stops_a_secret():
    duel = Duel(hand=["Ice Block"], enemy_secrets=["Counterspell"])
    duel.play("Ice Block")
    assert (duel.me.secrets, duel.enemy.secrets) == ([], [])


def test_frost_nova_freezes_enemy_minions_only():
    duel = Duel(hand=["Frost Nova"], board=[YETI], enemy_board=[OGRE, RAPTOR])
    duel.play("Frost Nova")
    frozen = [duel.find(name).frozen for name in (OGRE, RAPTOR, YETI, "enemy hero")]
    assert frozen == [True, True, False, False]


def test_ice_barrier_gives_armor_before_an_attack_on_the_hero_lands():
    duel = Duel(board=[YETI, OGRE], enemy_board=["Wisp"], enemy_secrets=["Ice Barrier"])
    duel.power(at="enemy hero")
    duel.attack(YETI, "Wisp")
    assert duel.enemy.secrets == ["Ice Barrier"]
    duel.attack(OGRE, "enemy hero")
    assert (duel.enemy.health, duel.enemy.armor) == (29, 2)


def test_ice_block_prevents_fatal_damage_and_protects_for_the_turn():
    duel = Duel(hand=["Fireball", "Hellfire"], enemy_health=4, enemy_secrets=["Ice Block"])
    duel.power(at="enemy hero")
    assert duel.enemy.secrets == ["Ice Block"]
    duel.play("Fireball", at="enemy hero")
    duel.play("Hellfire")
    assert (duel.enemy.health, duel.enemy.hero.immune) == (3, True)
    duel.end_turn()
    assert not duel.enemy.hero.immune


def test_ice_block_counts_armor():
    duel = Duel(board=[YETI, OGRE], enemy_health=1, enemy_armor=9, enemy_secrets=["Ice Block"])
    duel.attack(YETI, "enemy hero")
    assert duel.enemy.secrets == ["Ice Block"]
    duel.attack(OGRE, "enemy hero")
    assert (duel.enemy.health, duel.enemy.armor, duel.enemy.secrets) == (1, 5, [])


def test_ice_block_is_no_help_on_my_own_turn():
    duel = Duel(health=1, secrets=["Ice Block"])
    duel.power(at="my hero")
    assert duel.me.health == 0


def test_kirin_tor_mage_makes_one_secret_free():
    duel = Duel(hand=["Kirin Tor Mage", "Ice Block", "Vaporize", "Frostbolt"])
    duel.play("Kirin Tor Mage")
    assert [card.cost for card in duel.me.cards] == [0, 0, 2]
    duel.play("Frostbolt", at="Kirin Tor Mage")
    duel.play("Ice Block")
    assert (duel.me.mana, duel.cost("Vaporize")) == (5, 3)


def test_kirin_tor_mage_helps_only_this_turn():
    duel = Duel(hand=["Kirin Tor Mage", "Ice Block"])
    duel.play("Kirin Tor Mage")
    duel.end_turn(2)
    assert duel.cost("Ice Block") == 3


def test_mirror_entity_copies_the_minion_played():
    duel = Duel(hand=["Twilight Drake", "Wisp"], enemy_secrets=["Mirror Entity"])
    duel.play("Twilight Drake")
    assert duel.find("enemy Twilight Drake").stats == (4, 2)
    assert duel.enemy.secrets == []


def test_mirror_entity_copies_jaraxxus_as_a_minion():
    duel = Duel(hand=["Lord Jaraxxus"], enemy_secrets=["Mirror Entity"])
    duel.play("Lord Jaraxxus")
    assert (duel.me.hero.name, duel.enemy.health) == ("Lord Jaraxxus", 30)
    assert duel.find("enemy Lord Jaraxxus").stats == (3, 15)


def test_mirror_entity_waits_for_room():
    duel = Duel(hand=[YETI], enemy_board=["Wisp"] * 7, enemy_secrets=["Mirror Entity"])
    duel.play(YETI)
    assert duel.enemy.secrets == ["Mirror Entity"]


def test_spellbender_takes_a_spell_meant_for_any_minion():
    duel = Duel(
        hand=["Frostbolt", "Blessing of Kings"], board=[YETI], enemy_secrets=["Spellbender"]
    )
    duel.power(at=YETI)
    duel.play("Frostbolt", at="enemy hero")
    duel.play("Blessing of Kings", at=YETI)
    assert (duel.find(YETI).stats, duel.find("enemy Spellbender").stats) == ((4, 4), (5, 7))


def test_spellbender_waits_for_room():
    duel = Duel(hand=["Fireball"], enemy_board=["Wisp"] * 7, enemy_secrets=["Spellbender"])
    duel.play("Fireball", at="Wisp #1")
    assert (duel.enemy.board, duel.enemy.secrets) == (["Wisp"] * 6, ["Spellbender"])


def test_vaporize_destroys_only_a_minion_that_attacks_the_hero():
    duel = Duel(
        weapon="Fiery War Axe", board=[YETI, OGRE], enemy_board=["Wisp"], enemy_secrets=["Vaporize"]
    )
    duel.attack("my hero", "enemy hero")
    duel.attack(YETI, "Wisp")
    duel.attack(OGRE, "enemy hero")
    assert (duel.me.board, duel.enemy.health) == ([YETI], 27)


def test_cone_of_cold_hits_and_freezes_three_in_a_row():
    duel = Duel(hand=["Cone of Cold"], board=[KOBOLD], enemy_board=[YETI] * 4)
    assert duel.targets("Cone of Cold") == {KOBOLD, YETI}
    duel.play("Cone of Cold", at=f"{YETI} #2")
    assert [(yeti.health, yeti.frozen) for yeti in duel.enemy.minions] == [(3, True)] * 3 + [
        (5, False)
    ]


def test_ethereal_arcanist_grows_on_my_turns_while_i_have_a_secret():
    duel = Duel(hand=["Ice Block"], board=["Ethereal Arcanist"], enemy_secrets=["Vaporize"])
    duel.end_turn(2)
    assert duel.find("Ethereal Arcanist").stats == (3, 3)
    duel.play("Ice Block")
    duel.end_turn(2)
    assert duel.find("Ethereal Arcanist").stats == (5, 5)


def test_fireball_deals_six_plus_spell_damage_to_what_it_can_see():
    duel = Duel(hand=["Fireball"], board=[KOBOLD], enemy_board=["Faerie Dragon", "Jungle Panther"])
    assert duel.targets("Fireball") == {"my hero", "enemy hero", KOBOLD}
    duel.play("Fireball", at="enemy hero")
    assert duel.enemy.health == 23


def test_polymorph_leaves_a_sheep_and_no_deathrattle():
    duel = Duel(hand=["Polymorph"], board=[YETI], enemy_board=["Cairne Bloodhoof", OGRE])
    assert duel.targets("Polymorph") == {YETI, "Cairne Bloodhoof", OGRE}
    duel.play("Polymorph", at="Cairne Bloodhoof")
    assert (duel.enemy.board, duel.find("Sheep").stats) == (["Sheep", OGRE], (1, 1))


def test_water_elemental_freezes_what_it_damages_attacking_or_defending():
    duel = Duel(board=["Water Elemental", YETI, "Argent Squire"], enemy_board=["Water Elemental"])
    duel.attack("my Water Elemental", "enemy hero")
    duel.attack("Argent Squire", "enemy Water Elemental")
    duel.attack(YETI, "enemy Water Elemental")
    frozen = [duel.find(name).frozen for name in ("enemy hero", YETI, "Argent Squire")]
    assert frozen == [True, True, False]


def test_water_elemental_freezes_through_armor():
    duel = Duel(board=["Water Elemental"], enemy_armor=5)
    duel.attack("Water Elemental", "enemy hero")
    assert duel.enemy.hero.frozen


def test_blizzard_hits_and_freezes_enemy_minions():
    duel = Duel(hand=["Blizzard"], board=[KOBOLD], enemy_board=[YETI, "Sunwalker"])
    duel.play("Blizzard")
    seen = [duel.find(name) for name in (YETI, "Sunwalker", KOBOLD, "enemy hero")]
    assert [(one.health, one.frozen) for one in seen] == [
        (2, True),
        (5, True),
        (2, False),
        (30, False),
    ]


def test_archmage_antonidas_gives_a_fireball_for_each_of_my_spells():
    duel = Duel(hand=["Fireball"], board=["Archmage Antonidas"], enemy_board=["Archmage Antonidas"])
    duel.play("Fireball", at="enemy hero")
    duel.play("Fireball", at="enemy hero")
    assert (duel.me.hand, duel.enemy.hand, duel.enemy.health) == (["Fireball"], [], 18)


def test_flamestrike_hits_enemy_minions_only():
    duel = Duel(hand=["Flamestrike"], board=[KOBOLD], enemy_board=[YETI, OGRE])
    duel.play("Flamestrike")
    assert [minion.health for minion in duel.enemy.minions] == [2]
    assert (duel.me.board, duel.enemy.health) == ([KOBOLD], 30)


def test_pyroblast_deals_ten_plus_spell_damage():
    duel = Duel(hand=["Pyroblast"], board=[KOBOLD])
    duel.play("Pyroblast", at="enemy hero")
    assert duel.enemy.health == 19
