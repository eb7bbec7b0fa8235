import re
from pathlib import Path

from playout.games.hearthstone.cards.language.declarations import DECLARED
from playout.games.hearthstone.cards.library import library


def snake_case(name):
    return re.sub(r"[ -]+", "_", re.sub(r"[^\w -]", "", name.lower()))


def test_every_collectible_classic_card_is_modelled():
    cards = library()
    assert len(cards.classic) == 382
    assert [cards.name(row) for row in cards.classic if not cards.is_modelled(row)] == []


def test_every_card_with_an_effect_has_a_test_named_after_it():
    cards = library()
    printings = [cards.printings[cards.find(declaration.card)] for declaration in DECLARED]
    untested = {snake_case(printing.name) for printing in printings if printing.wording}
    names = {snake_case(name) for name in cards.names}
    for path in Path(__file__).parent.glob("test_*.py"):
        for test in re.findall(r"^def test_(\w+)", path.read_text("utf-8"), re.MULTILINE):
            # The longest name wins: a test of Ysera Awakens is none of Ysera.
            matches = (name for name in names if test.startswith(f"{name}_"))
            untested.discard(max(matches, key=len, default=None))
    assert sorted(untested) == []
