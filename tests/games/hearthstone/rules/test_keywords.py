import pytest

from tests.games.hearthstone.duel import Duel, damaged

YETI, OGRE, FOOTMAN = "Chillwind Yeti", "Boulderfist Ogre", "Goldshire Footman"


def given(card, *keywords, **fields):
    return {"card": card, "keywords": list(keywords), **fields}


def test_taunt_shields_from_attacks_but_not_from_spells():
    duel = Duel(hand=["Moonfire"], board=[OGRE], enemy_board=[FOOTMAN, YETI])
    assert [duel.can_attack(OGRE, d) for d in (FOOTMAN, YETI, "enemy hero")] == [True, False, False]
    assert {YETI, "enemy hero"} <= duel.targets("Moonfire")


def test_taunt_does_not_stack():
    duel = Duel(hand=["Mark of the Wild"], board=[OGRE], enemy_board=[FOOTMAN, "Shieldbearer"])
    duel.play("Mark of the Wild", at=FOOTMAN)
    assert duel.can_attack(OGRE, FOOTMAN)
    assert duel.can_attack(OGRE, "Shieldbearer")


@pytest.mark.parametrize("keyword", ["stealth", "immune"])
def test_stealth_and_immune_suspend_taunt(keyword):
    duel = Duel(board=[OGRE], enemy_board=[given(YETI, "taunt", keyword)])
    assert (duel.can_attack(OGRE, "enemy hero"), duel.can_attack(OGRE, YETI)) == (True, False)


def test_taunt_resumes_when_stealth_ends():
    duel = Duel(hand=["Flare"], board=[OGRE], enemy_board=[given(YETI, "taunt", "stealth")])
    duel.play("Flare")
    assert (duel.can_attack(OGRE, "enemy hero"), duel.can_attack(OGRE, YETI)) == (False, True)


def test_stealth_hides_from_the_enemys_aim_but_not_from_area_damage():
    duel = Duel(
        hand=["Elven Archer", "Whirlwind"],
        board=["Jungle Panther"],
        enemy_board=["Stranglethorn Tiger"],
    )
    assert duel.targets() == {"my hero", "enemy hero", "Jungle Panther"}
    assert duel.targets("Elven Archer") == duel.targets()
    duel.play("Whirlwind")
    assert duel.find("Stranglethorn Tiger").health == 4


def test_stealth_does_not_stack_and_ends_with_an_attack():
    duel = Duel(hand=["Conceal", "Master of Disguise"], board=["Jungle Panther"])
    duel.play("Conceal")
    duel.play("Master of Disguise", at="Jungle Panther")
    duel.attack("Jungle Panther", "enemy hero")
    assert not duel.find("Jungle Panther").stealth


def test_elusive_stops_either_sides_spells_and_powers_but_not_battlecries():
    duel = Duel(hand=["Moonfire", "Elven Archer"], board=["Faerie Dragon"])
    assert duel.targets() == duel.targets("Moonfire") == {"my hero", "enemy hero"}
    assert "Faerie Dragon" in duel.targets("Elven Archer")


def test_divine_shield_does_not_stack_and_stops_one_hit_of_any_size():
    duel = Duel(hand=["Hand of Protection", "Fireball", "Moonfire"], board=["Silvermoon Guardian"])
    for card in duel.me.hand:
        duel.play(card, at="Silvermoon Guardian")
    assert duel.find("Silvermoon Guardian").health == 2


def test_a_hit_on_divine_shield_is_no_damage():
    duel = Duel(board=["Emperor Cobra"], enemy_board=[given("Acolyte of Pain", "divine shield")])
    duel.attack("Emperor Cobra", "Acolyte of Pain")
    assert (duel.find("Acolyte of Pain").health, duel.enemy.hand) == (3, [])


def test_no_attack_leaves_divine_shield_whole():
    duel = Duel(board=["Argent Squire"], enemy_board=["Shieldbearer"])
    duel.attack("Argent Squire", "Shieldbearer")
    assert duel.find("Argent Squire").divine_shield


def test_immune_stops_damage_but_not_destruction():
    duel = Duel(hand=["Fireball", "Siphon Soul"], board=[given(YETI, "immune")])
    duel.play("Fireball", at=YETI)
    assert duel.find(YETI).health == 5
    duel.play("Siphon Soul", at=YETI)
    assert duel.me.board == []


def test_freeze_does_not_stack_and_costs_one_turns_attack():
    duel = Duel(hand=["Frost Nova", "Frost Nova"], enemy_board=[YETI])
    duel.play("Frost Nova")
    duel.play("Frost Nova")
    duel.end_turn()
    assert not duel.can_attack(YETI)
    duel.end_turn(2)
    assert duel.can_attack(YETI)


@pytest.mark.parametrize("attacker", [OGRE, "my hero"])
def test_a_character_frozen_after_attacking_stays_frozen_through_its_next_turn(attacker):
    duel = Duel(board=[OGRE], weapon="Light's Justice", enemy_board=["Water Elemental"])
    duel.attack(attacker, "Water Elemental")
    duel.end_turn(2)
    assert not duel.can_attack(attacker)
    duel.end_turn(2)
    assert duel.can_attack(attacker)


def test_a_minion_frozen_before_attacking_thaws_that_turn():
    duel = Duel(hand=["Ice Lance"], board=[YETI])
    duel.play("Ice Lance", at=YETI)
    assert not duel.can_attack(YETI)
    duel.end_turn()
    assert not duel.find(YETI).frozen


def test_a_minion_frozen_on_the_turn_it_is_played_misses_its_next_turn():
    duel = Duel(hand=[YETI, "Ice Lance"])
    duel.play(YETI)
    duel.play("Ice Lance", at=YETI)
    duel.end_turn(2)
    assert not duel.can_attack(YETI)


def test_a_frozen_minion_still_strikes_back():
    duel = Duel(board=[OGRE], enemy_board=[given(YETI, "frozen")])
    duel.attack(OGRE, YETI)
    assert duel.find(OGRE).health == 3


def test_charge_attacks_at_once_unless_silenced():
    duel = Duel(hand=["Wolfrider", "Silence"])
    duel.play("Wolfrider")
    assert duel.can_attack("Wolfrider", "enemy hero")
    duel.play("Silence", at="Wolfrider")
    assert not duel.can_attack("Wolfrider")


def test_rush_attacks_only_minions_on_its_first_turn():
    duel = Duel(board=[given(OGRE, "rush", asleep=True)], enemy_board=[YETI])
    assert (duel.can_attack(OGRE, YETI), duel.can_attack(OGRE, "enemy hero")) == (True, False)
    duel.end_turn(2)
    assert duel.can_attack(OGRE, "enemy hero")


def test_rush_has_no_attack_without_a_minion_to_hit_unless_it_also_has_charge():
    duel = Duel(hand=["Charge"], board=[given(OGRE, "rush", asleep=True)])
    assert not duel.can_attack(OGRE)
    duel.play("Charge", at=OGRE)
    assert duel.can_attack(OGRE, "enemy hero")


def test_lifesteal_heals_its_owner_by_the_whole_blow_attacking_or_defending():
    duel = Duel(
        health=10,
        board=[given(OGRE, "lifesteal")],
        enemy_health=10,
        enemy_board=[given(YETI, "lifesteal")],
    )
    duel.attack(OGRE, YETI)
    assert (duel.me.health, duel.enemy.health) == (16, 14)


def test_lifesteal_takes_nothing_from_divine_shield():
    duel = Duel(health=10, board=[given(OGRE, "lifesteal")], enemy_board=["Argent Squire"])
    duel.attack(OGRE, "Argent Squire")
    assert duel.me.health == 10


def test_a_weapons_lifesteal_heals_for_its_blows_and_not_for_fatigue():
    duel = Duel(health=10, weapon=given("Fiery War Axe", "lifesteal"), deck=[])
    duel.attack("my hero", "enemy hero")
    assert duel.me.health == 13
    duel.end_turn(2)
    assert duel.me.health == 12


def test_lifesteal_hurts_where_healing_does():
    duel = Duel(health=10, board=[given(OGRE, "lifesteal"), "Auchenai Soulpriest"])
    duel.attack(OGRE, "enemy hero")
    assert duel.me.health == 4


def test_reborn_returns_once_in_its_place_as_printed_with_one_health():
    duel = Duel(
        hand=["Fireball", "Moonfire"],
        enemy_board=["Wisp", {"card": "Bone Wraith [ULD_275]", "attack": 9}, YETI],
    )
    duel.play("Fireball", at="Bone Wraith")
    wraith = duel.find("Bone Wraith #2")
    assert (wraith.stats, wraith.max_health, wraith.taunt, wraith.reborn) == (
        (2, 1),
        5,
        True,
        False,
    )
    duel.play("Moonfire", at="Bone Wraith")
    assert duel.enemy.board == ["Wisp", YETI]


def test_reborn_comes_after_the_deathrattles():
    duel = Duel(hand=["Flamestrike"], enemy_board=[given("Wisp", "reborn"), "Abomination"])
    duel.play("Flamestrike")
    assert duel.enemy.board == ["Wisp"]


def test_silence_removes_reborn():
    duel = Duel(hand=["Earth Shock"], enemy_board=[given("Wisp", "reborn")])
    duel.play("Earth Shock", at="Wisp")
    assert duel.enemy.board == []


def test_a_dormant_minion_cannot_act_be_aimed_at_or_be_harmed():
    duel = Duel(
        hand=["Twisting Nether", "Moonfire"],
        board=[given(OGRE, "dormant"), "Wisp"],
        enemy_board=[given(YETI, "dormant", "taunt")],
    )
    assert not duel.can_attack(OGRE)
    assert (duel.can_attack("Wisp", "enemy hero"), duel.can_attack("Wisp", YETI)) == (True, False)
    assert duel.targets("Moonfire") == {"my hero", "enemy hero", "Wisp"}
    duel.play("Twisting Nether")
    assert (duel.me.board, duel.enemy.board) == ([OGRE], [YETI])


def test_a_dormant_minions_text_does_nothing():
    sleepers = ("Stormwind Champion", "Mana Wyrm", "Malygos")
    duel = Duel(
        hand=["Moonfire"],
        board=[
            *(given(card, "dormant") for card in sleepers),
            given("Prophet Velen", "dormant", "doubles spells"),
            damaged(YETI, 1),
        ],
    )
    duel.play("Moonfire", at=YETI)
    assert (duel.find(YETI).stats, duel.find("Mana Wyrm").attack) == ((4, 3), 1)


def test_a_dormant_minion_takes_up_a_place():
    duel = Duel(hero="paladin", hand=[YETI], board=[given("Wisp", "dormant")] * 7)
    assert (duel.can_play(YETI), duel.can_use_power()) == (False, False)
