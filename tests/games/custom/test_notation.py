import pytest

import playout
from tests.games.custom.variants import EXAMPLES, variant


@pytest.mark.parametrize("text", ["5 1 9", "5,1,9", " 5; 1; 9; ", "5\r\n1\r\n9\r\n", "5, 1 ;9"])
def test_moves_are_read_as_people_separate_them(text):
    game = playout.load(EXAMPLES / "tictactoe_plain.py")
    assert game.format(game.parse(text)) == "5 1 9"


def test_an_illegal_move_is_named_with_its_number():
    with pytest.raises(playout.IllegalMove, match="move 3 of the position: '5' is not"):
        playout.load(EXAMPLES / "tictactoe_plain.py").parse("5 1 5 2")


def test_names_that_begin_alike_are_kept_apart(tmp_path):
    names = "    def name_move(self, number): return ' '.join(['go'] * number)"
    game = playout.load(variant(tmp_path, "tictactoe_plain.py", "", names))
    for moves in (["go go go"], ["go", "go go"], ["go go", "go"]):
        state = game.initial()
        for move in moves:
            state = state.after(move)
        assert str(game.parse(game.format(state))) == str(state)


@pytest.mark.parametrize("example", ["pig.py", "pig_plain.py"])
def test_a_position_keeps_its_past_chance_and_takes_its_future_from_the_seed(example):
    game = playout.load(EXAMPLES / example)
    state = game.initial(seed=1)
    for seed in range(6):
        state = state.after("roll").after("roll")
        parsed = game.parse(game.format(state), seed)
        assert str(parsed) == str(state)
        state = parsed
    futures = {str(game.parse(game.format(state), seed).after("roll")) for seed in range(40)}
    assert len(futures) == 6
