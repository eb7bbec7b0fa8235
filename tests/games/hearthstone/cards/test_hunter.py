from tests.games.hearthstone.duel import Duel, damaged, duels

YETI, OGRE, RAPTOR = "Chillwind Yeti", "Boulderfist Ogre", "Bloodfen Raptor"
KOBOLD = "Kobold Geomancer"  # Spell Damage +1


def test_hunters_mark_sets_health_to_one_through_divine_shield():
    duel = Duel(hand=["Hunter's Mark"], board=[YETI], enemy_board=["Sunwalker"])
    assert duel.targets("Hunter's Mark") == {YETI, "Sunwalker"}
    duel.play("Hunter's Mark", at="Sunwalker")
    marked = duel.find("Sunwalker")
    assert (marked.stats, marked.max_health, marked.divine_shield) == ((4, 1), 1, True)


def test_arcane_shot_deals_two_plus_spell_damage():
    duel = Duel(hand=["Arcane Shot"], board=[KOBOLD])
    duel.play("Arcane Shot", at="enemy hero")
    assert duel.enemy.health == 27


def test_bestial_wrath_makes_a_beast_stronger_and_immune_for_the_turn():
    duel = Duel(hand=["Bestial Wrath"], board=[RAPTOR, "Wisp"], enemy_board=[YETI])
    assert duel.targets("Bestial Wrath") == {RAPTOR}
    duel.play("Bestial Wrath", at=RAPTOR)
    duel.attack(RAPTOR, YETI)
    duel.end_turn()
    raptor = duel.find(RAPTOR)
    assert (duel.enemy.board, raptor.stats, raptor.immune) == ([], (3, 2), False)


def test_bestial_wrath_may_be_cast_on_an_enemy_beast():
    assert Duel(hand=["Bestial Wrath"], enemy_board=[RAPTOR]).targets("Bestial Wrath") == {RAPTOR}


def test_flare_reveals_minions_destroys_enemy_secrets_and_draws():
    duel = Duel(
        hand=["Flare"],
        board=["Jungle Panther"],
        secrets=["Snipe"],
        enemy_board=["Stranglethorn Tiger"],
        enemy_secrets=["Ice Block", "Vaporize"],
    )
    duel.play("Flare")
    assert not any(minion.stealth for minion in duel.me.minions + duel.enemy.minions)
    assert (duel.me.secrets, duel.enemy.secrets, duel.me.hand) == (["Snipe"], [], ["Wisp"])


def test_flare_is_stopped_by_counterspell():
    duel = Duel(hand=["Flare"], enemy_secrets=["Counterspell", "Ice Block"])
    duel.play("Flare")
    assert (duel.enemy.secrets, duel.me.hand) == (["Ice Block"], [])


def test_timber_wolf_lifts_only_my_other_beasts():
    duel = Duel(board=["Timber Wolf", RAPTOR, YETI], enemy_board=[RAPTOR])
    assert [minion.attack for minion in duel.me.minions + duel.enemy.minions] == [1, 4, 4, 3]


def test_tracking_keeps_one_of_three_and_discards_the_others():
    deck = [YETI, OGRE, RAPTOR, "Wisp", "Fireball"]
    duel = Duel(hand=["Tracking"], deck=deck)
    duel.play("Tracking")
    offered = duel.offered
    duel.choose(offered[1])
    assert (len(offered), duel.me.hand) == (3, [offered[1]])
    assert sorted(duel.me.deck + offered) == sorted(deck)


def test_tracking_offers_what_is_left_of_a_short_deck():
    duel = Duel(hand=["Tracking"] * 2, deck=[YETI, OGRE])
    duel.play("Tracking")
    assert sorted(duel.offered) == [OGRE, YETI]
    duel.choose(YETI)
    assert (duel.me.deck, duel.me.health) == ([], 30)


def test_tracking_from_an_empty_deck_does_nothing():
    duel = Duel(hand=["Tracking"], deck=[])
    duel.play("Tracking")
    assert (duel.offered, duel.me.hand, duel.me.health) == ([], [], 30)


def test_explosive_trap_hits_all_enemies_before_the_attack_lands():
    duel = Duel(board=[RAPTOR, YETI], enemy_board=[KOBOLD], enemy_secrets=["Explosive Trap"])
    duel.attack(RAPTOR, "enemy hero")
    assert (duel.me.board, duel.find(YETI).health, duel.me.health) == ([YETI], 2, 27)
    assert (duel.enemy.health, duel.enemy.board, duel.enemy.secrets) == (30, [KOBOLD], [])


def test_explosive_trap_ignores_an_attack_on_a_minion():
    duel = Duel(board=[YETI], enemy_board=["Wisp"], enemy_secrets=["Explosive Trap"])
    duel.attack(YETI, "Wisp")
    assert duel.enemy.secrets == ["Explosive Trap"]


def test_freezing_trap_returns_the_attacker_at_a_higher_cost():
    for defender in "enemy hero", "Wisp":
        duel = Duel(board=[YETI], enemy_board=["Wisp"], enemy_secrets=["Freezing Trap"])
        duel.attack(YETI, defender)
        assert (duel.me.board, duel.cost(YETI)) == ([], 6)
        assert (duel.enemy.health, duel.enemy.board) == (30, ["Wisp"])


def test_freezing_trap_ignores_a_hero():
    duel = Duel(weapon="Fiery War Axe", enemy_secrets=["Freezing Trap"])
    duel.attack("my hero", "enemy hero")
    assert (duel.enemy.health, duel.enemy.secrets) == (27, ["Freezing Trap"])


def test_freezing_trap_destroys_what_a_full_hand_cannot_hold():
    duel = Duel(hand=["Wisp"] * 10, board=[YETI], enemy_secrets=["Freezing Trap"])
    duel.attack(YETI, "enemy hero")
    assert (duel.me.board, duel.me.hand, duel.enemy.health) == ([], ["Wisp"] * 10, 30)


def test_misdirection_sends_the_attacker_at_any_other_character():
    victims = set()
    for duel in duels(
        board=[RAPTOR, YETI], enemy_board=["Stranglethorn Tiger"], enemy_secrets=["Misdirection"]
    ):
        duel.attack(RAPTOR, "enemy hero")
        others = [duel.find(name) for name in ("my hero", YETI, "Stranglethorn Tiger")]
        victims.add(tuple(other.max_health - other.health for other in others))
        assert duel.enemy.health == 30
    assert victims == {(3, 0, 0), (0, 3, 0), (0, 0, 3)}


def test_misdirection_waits_while_there_is_nobody_else():
    duel = Duel(weapon="Fiery War Axe", enemy_secrets=["Misdirection"])
    duel.attack("my hero", "enemy hero")
    assert (duel.enemy.health, duel.enemy.secrets) == (27, ["Misdirection"])


def test_snake_trap_answers_only_an_attack_on_a_minion():
    duel = Duel(board=[YETI, OGRE], enemy_board=["Wisp"], enemy_secrets=["Snake Trap"])
    duel.attack(YETI, "enemy hero")
    assert duel.enemy.secrets == ["Snake Trap"]
    duel.attack(OGRE, "Wisp")
    assert [(snake.name, snake.stats) for snake in duel.enemy.minions] == [("Snake", (1, 1))] * 3


def test_snake_trap_waits_for_room():
    duel = Duel(board=[YETI], enemy_board=["Wisp"] * 7, enemy_secrets=["Snake Trap"])
    duel.attack(YETI, "Wisp #1")
    assert duel.enemy.secrets == ["Snake Trap"]


def test_snipe_hits_a_minion_after_its_battlecry():
    duel = Duel(
        hand=["Twilight Drake"] + ["Wisp"] * 6, enemy_board=[KOBOLD], enemy_secrets=["Snipe"]
    )
    duel.play("Twilight Drake")
    assert (duel.find("Twilight Drake").health, duel.enemy.secrets) == (2, [])


def test_snipe_ignores_a_minion_that_is_only_summoned():
    duel = Duel(hero="paladin", enemy_secrets=["Snipe"])
    duel.power()
    assert (duel.me.board, duel.enemy.secrets) == (["Silver Hand Recruit"], ["Snipe"])


def test_scavenging_hyena_feeds_only_on_my_beasts():
    duel = Duel(
        hand=["Whirlwind"],
        board=["Scavenging Hyena", "Stonetusk Boar", "Stonetusk Boar", "Wisp"],
        enemy_board=["Stonetusk Boar"],
    )
    duel.play("Whirlwind")
    assert duel.find("Scavenging Hyena").stats == (6, 3)


def test_scavenging_hyena_is_not_saved_by_beasts_that_die_with_it():
    duel = Duel(hand=["Consecration"], enemy_board=[RAPTOR, "Scavenging Hyena"])
    duel.play("Consecration")
    assert duel.enemy.board == []


def test_starving_buzzard_draws_for_each_other_beast_i_summon():
    duel = Duel(
        hand=["Starving Buzzard", RAPTOR, KOBOLD, "Unleash the Hounds"], enemy_board=[YETI, OGRE]
    )
    for card in "Starving Buzzard", RAPTOR, KOBOLD, "Unleash the Hounds":
        duel.play(card)
    assert duel.me.hand == ["Wisp"] * 3


def test_starving_buzzard_ignores_enemy_beasts():
    duel = Duel(hand=[RAPTOR], enemy_board=["Starving Buzzard"])
    duel.play(RAPTOR)
    assert (duel.me.hand, duel.enemy.hand) == ([], [])


def test_animal_companion_summons_one_of_three():
    companions = set()
    for duel in duels(hand=["Animal Companion"]):
        duel.play("Animal Companion")
        (beast,) = duel.me.minions
        companions.add((beast.name, beast.stats, beast.charge, beast.taunt))
    assert companions == {
        ("Huffer", (4, 2), True, False),
        ("Leokk", (2, 4), False, False),
        ("Misha", (4, 4), False, True),
    }


def test_animal_companion_needs_room():
    assert not Duel(hand=["Animal Companion"], board=["Wisp"] * 7).can_play("Animal Companion")


def test_leokk_lifts_my_other_minions():
    duel = Duel(board=["Leokk", YETI], enemy_board=[OGRE])
    assert [duel.find(name).attack for name in ("Leokk", YETI, OGRE)] == [2, 5, 6]


def test_deadly_shot_destroys_a_random_enemy_minion_even_in_stealth():
    left = set()
    for duel in duels(hand=["Deadly Shot"], board=[YETI], enemy_board=[OGRE, "Jungle Panther"]):
        duel.play("Deadly Shot")
        left.add((*duel.me.board, *duel.enemy.board))
    assert left == {(YETI, OGRE), (YETI, "Jungle Panther")}


def test_deadly_shot_needs_an_enemy_minion():
    assert not Duel(hand=["Deadly Shot"], board=[YETI]).can_play("Deadly Shot")


def test_eaglehorn_bow_gains_durability_from_either_sides_secrets():
    duel = Duel(
        weapon="Eaglehorn Bow",
        hand=["Wisp"],
        secrets=["Snipe"],
        enemy_hand=[YETI],
        enemy_secrets=["Mirror Entity"],
    )
    duel.play("Wisp")
    assert duel.me.weapon.stats == (3, 3)
    duel.end_turn()
    duel.play(YETI)
    assert duel.me.weapon.stats == (3, 4)


def test_eaglehorn_bow_gains_nothing_from_a_destroyed_secret():
    duel = Duel(weapon="Eaglehorn Bow", hand=["Flare"], enemy_secrets=["Ice Block"])
    duel.play("Flare")
    assert duel.me.weapon.stats == (3, 2)


def test_kill_command_deals_more_with_a_beast_of_my_own():
    duel = Duel(hand=["Kill Command", "Kill Command", RAPTOR], board=[KOBOLD], enemy_board=[RAPTOR])
    duel.play("Kill Command", at="enemy hero")
    assert duel.enemy.health == 26
    duel.play(RAPTOR)
    duel.play("Kill Command", at="enemy hero")
    assert duel.enemy.health == 20


def test_unleash_the_hounds_summons_a_charger_for_each_enemy_minion():
    duel = Duel(hand=["Unleash the Hounds"], board=["Wisp"], enemy_board=[YETI, "Jungle Panther"])
    duel.play("Unleash the Hounds")
    assert duel.me.board == ["Wisp", "Hound", "Hound"]
    duel.attack("Hound #2", "enemy hero")
    assert duel.enemy.health == 29


def test_unleash_the_hounds_needs_room_and_an_enemy_minion():
    card = "Unleash the Hounds"
    assert not Duel(hand=[card]).can_play(card)
    assert not Duel(hand=[card], board=["Wisp"] * 7, enemy_board=[YETI]).can_play(card)


def test_houndmaster_trains_a_friendly_beast():
    duel = Duel(hand=["Houndmaster"], board=[RAPTOR, YETI], enemy_board=["River Crocolisk"])
    assert duel.targets("Houndmaster") == {RAPTOR}
    duel.play("Houndmaster", at=RAPTOR)
    assert (duel.find(RAPTOR).stats, duel.find(RAPTOR).taunt) == ((5, 4), True)


def test_multi_shot_hits_two_different_enemy_minions():
    outcomes = set()
    for duel in duels(hand=["Multi-Shot"], board=[KOBOLD], enemy_board=[OGRE] * 3):
        duel.play("Multi-Shot")
        outcomes.add(tuple(ogre.health for ogre in duel.enemy.minions))
    assert outcomes == {(3, 3, 7), (3, 7, 3), (7, 3, 3)}


def test_multi_shot_needs_two_enemy_minions():
    assert not Duel(hand=["Multi-Shot"], board=[YETI], enemy_board=[OGRE]).can_play("Multi-Shot")


def test_explosive_shot_splashes_the_neighbours():
    duel = Duel(hand=["Explosive Shot"], board=[KOBOLD], enemy_board=[OGRE] * 4)
    assert duel.targets("Explosive Shot") == {KOBOLD, OGRE}
    duel.play("Explosive Shot", at=f"{OGRE} #2")
    assert [ogre.health for ogre in duel.enemy.minions] == [4, 1, 4, 7]


def test_tundra_rhino_gives_my_beasts_and_itself_charge():
    duel = Duel(hand=["Tundra Rhino", RAPTOR, "Wisp"])
    for card in RAPTOR, "Tundra Rhino", "Wisp":
        duel.play(card)
    assert [duel.can_attack(name) for name in duel.me.board] == [True, True, False]


def test_tundra_rhino_takes_charge_with_it():
    duel = Duel(hand=[RAPTOR, "Fireball"], board=["Tundra Rhino"])
    duel.play(RAPTOR)
    duel.play("Fireball", at="Tundra Rhino")
    assert not duel.can_attack(RAPTOR)


def test_savannah_highmane_leaves_two_hyenas_in_its_place():
    duel = Duel(hand=["Fireball"], enemy_board=[YETI, "Savannah Highmane", OGRE])
    duel.play("Fireball", at="Savannah Highmane")
    assert duel.enemy.board == [YETI, "Hyena", "Hyena", OGRE]
    assert duel.find("Hyena #2").stats == (2, 2)


def test_gladiators_longbow_protects_only_while_attacking():
    duel = Duel(weapon="Gladiator's Longbow", enemy_board=[OGRE])
    duel.attack("my hero", OGRE)
    assert (duel.me.health, duel.find(OGRE).health) == (30, 2)
    duel.power(at="my hero")
    assert duel.me.health == 29


def test_gladiators_longbow_protects_on_its_last_shot_and_from_a_trap():
    for defender in OGRE, "enemy hero":
        bow = damaged("Gladiator's Longbow", 1)
        duel = Duel(weapon=bow, enemy_board=[OGRE], enemy_secrets=["Explosive Trap"])
        duel.attack("my hero", defender)
        assert (duel.me.health, duel.me.weapon, duel.me.hero.immune) == (30, None, False)


def test_king_krush_charges():
    duel = Duel(hand=["King Krush"])
    duel.play("King Krush")
    duel.attack("King Krush", "enemy hero")
    assert duel.enemy.health == 22


def test_chicken_is_a_beast_for_a_hunters_cards():
    duel = Duel(hand=["Kill Command"], board=["Chicken"])
    duel.play("Kill Command", at="enemy hero")
    assert duel.enemy.health == 25
