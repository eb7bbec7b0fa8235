from tests.games.hearthstone.duel import Duel, damaged

YETI, CHAMPION = "Chillwind Yeti", "Stormwind Champion"


def test_auras_add_up_and_reach_newcomers():
    duel = Duel(hand=["Wisp"], board=[CHAMPION, "Raid Leader", "Dire Wolf Alpha"])
    duel.play("Wisp")
    assert duel.find("Wisp").stats == (4, 2)


def test_losing_a_health_aura_does_not_kill():
    duel = Duel(hand=["Moonfire", "Fireball"], board=[CHAMPION, "Wisp"])
    duel.play("Moonfire", at="Wisp")
    assert duel.find("Wisp").stats == (2, 1)
    duel.play("Fireball", at=CHAMPION)
    assert (duel.find("Wisp").stats, duel.find("Wisp").max_health) == ((1, 1), 1)


def test_a_lasting_health_aura_does_not_heal():
    duel = Duel(hand=["Moonfire", "Wisp"], board=[CHAMPION, YETI])
    duel.play("Moonfire", at=YETI)
    duel.play("Wisp")
    duel.end_turn(2)
    assert (duel.find(YETI).health, duel.find(YETI).max_health) == (5, 6)


def test_an_aura_applies_after_attack_is_set():
    duel = Duel(hand=["Humility"], board=["Flametongue Totem", YETI])
    duel.play("Humility", at=YETI)
    assert duel.find(YETI).attack == 3


def test_an_aura_applies_after_health_is_set():
    duel = Duel(hand=["Equality"], board=[CHAMPION, YETI])
    duel.play("Equality")
    assert (duel.find(YETI).health, duel.find(CHAMPION).health) == (2, 1)


def test_lightspawns_attack_equals_its_health_under_any_aura():
    duel = Duel(hand=["Dire Wolf Alpha", "Moonfire", CHAMPION], board=["Lightspawn"])
    duel.play("Dire Wolf Alpha")
    assert duel.find("Lightspawn").stats == (5, 5)
    duel.play("Moonfire", at="Lightspawn")
    assert duel.find("Lightspawn").stats == (4, 4)
    duel.play(CHAMPION)
    assert duel.find("Lightspawn").stats == (5, 5)


def test_silence_ends_the_aura_that_a_minion_gives_not_one_that_it_receives():
    duel = Duel(hand=["Silence", "Silence"], board=[CHAMPION, "Wisp"])
    duel.play("Silence", at="Wisp")
    assert duel.find("Wisp").stats == (2, 2)
    duel.play("Silence", at=CHAMPION)
    assert duel.find("Wisp").stats == (1, 1)


def test_an_aura_changes_sides_with_its_source():
    duel = Duel(hand=["Mind Control"], board=["Wisp"], enemy_board=[CHAMPION, YETI])
    duel.play("Mind Control", at=CHAMPION)
    assert (duel.find("Wisp").stats, duel.find(YETI).stats) == ((2, 2), (4, 5))


def test_neighbours_close_up_after_a_death():
    duel = Duel(hand=["Moonfire"], board=["Flametongue Totem", "Wisp", YETI])
    assert duel.find(YETI).attack == 4
    duel.play("Moonfire", at="Wisp")
    assert duel.find(YETI).attack == 6


def test_enrage_ends_when_a_lost_aura_takes_the_missing_health_with_it():
    wounded = [damaged(card, 1) for card in ("Amani Berserker", "Spiteful Smith")]
    duel = Duel(board=[CHAMPION, *wounded], weapon="Fiery War Axe", enemy_board=["War Golem"])
    assert (duel.find("Amani Berserker").attack, duel.me.weapon.attack) == (6, 5)
    duel.attack(CHAMPION, "War Golem")
    assert (duel.find("Amani Berserker").stats, duel.me.weapon.attack) == ((2, 3), 3)
