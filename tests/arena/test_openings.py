import playout
from playout.arena.openings import opening, usual_length
from tests.arena.players import AUCTION, GIFT


def test_only_games_without_chance_get_openings_and_short_ones_get_one_move():
    games = ("connect4", AUCTION, "hearthstone", GIFT)
    assert [usual_length(playout.load(game)) for game in games] == [4, 1, 0, 0]


def test_an_opening_never_ends_the_game():
    start = playout.load("connect4").initial()
    assert not any(opening(start, 42, seed)[1].is_over for seed in range(50))
    moves, _ = opening(playout.load(AUCTION).initial(), 10, 1)
    assert len(moves) == 2


def test_openings_vary():
    start = playout.load("connect4").initial()
    assert len({tuple(opening(start, 4, seed)[0]) for seed in range(100)}) > 90
