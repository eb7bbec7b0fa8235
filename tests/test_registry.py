import pytest

import playout


def test_best_takes_the_options_of_the_search_that_it_is_in_a_game():
    chess, connect4 = playout.load("chess").initial(), playout.load("connect4").initial()
    assert playout.agent("best:depth=2").analyze(chess).details["depth"] == 2
    with pytest.raises(playout.BadInput, match="is `alphazero`, which has no option 'depth'"):
        playout.agent("best:depth=2").analyze(connect4)


def test_best_refuses_a_bad_option_at_once():
    with pytest.raises(playout.BadInput, match="depth must be from 1"):
        playout.agent("best:depth=0")
