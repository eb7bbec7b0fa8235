import pytest

import playout
from playout import BadInput, IllegalMove

GAME = playout.load("connect4")


@pytest.mark.parametrize("text", ["4453", " 4453\r\n", "4 4 5 3", "4, 4, 5, 3", "44 53", "44\n53"])
def test_positions_as_people_type_them(text):
    assert GAME.format(GAME.parse(text)) == "4453"


def test_no_moves_is_the_opening():
    assert GAME.format(GAME.initial()) == ""
    assert str(GAME.parse("")) == str(GAME.initial())


def test_the_picture():
    rows = str(GAME.parse("4453")).splitlines()
    assert rows[4:] == [". . . O . . .", ". . O X X . .", "1 2 3 4 5 6 7"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("448", "move 3 .*'8' is not a legal move"),
        ("0", "move 1 .*'0' is not a legal move"),
        ("4444444", "move 7 .*choose from 1, 2, 3, 5, 6, 7"),
        ("12121212", "move 8 .*the game is over"),
        ("4" * 1_000_000, "move 7 "),
    ],
    ids=lambda text: text[:12],
)
def test_an_illegal_move_is_located(text, cause):
    with pytest.raises(IllegalMove, match=cause):
        GAME.parse(text)


@pytest.mark.parametrize("text", ["4453 11", "4453 -2", "4453\n4454"])
def test_a_score_or_a_second_position_is_not_read_as_moves(text):
    with pytest.raises(BadInput, match="a score or a second position"):
        GAME.parse(text)


@pytest.mark.parametrize("name", ["L1_R1", "L1_R2", "L1_R3", "L2_R1", "L2_R2", "L3_R1"])
def test_pascal_pons_positions_parse(test_data, name):
    positions = (test_data / "connect4" / f"Test_{name}").read_text().split()[::2]
    assert len(positions) == 1000
    for moves in positions:
        state = GAME.parse(moves)
        assert (state.to_move, GAME.format(state)) == (len(moves) % 2, moves)
