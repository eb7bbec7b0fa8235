"""The card table: a row for every card, with the code of those that are declared.

A printing that is not declared is still modelled if keywords say all that it does, or if a declared
card has the same name and text. Any other keeps its stats and keywords, and its text does nothing.
"""

import functools
import importlib
import pkgutil
import re
from collections.abc import Iterator, Sequence

from playout.core.errors import unknown
from playout.core.record import allocate, span_of
from playout.games.hearthstone.cards import classic
from playout.games.hearthstone.cards.assembler import Assembler
from playout.games.hearthstone.cards.categories import role_of
from playout.games.hearthstone.cards.data import Printing, catalogue
from playout.games.hearthstone.cards.language.declarations import DECLARED, Declaration, Text
from playout.games.hearthstone.cards.language.terms import (
    Block,
    Effect,
    Enchantment,
    Hook,
    Named,
    Operand,
    Term,
)
from playout.games.hearthstone.rules.codes import CardType, Event, Keyword
from playout.games.hearthstone.rules.tables import UNKNOWN_CARD, Card, Node, Op

ROWS = 1 << 16
CLASSIC_PREFIX = "VAN_"
UNKNOWN_NAME = "unknown"
# Their texts are unchanged since Classic, but they summon from other cards: Strength Totem has
# replaced Wrath of Air Totem, and any Demon may come.
REWORKED = ("Totemic Call", "Bane of Doom")

_STATS = (
    "type",
    "card_class",
    "cost",
    "attack",
    "health",
    "armor",
    "races",
    "keywords",
    "spell_damage",
    "overload",
    "copies",
)
_BEHAVIOUR = (
    "secret",
    "option_count",
    "first_option",
    "enrage",
    "hook_count",
    "first_hook",
    "events",
    "hand_events",
    "targets",
    "needs",
    "text",
    "makes",
    "seeks",
    "role",
)
_WITH_ID = re.compile(r"(.*)\[(\w+)\]", re.DOTALL)


def blank_printing(card_id: str, name: str, card_type: int) -> Printing:
    return Printing(card_id, name, 0, "", False, card_type, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, "?")


class Library:
    """Classic and declared cards take the first rows. Any other has a fixed row after those, which
    is filled when it is first asked for.
    """

    def __init__(self, declarations: Sequence[Declaration]) -> None:
        self.cards = allocate(Card, ROWS)
        self.secrets: list[int] = []
        self.printings: dict[int, Printing] = {}  # by row; an enchantment has its maker's name
        self._catalogue = catalogue()
        self._rows: dict[str, int] = {}
        self._declared: dict[tuple[str, int, str], tuple[int, Declaration]] = {}
        self._modelled: set[int] = set()
        self._enchantments: dict[int, dict[Enchantment, int]] = {}
        self._assembler = Assembler(self._row_of)
        self._maker = 0  # the row being declared
        self._first_undeclared = self._newest = 0

        self._add(blank_printing("", "", CardType.UNKNOWN))
        self._add(blank_printing(UNKNOWN_NAME, UNKNOWN_NAME, CardType.UNKNOWN))
        self._by_name = self._names(declarations)
        for card_id in self._by_name.values():
            self.row(card_id)
        self.classic = [row for row, printing in self.printings.items() if printing.collectible]
        for declaration in declarations:
            self._declare(declaration)
        self.code = span_of(Node, self._assembler.nodes())
        self._first_undeclared = len(self.printings)
        self._newest = self._first_undeclared + len(self._catalogue)

    def row(self, card_id: str) -> int:
        if card_id not in self._rows:
            if card_id not in self._catalogue:
                raise unknown("card", card_id, self.names)
            printing, ordinal = self._catalogue[card_id], self._catalogue.ordinals[card_id]
            self._add(printing, self._first_undeclared and self._first_undeclared + ordinal)
        return self._rows[card_id]

    def row_for_any(self, card_id: str, card_type: CardType) -> int:
        """Also for a card that is newer than the installed data, which has no stats of its own."""
        if card_id not in self._rows and card_id not in self._catalogue:
            if self._newest == ROWS:
                return UNKNOWN_CARD
            self._add(blank_printing(card_id, card_id, card_type), self._newest)
            self._newest += 1
        return self.row(card_id)

    def find(self, label: str) -> int:
        """The row of an id, of the name of a Classic card or token, or of `Name [id]`."""
        if with_id := _WITH_ID.fullmatch(label.strip()):
            return self.row(with_id[2])
        return self.row(self._by_name.get(_folded(label), label.strip()))

    def label(self, row: int) -> str:
        """The inverse of `find`."""
        printing = self.printings[row]
        plain = row == UNKNOWN_CARD or self._by_name.get(_folded(printing.name)) == printing.id
        return printing.name if plain else f"{printing.name} [{printing.id}]"

    def name(self, row: int) -> str:
        return self.printings[row].name

    def is_modelled(self, row: int) -> bool:
        return row in self._modelled

    def enchantments_of(self, row: int) -> list[int]:
        """The rows of the lasting enchantments that a card casts, its Enrage among them."""
        printing = self.printings[row]
        declared, _ = self._declared.get(_wording(printing), (row, None))
        return list(self._enchantments.get(declared, {}).values())

    def maker_of(self, enchantment: int) -> int:
        return self._rows[self.printings[enchantment].id.partition("+")[0]]

    @property
    def names(self) -> list[str]:
        return [self._catalogue[card_id].name for card_id in self._by_name.values()]

    def _names(self, declarations: Sequence[Declaration]) -> dict[str, str]:
        """What a bare name means: a collectible, else a declared token, else any Classic one."""
        ids = [card_id for card_id in self._catalogue if card_id.startswith(CLASSIC_PREFIX)]
        printings = [self._catalogue[card_id] for card_id in ids]
        declared = [self._catalogue[d.card] for d in declarations if d.card in self._catalogue]
        tokens = [printing for printing in printings if not printing.wording]
        names: dict[str, str] = {}
        for printing in (*filter(lambda p: p.collectible, printings), *declared, *tokens):
            names.setdefault(_folded(printing.name), printing.id)
        return names

    def _add(self, printing: Printing, row: int = 0) -> int:
        row = row or len(self.printings)
        self.printings[row], self._rows[printing.id] = printing, row
        card = self.cards[row]
        card.secret = -1
        for stat in _STATS:
            setattr(card, stat, getattr(printing, stat))
        if twin := self._declared.get(_wording(printing)):
            card.keywords |= twin[1].keywords
            for field in _BEHAVIOUR:
                setattr(card, field, getattr(self.cards[twin[0]], field))
        if twin or not printing.wording:
            self._modelled.add(row)
        return row

    def _declare(self, declaration: Declaration) -> None:
        row = self._maker = self.find(declaration.card)
        card, printing = self.cards[row], self.printings[row]
        if printing.name != declaration.text.name:
            raise ValueError(f"{printing.id} is {printing.name}, not {declaration.text.name}")
        card.keywords |= declaration.keywords
        self._write_text(card, declaration.text, declaration.hooks)
        self._write_hooks(card, declaration.hooks)
        if declaration.enrage:
            card.enrage = self._row_of(declaration.enrage)
            card.events |= 1 << Event.ENRAGE
        options = [self._add(self._option(printing, text.name)) for text in declaration.options]
        card.first_option, card.option_count = min(options, default=0), len(options)
        for option, text in zip(options, declaration.options, strict=True):
            self._write_text(self.cards[option], text)
        if card.keywords & Keyword.SECRET:
            card.secret = len(self.secrets)
            self.secrets.append(row)
        code = (declaration.text.code, *(hook.code for hook in declaration.hooks))
        clues = dict(_clues(*code))
        card.makes = self._assembler.lower(clues.get(Op.GIVE))
        card.seeks = self._assembler.lower(clues.get(Op.DRAW))
        self._declared[_wording(printing)] = row, declaration
        self._modelled.update([row, *options])

    def _option(self, parent: Printing, name: str) -> Printing:
        printings = (self._catalogue.get(parent.id + suffix) for suffix in "abcd")
        return next(printing for printing in printings if printing and printing.name == name)

    def _write_text(self, card: Card, text: Text, hooks: Sequence[Hook] = ()) -> None:
        card.role = role_of(text, hooks, self._assembler.lower)
        card.targets, card.needs, card.text = map(
            self._assembler.lower, (text.target, text.needs, text.code)
        )

    def _write_hooks(self, card: Card, hooks: Sequence[Hook]) -> None:
        card.first_hook, card.hook_count = self._assembler.lower_hooks(hooks), len(hooks)
        card.events = sum({1 << hook.event for hook in hooks if not hook.in_hand})
        card.hand_events = sum({1 << hook.event for hook in hooks if hook.in_hand})

    def _row_of(self, operand: Named | Enchantment) -> int:
        if isinstance(operand, Named):
            return self.find(operand.name)
        made, maker = self._enchantments.setdefault(self._maker, {}), self.printings[self._maker]
        if operand not in made:
            printing = blank_printing(f"{maker.id}+{len(made)}", maker.name, CardType.ENCHANTMENT)
            made[operand] = self._add(printing)
            card = self.cards[made[operand]]
            card.attack, card.health = operand.attack, operand.health
            card.keywords, card.until = operand.keywords, operand.until
            self._write_hooks(card, operand.hooks)
        return made[operand]


def _folded(name: str) -> str:
    return " ".join(name.casefold().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").split())


def _wording(printing: Printing) -> tuple[str, int, str]:
    """The same for printings that do the same."""
    reworked = printing.name in REWORKED and not printing.id.startswith(CLASSIC_PREFIX)
    return printing.name, printing.type, printing.id if reworked else printing.wording


def _clues(*operands: Operand) -> Iterator[tuple[Op, Term]]:
    """How some code puts cards in a hand, and an expression for which they may be."""
    for operand in operands:
        match operand:
            case Effect(Op.DRAW, (_, Term() as clue)):
                yield Op.DRAW, clue
            case Effect(Op.GIVE, (Term() as clue, *_)):
                yield Op.GIVE, clue
            case Block(parts) | Term(_, parts):
                yield from _clues(*parts)
            case Enchantment(hooks=hooks):
                yield from _clues(*(hook.code for hook in hooks))


@functools.cache
def library() -> Library:
    for module in pkgutil.iter_modules(classic.__path__, f"{classic.__name__}."):
        importlib.import_module(module.name)
    return Library(DECLARED)
