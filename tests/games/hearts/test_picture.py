from xml.etree import ElementTree

from playout.core.random import seeded
from playout.core.state import State
from tests.cli.command import output
from tests.games.hearts.deals import ONE_SUIT_EACH, finished, load, position, random_game


def test_the_text_shows_the_tricks_the_voids_and_one_hand():
    text = "hand: 7C KC 4D 9D 3H 8H QH 2S 5S QS AS; play: 2C 5C AC 3C / 2D KD 3D AH / 4C"
    assert str(position(text)).splitlines() == [
        "Trick 3, South to follow clubs.",
        "",
        "         Points  Last trick  This trick  Out of",
        "1 South  0       3D",
        "2 West   0       AH                      diamonds",
        "3 North  0       2D",
        "4 East   1       KD          4C",
        "",
        "South holds: 7C KC   4D 9D   3H 8H QH   2S 5S QS AS",
    ]


def test_a_moon_is_named():
    assert "South shot the moon" in str(finished(position(ONE_SUIT_EACH)))


def test_the_drawing_shows_only_what_the_viewer_knows():
    game = load(target=100)
    for state in list(random_game(game, seed=1))[:130:7]:
        assert State(game, state.sampled(seeded(1)), seeded(1)).svg() == state.svg()
        cards = ElementTree.fromstring(state.svg()).findall(".//{*}g/{*}rect[@stroke]")
        hand = state.record.hand
        on_table = hand.played % 4 or min(hand.played, 4)
        assert len(cards) == hand.held[state.to_move].bit_count() + on_table


def test_the_others_passes_are_not_announced():
    told = output("play", "hearts", "heuristic", "human", "random", "random", "--seed", 1)
    assert told.splitlines() == ["Player 1 (heuristic): passes a card"] * 3
