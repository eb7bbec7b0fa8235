"""What a sparse network is told beside the planes: cards by their standing among those still out.

Each cue is one of a table of cases. Clubs and diamonds are one kind of suit here, so no symmetry
changes any.
"""

from playout.core.contract import Input, add_input
from playout.core.kernel import inlined, kernel
from playout.core.primitives import bits, popcount
from playout.core.record import Array, Codes, Record, Span, f32, sized
from playout.games.hearts.cards import (
    ALL_POINTS,
    DECK,
    DECK_SIZE,
    HEARTS,
    QUEEN,
    RANKS,
    SEATS,
    SPADES,
    STRIDE,
    SUITS,
    points_in,
    suit_of,
)
from playout.games.hearts.features import INPUT_SHAPE, POLICY_SIZE, encode, policy_index
from playout.games.hearts.table import Hand, House, Table


class Use(Codes):
    PASS = 0
    LEAD = 1
    DUCK = 2
    OVERTAKE = 3
    TAKE = 4  # as the last to play
    DISCARD = 5


KINDS = 5  # of card: minor, heart, low spade, the queen, high spade
FEW = 7  # counts from 0, the last standing for any more
STANDINGS = KINDS * FEW * FEW  # [kind, lower cards out, higher cards out]
SHAPES = KINDS * FEW * FEW  # [kind, cards held in its suit, half of those out]
QUEENS = 4  # she is won, in the trick, held by the viewer, or out
OUTLOOKS = QUEENS * 2 * SEATS  # [queen, whether a later player is void, later players]
USES = len(Use)

CELLS = INPUT_SHAPE[0] * DECK_SIZE
HELD = CELLS  # [standing]
SUITS_HELD = HELD + STANDINGS  # [shape]
GUARDS = SUITS_HELD + SHAPES  # [queen, high spades held, low spades held]
TAKEN = GUARDS + QUEENS * 3 * FEW  # [seat, whether it alone has points, its points]
THREATS = TAKEN + SEATS * 2 * (ALL_POINTS + 1)  # [winner, outlook, kind of the top card]
STAKES = THREATS + SEATS * OUTLOOKS * KINDS  # [winner, outlook, hearts in it, cards that beat it]
TRICKS = STAKES + SEATS * OUTLOOKS * SEATS * SEATS
EXTRA_INPUTS = TRICKS + RANKS + 1 - CELLS
MAX_INPUTS = 6 * DECK_SIZE

BY_STANDING = POLICY_SIZE  # [use, standing]
BY_SHAPE = BY_STANDING + USES * STANDINGS  # [use, shape]
BY_RANK = BY_SHAPE + USES * SHAPES  # [use, kind, rank]
BY_OUTLOOK = BY_RANK + USES * KINDS * RANKS  # [use, kind, outlook]
BY_PLACE = BY_OUTLOOK + USES * KINDS * OUTLOOKS  # [use, kind, lower held, higher held]
EXTRA_MOVE_INPUTS = BY_PLACE + USES * KINDS * SEATS * SEATS - POLICY_SIZE


class Planes(Record):
    at: Array[f32] = sized(CELLS)


@kernel
def encode_sparse(
    table: Table, viewer: int, symmetry: int, inputs: Span[Input], house: House
) -> int:
    hand, planes, count = table.hand, Planes(), 0
    encode(table, viewer, symmetry, planes.at, house)
    for index in range(CELLS):
        if planes.at[index]:
            count = add_input(inputs, count, index, planes.at[index])
    held, out = hand.held[viewer], out_for(hand, viewer)
    for card in bits(held):
        count = add_input(inputs, count, HELD + standing(card, out), 1.0)
    for suit in range(SUITS):
        count = add_input(inputs, count, SUITS_HELD + shape(suit * STRIDE, held, out), 1.0)
    spades = held & SPADES
    honours = queen_for(hand, viewer) * 3 + popcount(spades & -2 * QUEEN)
    count = add_input(inputs, count, GUARDS + honours * FEW + few(spades & QUEEN - 1), 1.0)
    for step in range(SEATS):
        seat = (viewer + step) % SEATS
        taker = (2 * step + (hand.scorers == 1 << seat)) * (ALL_POINTS + 1)
        count = add_input(inputs, count, TAKEN + taker + points_in(hand.won[seat]), 1.0)
    if hand.trick:
        winner = (hand.winner + SEATS - viewer) % SEATS
        case = winner * OUTLOOKS + outlook(hand, viewer, hand.top, 0)
        beaters = min(popcount(out & suit_of(hand.top) & -2 << hand.top), SEATS - 1)
        stakes = (case * SEATS + popcount(hand.trick & HEARTS)) * SEATS + beaters
        count = add_input(inputs, count, THREATS + case * KINDS + kind_of(hand.top), 1.0)
        count = add_input(inputs, count, STAKES + stakes, 1.0)
    return add_input(inputs, count, TRICKS + hand.played // SEATS, 1.0)


@kernel
def encode_move(table: Table, card: int, symmetry: int, inputs: Span[Input], house: House) -> int:
    hand = table.hand
    held, out, use = hand.held[hand.turn], out_for(hand, hand.turn), use_of(hand, card)
    case, alike = use * KINDS + kind_of(card), held & suit_of(card)
    if use == Use.DUCK:
        alike &= (1 << hand.top) - 1
    lower, higher = popcount(alike & (1 << card) - 1), popcount(alike & -2 << card)
    place = (case * SEATS + min(lower, SEATS - 1)) * SEATS + min(higher, SEATS - 1)
    ahead = outlook(hand, hand.turn, hand.top if hand.trick else card, 1)
    add_input(inputs, 0, policy_index(table, card, symmetry, house), 1.0)
    add_input(inputs, 1, BY_STANDING + use * STANDINGS + standing(card, out), 1.0)
    add_input(inputs, 2, BY_SHAPE + use * SHAPES + shape(card, held, out), 1.0)
    add_input(inputs, 3, BY_RANK + case * RANKS + card % STRIDE, 1.0)
    add_input(inputs, 4, BY_OUTLOOK + case * OUTLOOKS + ahead, 1.0)
    return add_input(inputs, 5, BY_PLACE + place, 1.0)


@inlined
def use_of(hand: Hand, card: int) -> int:
    if not hand.trick:
        return Use.PASS if hand.is_passing else Use.LEAD
    if suit_of(card) != suit_of(hand.top):
        return Use.DISCARD
    if card < hand.top:
        return Use.DUCK
    return Use.TAKE if hand.played % SEATS == SEATS - 1 else Use.OVERTAKE


@inlined
def out_for(hand: Hand, viewer: int) -> int:
    return DECK & ~hand.gone & ~hand.held[viewer]


@inlined
def few(cards: int) -> int:
    return min(popcount(cards), FEW - 1)


@inlined
def kind_of(card: int) -> int:
    bit = 1 << card
    return 2 + (bit >= QUEEN) + (bit > QUEEN) if bit & SPADES else int(bit & HEARTS != 0)


@inlined
def standing(card: int, out: int) -> int:
    rivals = out & suit_of(card)
    return (kind_of(card) * FEW + few(rivals & (1 << card) - 1)) * FEW + few(rivals & -2 << card)


@inlined
def shape(card: int, held: int, out: int) -> int:
    halved = min((popcount(out & suit_of(card)) + 1) // 2, FEW - 1)
    return (kind_of(card) * FEW + few(held & suit_of(card))) * FEW + halved


@inlined
def queen_for(hand: Hand, viewer: int) -> int:
    if hand.gone & QUEEN:
        return int(hand.trick & QUEEN != 0)
    return 2 if hand.held[viewer] & QUEEN else 3


@inlined
def outlook(hand: Hand, viewer: int, led: int, skipped: int) -> int:
    """Of those still to play to the trick, after the first `skipped` of them."""
    waiting, is_void = SEATS - hand.played % SEATS, False
    for step in range(skipped, waiting):
        lacks = hand.lacks[(hand.turn + step) % SEATS]
        is_void |= suit_of(led) & ~hand.gone & ~lacks == 0
    return (2 * queen_for(hand, viewer) + is_void) * SEATS + waiting - skipped
