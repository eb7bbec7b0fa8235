import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def test_data():
    """The folder of real files from outside the project."""
    folder = os.environ.get("PLAYOUT_TEST_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("PLAYOUT_TEST_DATA does not name the folder of outside test data")
    return Path(folder)
