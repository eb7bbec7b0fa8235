"""A position as a player at the table knows it: `hand: QS 7S ...; play: 2C 5C ...`.

The play is replayed under the rules, and the hands that are not given are dealt at random among
those that fit it.
"""

import contextlib
import re
from collections.abc import Iterator
from typing import NamedTuple

from playout.core.errors import BadInput, unknown
from playout.core.primitives import bits, lowest_bit, popcount
from playout.core.random import Rng
from playout.core.record import clone
from playout.games.hearts import hidden, rules, scoring
from playout.games.hearts.cards import ALL_POINTS, DECK, DECK_SIZE, RANKS, SEATS, TWO_OF_CLUBS
from playout.games.hearts.notation import (
    SEAT_NAMES,
    name_card,
    name_cards,
    objection,
    read_cards,
    seats_of,
    set_of,
)
from playout.games.hearts.table import PASSED, Direction, Hand, House, Opening, Table

MOST_TEXT = 20_000  # characters
MOST_HANDS = 100_000

_SEATS = [name.lower() for name in SEAT_NAMES]
_DIRECTIONS = [direction.name.lower() for direction in Direction]
_PASSES = [f"{seat} passed" for seat in _SEATS]
_NUMBER = re.compile(r"-?[0-9]{1,7}")
_ALIASES = {"hand": "south", "passed": "south passed", "played": "play"}
_FIELDS = [*_SEATS, *_PASSES, "received", "pass", "turn", "leader", "play", "scores", "hands"]


class Field(NamedTuple):
    line: int
    text: str


def write(table: Table, house: House, viewer: int | None = None) -> str:
    """The hands as they were dealt, and what has happened since: all, or what a viewer knows."""
    hand, fields = table.hand, dict[str, str]()
    order = list(hand.order)[: hand.played]
    seats = seats_of(order, hand.opener)
    if house.target:
        fields |= {"scores": " ".join(map(str, table.totals)), "hands": str(table.hands)}
    for seat, name in enumerate(_SEATS):
        played = set_of(card for card, by in zip(order, seats, strict=False) if by == seat)
        cards = (hand.held[seat] | played | hand.passed[seat]) & ~hidden.received(hand, seat)
        is_known = hand.is_passing or (viewer is None and all(hand.passed))
        fields[name] = name_cards(cards if is_known else hand.held[seat] | played)
    fields["pass"] = _DIRECTIONS[hand.direction]
    fields |= {_PASSES[seat]: name_cards(cards) for seat, cards in enumerate(hand.passed) if cards}
    for seat in range(SEATS) if viewer is not None else ():
        if seat != viewer:
            del fields[_SEATS[seat]]
        if seat != viewer and hand.passed[seat] != hidden.received(hand, viewer or 0):
            fields.pop(_PASSES[seat], None)
    if hand.is_passing:
        fields["turn"] = _SEATS[hand.turn]
    else:
        fields |= {"leader": _SEATS[hand.opener], "play": " ".join(map(name_card, order))}
        fields["play"] = re.sub(r"((?:\S+ ){4})", r"\1/ ", fields["play"])
    return "\n".join(f"{name}: {text}".rstrip() for name, text in fields.items())


def read(text: str, rng: Rng, house: House) -> Table:
    return _Reader(_fields_in(text), house).table(rng)


def _fields_in(text: str) -> dict[str, Field]:
    """A field runs on over the lines that follow, up to the next name."""
    if len(text) > MOST_TEXT:
        raise BadInput(f"a position has at most {MOST_TEXT:,} characters; is it the right file?")
    fields: dict[str, Field] = {}
    name = None
    for number, line in enumerate(text.splitlines(), 1):
        for piece in filter(str.strip, line.partition("#")[0].split(";")):
            written, colon, value = piece.partition(":")
            if not colon and name:
                fields[name] = Field(fields[name].line, f"{fields[name].text} {piece}")
                continue
            if not colon:
                example = "`hand: QS 7S ...; play: 2C 5C ...`"
                raise BadInput(f"line {number}: {piece[:40]!r} has no name; write {example}")
            written = " ".join(written.lower().split())
            name = _ALIASES.get(written, written)
            if name not in _FIELDS:
                raise BadInput(f"line {number}: {unknown('field', name, [*_ALIASES, *_FIELDS])}")
            if name in fields:
                raise BadInput(f"line {number}: `{written}` is given twice; keep one")
            fields[name] = Field(number, value)
    return fields


class _Reader:
    def __init__(self, fields: dict[str, Field], house: House) -> None:
        self.fields, self.house = fields, house
        self.known = [_SEATS.index(name) for name in fields if name in _SEATS]
        if len(self.known) not in (1, SEATS):
            raise BadInput("give your own cards, as in `hand: QS 7S ...`, or else all four hands")
        self.listed = [set_of(self.cards(name)) for name in _SEATS]
        self.order, self.turn = self.cards("play"), self.choice("turn", _SEATS)

    def table(self, rng: Rng) -> Table:
        table = Table()
        hand = table.hand
        self.read_scores(table)
        self.read_passes(hand, self.house.directions[table.hands % SEATS])
        hand.opener = table.hands % SEATS
        self.set_out_passing(hand) if hand.is_passing else self.replay(hand)
        if len(self.known) < SEATS:
            self.deal_the_rest(table, rng)
        if hand.played == DECK_SIZE:
            rules.end_hand(table, rng, self.house)
        return table

    def read_scores(self, table: Table) -> None:
        target = self.house.target
        scores, hands = self.numbers("scores", SEATS), self.numbers("hands", 1)
        with self.at("scores", "hands"):
            if (scores or hands) and not target:
                raise BadInput("a single hand has no scores; play a match, as in hearts:target=100")
            if scores and max(scores) >= target:
                raise BadInput(f"a score has reached {target}, so the match is over")
            (table.hands,) = hands or [max(round(sum(scores) / ALL_POINTS), int(any(scores)))]
            least, most = table.hands * scoring.LEAST_SCORE, table.hands * ALL_POINTS
            if not 0 <= table.hands <= MOST_HANDS or not all(least <= s <= most for s in scores):
                raise BadInput(f"{table.hands} hands cannot give these scores; check `hands`")
        for seat, score in enumerate(scores):
            table.totals[seat] = score

    def read_passes(self, hand: Hand, usual: int) -> None:
        """Passes that nobody mentions are unknown, and tell nothing."""
        direction = self.choice("pass", _DIRECTIONS)
        hand.direction = usual if direction is None else direction
        givers = {name: seat for seat, name in enumerate(_PASSES)}
        givers["received"] = (self.known[0] - hand.direction) % SEATS
        for name in filter(self.cards, givers):
            cards, giver = set_of(self.cards(name)), givers[name]
            with self.at(name):
                if direction is None or direction == Direction.NONE:
                    raise BadInput("say which way the cards went: `pass: left`, right or across")
                if popcount(cards) > PASSED:
                    raise BadInput(f"a pass is {PASSED} cards, not {popcount(cards)}")
                if twice := cards & sum(hand.passed):
                    raise BadInput(f"{name_card(lowest_bit(twice))} is passed twice")
                if hand.passed[giver]:
                    raise BadInput(f"the pass of {SEAT_NAMES[giver]} is given twice; keep one")
            hand.passed[giver] = cards
        seen = [hand.passed[givers["received"]]] if len(self.known) < SEATS else hand.passed
        is_made = all(popcount(cards) == PASSED for cards in seen)
        has_begun = is_made or "play" in self.fields or "leader" in self.fields
        hand.is_passing = hand.direction != Direction.NONE and not has_begun
        for name in filter(self.cards, givers):
            with self.at(name):
                if not hand.is_passing and len(self.cards(name)) < PASSED:
                    raise BadInput(f"a pass is {PASSED} cards, not {len(self.cards(name))}")
                has_seen = givers[name] in self.known or (givers[name] == givers["received"])
                if not has_seen or (hand.is_passing and givers[name] not in self.known):
                    raise BadInput("with one hand, give only its own pass and all that it received")

    def set_out_passing(self, hand: Hand) -> None:
        dealt = [self.listed[seat] | hand.passed[seat] for seat in range(SEATS)]
        self.require_whole(dealt, 0)
        for seat in self.known:
            hand.held[seat] = dealt[seat] & ~hand.passed[seat]
        waiting = [seat for seat in sorted(self.known) if popcount(hand.passed[seat]) < PASSED]
        turn = self.turn
        with self.at("turn", *_PASSES):
            if not waiting:
                raise BadInput("the pass is made; add the cards that came, as `received: ...`")
            if turn is not None and turn not in waiting:
                raise BadInput(f"{SEAT_NAMES[turn]} has passed, or its hand is not given")
        hand.turn = waiting[0] if turn is None else turn

    def replay(self, hand: Hand) -> None:
        house, cards = self.house, [0] * SEATS
        for seat in range(SEATS):
            cards[seat] = self.listed[seat] & ~hand.passed[seat] | hidden.received(hand, seat)
        hand.opener = self.opener(cards)
        seats = seats_of(self.order, hand.opener)
        if house.opening != Opening.ANY:
            with self.at("play", _SEATS[hand.opener]):
                lacks_two = hand.opener in self.known and not cards[hand.opener] & TWO_OF_CLUBS
                if lacks_two and not self.order:
                    raise BadInput("the holder of 2C opens; give the play up to your turn")
            cards[hand.opener] |= TWO_OF_CLUBS
        for card, seat in zip(self.order, seats, strict=False):
            cards[seat] |= 1 << card
        self.require_whole(cards, set_of(self.order))
        for seat in range(SEATS):
            hand.held[seat] = cards[seat]
        rules.begin_play(hand, house)
        with self.at("play"):
            for card in self.order:
                if reason := objection(hand, card, house):
                    raise BadInput(f"in trick {hand.played // SEATS + 1}, {reason}")
                rules.play_card(hand, card, house)
            is_expected = hand.turn in self.known and self.turn in (None, hand.turn)
            if hand.played < DECK_SIZE and not is_expected:
                raise BadInput(f"{SEAT_NAMES[hand.turn]} is to play; give the play up to your turn")

    def opener(self, cards: list[int]) -> int:
        """As given, or by a card whose holder is known, or else by whose turn it is."""
        leader, turn = self.choice("leader", _SEATS), self.turn
        *offsets, to_mover = seats_of(self.order, 0)
        clues = dict(zip(self.order, offsets, strict=True))
        if self.house.opening != Opening.ANY:
            clues = {lowest_bit(TWO_OF_CLUBS): 0} | clues
        found = [
            (seat - offset) % SEATS
            for card, offset in clues.items()
            for seat in self.known
            if cards[seat] >> card & 1
        ]
        by_turn = ((self.known[0] if turn is None else turn) - to_mover) % SEATS
        return [*found, by_turn][0] if leader is None else leader

    def require_whole(self, cards: list[int], played: int) -> None:
        """`cards` are all that each seat is known to have had."""
        for seat in range(SEATS):
            with self.at(_SEATS[seat], "play", "received"):
                for other in range(seat):
                    if both := cards[seat] & cards[other]:
                        raise BadInput(
                            f"{name_card(lowest_bit(both))} would be both {SEAT_NAMES[other]}'s "
                            f"and {SEAT_NAMES[seat]}'s; check the cards, and the order of play"
                        )
        for seat in range(SEATS):
            count = popcount(cards[seat])
            with self.at(_SEATS[seat], "play"):
                if count > RANKS or (count < RANKS and seat in self.known):
                    raise BadInput(
                        f"{SEAT_NAMES[seat]} has {popcount(cards[seat] & ~played)} cards and has "
                        f"played {popcount(cards[seat] & played)}, which makes {count}, not {RANKS}"
                    )

    def deal_the_rest(self, table: Table, rng: Rng) -> None:
        (seat,), hand, world = self.known, table.hand, clone(table)
        hidden.conceal(world, seat, self.house)
        possible = [hidden.may_hold(hand, seat, other) for other in range(SEATS) if other != seat]
        placed = hand.gone | hand.held[seat] | possible[0] | possible[1] | possible[2]
        with self.at("play"):
            for card in bits(0 if hand.is_passing else DECK & ~placed):
                raise BadInput(f"by this play nobody can hold {name_card(card)}; check the cards")
            if not world.unseen.deals:
                raise BadInput("no deal fits the suits that the others have failed to follow")
        hidden.sample(world, seat, rng, self.house)
        for other in range(SEATS):
            hand.held[other] = world.hand.held[other]

    def cards(self, name: str) -> list[int]:
        cards: list[int] = []
        with self.at(name):
            for card in read_cards(self.text(name)):
                if card in cards:
                    raise BadInput(f"{name_card(card)} is there twice")
                cards.append(card)
        return cards

    def choice(self, name: str, known: list[str]) -> int | None:
        with self.at(name):
            if (word := self.text(name).lower()) and word not in known:
                raise unknown(name, word, known)
        return known.index(word) if word else None

    def numbers(self, name: str, count: int) -> list[int]:
        words = self.text(name).replace(",", " ").split()
        with self.at(name):
            if words and not (len(words) == count and all(map(_NUMBER.fullmatch, words))):
                wanted = "a whole number" if count == 1 else "four whole numbers, South's first"
                raise BadInput(f"`{name}` must be {wanted}, not {self.text(name)[:40]!r}")
        return [int(word) for word in words]

    def text(self, name: str) -> str:
        return self.fields[name].text.strip() if name in self.fields else ""

    @contextlib.contextmanager
    def at(self, *names: str) -> Iterator[None]:
        """Blames the line of the first of these fields that is given."""
        try:
            yield
        except BadInput as error:
            lines = [self.fields[name].line for name in names if name in self.fields]
            raise BadInput(f"line {lines[0]}: {error}" if lines else str(error)) from None
