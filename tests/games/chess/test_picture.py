from xml.etree import ElementTree

import chess
import pytest

from tests.games.chess.oracle import KIWIPETE


def test_the_text_shows_the_board_from_the_viewer_s_side(game):
    state, rows = game.parse(KIWIPETE), str(chess.Board(KIWIPETE)).splitlines()
    white, black = (game.picture(state, viewer).splitlines() for viewer in (0, 1))
    assert [line[3:] for line in white[:9]] == [*rows, "a b c d e f g h"]
    assert [line[3:][::-1] for line in black[:9]] == [*rows[::-1], "a b c d e f g h"]
    assert (white[0][0], black[0][0], white[-1]) == ("8", "1", KIWIPETE)


@pytest.mark.parametrize(
    ("position", "caption"),
    [
        ("e4 f5 Qh5", "Black to move, in check"),
        ("f3 e5 g4 Qh4", "Black wins by checkmate"),
        ("7k/5Q2/8/8/8/8/8/K7 b - -", "Drawn by stalemate"),
        ("7k/8/8/8/8/8/8/K7 b - -", "Drawn by insufficient material"),
        ("7k/8/8/8/8/8/8/KR6 b - - 100 90", "Drawn by the 50-move rule"),
        ("Nf3 Nf6 Ng1 Ng8 " * 2, "Drawn by repetition"),
    ],
)
def test_both_pictures_say_how_the_game_stands(game, position, caption):
    state = game.parse(position)
    assert caption in str(state).splitlines()
    assert caption in ElementTree.fromstring(state.svg()).itertext()


def test_the_drawing_has_a_figure_for_each_piece(game):
    drawing = ElementTree.fromstring(game.parse("e4 d5 exd5").svg())
    assert len(drawing.findall("{*}g/{*}g/{*}g")) == 31
