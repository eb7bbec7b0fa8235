import pytest

from playout.core.errors import BadInput
from tests.advisor.fake_log import ME, THEM
from tests.advisor.logged_game import DECK_SIZE, LoggedGame


def moves(game, folder):
    return game.situation(folder).state.legal_moves()


def test_heroes_weapons_and_counters(tmp_path):
    game = LoggedGame()
    game.put(THEM, "Arcanite Reaper", "PLAY", DAMAGE=1)
    game.start_turn(ME, mana=7)
    game.set(game.hero[THEM], DAMAGE=11, ARMOR=4)
    game.set(game.hero_power[ME], EXHAUSTED=1)
    game.set(game.player[THEM], FATIGUE=2, RESOURCES=6)
    game.set(game.player[ME], RESOURCES_USED=4, TEMP_RESOURCES=1)
    game.set(game.player[ME], OVERLOAD_LOCKED=2, OVERLOAD_OWED=1)
    situation = game.situation(tmp_path)
    me, enemy = situation.position.players
    assert (me.mana, me.crystals, me.locked, me.overload) == (4, 7, 2, 1)
    assert (enemy.hero.damage, enemy.hero.armor, enemy.fatigue) == (11, 4, 2)
    assert (enemy.weapon.card, enemy.weapon.damage) == ("Arcanite Reaper", 1)
    assert len(me.deck) == len(enemy.deck) == DECK_SIZE
    assert situation.state.legal_moves() == ["End turn"]


def test_the_second_player_sits_second(tmp_path):
    game = LoggedGame()
    game.start_turn(THEM)
    game.start_turn(ME)
    position = game.situation(tmp_path).position
    assert (position.turn, position.to_move, position.players[1].card_class) == (2, 1, "mage")


@pytest.mark.parametrize(
    ("tags", "targets"),
    [
        ({}, ["Wisp", "enemy hero"]),
        ({"EXHAUSTED": 1, "NUM_TURNS_IN_PLAY": 0}, []),
        ({"NUM_TURNS_IN_PLAY": 0}, []),
        ({"EXHAUSTED": 1, "NUM_ATTACKS_THIS_TURN": 1}, []),
        ({"EXHAUSTED": 1, "NUM_TURNS_IN_PLAY": 0, "CHARGE": 1}, ["Wisp", "enemy hero"]),
        ({"EXHAUSTED": 1, "NUM_TURNS_IN_PLAY": 0, "RUSH": 1}, ["Wisp"]),
        ({"RUSH": 1, "ATTACKABLE_BY_RUSH": 1}, ["Wisp"]),
        ({"NUM_ATTACKS_THIS_TURN": 1, "WINDFURY": 1}, ["Wisp", "enemy hero"]),
        ({"FROZEN": 1}, []),
        ({"DORMANT": 1}, []),
        ({"TITAN": 1, "TITAN_ABILITY_USED_1": 1}, []),
    ],
)
def test_who_can_attack(tmp_path, tags, targets):
    game = LoggedGame()
    game.summon(ME, "Chillwind Yeti", **tags)
    game.summon(THEM, "Wisp")
    attacks = [move for move in moves(game, tmp_path) if " attacks " in move]
    assert sorted(attacks) == [f"Chillwind Yeti attacks {target}" for target in targets]


@pytest.mark.parametrize("combo", [0, 1])
def test_combo(tmp_path, combo):
    game = LoggedGame()
    game.hold("SI:7 Agent")
    game.start_turn(ME)
    game.set(game.player[ME], COMBO_ACTIVE=combo)
    assert ("SI:7 Agent -> enemy hero" in moves(game, tmp_path)) == bool(combo)


def test_a_silenced_minion_has_lost_its_text_and_keywords(tmp_path):
    game = LoggedGame()
    game.summon(ME, "Boulderfist Ogre")
    game.summon(THEM, "Abomination", SILENCED=1, TAUNT=0)
    state = game.situation(tmp_path).state
    assert "Boulderfist Ogre attacks enemy hero" in state.legal_moves()
    assert "Me: Mage, 30 health" in str(state.after("Boulderfist Ogre attacks Abomination"))


def test_old_logs_give_a_card_in_hand_no_elusive(tmp_path):
    game = LoggedGame()
    game.hold("Faerie Dragon")
    after = game.situation(tmp_path).state.after("Faerie Dragon")
    assert "Fireblast -> Faerie Dragon" not in after.legal_moves()


def test_a_location_takes_a_place_and_is_no_target(tmp_path):
    game = LoggedGame()
    game.summon(ME, "CORE_REV_990")
    game.hold("Wisp")
    found = moves(game, tmp_path)
    assert {"Wisp (slot 1)", "Wisp (slot 2)"} <= set(found)
    assert not any("Sanguine Depths" in move for move in found)


def test_a_card_newer_than_the_data_keeps_its_stats_and_keywords(tmp_path):
    game = LoggedGame()
    game.summon(ME, "Chillwind Yeti")
    game.summon(THEM, "NEW_001", CARDTYPE="MINION", ATK=2, HEALTH=7, DAMAGE=1, TAUNT=1)
    state = game.situation(tmp_path).state
    assert "Chillwind Yeti attacks enemy hero" not in state.legal_moves()
    after = str(state.after("Chillwind Yeti attacks NEW_001"))
    assert "NEW_001 2/2" in after
    assert "Chillwind Yeti 4/3" in after


def test_what_the_engine_has_no_room_for_is_left_out(tmp_path):
    game = LoggedGame()
    for _ in range(12):
        game.hold("Wisp")
    game.summon(ME, "Wisp", ATK=2**31 - 1, HEALTH=2**31 - 1)
    game.summon(THEM, "Wisp", DAMAGE=3)
    me, enemy = game.situation(tmp_path).position.players
    assert (len(me.hand), len(me.board), enemy.board) == (10, 1, [])


@pytest.mark.parametrize("entity", [1, 999])
def test_a_log_without_a_hero_is_refused(tmp_path, entity):
    game = LoggedGame()
    game.set(game.player[THEM], HERO_ENTITY=entity)
    with pytest.raises(BadInput, match="never describes one of the heroes"):
        game.situation(tmp_path)
