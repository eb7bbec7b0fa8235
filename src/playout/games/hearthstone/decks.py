"""Decks, by the name of a built-in one or from a deck code."""

import contextlib
import re
from dataclasses import dataclass
from itertools import accumulate
from urllib.parse import unquote

from playout.core.errors import BadInput, nearest
from playout.core.files import text_or_file
from playout.games.hearthstone.cards.data import catalogue
from playout.games.hearthstone.cards.library import library
from playout.games.hearthstone.decklists import DECKLISTS
from playout.games.hearthstone.rules.codes import CardClass, CardType
from playout.games.hearthstone.rules.tables import MAX_DECK

_HERO_NUMBERS = (
    "WARRIOR SHAMAN ROGUE PALADIN HUNTER DRUID WARLOCK MAGE PRIEST DEMONHUNTER DEATHKNIGHT"
)
CODE_START = "AAE[A-Z]A"  # the header: a zero, version 1, the format and the count of heroes
_MAX_CODE = 2000
_CODE = re.compile(rf"{CODE_START}(?:(?!{CODE_START})[A-Za-z0-9+/\s]){{0,{_MAX_CODE}}}")
_COPY_AGAIN = "copy it from the game again"


@dataclass(frozen=True)
class Deck:
    card_class: CardClass
    cards: tuple[int, ...]  # rows of the card table, in order

    @property
    def hero(self) -> int:
        return library().row(hero_id(self.card_class))

    @property
    def power(self) -> int:
        return library().row(power_id(self.card_class))


def hero_id(card_class: CardClass) -> str:
    return f"HERO_{_HERO_NUMBERS.split().index(card_class.name) + 1:02}"


def power_id(card_class: CardClass) -> str:
    """The Classic printing, for a class that has one."""
    current = f"{hero_id(card_class)}bp"
    return f"VAN_{current}" if card_class <= CardClass.WARRIOR else current


def read_deck(source: str) -> Deck:
    """A built-in deck's name, a deck code, the block that the game copies, or a file of either."""
    name = source.strip().lower()
    if name in DECKLISTS:
        card_class, pairs, singles = DECKLISTS[name]
        names = 2 * pairs.split(",") + (singles.split(",") if singles else [])
        return Deck(card_class, tuple(sorted(map(library().find, names))))
    return _decoded(_code_in(text_or_file(source)))


def _code_in(text: str) -> str:
    """The code, and any words after it. It may be in a link, or have spaces inside."""
    codes = _CODE.findall(unquote(text).replace("\N{ZERO WIDTH SPACE}", ""))
    if len(codes) > 1:
        raise BadInput(
            f"there are {len(codes)} deck codes where one is wanted; give each by itself"
        )
    if not codes:
        shown = text.strip()[:40]
        cure = nearest(shown, DECKLISTS)
        raise BadInput(f"{shown!r} is not a deck code, a file or a built-in deck; {cure}")
    return str(codes[0])


def _parsed(words: str) -> tuple[list[tuple[int, int]], list[int]]:
    """The cards with their counts, and the heroes, from the fewest words that make a whole code."""
    from hearthstone.deckstrings import parse_deckstring

    for code in accumulate(words.split()):
        with contextlib.suppress(ValueError, EOFError, TypeError):
            counts, heroes, _, _ = parse_deckstring(code + "=" * (-len(code) % 4))
            return counts, heroes
    raise BadInput(f"the deck code is damaged or cut short; {_COPY_AGAIN}")


def _decoded(code: str) -> Deck:
    counts, heroes = _parsed(code)
    size = sum(count for _, count in counts)
    if not 0 < size <= MAX_DECK:
        raise BadInput(f"the deck code has {size} cards, not 1 to {MAX_DECK}; {_COPY_AGAIN}")
    hero = library().cards[_row(heroes[0])] if len(heroes) == 1 else None
    if not hero or hero.type != CardType.HERO or hero.card_class == CardClass.NEUTRAL:
        raise BadInput(f"the deck code names no hero of a class; {_COPY_AGAIN}")
    rows = [_row(dbf_id) for dbf_id, count in counts for _ in range(count)]
    for row in rows:
        if not library().printings[row].collectible:
            raise BadInput(f"the deck code has {library().label(row)}, which no deck may hold")
    return Deck(CardClass(hero.card_class), tuple(sorted(rows)))


def _row(dbf_id: int) -> int:
    if dbf_id not in catalogue().by_dbf_id:
        cure = "check the code, or run `pip install -U hearthstone-data`"
        raise BadInput(f"the deck code has an unknown card, number {dbf_id}; {cure}")
    return library().row(catalogue().by_dbf_id[dbf_id])
