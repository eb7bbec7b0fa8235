import functools

import pytest

import playout
from playout.arena import referee
from playout.arena.entrants import enter
from playout.arena.plan import Plan
from tests.arena import players
from tests.arena.players import AUCTION, TRAP, Diarist, Highest, Lowest, Misfit


def play(game, *agents, number=0, move_limit=100):
    loaded, entrants = playout.load(game), tuple(enter(a, {"simulations": 20}) for a in agents)
    return referee.play(loaded, Plan(game, {}, loaded.players, entrants, 1, 0, move_limit), number)


def test_the_agents_change_seats():
    first, second = (play("connect4", Lowest, Highest, number=number) for number in (0, 1))
    assert ("".join(first.moves), first.seats, first.returns) == ("1717171", (0, 1), (1, -1))
    assert ("".join(second.moves), second.seats, second.returns) == ("7171717", (1, 0), (1, -1))


@pytest.mark.parametrize(
    ("misdeed", "offence", "reason"),
    [
        (players.divides_by_zero, "crash", "ZeroDivisionError: division by zero"),
        (players.exits, "crash", "SystemExit: 3"),
        (players.plays_off_the_board, "illegal move", "(99,)"),
        (players.plays_nothing, "illegal move", "None"),
        (players.names_no_move, "illegal move", "'99' is not a legal move"),
    ],
)
def test_a_misdeed_forfeits(misdeed, offence, reason):
    record = play("connect4", Highest, functools.partial(Misfit, misdeed))
    assert (record.forfeit.seat, record.forfeit.offence) == (1, offence)
    assert reason in record.forfeit.reason
    assert ("".join(record.moves), record.returns) == ("71717", (1, -1))


def test_an_agent_that_cannot_be_made_forfeits():
    record = play("connect4", Lowest, lambda: {}["model"])
    assert (record.forfeit.seat, record.forfeit.reason) == (1, "KeyError: 'model'")


@pytest.mark.parametrize(
    "agent", [Highest, "mcts", functools.partial(Misfit, lambda state: state.after("2"))]
)
def test_an_exception_in_the_game_is_no_forfeit(agent):
    with pytest.raises(Exception, match="the game's own fault") as raised:
        play(TRAP, agent, Lowest)
    assert raised.typename == "SprungError"


def test_an_endless_game_is_a_draw():
    record = play(TRAP, Lowest, Lowest, move_limit=30)
    assert (len(record.moves), record.returns, record.unfinished) == (30, (0, 0), True)


@pytest.mark.parametrize(("highest", "asked"), [(1, "0"), (2, "1")])
def test_an_agent_is_not_asked_for_a_forced_move_and_is_closed(tmp_path, highest, asked):
    play(f"{AUCTION}:highest={highest}", functools.partial(Diarist, tmp_path / "log"), Lowest)
    assert (tmp_path / "log").read_text().split()[1:] == ["20", asked]


def test_a_seed_in_the_spec_does_not_repeat_a_game():
    games = {play("connect4", "random:seed=1", Lowest, number=n).moves for n in (0, 2, 4)}
    assert len(games) == 3
