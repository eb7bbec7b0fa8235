from tests.games.hearthstone.duel import Duel, damaged, duels

YETI, OGRE = "Chillwind Yeti", "Boulderfist Ogre"


def test_bloodmage_thalnos_draws_as_he_dies():
    duel = Duel(enemy_board=["Bloodmage Thalnos"])
    duel.power(at="Bloodmage Thalnos")
    assert (duel.me.hand, duel.enemy.hand) == ([], ["Wisp"])


def test_lorewalker_cho_passes_spells_both_ways():
    duel = Duel(hand=["Fireball", YETI], board=["Lorewalker Cho"])
    duel.play(YETI)
    duel.play("Fireball", at="enemy hero")
    assert (duel.me.hand, duel.enemy.hand) == ([], ["Fireball"])
    duel.end_turn()
    duel.play("Fireball", at="Lorewalker Cho")
    assert (duel.me.hand, duel.enemy.hand) == (["Fireball"], ["Wisp"])


def test_millhouse_manastorm_makes_enemy_spells_free_for_one_turn_dead_or_alive():
    duel = Duel(
        hand=["Millhouse Manastorm", "Fireball"],
        enemy_hand=["Fireball", "Pyroblast", YETI],
        enemy_deck=["Flamestrike"] * 2,
    )
    duel.play("Millhouse Manastorm")
    assert duel.cost("Fireball") == 4
    duel.end_turn()
    duel.play("Fireball", at="Millhouse Manastorm")
    assert [card.cost for card in duel.enemy.cards] == [0, 4, 0]
    duel.end_turn(2)
    assert duel.cost("Pyroblast") == 10


def test_nat_pagle_sometimes_draws_as_my_turn_starts():
    hands = set()
    for duel in duels(board=["Nat Pagle"]):
        duel.end_turn()
        assert duel.me.hand == []
        duel.end_turn()
        hands.add(len(duel.me.hand))
    assert hands == {1, 2}


def test_king_mukla_gives_the_enemy_two_bananas():
    duel = Duel(hand=["King Mukla"])
    duel.play("King Mukla")
    assert (duel.me.hand, duel.enemy.hand) == ([], ["Bananas"] * 2)


def test_bananas_feed_a_minion_of_either_side():
    duel = Duel(hand=["Bananas"], board=[YETI], enemy_board=[OGRE])
    assert duel.targets("Bananas") == {YETI, OGRE}
    duel.play("Bananas", at=YETI)
    assert (duel.find(YETI).stats, duel.me.mana) == ((5, 6), 9)


def test_tinkmaster_overspark_transforms_another_minion_of_either_side():
    outcomes = set()
    for duel in duels(30, hand=["Tinkmaster Overspark"], board=[YETI], enemy_board=[OGRE]):
        duel.play("Tinkmaster Overspark")
        assert duel.me.board[1] == "Tinkmaster Overspark"
        outcomes.add((duel.me.minions[0].stats, duel.enemy.minions[0].stats))
    assert outcomes == {((5, 5), (6, 7)), ((1, 1), (6, 7)), ((4, 5), (5, 5)), ((4, 5), (1, 1))}


def test_leeroy_jenkins_charges_and_gives_the_enemy_two_whelps():
    duel = Duel(hand=["Leeroy Jenkins"], enemy_board=[YETI])
    duel.play("Leeroy Jenkins")
    duel.attack("Leeroy Jenkins", "enemy hero")
    assert (duel.enemy.health, duel.enemy.board) == (24, [YETI, "Whelp", "Whelp"])
    assert duel.find("Whelp #2").stats == (1, 1)


def test_old_murk_eye_counts_the_other_murlocs_of_both_sides():
    duel = Duel(board=["Old Murk-Eye", "Murloc Raider", "Wisp"], enemy_board=["Bluegill Warrior"])
    assert duel.find("Old Murk-Eye").stats == (4, 4)
    duel.power(at="Bluegill Warrior")
    assert duel.find("Old Murk-Eye").stats == (3, 4)


def test_captain_greenskin_improves_my_weapon():
    duel = Duel(hand=["Captain Greenskin"], weapon="Fiery War Axe", enemy_weapon="Fiery War Axe")
    duel.play("Captain Greenskin")
    assert (duel.me.weapon.stats, duel.enemy.weapon.stats) == ((4, 3), (3, 2))


def test_elite_tauren_chieftain_gives_each_player_a_power_chord():
    hands = set()
    for duel in duels(60, hand=["Elite Tauren Chieftain"]):
        duel.play("Elite Tauren Chieftain")
        hands.add((*duel.me.hand, *duel.enemy.hand))
    chords = ["I Am Murloc", "Rogues Do It...", "Power of the Horde"]
    assert hands == {(mine, theirs) for mine in chords for theirs in chords}


def test_i_am_murloc_summons_three_to_five():
    boards = set()
    for duel in duels(hand=["I Am Murloc"]):
        duel.play("I Am Murloc")
        boards.add(tuple((minion.name, minion.stats) for minion in duel.me.minions))
    assert boards == {(("Murloc", (1, 1)),) * count for count in (3, 4, 5)}


def test_rogues_do_it_deals_four_and_draws():
    duel = Duel(hand=["Rogues Do It..."], board=["Ogre Magi"])
    assert duel.targets("Rogues Do It...") == {"my hero", "enemy hero", "Ogre Magi"}
    duel.play("Rogues Do It...", at="enemy hero")
    assert (duel.enemy.health, duel.me.hand) == (25, ["Wisp"])


def test_power_of_the_horde_summons_one_of_six_warriors():
    summoned = set()
    for duel in duels(40, hand=["Power of the Horde"]):
        duel.play("Power of the Horde")
        summoned.add(*duel.me.board)
    assert summoned == {
        *("Frostwolf Grunt", "Tauren Warrior", "Thrallmar Farseer"),
        *("Silvermoon Guardian", "Sen'jin Shieldmasta", "Cairne Bloodhoof"),
    }


def test_harrison_jones_draws_for_the_durability_left():
    duel = Duel(hand=["Harrison Jones"], enemy_weapon=damaged("Assassin's Blade", 1))
    duel.play("Harrison Jones")
    assert (duel.enemy.weapon, duel.me.hand) == (None, ["Wisp"] * 3)


def test_harrison_jones_leaves_my_weapon_alone():
    duel = Duel(hand=["Harrison Jones"], weapon="Fiery War Axe")
    duel.play("Harrison Jones")
    assert (duel.me.weapon.stats, duel.me.hand) == ((3, 2), [])


def test_cairne_bloodhoof_leaves_baine():
    duel = Duel(hand=["Fireball"], enemy_board=["Cairne Bloodhoof"])
    duel.play("Fireball", at="Cairne Bloodhoof")
    assert duel.find("enemy Baine Bloodhoof").stats == (4, 5)


def test_gelbin_mekkatorque_summons_one_of_four_inventions():
    inventions = set()
    for duel in duels(hand=["Gelbin Mekkatorque"]):
        duel.play("Gelbin Mekkatorque")
        inventions.add(*duel.me.board[1:])
    assert inventions == {"Homing Chicken", "Repair Bot", "Emboldener 3000", "Poultryizer"}


def test_homing_chicken_dies_for_three_cards_as_my_turn_starts():
    duel = Duel(board=["Homing Chicken"])
    duel.end_turn()
    assert duel.me.board == ["Homing Chicken"]
    duel.end_turn()
    assert (duel.me.board, len(duel.me.hand)) == ([], 4)


def test_repair_bot_heals_a_damaged_character_of_either_side():
    outcomes = set()
    for duel in duels(board=["Repair Bot"], health=20, enemy_board=[damaged(OGRE, 6)]):
        duel.end_turn(2)
        outcomes.add((duel.me.health, duel.find(OGRE).health))
    assert outcomes == {(26, 1), (20, 7)}


def test_emboldener_3000_buffs_any_minion_after_my_turn():
    outcomes = set()
    for duel in duels(board=["Emboldener 3000"], enemy_board=[YETI]):
        duel.end_turn(2)
        outcomes.add((duel.find("Emboldener 3000").stats, duel.find(YETI).stats))
    assert outcomes == {((1, 5), (4, 5)), ((0, 4), (5, 6))}


def test_poultryizer_makes_a_chicken_of_any_minion_as_my_turn_starts():
    outcomes = set()
    for duel in duels(board=["Poultryizer"], enemy_board=[YETI]):
        duel.end_turn(2)
        assert duel.find("Chicken").stats == (1, 1)
        outcomes.add((*duel.me.board, *duel.enemy.board))
    assert outcomes == {("Chicken", YETI), ("Poultryizer", "Chicken")}


def test_hogger_summons_a_gnoll_after_my_turn():
    duel = Duel(board=["Hogger", YETI])
    duel.end_turn(2)
    assert duel.me.board == ["Hogger", "Gnoll", YETI]
    assert (duel.find("Gnoll").stats, duel.find("Gnoll").taunt) == ((2, 2), True)


def test_illidan_stormrage_summons_a_flame_for_each_other_card_i_play():
    duel = Duel(hand=["Illidan Stormrage", "Innervate", "Wisp"], enemy_hand=["Innervate"])
    for card in ("Illidan Stormrage", "Innervate", "Wisp"):
        duel.play(card)
    duel.end_turn()
    duel.play("Innervate")
    assert duel.me.board == ["Illidan Stormrage", *["Flame of Azzinoth"] * 2, "Wisp"]
    assert duel.find("Flame of Azzinoth #2").stats == (2, 1)


def test_sylvanas_windrunner_takes_an_enemy_as_she_dies():
    outcomes = set()
    for duel in duels(hand=["Fireball"], board=["Sylvanas Windrunner"], enemy_board=[YETI, OGRE]):
        duel.play("Fireball", at="Sylvanas Windrunner")
        outcomes.add((*duel.me.board, "against", *duel.enemy.board))
    assert outcomes == {(YETI, "against", OGRE), (OGRE, "against", YETI)}


def test_the_beast_leaves_pip_quickwit_to_its_owners_enemy():
    duel = Duel(hand=["Assassinate"], enemy_board=["The Beast"])
    duel.play("Assassinate", at="The Beast")
    assert (duel.find("my Pip Quickwit").stats, duel.enemy.board) == ((3, 3), [])


def test_the_black_knight_destroys_an_enemy_with_taunt():
    duel = Duel(hand=["The Black Knight"], board=["Fen Creeper"], enemy_board=["Sunwalker", YETI])
    assert duel.targets("The Black Knight") == {"Sunwalker"}
    duel.play("The Black Knight", at="Sunwalker")
    assert duel.enemy.board == [YETI]


def test_baron_geddon_burns_everyone_else_after_my_turn():
    duel = Duel(board=["Baron Geddon", YETI], enemy_board=[OGRE])
    duel.end_turn(2)
    assert (duel.me.health, duel.enemy.health) == (28, 28)
    assert [minion.health for minion in duel.me.minions + duel.enemy.minions] == [5, 3, 5]


def test_gruul_grows_after_each_players_turn():
    duel = Duel(board=["Gruul"])
    duel.end_turn(2)
    assert duel.find("Gruul").stats == (9, 9)


def test_ragnaros_the_firelord_cannot_attack_but_blasts_an_enemy_after_my_turn():
    outcomes = set()
    for duel in duels(board=["Ragnaros the Firelord"], enemy_board=["Malygos"]):
        assert not duel.can_attack("Ragnaros the Firelord")
        duel.end_turn(2)
        outcomes.add((duel.enemy.health, duel.find("Malygos").health))
    assert outcomes == {(22, 12), (30, 4)}


def test_alexstrasza_lowers_a_hero_to_fifteen_past_armor():
    duel = Duel(hand=["Alexstrasza"], enemy_armor=5, enemy_board=[YETI])
    assert duel.targets("Alexstrasza") == {"my hero", "enemy hero"}
    duel.play("Alexstrasza", at="enemy hero")
    assert (duel.enemy.health, duel.enemy.armor, duel.enemy.hero.max_health) == (15, 5, 30)


def test_alexstrasza_raises_a_hero_to_fifteen_without_healing():
    duel = Duel(hand=["Alexstrasza"], health=3, board=["Auchenai Soulpriest", "Lightwarden"])
    duel.play("Alexstrasza", at="my hero")
    assert (duel.me.health, duel.find("Lightwarden").attack) == (15, 1)


def test_nozdormu_is_a_plain_dragon_where_there_is_no_clock():
    duel = Duel(hand=["Nozdormu"])
    duel.play("Nozdormu")
    duel.end_turn(2)
    duel.attack("Nozdormu", "enemy hero")
    assert duel.enemy.health == 22


def test_onyxia_fills_my_board_with_whelps_on_both_sides_of_her():
    duel = Duel(hand=["Onyxia"])
    duel.play("Onyxia")
    assert duel.me.board == [*["Whelp"] * 3, "Onyxia", *["Whelp"] * 3]
    assert (duel.find("Whelp #1").stats, duel.enemy.board) == ((1, 1), [])


def test_ysera_dreams_a_card_after_my_turn():
    dreams = set()
    for duel in duels(30, board=["Ysera"], deck=[]):
        duel.end_turn(2)
        dreams.add(*duel.me.hand)
    assert dreams == {"Dream", "Nightmare", "Laughing Sister", "Emerald Drake", "Ysera Awakens"}


def test_dream_returns_a_minion_to_its_owners_hand():
    duel = Duel(hand=["Dream"], board=[YETI], enemy_board=[OGRE])
    assert duel.targets("Dream") == {YETI, OGRE}
    duel.play("Dream", at=OGRE)
    assert (duel.enemy.board, duel.enemy.hand) == ([], [OGRE])


def test_nightmare_buffs_either_sides_minion_until_it_dies_as_my_turn_starts():
    duel = Duel(hand=["Nightmare"] * 2, board=[YETI], enemy_board=[OGRE])
    duel.play("Nightmare", at=YETI)
    duel.play("Nightmare", at=OGRE)
    duel.end_turn()
    assert (duel.find(YETI).stats, duel.find(OGRE).stats) == ((9, 10), (11, 12))
    duel.end_turn()
    assert duel.me.board == duel.enemy.board == []


def test_ysera_awakens_spares_only_ysera():
    duel = Duel(hand=["Ysera Awakens"], board=["Ysera", OGRE], enemy_board=["Ysera", YETI])
    duel.play("Ysera Awakens")
    assert (duel.me.health, duel.enemy.health) == (25, 25)
    assert [minion.health for minion in duel.me.minions + duel.enemy.minions] == [12, 2, 12]


def test_deathwing_destroys_all_other_minions_and_my_hand():
    duel = Duel(
        hand=["Deathwing", "Fireball", OGRE],
        board=["Loot Hoarder"],
        enemy_board=["Sunwalker"],
        enemy_hand=[YETI],
    )
    duel.play("Deathwing")
    assert (duel.me.board, duel.enemy.board, duel.enemy.hand) == (["Deathwing"], [], [YETI])
    assert duel.me.hand == ["Wisp"]  # drawn by the deathrattle, after the discard
