from importlib import metadata

import pytest

from tests.cli.command import output, refusal, result
from tests.core.processes import python


def test_the_listing_has_games_agents_and_their_options():
    listing = output("games")
    for words in ("Games", "connect4", "hearthstone", "mulligan=true", "Agents", "simulations=..."):
        assert words in listing
    assert max(map(len, listing.splitlines())) <= 100


def test_the_listing_as_json():
    listing = result("games")
    assert listing["games"]["hearthstone"]["options"]["mulligan"] is True
    assert {"best", "mcts", "heuristic", "random", "human"} <= listing["agents"].keys()
    assert {"time", "simulations", "threads", "seed"} <= listing["agents"]["mcts"]["options"].keys()
    assert all(entry["about"] for entries in listing.values() for entry in entries.values())


def test_no_arguments_gives_the_help():
    assert all(name in output() for name in ("games", "analyze", "play", "perft", "hearthstone"))


@pytest.mark.parametrize("arguments", [["gmaes"], ["games", "extra"], ["games", "--jsno"]])
def test_bad_usage_gets_one_line(arguments):
    assert "--help" in refusal(*arguments)


def test_bad_usage_names_the_help_of_its_own_command():
    assert "`playout hearthstone --help`" in refusal("hearthstone")


def test_the_version():
    assert output("--version") == f"playout {metadata.version('playout')}\n"


def test_listing_compiles_nothing(tmp_path):
    run = python("-m", "playout", "games", cache=tmp_path)
    assert "connect4" in run.stdout
    assert (run.stderr, [*tmp_path.iterdir()]) == ("", [])
