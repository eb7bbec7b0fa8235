"""The card table: a row for every card, with the code of those that are declared.

A printing is modelled if keywords say all that it does, or if it has the name and the text that a
declaration was written for and every card that this names is modelled too. Any other keeps its
stats and keywords, and its text does nothing.
"""

import ctypes
import functools
import hashlib
import importlib
import pickle
import pkgutil
import re
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from playout.core.cache import cached
from playout.core.errors import unknown
from playout.core.primitives import bits
from playout.core.record import allocate
from playout.games.hearthstone.cards import fingerprints
from playout.games.hearthstone.cards.data import Printing, catalogue, data_version, folded
from playout.games.hearthstone.cards.formats import CLASSIC_PREFIX, STANDARD, is_constructed
from playout.games.hearthstone.cards.language.declarations import DECLARED, Declaration
from playout.games.hearthstone.cards.language.terms import Named, within
from playout.games.hearthstone.cards.lowering import Lowering, Meaning, blank_printing
from playout.games.hearthstone.cards.names import Names
from playout.games.hearthstone.rules.codes import CardType, Format, Tag
from playout.games.hearthstone.rules.tables import UNKNOWN_CARD, Card, Node

ROWS = 1 << 16
UNKNOWN_NAME = "unknown"
TIMELINES = ("TIME_000ta", "TIME_000tb")  # the options after a card with Rewind
# Their texts are unchanged since Classic, but they summon from other cards: Strength Totem has
# replaced Wrath of Air Totem, and any Demon may come.
REWORKED = ("Totemic Call", "Bane of Doom")

_STATS = (
    *("type", "card_class", "cost", "attack", "health", "armor", "races", "keywords"),
    *("spell_damage", "overload", "copies", "classes", "school", "tags", "rarity", "runes"),
)
_BEHAVIOUR = (
    *("secret", "option_count", "first_option", "enrage", "hook_count", "first_hook", "events"),
    *("hand_events", "dormant_events", "targets", "needs", "text", "makes", "seeks", "role"),
    *("dormant", "cooldown", "rewinds", "power", "ability_count", "deck_events", "second_half"),
)
_WITH_ID = re.compile(r"(.*)\[(\w+)\]", re.DOTALL)

Wording = tuple[str, int, str, bool]  # a name, a type, a text, and whether it is Classic's


class Library:
    """Classic and declared cards take the first rows. Any other has a fixed row after those, which
    is filled when it is first asked for.
    """

    def __init__(self, declarations: Sequence[Declaration]) -> None:
        self.cards = allocate(Card, ROWS)
        self.printings: dict[int, Printing] = {}  # by row; an enchantment has its maker's name
        self.changed: set[tuple[str, bool]] = set()  # by a patch: names, and whether Classic's
        self.by_name = Names(declarations)
        self._catalogue = catalogue()
        self._rows: dict[str, int] = {}
        self._name_numbers: dict[str, int] = {}
        self._meanings: dict[Wording, Meaning] = {}
        self._declarations: dict[Wording, Declaration] = {}
        self._first_undeclared = self._newest = 0
        self.lowering = Lowering(self)

        self.add(blank_printing("", "", CardType.UNKNOWN))
        self.add(blank_printing(UNKNOWN_NAME, UNKNOWN_NAME, CardType.UNKNOWN))
        for card_id in self.by_name.classic.values():
            self.row(card_id)
        self.classic = [row for row, printing in self.printings.items() if printing.collectible]
        self._declare_all([d for d in declarations if d.is_classic])
        self._first_modern = len(self.printings)
        self._declare_all([d for d in declarations if not d.is_classic])
        self._carry_over_classics()
        self.code, self._code_size = self.lowering.finish()
        self.secrets = self.lowering.secrets
        for row in self.printings:
            self._inherit(row)
        self._withdraw_the_incomplete()
        self._first_undeclared = len(self.printings)
        self._newest = self._first_undeclared + len(self._catalogue)

    def __getstate__(self) -> dict[str, Any]:
        """Of a new one, whose rows are all at the start. The declarations have done their work."""
        tables = {
            "cards": _bytes_of(self.cards, len(self.printings)),
            "code": _bytes_of(self.code, self._code_size),
        }
        return vars(self) | tables | {"_catalogue": None, "_declarations": {}}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _catalogue=catalogue())
        self.cards = _table_of(Card, ROWS, state["cards"])
        self.code = _table_of(Node, self._code_size, state["code"])

    def row(self, card_id: str) -> int:
        if card_id not in self._rows:
            if card_id not in self._catalogue:
                raise unknown("card", card_id, self.names)
            printing, ordinal = self._catalogue[card_id], self._catalogue.ordinals[card_id]
            self.add(printing, self._first_undeclared and self._first_undeclared + ordinal)
        return self._rows[card_id]

    def row_for_any(self, card_id: str, card_type: CardType) -> int:
        """Also for a card that is newer than the installed data, which has no stats of its own."""
        if card_id not in self._rows and card_id not in self._catalogue:
            if self._newest == ROWS:
                return UNKNOWN_CARD
            self.add(blank_printing(card_id, card_id, card_type), self._newest)
            self._newest += 1
        return self.row(card_id)

    def find(self, label: str) -> int:
        """The row of an id, of `Name [id]`, or of a name: a Classic card's, or else today's."""
        label = label.strip()
        if with_id := _WITH_ID.fullmatch(label):
            return self.row(with_id[2])
        is_id = label in self._rows or label in self._catalogue
        return self.row(label if is_id else self.by_name.in_position(label[:200]) or label)

    def label(self, row: int) -> str:
        """The inverse of `find`. Only a Classic name stands alone, since no patch can move it."""
        printing = self.printings[row]
        plain = self.by_name.classic.get(folded(printing.name)) == printing.id
        return printing.name if plain or row == UNKNOWN_CARD else f"{printing.name} [{printing.id}]"

    def name(self, row: int) -> str:
        return self.printings[row].name

    def is_modelled(self, row: int) -> bool:
        is_option = row in self.lowering.options or self.printings[row].id in TIMELINES
        return is_option or self.models(self.printings[row])

    def models(self, printing: Printing) -> bool:
        meaning = self._meaning(printing)
        return meaning.is_complete if meaning else not printing.wording

    def has_changed(self, row: int) -> bool:
        """Whether it would be modelled, had a patch not changed it or a card that it names."""
        printing = self.printings[row]
        if self.is_modelled(row) or not self.changed:
            return False
        is_classic = printing.id.startswith(CLASSIC_PREFIX)
        return bool(self._meaning(printing)) or (printing.name, is_classic) in self.changed

    def is_classic(self, row: int) -> bool:
        """Or nothing that needs today's rules: a hero's skin, or a card that the data lacks."""
        printing = self.printings[row]
        is_skin = printing.type == CardType.HERO and not printing.wording
        is_blank = printing.id not in self._catalogue
        return (
            row < self._first_modern
            or printing.id.startswith(CLASSIC_PREFIX)
            or is_skin
            or is_blank
        )

    def meaning_of(self, row: int) -> Meaning | None:
        return self._meaning(self.printings[row])

    def enchantments_of(self, row: int) -> list[int]:
        """The rows of the lasting enchantments that a card casts, its Enrage among them."""
        meaning = self.meaning_of(row)
        return meaning.enchantments if meaning else []

    def maker_of(self, enchantment: int) -> int:
        return self._rows[self.printings[enchantment].id.partition("+")[0]]

    def home(self, declaration: Declaration) -> Printing | None:
        """The printing that a declaration names, if the data still has it under that name."""
        printing = self._catalogue.get(self.by_name.declared(declaration) or "")
        return printing if printing and printing.name == declaration.text.name else None

    @property
    def names(self) -> list[str]:
        """Of the Classic cards and tokens."""
        return [self._catalogue[card_id].name for card_id in self.by_name.classic.values()]

    def collectibles(self, card_format: Format) -> list[int]:
        """The modelled ones, one printing of each."""
        if card_format == Format.CLASSIC:
            return self.classic
        standard, others = self._todays_collectibles
        return standard if card_format == Format.STANDARD else standard + others

    @functools.cached_property
    def _todays_collectibles(self) -> tuple[list[int], list[int]]:
        """Standard's, and the others."""
        printings = [*filter(is_constructed, self._catalogue.collectibles)]
        standard = {p.name: p for p in printings if p.card_set in STANDARD}
        printings.sort(key=lambda printing: printing.card_set == "CORE_HIDDEN", reverse=True)
        others = {p.name: p for p in printings if p.name not in standard}
        standard_rows, other_rows = (
            [self.row(p.id) for p in group.values() if self.models(p)]
            for group in (standard, others)
        )
        return standard_rows, other_rows

    @functools.cache  # noqa: B019 (there is one library, for good)
    def secrets_in(self, card_format: Format) -> int:
        """A bit for each of `secrets` that the format has."""
        secrets = {self.cards[row].secret for row in self.collectibles(card_format)}
        return sum(1 << secret for secret in secrets - {-1})

    def secrets_of(self, card_class: int, card_format: Format) -> list[int]:
        rows = (self.secrets[index] for index in bits(self.secrets_in(card_format)))
        return [row for row in rows if self.cards[row].card_class == card_class]

    def name_number(self, name: str) -> int:
        return self._name_numbers.setdefault(name, len(self._name_numbers))

    def add(self, printing: Printing, row: int = 0) -> int:
        row = row or len(self.printings)
        self.printings[row], self._rows[printing.id] = printing, row
        card = self.cards[row]
        card.secret, card.name = -1, self.name_number(printing.name)
        card.name_hash = zlib.crc32(printing.name.encode(errors="replace")) & 0xFFFF
        for stat in _STATS:
            setattr(card, stat, getattr(printing, stat))
        if self._first_undeclared:
            self._inherit(row)
        return row

    def _meaning(self, printing: Printing) -> Meaning | None:
        """Today's printings fall back on Classic's declarations."""
        wording = printing.name, printing.type, printing.wording
        is_classic = self.by_name.classic.get(folded(printing.name)) == printing.id
        if is_classic or printing.id.startswith(CLASSIC_PREFIX):
            return self._meanings.get((*wording, True)) or self._meanings.get((*wording, False))
        classic = None if printing.name in REWORKED else self._meanings.get((*wording, True))
        return self._meanings.get((*wording, False), classic)

    def _inherit(self, row: int) -> None:
        meaning, card = self.meaning_of(row), self.cards[row]
        if meaning and meaning.row != row and row not in self.lowering.sides:
            card.keywords |= meaning.keywords
            card.tags |= meaning.tags
            for field in _BEHAVIOUR:
                setattr(card, field, getattr(self.cards[meaning.row], field))
        if not card.second_half:
            card.tags &= ~Tag.ASSEMBLES

    def _declare_all(self, declarations: Sequence[Declaration]) -> None:
        """A mistake in a new declaration is an error. In a recorded one it is a patch's doing."""
        for declaration in declarations:
            written_for = fingerprints.recorded(declaration.module).get(declaration.card)
            printing = self.home(declaration)
            try:
                if printing is None:
                    raise LookupError("no collectible has that name, or no card that name and id")
                if written_for not in (None, fingerprints.of(printing)):
                    raise LookupError("its text has changed")
                self._declare(declaration, printing, declaration.is_classic)
            except LookupError as error:
                if written_for is None:
                    raise LookupError(
                        f"{declaration.module}: {declaration.card}: {error}"
                    ) from None
                self.changed.add((declaration.text.name, declaration.is_classic))

    def _declare(self, declaration: Declaration, printing: Printing, is_classic: bool) -> None:
        wording = printing.name, printing.type, printing.wording, is_classic
        if (rival := self._declarations.get(wording)) and not is_classic:
            raise ValueError(
                f"{declaration.module}: {declaration.card} is also declared, with the same text, "
                f"as {rival.card} in {rival.module}"
            )
        self._meanings[wording] = self.lowering.lower(declaration, self.row(printing.id))
        self._declarations[wording] = declaration

    def _carry_over_classics(self) -> None:
        """Today's printing of an unchanged card makes today's tokens, and may be in two halves."""
        for wording, meaning in [*self._meanings.items()]:
            declaration, old = self._declarations[wording], self.printings[meaning.row]
            new = self._catalogue[self.by_name.successor(old.id)]
            if wording[-1] and new != old and self._meaning(new) is meaning:
                parts = within(*declaration.parts)
                if new.tags & Tag.ASSEMBLES or any(isinstance(part, Named) for part in parts):
                    self._declare(declaration, new, is_classic=False)

    def _withdraw_the_incomplete(self) -> None:
        meanings = [meaning for meaning in self._meanings.values() if meaning.needs]
        while lacking := [
            m for m in meanings if m.is_complete and not all(map(self.is_modelled, m.needs))
        ]:
            for meaning in lacking:
                meaning.is_complete = False


def _bytes_of(table: Any, count: int) -> bytes:
    return ctypes.string_at(table, count * ctypes.sizeof(table.contents))


def _table_of(record: Any, count: int, content: bytes) -> Any:
    table: Any = allocate(record, count)
    ctypes.memmove(table, content, len(content))
    return table


@functools.cache
def declarations() -> list[Declaration]:
    """Classic's first."""
    for folder in ("classic", "sets"):
        path = [str(Path(__file__).with_name(folder))]
        for module in pkgutil.walk_packages(path, f"{__package__}.{folder}."):
            importlib.import_module(module.name)
    return sorted(
        DECLARED, key=lambda declaration: (not declaration.is_classic, declaration.module)
    )


@functools.cache
def library() -> Library:
    """Cached under the card data and every file that goes into it."""
    digest, cards = hashlib.blake2b(data_version().encode(), digest_size=8), Path(__file__).parent
    for folder, pattern in (
        (cards, "*.py"),
        (cards, "*.texts"),
        (cards.with_name("rules"), "*.py"),
    ):
        for file in sorted(folder.rglob(pattern)):
            digest.update(file.read_bytes())

    def lowered() -> bytes:
        return pickle.dumps(Library(declarations()))

    found: Library = pickle.loads(
        cached("library", digest.hexdigest(), "Reading the cards' declarations", lowered)
    )
    return found
