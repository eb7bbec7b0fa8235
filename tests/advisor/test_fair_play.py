import os
import time

import pytest

from playout.advisor.fair_play import require_fair_play
from playout.advisor.log import open_log
from playout.core.errors import BadInput
from tests.advisor.fake_log import ME, FakeLog


@pytest.fixture
def logs(tmp_path):
    install = tmp_path / "game"
    install.mkdir()
    (install / "Hearthstone.exe").touch()
    return install / "Logs"


@pytest.fixture
def current(logs):
    return logs / "Hearthstone_2026_03_01_20_00_00"


def playing(game_type="GT_RANKED"):
    fake = FakeLog(game_type=game_type)
    fake.start_turn(ME)
    fake.options()
    return fake


def declined(path, game=1):
    log = open_log(path)
    try:
        require_fair_play(log, log.game(game))
    except BadInput as error:
        return "against a person" in str(error)
    return False


@pytest.mark.parametrize("game_type", ["GT_RANKED", "GT_VS_FRIEND", "GT_ARENA"])
def test_a_live_game_against_a_person_is_declined(current, game_type):
    assert declined(playing(game_type).save(current))


def test_so_is_one_of_an_old_client_without_launch_folders(logs):
    assert declined(playing().save(logs))


def test_a_relative_path_is_no_way_round(current, monkeypatch):
    monkeypatch.chdir(playing().save(current).parent)
    assert declined("Power.log")


def test_a_live_game_against_the_computer_is_allowed(current):
    assert not declined(playing("GT_VS_AI").save(current))


def test_a_game_that_has_ended_is_allowed(current):
    fake = playing()
    fake.end(winner=ME)
    assert not declined(fake.save(current))


def test_a_game_left_for_a_later_one_is_allowed(current):
    fake = playing()
    fake.new_game(game_type="GT_RANKED", seed=2)
    fake.start_turn(ME)
    path = fake.save(current)
    assert (declined(path, game=1), declined(path, game=2)) == (False, True)


def test_saved_logs_are_allowed(tmp_path, current):
    assert not declined(playing().save(tmp_path))
    assert not declined(playing().save(tmp_path / "backup" / "Logs" / current.name))
    assert not declined(playing().save(current, name="Power_old.log"))


def test_the_log_of_an_earlier_launch_is_allowed(logs, current):
    current.mkdir(parents=True)
    assert not declined(playing().save(logs / "Hearthstone_2026_02_28_23_00_00"))


def test_a_log_that_fell_silent_long_ago_is_allowed(current):
    path = playing().save(current)
    yesterday = time.time() - 24 * 3600
    os.utime(path, (yesterday, yesterday))
    assert not declined(path)
