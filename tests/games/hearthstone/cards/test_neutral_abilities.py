import pytest

from playout.games.hearthstone.rules.codes import Keyword
from tests.games.hearthstone.duel import Duel, damaged, duels

YETI, OGRE = "Chillwind Yeti", "Boulderfist Ogre"

KEYWORDS = {
    Keyword.TAUNT: [
        *("Goldshire Footman", "Shieldbearer", "Frostwolf Grunt", "Ironfur Grizzly"),
        *("Silverback Patriarch", "Tauren Warrior", "Dread Corsair", "Mogu'shan Warden"),
        *("Sen'jin Shieldmasta", "Abomination", "Booty Bay Bodyguard", "Fen Creeper"),
        "Lord of the Arena",
    ],
    Keyword.CHARGE: [
        *("Stonetusk Boar", "Bluegill Warrior", "Wolfrider", "Stormwind Knight"),
        *("Reckless Rocketeer", "Arcane Golem", "Leeroy Jenkins", "Old Murk-Eye"),
    ],
    Keyword.DIVINE_SHIELD: ["Argent Squire", "Scarlet Crusader", "Silvermoon Guardian"],
    Keyword.STEALTH: [
        *("Worgen Infiltrator", "Jungle Panther", "Stranglethorn Tiger", "Ravenholdt Assassin"),
    ],
    Keyword.WINDFURY: ["Young Dragonhawk", "Thrallmar Farseer", "Windfury Harpy"],
    Keyword.ELUSIVE: ["Faerie Dragon", "Laughing Sister [VAN_DREAM_01]"],
    Keyword.CHARGE | Keyword.DIVINE_SHIELD: ["Argent Commander"],
    Keyword.TAUNT | Keyword.DIVINE_SHIELD: ["Sunwalker"],
}
SPELL_DAMAGE = {
    "Bloodmage Thalnos": 1,
    "Kobold Geomancer": 1,
    "Dalaran Mage": 1,
    "Ogre Magi": 1,
    "Azure Drake": 1,
    "Archmage": 1,
    "Malygos": 5,
}


@pytest.mark.parametrize(
    ("card", "keywords"),
    [(card, keywords) for keywords, cards in KEYWORDS.items() for card in cards],
)
def test_a_minion_has_the_keywords_of_its_text(card, keywords):
    duel = Duel(hand=[card])
    duel.play(card.partition(" [")[0])
    assert duel.me.minions[0].keywords == keywords


@pytest.mark.parametrize(("card", "bonus"), SPELL_DAMAGE.items())
def test_spell_damage_raises_only_its_owners_spells(card, bonus):
    duel = Duel(hand=["Moonfire"], board=[card], enemy_board=[card])
    duel.play("Moonfire", at="enemy hero")
    assert duel.enemy.health == 29 - bonus


def stats_of(player):
    return [minion.stats for minion in player.minions]


def check_enrages(card, calm, enraged):
    duel = Duel(hand=["Moonfire", "Circle of Healing"], board=[{"card": card, "health": 3}])
    assert duel.find(card).attack == calm
    duel.play("Moonfire", at=card)
    assert duel.find(card).attack == enraged
    duel.play("Circle of Healing")
    assert duel.find(card).attack == calm


def test_angry_chicken_has_five_more_attack_while_damaged():
    check_enrages("Angry Chicken", 1, 6)


def test_amani_berserker_has_three_more_attack_while_damaged():
    check_enrages("Amani Berserker", 2, 5)


def test_tauren_warrior_has_three_more_attack_while_damaged():
    check_enrages("Tauren Warrior", 2, 5)


def test_raging_worgen_has_one_more_attack_while_damaged():
    check_enrages("Raging Worgen", 3, 4)


def test_raging_worgen_attacks_again_while_damaged():
    duel = Duel(hand=["Circle of Healing"], board=["Raging Worgen"], enemy_board=["Wisp"])
    duel.attack("Raging Worgen", "Wisp")
    assert duel.can_attack("Raging Worgen")
    duel.play("Circle of Healing")
    assert not duel.can_attack("Raging Worgen")


def test_spiteful_smith_sharpens_any_weapon_of_mine_while_damaged():
    duel = Duel(
        hand=["Moonfire", "Fiery War Axe", "Circle of Healing"],
        board=["Spiteful Smith"],
        weapon="Light's Justice",
        enemy_weapon="Light's Justice",
    )
    assert duel.me.weapon.attack == 1
    duel.play("Moonfire", at="Spiteful Smith")
    assert (duel.me.weapon.attack, duel.enemy.weapon.attack) == (3, 1)
    duel.play("Fiery War Axe")
    duel.attack("my hero", "enemy hero")
    duel.play("Circle of Healing")
    assert (duel.enemy.health, duel.me.weapon.attack) == (25, 3)


def test_grimscale_oracle_helps_the_other_murlocs_of_both_sides():
    duel = Duel(board=["Grimscale Oracle", "Murloc Raider", "Wisp"], enemy_board=["Murloc Raider"])
    assert (stats_of(duel.me), stats_of(duel.enemy)) == ([(1, 1), (3, 1), (1, 1)], [(3, 1)])


def test_murloc_warleader_helps_the_other_murlocs_of_both_sides():
    duel = Duel(board=["Murloc Warleader", "Murloc Raider", "Wisp"], enemy_board=["Murloc Raider"])
    assert (stats_of(duel.me), stats_of(duel.enemy)) == ([(3, 3), (4, 2), (1, 1)], [(4, 2)])


def test_southsea_captain_helps_my_other_pirates():
    duel = Duel(board=["Southsea Captain", "Dread Corsair", "Wisp"], enemy_board=["Dread Corsair"])
    assert (stats_of(duel.me), stats_of(duel.enemy)) == ([(3, 3), (4, 4), (1, 1)], [(3, 3)])


def test_raid_leader_gives_my_other_minions_attack():
    duel = Duel(board=["Raid Leader", "Wisp", YETI], enemy_board=["Wisp"])
    assert (stats_of(duel.me), stats_of(duel.enemy)) == ([(2, 2), (2, 1), (5, 5)], [(1, 1)])
    assert duel.me.hero.attack == 0


def test_stormwind_champion_gives_my_other_minions_attack_and_health():
    duel = Duel(hand=["Wisp"], board=["Stormwind Champion", YETI], enemy_board=["Wisp"])
    duel.play("Wisp")
    assert (stats_of(duel.me), stats_of(duel.enemy)) == ([(6, 6), (5, 6), (2, 2)], [(1, 1)])


def test_dire_wolf_alpha_helps_whoever_is_beside_it_now():
    duel = Duel(hand=["Wisp"], board=[YETI, "Dire Wolf Alpha", OGRE])
    assert [minion.attack for minion in duel.me.minions] == [5, 2, 7]
    duel.play("Wisp", slot=3)
    assert [minion.attack for minion in duel.me.minions] == [5, 2, 2, 6]


def test_leper_gnome_hurts_its_owners_enemy():
    duel = Duel(enemy_board=["Leper Gnome"])
    duel.power(at="Leper Gnome")
    assert (duel.me.health, duel.enemy.health) == (28, 30)


def test_loot_hoarder_draws_for_its_owner():
    duel = Duel(enemy_board=["Loot Hoarder"])
    duel.power(at="Loot Hoarder")
    assert (duel.me.hand, duel.enemy.hand) == ([], ["Wisp"])


def test_harvest_golem_leaves_a_damaged_golem_in_its_place():
    duel = Duel(hand=["Fireball"], enemy_board=["Wisp", "Harvest Golem", YETI])
    duel.play("Fireball", at="Harvest Golem")
    assert duel.enemy.board == ["Wisp", "Damaged Golem", YETI]
    assert duel.find("Damaged Golem").stats == (2, 1)


def test_abomination_hits_every_character_as_it_dies():
    duel = Duel(hand=["Fireball"], board=[YETI], enemy_board=["Abomination", OGRE])
    duel.play("Fireball", at="Abomination")
    assert (duel.me.health, duel.enemy.health) == (28, 28)
    assert (duel.find(YETI).health, duel.find(OGRE).health) == (3, 5)


def test_lightwarden_grows_for_each_character_really_healed():
    duel = Duel(
        hero="priest",
        hand=["Circle of Healing"],
        board=["Lightwarden", damaged(YETI, 1)],
        enemy_board=[damaged(OGRE, 1)],
        enemy_health=20,
    )
    duel.play("Circle of Healing")
    assert duel.find("Lightwarden").attack == 5
    duel.power(at="enemy hero")
    assert duel.find("Lightwarden").stats == (7, 2)


def test_murloc_tidecaller_grows_with_the_other_murlocs_of_both_sides():
    duel = Duel(
        hand=["Murloc Tidecaller", "Murloc Tidehunter", "Wisp"], enemy_hand=["Murloc Raider"]
    )
    for card in ("Murloc Tidecaller", "Murloc Tidehunter", "Wisp"):
        duel.play(card)
    assert duel.find("Murloc Tidecaller").stats == (3, 2)
    duel.end_turn()
    duel.play("Murloc Raider")
    assert duel.find("Murloc Tidecaller").stats == (4, 2)


def test_secretkeeper_grows_with_the_secrets_of_both_sides():
    duel = Duel(hand=["Ice Block", "Innervate"], board=["Secretkeeper"], enemy_hand=["Snipe"])
    duel.play("Ice Block")
    duel.play("Innervate")
    assert duel.find("Secretkeeper").stats == (2, 3)
    duel.end_turn()
    duel.play("Snipe")
    assert duel.find("Secretkeeper").stats == (3, 4)


def test_southsea_deckhand_has_charge_only_while_i_hold_a_weapon():
    duel = Duel(hand=["Southsea Deckhand", "Gorehowl"], enemy_weapon="Fiery War Axe")
    duel.play("Southsea Deckhand")
    assert not duel.can_attack("Southsea Deckhand")
    duel.play("Gorehowl")
    assert duel.can_attack("Southsea Deckhand")
    duel.attack("my hero", "enemy hero")
    assert not duel.can_attack("Southsea Deckhand")


def boards_after_two_turns(card):
    boards = set()
    for duel in duels(board=[card, "Wisp", YETI], enemy_board=[OGRE]):
        duel.end_turn()
        mine = stats_of(duel.me)
        duel.end_turn()
        assert (stats_of(duel.me), stats_of(duel.enemy)) == (mine, [(6, 7)])
        boards.add(tuple(mine))
    return boards


def test_young_priestess_gives_another_friend_health_after_my_turn():
    expected = {((2, 1), (1, 2), (4, 5)), ((2, 1), (1, 1), (4, 6))}
    assert boards_after_two_turns("Young Priestess") == expected


def test_master_swordsmith_gives_another_friend_attack_after_my_turn():
    expected = {((1, 3), (2, 1), (4, 5)), ((1, 3), (1, 1), (5, 5))}
    assert boards_after_two_turns("Master Swordsmith") == expected


def test_ancient_watcher_attacks_only_once_silenced():
    duel = Duel(hand=["Silence"], board=["Ancient Watcher"])
    assert not duel.can_attack("Ancient Watcher")
    duel.play("Silence", at="Ancient Watcher")
    assert duel.can_attack("Ancient Watcher")


def test_doomsayer_destroys_every_minion_as_my_turn_starts():
    duel = Duel(board=["Doomsayer", YETI], enemy_board=["Sunwalker"])
    duel.end_turn()
    assert duel.enemy.board == ["Sunwalker"]
    duel.end_turn()
    assert duel.me.board == duel.enemy.board == []


def test_knife_juggler_throws_at_an_enemy_for_each_other_minion_i_summon():
    outcomes = set()
    for duel in duels(hand=["Knife Juggler", "Razorfen Hunter"], enemy_board=[YETI]):
        duel.play("Knife Juggler")
        duel.play("Razorfen Hunter")
        outcomes.add((duel.enemy.health, duel.find(YETI).health))
    assert outcomes == {(28, 5), (29, 4), (30, 3)}


def test_knife_juggler_ignores_the_enemys_minions():
    duel = Duel(hand=["Wisp"], enemy_board=["Knife Juggler"])
    duel.play("Wisp")
    assert (duel.me.health, duel.me.board) == (30, ["Wisp"])


def test_mana_addict_gains_attack_from_my_spells_for_the_turn():
    duel = Duel(hand=["Innervate"] * 2, board=["Mana Addict"], enemy_board=["Mana Addict"])
    duel.play("Innervate")
    duel.play("Innervate")
    assert (stats_of(duel.me), stats_of(duel.enemy)) == ([(5, 3)], [(1, 3)])
    duel.end_turn()
    assert stats_of(duel.me) == [(1, 3)]


def costs(player):
    return [card.cost for card in player.cards]


def test_mana_wraith_taxes_the_minions_of_both_players():
    duel = Duel(hand=[YETI, "Fireball"], board=["Mana Wraith"], enemy_hand=["Wisp", "Gorehowl"])
    assert (costs(duel.me), costs(duel.enemy)) == ([5, 4], [1, 7])


def test_venture_co_mercenary_taxes_only_my_minions():
    duel = Duel(hand=[YETI, "Fireball"], board=["Venture Co. Mercenary"], enemy_hand=[YETI])
    assert (costs(duel.me), costs(duel.enemy)) == ([7, 4], [4])


def test_pint_sized_summoner_discounts_my_first_minion_of_each_turn():
    duel = Duel(hand=["Pint-Sized Summoner", YETI, OGRE, "Fireball"], enemy_hand=[YETI])
    duel.play("Pint-Sized Summoner")
    assert duel.cost(YETI) == 4
    duel.end_turn()
    assert duel.cost(YETI) == 4
    duel.end_turn()
    assert duel.cost("Fireball") == 4
    duel.play("Fireball", at="enemy hero")
    duel.play(YETI)
    assert (duel.me.mana, duel.cost(OGRE)) == (3, 6)


def test_wild_pyromancer_burns_every_minion_after_my_spell():
    duel = Duel(
        hand=["Hand of Protection"], board=["Wild Pyromancer", YETI], enemy_board=[OGRE, "Wisp"]
    )
    duel.play("Hand of Protection", at=YETI)
    assert (stats_of(duel.me), stats_of(duel.enemy)) == ([(3, 1), (4, 5)], [(6, 6)])
    assert (duel.me.health, duel.enemy.health, duel.find(YETI).divine_shield) == (30, 30, False)


@pytest.mark.parametrize("spell", ["Fireball", "Polymorph", "Silence"])
def test_wild_pyromancer_does_nothing_if_the_spell_undoes_it(spell):
    duel = Duel(hand=[spell], board=["Wild Pyromancer"], enemy_board=["Wild Pyromancer"])
    duel.play(spell, at="my Wild Pyromancer")
    assert stats_of(duel.enemy) == [(3, 2)]


def test_acolyte_of_pain_draws_once_for_each_wound_even_the_last():
    duel = Duel(hand=["Fireball"], board=[YETI], enemy_board=["Acolyte of Pain"])
    duel.power(at="Acolyte of Pain")
    duel.play("Fireball", at="Acolyte of Pain")
    assert (duel.me.hand, duel.enemy.hand) == ([], ["Wisp"] * 2)


def test_alarm_o_bot_swaps_with_a_minion_in_hand_without_its_battlecry():
    arrivals = set()
    for duel in duels(hand=["Nightblade", OGRE, "Fireball"], board=["Alarm-o-Bot", YETI]):
        duel.end_turn()
        assert duel.me.board == ["Alarm-o-Bot", YETI]
        duel.end_turn()
        arrival, _ = duel.me.board
        assert "Alarm-o-Bot" in duel.me.hand
        assert (duel.enemy.health, duel.can_attack(arrival)) == (30, False)
        arrivals.add(arrival)
    assert arrivals == {"Nightblade", OGRE}


def test_alarm_o_bot_stays_if_no_minion_is_in_hand_before_the_draw():
    duel = Duel(hand=["Fireball"], board=["Alarm-o-Bot"])
    duel.end_turn(2)
    assert (duel.me.board, duel.me.hand) == (["Alarm-o-Bot"], ["Fireball", "Wisp"])


def test_demolisher_shells_an_enemy_as_my_turn_starts():
    outcomes = set()
    for duel in duels(board=["Demolisher"], enemy_board=[YETI]):
        duel.end_turn(2)
        outcomes.add((duel.enemy.health, duel.find(YETI).health))
    assert outcomes == {(28, 5), (30, 3)}


def test_emperor_cobra_destroys_the_minions_that_it_damages():
    duel = Duel(board=["Emperor Cobra"] * 3, enemy_board=[OGRE, "Silvermoon Guardian"])
    duel.attack("Emperor Cobra #3", "enemy hero")
    duel.attack("Emperor Cobra #2", "Silvermoon Guardian")
    duel.attack("Emperor Cobra #1", OGRE)
    assert (duel.enemy.health, duel.enemy.board) == (28, ["Silvermoon Guardian"])


def test_flesheating_ghoul_feeds_on_the_minions_of_both_sides():
    duel = Duel(
        board=["Flesheating Ghoul", "Wisp"], weapon="Gorehowl", enemy_board=["Murloc Raider"]
    )
    duel.attack("Wisp", "Murloc Raider")
    duel.attack("my hero", "enemy hero")
    assert (duel.me.weapon, stats_of(duel.me)) == (None, [(4, 3)])


def test_imp_master_pays_one_health_for_an_imp_after_my_turn():
    duel = Duel(board=["Imp Master", YETI])
    duel.end_turn(2)
    assert duel.me.board == ["Imp Master", "Imp", YETI]
    assert stats_of(duel.me) == [(1, 4), (1, 1), (4, 5)]


def test_imp_master_summons_with_its_last_health():
    duel = Duel(board=[damaged("Imp Master", 4)])
    duel.end_turn()
    assert duel.me.board == ["Imp"]


def test_questing_adventurer_grows_with_each_other_card_i_play():
    cards = ["Questing Adventurer", "Wisp", "Innervate", "Fiery War Axe"]
    duel = Duel(hand=cards, enemy_hand=["Innervate"])
    for card in cards:
        duel.play(card)
    duel.power(at="enemy hero")
    duel.end_turn()
    duel.play("Innervate")
    assert duel.find("Questing Adventurer").stats == (5, 5)


def test_cult_master_draws_for_my_dead_only():
    duel = Duel(board=["Cult Master", "Wisp"], enemy_board=["Murloc Raider"], deck=[YETI] * 3)
    duel.attack("Wisp", "Murloc Raider")
    assert duel.me.hand == [YETI]


def test_dread_corsair_costs_less_by_the_attack_of_my_weapon():
    duel = Duel(hand=["Dread Corsair", "Fiery War Axe", "Arcanite Reaper"], enemy_weapon="Gorehowl")
    assert duel.cost("Dread Corsair") == 4
    duel.play("Fiery War Axe")
    assert duel.cost("Dread Corsair") == 1
    duel.play("Arcanite Reaper")
    assert duel.cost("Dread Corsair") == 0


def test_violet_teacher_summons_before_my_spell_resolves():
    duel = Duel(hand=["Savage Roar"], board=["Violet Teacher"], enemy_board=["Violet Teacher"])
    duel.play("Savage Roar")
    assert (duel.find("Violet Apprentice").stats, duel.enemy.board) == ((3, 1), ["Violet Teacher"])


def test_gadgetzan_auctioneer_draws_for_my_spells_even_one_that_kills_it():
    auctioneer = "Gadgetzan Auctioneer"
    duel = Duel(hand=["Fireball", YETI], board=[auctioneer], enemy_board=[auctioneer])
    duel.play(YETI)
    duel.play("Fireball", at=f"my {auctioneer}")
    assert (duel.me.hand, duel.enemy.hand) == (["Wisp"], [])


def test_gurubashi_berserker_keeps_three_attack_for_each_wound():
    duel = Duel(hand=["Holy Smite", "Circle of Healing"], board=["Gurubashi Berserker"])
    duel.power(at="Gurubashi Berserker")
    duel.play("Holy Smite", at="Gurubashi Berserker")
    duel.play("Circle of Healing")
    assert stats_of(duel.me) == [(8, 7)]


def test_sea_giant_costs_less_for_the_minions_of_both_sides():
    duel = Duel(hand=["Sea Giant"], board=["Wisp"] * 2, enemy_board=["Wisp"] * 3)
    duel.play("Sea Giant")
    assert duel.me.mana == 5


def test_mountain_giant_costs_less_for_my_other_cards():
    duel = Duel(hand=["Mountain Giant"] + ["Wisp"] * 4, enemy_hand=["Wisp"])
    assert duel.cost("Mountain Giant") == 8
    duel.play("Wisp")
    assert duel.cost("Mountain Giant") == 9


def test_molten_giant_costs_less_for_my_missing_health():
    duel = Duel(hand=["Molten Giant", "Holy Light"], health=12, armor=5, enemy_health=1)
    assert duel.cost("Molten Giant") == 2
    duel.play("Holy Light", at="my hero")
    assert duel.cost("Molten Giant") == 8
