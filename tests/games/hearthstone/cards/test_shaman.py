from tests.games.hearthstone.duel import Duel, damaged, duels

YETI, OGRE, RAPTOR = "Chillwind Yeti", "Boulderfist Ogre", "Bloodfen Raptor"
KOBOLD = "Kobold Geomancer"  # Spell Damage +1


def test_ancestral_healing_restores_a_minion_and_gives_taunt():
    duel = Duel(hand=["Ancestral Healing"], board=[damaged(OGRE, 6)], enemy_board=[YETI])
    assert duel.targets("Ancestral Healing") == {OGRE, YETI}
    duel.play("Ancestral Healing", at=OGRE)
    assert (duel.find(OGRE).health, duel.find(OGRE).taunt) == (7, True)


def test_ancestral_healing_kills_under_a_soulpriest():
    duel = Duel(hand=["Ancestral Healing"], board=["Auchenai Soulpriest"], enemy_board=[OGRE])
    duel.play("Ancestral Healing", at=OGRE)
    assert duel.enemy.board == []


def test_totemic_might_gives_only_my_totems_health():
    totem = "Mana Tide Totem"
    duel = Duel(hand=["Totemic Might"], board=[totem, "Searing Totem", YETI], enemy_board=[totem])
    duel.play("Totemic Might")
    assert [minion.health for minion in duel.me.minions + duel.enemy.minions] == [5, 3, 5, 3]


def test_dust_devil_has_windfury_and_locks_two_crystals_for_one_turn():
    duel = Duel(hand=["Dust Devil"])
    duel.play("Dust Devil")
    duel.end_turn(2)
    assert (duel.find("Dust Devil").windfury, duel.me.mana) == (True, 8)
    duel.end_turn(2)
    assert duel.me.mana == 10


def test_earth_shock_silences_before_it_strikes():
    duel = Duel(hand=["Earth Shock"], board=[KOBOLD], enemy_board=["Sunwalker"])
    assert duel.targets("Earth Shock") == {KOBOLD, "Sunwalker"}
    duel.play("Earth Shock", at="Sunwalker")
    assert (duel.find("Sunwalker").health, duel.find("Sunwalker").taunt) == (3, False)


def test_forked_lightning_hits_two_different_enemy_minions():
    outcomes = set()
    for duel in duels(hand=["Forked Lightning"], board=[KOBOLD], enemy_board=[YETI] * 3):
        duel.play("Forked Lightning")
        outcomes.add(tuple(yeti.health for yeti in duel.enemy.minions))
        assert duel.me.overload == 2
    assert outcomes == {(2, 2, 5), (2, 5, 2), (5, 2, 2)}


def test_forked_lightning_needs_two_enemy_minions():
    assert not Duel(hand=["Forked Lightning"], enemy_board=[YETI]).can_play("Forked Lightning")


def test_frost_shock_hits_and_freezes_an_enemy():
    duel = Duel(hand=["Frost Shock"], board=[KOBOLD], enemy_board=[YETI])
    assert duel.targets("Frost Shock") == {"enemy hero", YETI}
    duel.play("Frost Shock", at=YETI)
    assert (duel.find(YETI).health, duel.find(YETI).frozen) == (3, True)


def test_lightning_bolt_deals_three_and_overloads():
    duel = Duel(hand=["Lightning Bolt"], board=[KOBOLD])
    duel.play("Lightning Bolt", at="enemy hero")
    assert (duel.enemy.health, duel.me.overload) == (26, 1)


def test_rockbiter_weapon_lifts_a_friendly_character_for_the_turn():
    duel = Duel(hand=["Rockbiter Weapon"] * 2, board=[YETI], enemy_board=[OGRE])
    assert duel.targets("Rockbiter Weapon") == {"my hero", YETI}
    for friend in "my hero", YETI:
        duel.play("Rockbiter Weapon", at=friend)
        duel.attack(friend, "enemy hero")
    duel.end_turn(2)
    assert (duel.enemy.health, duel.me.hero.attack, duel.find(YETI).attack) == (20, 0, 4)


def test_ancestral_spirit_brings_a_minion_back_whole_once():
    duel = Duel(hand=["Ancestral Spirit", "Fireball", "Fireball"], board=[damaged(YETI, 2), OGRE])
    duel.play("Ancestral Spirit", at=YETI)
    duel.play("Fireball", at=YETI)
    assert (duel.me.board, duel.find(YETI).health, duel.can_attack(YETI)) == (
        [YETI, OGRE],
        5,
        False,
    )
    duel.play("Fireball", at=YETI)
    assert duel.me.board == [OGRE]


def test_ancestral_spirit_brings_an_enemy_back_for_the_enemy():
    duel = Duel(hand=["Ancestral Spirit"], enemy_board=["Wisp"])
    duel.play("Ancestral Spirit", at="Wisp")
    duel.power(at="Wisp")
    assert (duel.me.board, duel.enemy.board) == ([], ["Wisp"])


def test_flametongue_totem_lifts_whoever_stands_next_to_it():
    duel = Duel(board=["Wisp", "Flametongue Totem", "Wisp", YETI])
    assert [minion.attack for minion in duel.me.minions] == [3, 0, 3, 4]
    duel.power(at="Wisp #3")
    assert duel.find(YETI).attack == 6


def test_stormforged_axe_overloads():
    duel = Duel(hand=["Stormforged Axe"])
    duel.play("Stormforged Axe")
    assert (duel.me.weapon.stats, duel.me.overload) == ((2, 3), 1)


def test_windfury_gives_a_second_attack_even_after_the_first():
    duel = Duel(hand=["Windfury"], board=[YETI], enemy_board=[OGRE])
    assert duel.targets("Windfury") == {YETI, OGRE}
    duel.attack(YETI, "enemy hero")
    duel.play("Windfury", at=YETI)
    duel.attack(YETI, "enemy hero")
    assert (duel.enemy.health, duel.can_attack(YETI)) == (22, False)


def test_far_sight_makes_the_card_drawn_cheaper_for_good():
    duel = Duel(hand=["Far Sight", YETI], deck=[OGRE] * 2)
    duel.play("Far Sight")
    duel.end_turn(2)
    assert [card.cost for card in duel.me.cards] == [4, 3, 6]


def test_far_sight_from_an_empty_deck_only_tires():
    duel = Duel(hand=["Far Sight", YETI], deck=[])
    duel.play("Far Sight")
    assert (duel.me.health, duel.cost(YETI)) == (29, 4)


def test_feral_spirit_summons_two_wolves_with_taunt():
    duel = Duel(hand=["Feral Spirit"])
    duel.play("Feral Spirit")
    assert [(wolf.stats, wolf.taunt) for wolf in duel.me.minions] == [((2, 3), True)] * 2
    assert duel.me.overload == 2


def test_feral_spirit_needs_room():
    assert not Duel(hand=["Feral Spirit"], board=["Wisp"] * 7).can_play("Feral Spirit")


def test_hex_leaves_a_frog_with_taunt():
    duel = Duel(hand=["Hex"], board=[YETI], enemy_board=["Cairne Bloodhoof"])
    assert duel.targets("Hex") == {YETI, "Cairne Bloodhoof"}
    duel.play("Hex", at="Cairne Bloodhoof")
    (frog,) = duel.enemy.minions
    assert (frog.name, frog.stats, frog.taunt) == ("Frog", (0, 1), True)


def test_lava_burst_deals_five_and_overloads():
    duel = Duel(hand=["Lava Burst"], board=[KOBOLD])
    duel.play("Lava Burst", at="enemy hero")
    assert (duel.enemy.health, duel.me.overload) == (24, 2)


def test_lightning_storm_rolls_for_each_enemy_minion():
    outcomes = set()
    for duel in duels(40, hand=["Lightning Storm"], board=[KOBOLD], enemy_board=[YETI] * 2):
        duel.play("Lightning Storm")
        outcomes.add(tuple(yeti.health for yeti in duel.enemy.minions))
        assert (duel.me.board, duel.enemy.health, duel.me.overload) == ([KOBOLD], 30, 2)
    assert outcomes == {(1, 1), (1, 2), (2, 1), (2, 2)}


def test_mana_tide_totem_draws_as_my_turn_ends():
    duel = Duel(board=["Mana Tide Totem"])
    duel.end_turn()
    assert duel.me.hand == ["Wisp"]
    duel.end_turn()
    assert duel.me.hand == ["Wisp"] * 2


def test_unbound_elemental_grows_once_for_each_of_my_overload_cards():
    cards = ["Dust Devil", "Stormforged Axe", "Feral Spirit", "Wisp"]
    duel = Duel(hand=cards, board=["Unbound Elemental"], enemy_board=["Unbound Elemental"])
    for card in cards:
        duel.play(card)
    assert (duel.me.minions[0].stats, duel.enemy.minions[0].stats) == ((5, 7), (2, 4))


def test_windspeaker_gives_a_friend_windfury():
    duel = Duel(hand=["Windspeaker"], board=[YETI], enemy_board=[OGRE])
    assert duel.targets("Windspeaker") == {YETI}
    duel.play("Windspeaker", at=YETI)
    assert [minion.windfury for minion in duel.me.minions] == [True, False]


def test_bloodlust_lifts_my_minions_for_the_turn():
    duel = Duel(hand=["Bloodlust"], board=[YETI, "Wisp"], enemy_board=[OGRE])
    duel.play("Bloodlust")
    assert [duel.find(name).attack for name in (YETI, "Wisp", OGRE, "my hero")] == [7, 4, 6, 0]
    duel.end_turn()
    assert duel.find(YETI).attack == 4


def test_doomhammer_strikes_twice():
    duel = Duel(hand=["Doomhammer"])
    duel.play("Doomhammer")
    duel.attack("my hero", "enemy hero")
    duel.attack("my hero", "enemy hero")
    assert (duel.enemy.health, duel.me.weapon.health, duel.me.overload) == (26, 6, 2)
    assert not duel.can_attack("my hero")


def test_doomhammer_takes_its_windfury_with_it():
    duel = Duel(weapon="Doomhammer", hand=["Stormforged Axe"])
    duel.attack("my hero", "enemy hero")
    duel.play("Stormforged Axe")
    assert not duel.can_attack("my hero")


def test_earth_elemental_has_taunt_and_overloads():
    duel = Duel(hand=["Earth Elemental"])
    duel.play("Earth Elemental")
    assert (duel.find("Earth Elemental").taunt, duel.me.overload) == (True, 3)


def test_fire_elemental_deals_three_without_spell_damage():
    duel = Duel(hand=["Fire Elemental"], board=[KOBOLD])
    assert duel.targets("Fire Elemental") == {"my hero", "enemy hero", KOBOLD}
    duel.play("Fire Elemental", at="enemy hero")
    assert duel.enemy.health == 27


def test_alakir_the_windlord_attacks_twice_at_once_behind_a_shield():
    windlord = "Al'Akir the Windlord"
    duel = Duel(hand=[windlord], enemy_board=[YETI])
    duel.play(windlord)
    duel.attack(windlord, YETI)
    duel.attack(windlord, YETI)
    assert (duel.enemy.board, duel.find(windlord).health, duel.find(windlord).taunt) == (
        [],
        1,
        True,
    )


def test_healing_totem_heals_my_minions_as_my_turn_ends():
    duel = Duel(
        health=20, board=["Healing Totem", damaged(YETI, 3)], enemy_board=[damaged(OGRE, 3)]
    )
    duel.end_turn(2)
    assert [duel.find(name).health for name in (YETI, OGRE, "my hero")] == [3, 4, 20]
