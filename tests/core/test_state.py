import copy

import pytest

import playout


@pytest.mark.parametrize("name", ["connect4", "hearthstone"])
def test_a_deep_copy_plays_on_as_the_original_does(name):
    game = playout.load(name)
    state = game.initial(seed=1)
    move = state.legal_moves()[-1]
    assert game.format(copy.deepcopy(state).after(move)) == game.format(state.after(move))
