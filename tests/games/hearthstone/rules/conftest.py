import pytest

from playout.games.hearthstone.cards.language import declarations
from playout.games.hearthstone.cards.library import Library, library
from tests.games.hearthstone.duel import game


@pytest.fixture
def invent(monkeypatch):
    """`card`, for one test only: for a rule that no Classic card reaches."""
    cards = library()
    monkeypatch.setattr(declarations, "DECLARED", list(declarations.DECLARED))

    def declare(*args, **kwargs):
        declarations.card(*args, **kwargs)
        monkeypatch.setattr(cards, "__dict__", vars(Library(declarations.DECLARED)))
        game.cache_clear()

    yield declare
    game.cache_clear()
