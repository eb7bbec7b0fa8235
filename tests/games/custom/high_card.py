"""A compiled game with hidden cards. Each of two players has one, and passes or shows down."""

from playout.kernels import (
    OVER,
    PUBLIC,
    Array,
    CompiledGame,
    Record,
    Rng,
    Span,
    Step,
    Values,
    below,
    i8,
    i32,
    kernel,
    mix,
    sized,
)

PASS, SHOW = 0, 1
CARDS = 5


class Hands(Record):
    cards: Array[i8] = sized(2)
    passes: i8
    shown: bool


@kernel
def start(hands: Hands, rng: Rng) -> None:
    hands.cards[0] = below(rng, CARDS)
    hands.cards[1] = (hands.cards[0] + 1 + below(rng, CARDS - 1)) % CARDS


@kernel
def to_move(hands: Hands) -> int:
    return OVER if hands.shown or hands.passes == 2 else hands.passes


@kernel
def legal_moves(hands: Hands, moves: Span[i32]) -> int:
    moves[0], moves[1] = PASS, SHOW
    return 2


@kernel
def apply(hands: Hands, move: int) -> int:
    hands.shown = move == SHOW
    hands.passes += move == PASS
    return Step.CHANCE if hands.shown else Step.PLAIN


@kernel
def returns(hands: Hands, values: Values) -> None:
    values.of[0] = hands.shown * (1 if hands.cards[0] > hands.cards[1] else -1)
    values.of[1] = -values.of[0]


@kernel
def key(hands: Hands, viewer: int) -> int:
    return mix(2 * hands.passes + hands.shown, -1 if viewer == PUBLIC else hands.cards[viewer])


@kernel
def conceal(hands: Hands, viewer: int) -> None:
    hands.cards[1 - viewer] = -1


@kernel
def sample(hands: Hands, viewer: int, rng: Rng) -> None:
    hands.cards[1 - viewer] = (hands.cards[viewer] + 1 + below(rng, CARDS - 1)) % CARDS


class HighCard(CompiledGame):
    pass
