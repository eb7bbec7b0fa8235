import pytest
from hearthstone.enums import GameTag

from playout.advisor.log import Result
from tests.advisor.fake_log import ME, THEM, FakeLog

UNKNOWN = "UNKNOWN HUMAN PLAYER"


@pytest.mark.parametrize(
    ("game_type", "announced", "used"),
    [
        ("GT_VS_AI", ("Me#1", "The Innkeeper"), ("Me#1", "Maexxna")),
        ("GT_RANKED", ("Me#1", UNKNOWN), ("Me#1", "玩家#2")),
        ("GT_RANKED", ("Me#1", "You#2"), ("Me", "You")),
        ("GT_RANKED", ("Twin#1", "Twin#2"), ("Twin", "Twin")),
        ("GT_RANKED", (UNKNOWN, UNKNOWN), (UNKNOWN, UNKNOWN)),
        ("GT_RANKED", (UNKNOWN, UNKNOWN), ("Me#1", "You#2")),
    ],
)
def test_changes_reach_the_right_player(read, game_type, announced, used):
    log = FakeLog(game_type=game_type, names=announced)
    log.tags[log.player[ME]]["CURRENT_PLAYER"] = 1
    log.lines.clear()
    log.reconnect()
    log.names = {ME: used[0], THEM: used[1]}
    log.turn = 1
    log.start_turn(THEM, mana=2)
    log.start_turn(ME, mana=3)
    log.options()
    log.send()
    log.set(log.hero[ME], DAMAGE=30)
    log.end(winner=THEM)

    game = read(log)
    state = game.decisions[0].before
    assert (game.local, state.current, game.result) == (ME, ME, Result.LOST)
    assert [state.player(player)[GameTag.RESOURCES] for player in (ME, THEM)] == [3, 2]
