import pytest

from playout.advisor.log import open_log


@pytest.fixture
def read(tmp_path):
    """Reads the last game of a `FakeLog`."""

    def last_game(fake):
        log = open_log(fake.save(tmp_path))
        return log.game(len(log))

    return last_game
