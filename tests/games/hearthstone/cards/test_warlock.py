from tests.games.hearthstone.duel import Duel, damaged, duels

YETI, OGRE, RAPTOR = "Chillwind Yeti", "Boulderfist Ogre", "Bloodfen Raptor"
KOBOLD = "Kobold Geomancer"  # Spell Damage +1


def test_sacrificial_pact_destroys_any_demon_and_heals_my_hero():
    duel = Duel(
        health=20, hand=["Sacrificial Pact"], board=["Voidwalker", YETI], enemy_board=["Doomguard"]
    )
    assert duel.targets("Sacrificial Pact") == {"Voidwalker", "Doomguard"}
    duel.play("Sacrificial Pact", at="Doomguard")
    assert (duel.enemy.board, duel.me.health) == ([], 25)


def test_sacrificial_pact_destroys_jaraxxus_as_a_hero():
    duel = Duel(hand=["Lord Jaraxxus"], enemy_hand=["Sacrificial Pact"])
    duel.play("Lord Jaraxxus")
    duel.end_turn()
    duel.play("Sacrificial Pact", at="my hero")
    assert duel.state.legal_moves() == []


def test_soulfire_deals_four_and_discards_at_random():
    kept = set()
    for duel in duels(hand=["Soulfire", YETI, OGRE], board=[KOBOLD]):
        duel.play("Soulfire", at="enemy hero")
        kept.add((*duel.me.hand, duel.enemy.health))
    assert kept == {(YETI, 25), (OGRE, 25)}


def test_blood_imp_gives_another_friend_health_as_my_turn_ends():
    outcomes = set()
    for duel in duels(board=["Blood Imp", YETI, "Wisp"], enemy_board=[OGRE]):
        duel.end_turn(2)
        outcomes.add(tuple(minion.health for minion in duel.me.minions))
        assert duel.find("Blood Imp").stealth
    assert outcomes == {(1, 6, 1), (1, 5, 2)}


def test_corruption_destroys_an_enemy_minion_as_my_next_turn_starts():
    duel = Duel(hand=["Corruption"], board=[YETI], enemy_board=[OGRE])
    assert duel.targets("Corruption") == {OGRE}
    duel.play("Corruption", at=OGRE)
    duel.end_turn()
    duel.attack(OGRE, "my hero")
    duel.end_turn()
    assert duel.enemy.board == []


def test_corruption_is_cured_by_silence():
    duel = Duel(hand=["Corruption", "Silence"], enemy_board=[OGRE])
    duel.play("Corruption", at=OGRE)
    duel.play("Silence", at=OGRE)
    duel.end_turn(2)
    assert duel.enemy.board == [OGRE]


def test_flame_imp_burns_my_hero():
    duel = Duel(hand=["Flame Imp"], board=[KOBOLD])
    duel.play("Flame Imp")
    assert (duel.me.health, duel.enemy.health) == (27, 30)


def test_mortal_coil_draws_only_if_it_kills():
    duel = Duel(hand=["Mortal Coil"] * 2, board=[KOBOLD], enemy_board=[damaged(YETI, 1)])
    assert duel.targets("Mortal Coil") == {KOBOLD, YETI}
    duel.play("Mortal Coil", at=YETI)
    assert duel.me.hand == ["Mortal Coil"]
    duel.play("Mortal Coil", at=YETI)
    assert (duel.enemy.board, duel.me.hand) == ([], ["Wisp"])


def test_mortal_coil_draws_nothing_from_a_divine_shield():
    duel = Duel(hand=["Mortal Coil"], enemy_board=["Argent Squire"])
    duel.play("Mortal Coil", at="Argent Squire")
    assert duel.me.hand == []


def test_power_overwhelming_lifts_a_friend_who_dies_as_the_turn_ends():
    duel = Duel(hand=["Power Overwhelming"], board=["Harvest Golem"], enemy_board=[OGRE])
    assert duel.targets("Power Overwhelming") == {"Harvest Golem"}
    duel.play("Power Overwhelming", at="Harvest Golem")
    assert duel.find("Harvest Golem").stats == (6, 7)
    duel.end_turn()
    assert duel.me.board == ["Damaged Golem"]


def test_power_overwhelming_is_undone_by_silence():
    duel = Duel(hand=["Power Overwhelming", "Silence"], board=[YETI])
    duel.play("Power Overwhelming", at=YETI)
    duel.play("Silence", at=YETI)
    duel.end_turn()
    assert duel.find(YETI).stats == (4, 5)


def test_voidwalker_has_taunt():
    assert not Duel(board=[YETI], enemy_board=["Voidwalker"]).can_attack(YETI, "enemy hero")


def test_demonfire_feeds_a_friendly_demon_and_burns_any_other_minion():
    duel = Duel(
        hand=["Demonfire"] * 3, board=["Voidwalker", YETI, KOBOLD], enemy_board=["Doomguard"]
    )
    assert duel.targets("Demonfire") == {"Voidwalker", YETI, KOBOLD, "Doomguard"}
    for minion, stats in ("Voidwalker", (3, 5)), (YETI, (4, 2)), ("Doomguard", (5, 4)):
        duel.play("Demonfire", at=minion)
        assert duel.find(minion).stats == stats


def test_felstalker_discards_at_random():
    kept = set()
    for duel in duels(hand=["Felstalker", YETI, OGRE]):
        duel.play("Felstalker")
        kept.add(tuple(duel.me.hand))
    assert kept == {(YETI,), (OGRE,)}


def test_drain_life_deals_two_and_heals_my_hero():
    duel = Duel(health=20, hand=["Drain Life"], board=[KOBOLD])
    duel.play("Drain Life", at="enemy hero")
    assert (duel.me.health, duel.enemy.health) == (22, 27)


def test_felguard_destroys_a_spent_crystal():
    duel = Duel(crystals=5, hand=["Felguard"])
    duel.play("Felguard")
    assert (duel.find("Felguard").taunt, duel.me.mana, duel.me.crystals) == (True, 2, 4)
    duel.end_turn(2)
    assert duel.me.mana == 5


def test_sense_demons_draws_two_demons():
    duel = Duel(hand=["Sense Demons"], deck=["Wisp"] * 8 + ["Doomguard", "Voidwalker"])
    duel.play("Sense Demons")
    assert (sorted(duel.me.hand), duel.me.deck) == (["Doomguard", "Voidwalker"], ["Wisp"] * 8)


def test_sense_demons_from_a_full_hand_burns_the_second():
    duel = Duel(hand=["Sense Demons"] + [YETI] * 9, deck=["Voidwalker"] * 3)
    duel.play("Sense Demons")
    assert (duel.me.hand[9:], duel.me.deck) == (["Voidwalker"], ["Voidwalker"])


def test_worthless_imp_stands_in_for_each_demon_missing():
    for demons, hand in (
        ([], ["Worthless Imp"] * 2),
        (["Doomguard"], ["Doomguard", "Worthless Imp"]),
    ):
        duel = Duel(hand=["Sense Demons"], deck=demons)
        duel.play("Sense Demons")
        assert (duel.me.hand, duel.me.health) == (hand, 30)


def test_shadow_bolt_hits_a_minion():
    duel = Duel(hand=["Shadow Bolt"], board=[KOBOLD], enemy_board=[OGRE])
    assert duel.targets("Shadow Bolt") == {KOBOLD, OGRE}
    duel.play("Shadow Bolt", at=OGRE)
    assert duel.find(OGRE).health == 2


def test_void_terror_eats_its_neighbours_as_they_are():
    duel = Duel(hand=["Void Terror"], board=[damaged(YETI, 2), RAPTOR, "Wisp"])
    duel.play("Void Terror", slot=2)
    assert (duel.me.board, duel.find("Void Terror").stats) == (["Void Terror", "Wisp"], (10, 8))


def test_void_terror_keeps_what_it_ate_of_a_passing_buff():
    duel = Duel(hand=["Power Overwhelming", "Void Terror"], board=["Wisp"])
    duel.play("Power Overwhelming", at="Wisp")
    duel.play("Void Terror")
    duel.end_turn()
    assert duel.find("Void Terror").stats == (8, 8)


def test_hellfire_hits_everyone():
    duel = Duel(hand=["Hellfire"], board=[KOBOLD, OGRE], enemy_board=[YETI])
    duel.play("Hellfire")
    assert [duel.find(name).health for name in (OGRE, YETI, "my hero", "enemy hero")] == [
        3,
        1,
        26,
        26,
    ]


def test_pit_lord_burns_my_hero():
    duel = Duel(hand=["Pit Lord"])
    duel.play("Pit Lord")
    assert (duel.me.health, duel.enemy.health) == (25, 30)


def test_shadowflame_spends_a_friends_attack_on_enemy_minions():
    duel = Duel(hand=["Shadowflame"], board=[YETI, KOBOLD], enemy_board=[OGRE])
    assert duel.targets("Shadowflame") == {YETI, KOBOLD}
    duel.play("Shadowflame", at=YETI)
    assert (duel.me.board, duel.find(OGRE).health, duel.enemy.health) == ([KOBOLD], 2, 30)


def test_shadowflame_deals_the_damage_itself():
    duel = Duel(hand=["Shadowflame"], board=["Emperor Cobra"], enemy_board=[OGRE])
    duel.play("Shadowflame", at="Emperor Cobra")
    assert duel.find(OGRE).health == 5


def test_summoning_portal_makes_my_minions_cheaper_down_to_one():
    hand = [OGRE, RAPTOR, "Voidwalker", "Wisp", "Hellfire"]
    duel = Duel(hand=hand, board=["Summoning Portal"], enemy_hand=[OGRE])
    assert [card.cost for card in duel.me.cards + duel.enemy.cards] == [4, 1, 1, 0, 4, 6]


def test_bane_of_doom_summons_nothing_unless_it_kills():
    duel = Duel(hand=["Bane of Doom"], board=[KOBOLD])
    duel.play("Bane of Doom", at="enemy hero")
    assert (duel.enemy.health, duel.me.board) == (26, [KOBOLD])


def test_bane_of_doom_summons_one_of_six_demons_without_its_battlecry():
    demons = set()
    for duel in duels(60, hand=["Bane of Doom", YETI], enemy_board=[RAPTOR]):
        duel.play("Bane of Doom", at=RAPTOR)
        demons.update(duel.me.board)
        assert (len(duel.me.board), duel.me.health, duel.me.hand) == (1, 30, [YETI])
    assert demons == {
        "Blood Imp",
        "Dread Infernal",
        "Felguard",
        "Felstalker",
        "Flame Imp",
        "Voidwalker",
    }


def test_doomguard_discards_two_and_charges():
    kept = set()
    for duel in duels(hand=["Doomguard", YETI, OGRE, RAPTOR]):
        duel.play("Doomguard")
        kept.add(tuple(duel.me.hand))
        assert duel.can_attack("Doomguard")
    assert kept == {(YETI,), (OGRE,), (RAPTOR,)}


def test_doomguard_needs_no_cards_to_discard():
    duel = Duel(hand=["Doomguard"])
    duel.play("Doomguard")
    assert duel.me.board == ["Doomguard"]


def test_dread_infernal_hits_everyone_else():
    duel = Duel(hand=["Dread Infernal"], board=[KOBOLD], enemy_board=[YETI])
    duel.play("Dread Infernal")
    assert [minion.health for minion in duel.me.minions + duel.enemy.minions] == [1, 6, 4]
    assert (duel.me.health, duel.enemy.health) == (29, 29)


def test_siphon_soul_destroys_a_minion_and_heals_my_hero():
    duel = Duel(health=20, hand=["Siphon Soul"], board=[YETI], enemy_board=[OGRE])
    assert duel.targets("Siphon Soul") == {YETI, OGRE}
    duel.play("Siphon Soul", at=OGRE)
    assert (duel.enemy.board, duel.me.health) == ([], 23)


def test_twisting_nether_destroys_every_minion():
    duel = Duel(hand=["Twisting Nether"], board=[YETI], enemy_board=["Sunwalker", "Harvest Golem"])
    duel.play("Twisting Nether")
    assert (duel.me.board, duel.enemy.board) == ([], ["Damaged Golem"])


def test_lord_jaraxxus_becomes_my_hero_with_his_own_weapon_and_power():
    duel = Duel(health=4, armor=5, weapon="Fiery War Axe", hand=["Lord Jaraxxus"])
    duel.play("Lord Jaraxxus")
    me = duel.me
    assert (me.hero.name, me.health, me.hero.max_health, me.armor) == ("Lord Jaraxxus", 15, 15, 0)
    assert (me.board, me.weapon.stats, me.power.name) == ([], (3, 8), "INFERNO!")
    assert duel.can_attack("my hero")


def test_lord_jaraxxus_brings_a_fresh_power():
    duel = Duel(hero="warlock", hand=["Lord Jaraxxus", "Innervate", "Innervate"])
    duel.power()
    for card in "Innervate", "Lord Jaraxxus", "Innervate":
        duel.play(card)
    assert duel.can_use_power()


def test_lord_jaraxxus_stays_a_minion_when_only_summoned():
    duel = Duel(hand=["Mindgames"], enemy_deck=["Lord Jaraxxus"])
    duel.play("Mindgames")
    assert (duel.find("Lord Jaraxxus").stats, duel.me.health) == ((3, 15), 30)


def test_lord_jaraxxus_escapes_snipe_and_repentance():
    duel = Duel(hand=["Lord Jaraxxus"], enemy_secrets=["Snipe", "Repentance"])
    duel.play("Lord Jaraxxus")
    assert (duel.me.health, duel.enemy.secrets) == (15, ["Snipe", "Repentance"])


def test_lord_jaraxxus_has_no_second_attack():
    duel = Duel(weapon="Fiery War Axe", hand=["Lord Jaraxxus"])
    duel.attack("my hero", "enemy hero")
    duel.play("Lord Jaraxxus")
    assert not duel.can_attack("my hero")


def test_inferno_summons_an_infernal_if_there_is_room():
    duel = Duel(power="INFERNO!", board=["Wisp"] * 6)
    duel.power()
    duel.end_turn(2)
    assert (duel.find("Infernal").stats, duel.can_use_power()) == ((6, 6), False)
