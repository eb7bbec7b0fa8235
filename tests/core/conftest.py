import pytest

from playout.core.program import Program
from tests.core import specimens


@pytest.fixture(scope="session")
def compiled():
    return Program("specimens", *specimens.ENTRIES)
