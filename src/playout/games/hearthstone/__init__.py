"""Hearthstone. `rules` is the engine, and `cards` says what the cards do."""

import copy
import functools
import random
import re
from collections.abc import Iterator, Sequence
from types import MappingProxyType
from typing import Self

from playout.core import svg
from playout.core.errors import BadInput, unknown
from playout.core.game import Game, Gesture
from playout.core.primitives import bits
from playout.core.random import Rng, seeded
from playout.core.state import Move, State
from playout.games.hearthstone import (
    drawing,
    features,
    gestures,
    notation,
    picture,
    playouts,
    rules,
)
from playout.games.hearthstone.cards.library import library
from playout.games.hearthstone.decklists import DECKLISTS
from playout.games.hearthstone.decks import CODE_START, Deck, random_deck, read_deck
from playout.games.hearthstone.rules.codes import Format, Stage
from playout.games.hearthstone.rules.tables import MAX_DECK, UNKNOWN_CARD, Tables
from playout.games.hearthstone.rules.world import World
from playout.games.hearthstone.table_setup import tables_for, with_beliefs

EXAMPLE_TURN = 11
RANDOM_DECKS = 64
TRAINING_DECKS = 1000  # of each format


class Hearthstone(Game[World]):
    """Blizzard's card game, Classic or Standard. Each player knows the other's deck list."""

    name, title = "hearthstone", "Hearthstone"
    modules = (rules, playouts, features)
    record = World
    tables: Tables
    _beliefs: Sequence[tuple[int, float, Sequence[int]]] = ()
    _first_tables: Tables | None = None  # to which the copies point
    seat_names = ("First player", "Second player")
    suggestions = MappingProxyType(
        {"decks": (*DECKLISTS, "mage+hunter"), "format": [each.name.lower() for each in Format]}
    )
    max_moves = rules.MAX_CHOICES
    hidden = staged = share_nodes = True
    extra_inputs, max_inputs = features.POSITION_INPUTS, features.MAX_INPUTS
    extra_move_inputs, policy_heads = features.MOVE_INPUTS, len(Stage)
    words, word_roles = features.WORDS, features.ROLES
    best = "alphazero:exploration=0.2,solver=true,reuse=true"

    def __init__(
        self,
        decks: str | Sequence[str | Deck] | None = None,
        mulligan: bool = True,
        format: str | None = None,
    ) -> None:
        """`decks` are the first and the second player's, or one for both: built-in names, deck
        codes or files. Without any, each game draws two of the built-in ones, or of some random
        ones if the `format` is standard or wild. By default it is the narrowest that fits.
        """
        given = [*map(_playable, _split(decks) if isinstance(decks, str) else decks or ())]
        if len(given) > 2:
            raise BadInput(f"a game takes two decks, or one for both players, not {len(given)}")
        formats = {member.name.lower(): member for member in Format}
        if format is not None and format.lower() not in formats:
            raise unknown("format", format, formats)
        card_format = formats.get((format or "").lower())
        names = [f"{format}-{seed}" for seed in range(RANDOM_DECKS)] if card_format else DECKLISTS
        chosen = [given[0], given[-1]] if given else [*map(read_deck, names)]
        if card_format == Format.CLASSIC and any(deck.format for deck in chosen):
            raise BadInput("a deck has cards that are not Classic; leave out the format")
        self._format = card_format
        narrowest = max(deck.format for deck in chosen)
        self.tables = tables_for({card_format or narrowest: chosen}, not given, mulligan)

    def for_training(self) -> Self:
        """Unless decks are given, it has many random ones, which no other game draws."""
        if not self.tables.draws_loadouts:
            return self
        formats = [Format.CLASSIC, Format.STANDARD] if self._format is None else [self._format]
        self.program  # noqa: B018 (so that the copy shares it)
        twin = copy.copy(self)
        twin.tables = tables_for(
            {f: _training_decks(f) for f in formats}, True, self.tables.mulligan
        )
        return twin

    def believing(self, player: int, lists: Sequence[tuple[float, Sequence[int]]]) -> Self:
        """The same game, but where that player's deck list is not known, sampling first draws one
        of these lists of card rows by its probability. What is left over goes to the class's pool.
        """
        self.program  # noqa: B018 (so that the copy shares it)
        twin = copy.copy(self)
        twin._beliefs = [belief for belief in self._beliefs if belief[0] != player]
        twin._beliefs += [(player, share, rows[:MAX_DECK]) for share, rows in lists]
        twin._first_tables = self._first_tables or self.tables
        twin.tables = with_beliefs(self.tables, twin._beliefs)
        return twin

    def read(self, text: str, rng: Rng) -> State[World]:
        from playout.games.hearthstone.positions import build, schema

        return State(self, build.Builder(schema.from_json(text), self.tables).world, rng)

    def format(self, state: State[World]) -> str:
        from playout.games.hearthstone.positions.describe import describe

        return describe(state.record).to_json()

    def format_for(self, state: State[World], viewer: int) -> str:
        world = self.copy_of(state.record)
        self.kernels.conceal(world, viewer, self.tables)
        return self.format(State(self, world, Rng()))

    def name_moves(self, record: World, moves: Sequence[Move]) -> list[str]:
        return notation.name_moves(record, moves)

    def announce(self, state: State[World], move: Move) -> str:
        words = notation.Notation(state.record)
        return words.public_name(words.action(move))

    def picture(self, state: State[World], viewer: int) -> str:
        return picture.text(state.record, viewer)

    def drawing(self, state: State[World], viewer: int) -> svg.Element:
        return drawing.drawing(state.record, viewer)

    def gestures(self, state: State[World]) -> Iterator[Gesture]:
        return gestures.gestures(state)

    def dealt(self, state: State[World]) -> State[World]:
        """If any card is unknown, all that the mover cannot see is dealt afresh."""
        world, rng = state.record, state.future()
        cards = [world.entities[slot].card for slot in bits(world.used)]
        cards += [card for side in world.sides for card in [*side.deck.cards][: side.deck.count]]
        if state.is_over or UNKNOWN_CARD not in cards:
            return state
        world = state.sampled(rng)
        world.tracking = True
        return State(self, world, rng)

    def example(self, seed: int | None = None) -> State[World]:
        """The start of a turn of the first player's, midway through a game between amateurs."""
        rng = seeded(seed or 0, "example")
        world = self.opening(rng).record
        shown = self.copy_of(world)
        while not world.fallen and shown.turn < EXAMPLE_TURN:
            key = self.kernels.policy_move(world, rng, self.tables)
            self.kernels.apply(world, key, rng, self.tables)
            if world.turn > shown.turn and world.current == 0 and not world.fallen:
                shown = self.copy_of(world)
        return State(self, shown, rng)


@functools.cache
def _training_decks(card_format: Format) -> list[Deck]:
    rng = random.Random("training")
    return [random_deck(rng, card_format) for _ in range(TRAINING_DECKS)]


def _split(decks: str) -> list[str]:
    """Two decks in one text: joined by a comma, or by a `+` that is not part of a code."""
    name = "|".join([*DECKLISTS, r"(?:classic|standard|wild)-[a-z0-9-]+"])
    joint = rf",|\+(?=\s*(?:{CODE_START}|(?i:{name})\s*(?:\+|$)))"
    return [decks] if "#" in decks else re.split(joint, decks)


def _playable(source: str | Deck) -> Deck:
    deck = source if isinstance(source, Deck) else read_deck(str(source))
    rows = (deck.power, *deck.cards, *deck.sideboard)
    missing = sorted({library().name(row) for row in rows if not library().is_modelled(row)})
    if missing:
        listed = ", ".join(missing[:5]) + (f" and {len(missing) - 5} more" if missing[5:] else "")
        raise BadInput(f"the deck has cards that are not modelled: {listed}; use another deck")
    return deck
