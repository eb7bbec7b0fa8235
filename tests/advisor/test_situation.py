import json
import subprocess
import sys

import pytest

import playout
from playout.core.errors import BadInput
from tests.advisor.fake_log import ME, THEM
from tests.advisor.logged_game import LoggedGame


@pytest.fixture
def situation(tmp_path):
    game = LoggedGame()
    game.hold("Fireball", COST=2)
    game.enchant(game.summon(ME, "Wisp", ATK=3), "CS2_188o")
    game.summon(THEM, "NEW_777", CARDTYPE="MINION", ATK=2, HEALTH=7, TAUNT=1)
    game.hide_secret("HUNTER")
    return game.situation(tmp_path, deck="basic-mage")


def test_a_saved_position_loads_as_the_same_state(situation, tmp_path):
    situation.save(tmp_path / "saved.json")
    game = playout.load("hearthstone")
    loaded = game.parse((tmp_path / "saved.json").read_text())
    assert game.format(loaded) == game.format(situation.state)
    assert game.format(game.parse(game.format(loaded))) == game.format(loaded)


def test_a_process_that_never_saw_the_log_loads_its_newer_card(situation, tmp_path):
    situation.save(tmp_path / "saved.json")
    command = ["analyze", "hearthstone", tmp_path / "saved.json", "--simulations=50", "--json"]
    done = subprocess.run([sys.executable, "-m", "playout", *command], capture_output=True)
    assert "Wisp attacks NEW_777" in {move["move"] for move in json.loads(done.stdout)["moves"]}


def test_saving_replaces_a_position_and_nothing_else(situation, tmp_path):
    situation.save(tmp_path / "saved.json")
    situation.save(tmp_path / "saved.json")
    log = tmp_path / "Power.log"
    (tmp_path / "link.json").symlink_to(log)
    before = log.read_bytes()
    for path in (log, tmp_path / "link.json"):
        with pytest.raises(BadInput, match="exists and is not a saved position"):
            situation.save(path)
    assert log.read_bytes() == before


@pytest.mark.parametrize("name", ["missing/saved.json", "."])
def test_a_place_that_cannot_be_written(situation, tmp_path, name):
    with pytest.raises(BadInput, match="cannot write"):
        situation.save(tmp_path / name)
