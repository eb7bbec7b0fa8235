import pytest

import playout
from tests.games.custom.variants import EXAMPLES, HIGH_CARD, variant

TICTACTOE = "tictactoe.py"
SEARCHES = ["mcts", "mcts:threads=2,graph=true,solver=true", "mcts:policy=mast", "minimax"]


def test_tictactoe_has_its_255168_games():
    opening = playout.load(EXAMPLES / TICTACTOE).initial()
    # A game that ends after n moves is counted at depth n, and no deeper.
    assert [playout.perft(opening, n) for n in (5, 6, 7, 8, 9)] == [
        15120,
        54720,
        148176,
        200448,
        127872,
    ]
    ended = [15120 - 54720 // 4, 54720 - 148176 // 3, 148176 - 200448 // 2, 200448 - 127872, 127872]
    assert sum(ended) == 255168


def test_the_default_picture_leaves_out_hidden_cards():
    game = playout.load(HIGH_CARD)
    state = game.initial(seed=1)
    assert game.hidden
    assert (
        game.picture(state, 1) == f"cards: [-1, {state.record.cards[1]}]\npasses: 0\nshown: False"
    )


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (
            "board.turn = 1 - board.turn",
            "board.turn = board.trun",
            r"kernel `apply`, line \d+: .*trun",
        ),
        ("for line in LINES:", "for line in [*LINES]:", "does not compile"),
        ("cell: int) -> int", "cell) -> int", "annotation for `cell`"),
        (
            "cell: int) -> int",
            "cell: float) -> int",
            r"`apply` .*\(state, int, Rng, tables\) -> int",
        ),
        ("@kernel\ndef returns", "def returns", "no kernel `returns`.*@kernel"),
        ("@kernel\ndef empty_cells", "def empty_cells", "`empty_cells`.*@kernel"),
        ("max_moves = 9", "hidden = True", "needs a kernel `conceal`"),
    ],
)
def test_a_kernel_that_cannot_compile_is_explained_in_a_line(old, new, words, tmp_path):
    with pytest.raises(playout.BadInput, match=words) as refusal:
        playout.load(variant(tmp_path, TICTACTOE, old, new)).initial()
    assert "\n" not in str(refusal.value)


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        (
            "    count = 0\n",
            "    count = 0\n    if board.marks[1] > 64: raise KeyError('k')\n",
            KeyError,
        ),
        ("values.of[board.turn]", "values.of[board.turn + (1 << 40)]", IndexError),
        ("1 << cell\n", "1 << cell + 0 * (9 // (8 - cell))\n", ZeroDivisionError),
        (" or not empty_cells(board)", "", playout.BadInput),
        ("else board.turn\n", "else board.turn << 30\n", playout.BadInput),
    ],
)
def test_what_a_kernel_raises_comes_out_of_every_search(old, new, kind, tmp_path):
    game = playout.load(variant(tmp_path, TICTACTOE, old, new))
    for spec in SEARCHES:
        with pytest.raises(kind):
            playout.agent(spec, simulations=100_000, seed=1).analyze(game.initial())
    with pytest.raises(kind):
        playout.random_games(game, 1000, seed=1)


def test_an_exception_says_which_line_raised_it(tmp_path):
    path = variant(
        tmp_path,
        TICTACTOE,
        "    count = 0\n",
        "    count = 0\n    if not board.won: raise KeyError('k')\n",
    )
    with pytest.raises(KeyError) as failure:
        playout.load(path).initial().legal_moves()
    line = next(n for n, text in enumerate(path.read_text().splitlines(), 1) if "raise" in text)
    assert failure.value.__notes__[0].endswith(f'mine.py", line {line}')
