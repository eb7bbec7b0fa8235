"""The table as one player sees it, in text and as a drawing."""

from collections.abc import Iterator
from typing import NamedTuple

from playout.core import svg
from playout.core.contract import OVER
from playout.core.primitives import bits, popcount
from playout.games.hearts import hidden, scoring
from playout.games.hearts.cards import SEATS, STRIDE, SUITS, suit_of
from playout.games.hearts.notation import (
    RANK_NAMES,
    SEAT_NAMES,
    SUIT_NAMES,
    name_card,
    name_cards,
    seats_of,
)
from playout.games.hearts.rules import legal_cards
from playout.games.hearts.table import PASSED, Direction, House, Moon, Table

SHOWN_SUITS = (0, 1, 3, 2)  # in alternate colours

WIDTH, HEIGHT, CARD_WIDTH, CARD_HEIGHT, FAN = 640, 490, 54, 76, 40
FELT, PALE, GOLD, RED, BLACK = "#1f6340", "#cfe6d8", "#ffd966", "#c62828", "#1c1c1c"
_AROUND = ((0, 1), (-1, 0), (0, -1), (1, 0))  # from the viewer, clockwise
_STEM = "M0 1L-3 10H3Z"
_PIPS = (  # in a square of 20 about the origin
    "M0-10a4.6 4.6 0 0 1 3.4 7.6a4.6 4.6 0 1 1-3.4 5.6a4.6 4.6 0 1 1-3.4-5.6A4.6 4.6 0 0 1 0-10Z",
    "M0-10L8 0L0 10L-8 0Z",
    "M0 10C-4 4-10 1-10-4C-10-10-2-11 0-5C2-11 10-10 10-4C10 1 4 4 0 10Z",
    "M0-10C-4-5-9.5-2-9.5 2.5C-9.5 7.5-2 8 0 3C2 8 9.5 7.5 9.5 2.5C9.5-2 4-5 0-10Z",
)


class Seat(NamedTuple):
    name: str
    card: int | None  # in this trick
    last_card: int | None  # in the one before
    points: int
    total: int  # with this hand, once the game is over
    voids: str


def text(table: Table, viewer: int, house: House) -> str:
    hand = table.hand
    rows = [("", "Points", "Total", "Last trick", "This trick", "Out of")]
    for seat in _seats(table, house):
        last, card = ("" if c is None else name_card(c) for c in (seat.last_card, seat.card))
        total = str(seat.total) if house.target else ""
        rows.append((seat.name, str(seat.points), total, last, card, seat.voids))
    shown = [column for column in zip(*rows, strict=True) if any(column[1:])]
    padded = [[cell.ljust(max(map(len, column))) for cell in column] for column in shown]
    lines = [_headline(table, viewer, house), ""]
    lines += ["  ".join(row).rstrip() for row in zip(*padded, strict=True)]
    if hand.held[viewer]:
        suits = (hand.held[viewer] & suit_of(suit * STRIDE) for suit in range(SUITS))
        lines += [
            "",
            f"{SEAT_NAMES[viewer]} holds: {'   '.join(map(name_cards, filter(None, suits)))}",
        ]
        lines += _passes(table, viewer)
    return "\n".join(lines)


def drawing(table: Table, viewer: int, house: House) -> svg.Element:
    """The viewer sits at the bottom. Between tricks, the last one lies faded on the table."""
    hand, middle = table.hand, (WIDTH / 2, 190)
    parts = [svg.label(_headline(table, viewer, house), middle[0], 20, 15, fill="white")]
    for index, seat in enumerate(_seats(table, house)):
        across, down = _AROUND[(index - viewer) % SEATS]
        x, y = middle[0] + 205 * across, middle[1] + 124 * down - 8
        colour = GOLD if index == hand.turn else "white"
        facts = f"{seat.points} point{'s' * (seat.points != 1)}"
        facts += f", total {seat.total}" * bool(house.target)
        parts.append(svg.label(seat.name, x, y - 8, 15, fill=colour, font_weight="bold"))
        parts.append(svg.label(facts, x, y + 10, 12, fill=PALE))
        if seat.voids:
            parts.append(svg.label(f"no {seat.voids}", x, y + 25, 11, fill=PALE))
        if (card := seat.card if hand.trick else seat.last_card) is not None:
            face = _card(card, middle[0] + 66 * across, middle[1] + 44 * down, "white")
            parts.append(svg.shape("g", face, opacity=None if hand.trick else 0.5))
    held = [c for suit in SHOWN_SUITS for c in bits(hand.held[viewer] & suit_of(suit * STRIDE))]
    legal = legal_cards(hand, house) if hand.turn == viewer else hand.held[viewer]
    for place, card in enumerate(held):
        x, is_legal = middle[0] + FAN * (place - (len(held) - 1) / 2), legal >> card & 1
        y, paper = (398, "white") if is_legal else (408, "#c3ccc6")
        left, top = x - CARD_WIDTH / 2, y - CARD_HEIGHT / 2
        outline = svg.shape("rect", x=left, y=top, width=CARD_WIDTH, height=CARD_HEIGHT, rx=5)
        parts.append(svg.spot(name_card(card), outline, _card(card, x, y, paper)))
    parts.append(svg.label(". ".join(_passes(table, viewer)), middle[0], 468, 12, fill=PALE))
    return svg.canvas(WIDTH, HEIGHT, FELT, *parts)


def _card(card: int, x: float, y: float, paper: str) -> svg.Element:
    suit = card // STRIDE
    is_red = SUIT_NAMES[suit] in ("diamonds", "hearts")
    outline = [svg.shape("path", d=d) for d in (_PIPS[suit], *([] if is_red else [_STEM]))]
    return svg.shape(
        "g",
        svg.shape("rect", width=CARD_WIDTH, height=CARD_HEIGHT, rx=5, fill=paper, stroke="#444"),
        svg.label(RANK_NAMES[card % STRIDE], 17, 16, 20, font_weight="bold"),
        svg.shape("g", *outline, transform="translate(19 48) scale(1.35)"),
        fill=RED if is_red else BLACK,
        transform=f"translate({x - CARD_WIDTH / 2:g} {y - CARD_HEIGHT / 2:g})",
    )


def _seats(table: Table, house: House) -> Iterator[Seat]:
    hand = table.hand
    order = list(hand.order)[: hand.played]
    plays = list(zip(seats_of(order, hand.opener), order, strict=False))
    begun = hand.played - hand.played % SEATS
    trick, last = dict(plays[begun:]), dict(plays[max(begun - SEATS, 0) : begun])
    for seat, name in enumerate(SEAT_NAMES):
        points, is_over = scoring.hand_score(hand, seat, house), hand.turn == OVER
        left = [suit_of(suit * STRIDE) & ~hand.lacks[seat] for suit in range(SUITS)]
        voids = ", ".join(suit for suit, cards in zip(SUIT_NAMES, left, strict=True) if not cards)
        total = table.totals[seat] + points * is_over
        cards = trick.get(seat), last.get(seat)
        yield Seat(f"{seat + 1} {name}", *cards, points, total, "" if is_over else voids)


def _headline(table: Table, viewer: int, house: House) -> str:
    hand, match = table.hand, f"Hand {table.hands + 1}, to {house.target}. " * bool(house.target)
    if hand.turn == OVER:
        shooter = scoring.shooter(hand) if house.moon != Moon.NONE else -1
        moon = f"; {SEAT_NAMES[shooter]} shot the moon" * (shooter >= 0)
        return f"{match}The {'match' if house.target else 'hand'} is over{moon}."
    mover = SEAT_NAMES[hand.turn]
    if hand.is_passing:
        card = f", card {popcount(hand.passed[viewer]) + 1} of {PASSED}" * (viewer == hand.turn)
        return f"{match}{mover} to pass {Direction(hand.direction).name.lower()}{card}."
    deed = f"follow {SUIT_NAMES[hand.top // STRIDE]}" if hand.trick else "lead"
    unbroken = " Hearts are not broken." * (house.break_hearts and not hand.gone & house.breakers)
    return f"{match}Trick {hand.played // SEATS + 1}, {mover} to {deed}.{unbroken}"


def _passes(table: Table, viewer: int) -> list[str]:
    hand = table.hand
    taker, giver = (SEAT_NAMES[(viewer + way * hand.direction) % SEATS] for way in (1, -1))
    passes = {
        f"Passed to {taker}": hand.passed[viewer],
        f"Received from {giver}": hidden.received(hand, viewer),
    }
    return [f"{title}: {name_cards(cards)}" for title, cards in passes.items() if cards]
