import pytest

from playout.games.hearthstone.cards.language.effects import buff
from playout.games.hearthstone.cards.language.hooks import YOUR_TURN, at_start_of
from playout.games.hearthstone.cards.language.selectors import FRIENDLY_MINIONS
from tests.games.hearthstone.duel import Duel

YETI, FULL = "Chillwind Yeti", ["Wisp"] * 7


def test_a_secret_waits_and_fires_once():
    duel = Duel(hand=["Ice Barrier"], enemy_board=["Wisp", YETI])
    duel.play("Ice Barrier")
    assert (duel.me.secrets, duel.me.armor) == (["Ice Barrier"], 0)
    duel.end_turn()
    duel.attack("Wisp", "my hero")
    duel.attack(YETI, "my hero")
    assert (duel.me.secrets, duel.me.armor) == ([], 3)


def test_freezing_trap_stays_if_explosive_trap_has_killed_the_attacker():
    duel = Duel(board=["Wisp"], enemy_secrets=["Explosive Trap", "Freezing Trap"])
    duel.attack("Wisp", "enemy hero")
    assert (duel.me.board, duel.me.hand, duel.enemy.health) == ([], [], 30)
    assert duel.enemy.secrets == ["Freezing Trap"]


def test_secrets_fire_in_order_of_play():
    duel = Duel(board=["Wisp"], enemy_secrets=["Freezing Trap", "Vaporize"])
    duel.attack("Wisp", "enemy hero")
    assert (duel.me.hand, duel.enemy.secrets) == (["Wisp"], ["Vaporize"])


def test_secrets_do_not_fire_on_their_owners_turn():
    secrets = ["Eye for an Eye", "Redemption", "Ice Block"]
    duel = Duel(hand=["Hellfire"], health=3, board=["Wisp"], secrets=secrets)
    duel.play("Hellfire")
    assert (duel.me.secrets, duel.me.board, duel.enemy.health) == (secrets, [], 27)
    assert duel.state.returns == [-1, 1]


def test_a_secret_that_names_its_owners_turn_fires_then(invent):
    invent(
        "Competitive Spirit",
        "AT_073",
        triggers=[at_start_of(YOUR_TURN, buff(FRIENDLY_MINIONS, 1, 1))],
    )
    duel = Duel(board=["Wisp"], secrets=["Competitive Spirit"])
    duel.end_turn()
    assert duel.find("Wisp").stats == (1, 1)
    duel.end_turn()
    assert (duel.find("Wisp").stats, duel.me.secrets) == ((2, 2), [])


@pytest.mark.parametrize(
    "secret", ["Mirror Entity", "Spellbender", "Snake Trap", "Noble Sacrifice"]
)
def test_a_secret_with_no_room_to_summon_stays(secret):
    duel = Duel(
        hand=["Argent Squire", "Power Word: Shield"],
        board=["Shieldbearer", YETI],
        enemy_board=FULL,
        enemy_secrets=[secret],
    )
    duel.play("Argent Squire")
    duel.play("Power Word: Shield", at=YETI)
    duel.attack(YETI, "Wisp #1")
    assert duel.enemy.secrets == [secret]


def test_misdirection_stays_if_there_is_nobody_else_to_hit():
    duel = Duel(weapon="Fiery War Axe", enemy_secrets=["Misdirection"])
    duel.attack("my hero", "enemy hero")
    assert (duel.enemy.health, duel.enemy.secrets) == (27, ["Misdirection"])


def test_a_second_copy_of_a_secret_cannot_be_played():
    duel = Duel(hand=["Snipe", "Snipe", "Snake Trap"], enemy_secrets=["Snake Trap"])
    duel.play("Snipe")
    assert (duel.can_play("Snipe"), duel.can_play("Snake Trap")) == (False, True)


def test_a_sixth_secret_cannot_be_played():
    secrets = ["Snipe", "Snake Trap", "Vaporize", "Ice Block"]
    duel = Duel(hand=["Redemption", "Repentance"], secrets=secrets)
    duel.play("Redemption")
    assert not duel.can_play("Repentance")


def test_a_countered_spell_costs_its_mana_and_does_nothing_more():
    duel = Duel(hand=["Lava Burst"], board=["Wild Pyromancer"], enemy_secrets=["Counterspell"])
    duel.play("Lava Burst", at="enemy hero")
    assert (duel.me.mana, duel.me.hand, duel.enemy.health) == (7, [], 30)
    assert (duel.me.overload, duel.find("Wild Pyromancer").health) == (0, 2)


def test_a_countered_secret_is_not_set():
    duel = Duel(hand=["Snipe"], enemy_secrets=["Counterspell"])
    duel.play("Snipe")
    assert (duel.me.secrets, duel.enemy.secrets) == ([], [])


def test_a_redirected_attack_sets_off_the_secrets_of_its_new_target():
    duel = Duel(board=[YETI], enemy_secrets=["Snake Trap", "Noble Sacrifice"])
    duel.attack(YETI, "enemy hero")
    assert (duel.enemy.board, duel.enemy.health) == (["Snake"] * 3, 30)
