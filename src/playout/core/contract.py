"""The kernels that make a game, as the table of C entry points through which a search calls them.

A game writes each as a kernel of the same name. Every one takes the state first and the game's
read-only tables last, and a kernel may leave out the trailing parameters that it has no use for.

A move is an `i32` key that means the same in every position that shares a node, and in every
sampled world. A game with long moves may stage them, as a run of such keys.
"""

from collections.abc import Callable

from playout.core.kernel import inlined
from playout.core.random import Rng
from playout.core.record import Array, Bits, Record, Span, f32, f64, i32, sized

OVER = -1  # in place of the player to move
PUBLIC = -1  # in place of a viewer: what everyone can see
MAX_PLAYERS = 8
MAX_FEATURES = 8  # of a move
MAX_MOVE_INPUTS = 24
FEATURE_SLOTS = 4093  # a prime: the inputs into which `encode_move` folds move features by default
MAX_PREDICATES = 16
MAX_NOISE = 1 << 20


class Step(Bits):
    """What `apply` reports."""

    PLAIN = 0
    CHANCE = 1  # it used chance or hidden cards, so it may end otherwise next time
    UNFINISHED = 2  # it was a stage of a move, and the same player now picks the next


class Values(Record):
    """One number for each player."""

    of: Array[f64] = sized(MAX_PLAYERS)


class Outcome(Record):
    code: i32
    probability: f32


class Input(Record):
    """One of a network's inputs that is not zero."""

    index: i32
    value: f32


@inlined
def add_input(inputs: Span[Input], count: int, index: int, value: float) -> int:
    """To the `count` that are there. Gives the new count."""
    inputs[count].index, inputs[count].value = index, value
    return count + 1


class Entries(Record):
    """The first group is required, `core.defaults` supplies the second, the third may be null."""

    # (state, rng): set up the opening position in a state of zeros.
    start: Callable[[Record, Rng, Record], None]
    # (state) -> a player from 0, or OVER.
    to_move: Callable[[Record, Record], int]
    # (state, moves) -> how many it wrote; at least one, unless the game is over.
    legal_moves: Callable[[Record, Span[i32], Record], int]
    # (state, move, rng) -> Step. All chance comes from `rng`, which the caller owns.
    apply: Callable[[Record, int, Rng, Record], int]
    # (state, values): each player's return, once the game is over.
    returns: Callable[[Record, Values, Record], None]

    # (target, source)
    copy: Callable[[Record, Record, Record], None]
    # (state, viewer) -> a hash of what that player, or PUBLIC, can see.
    key: Callable[[Record, int, Record], int]
    # (state, viewer): erase what the viewer cannot see. Runs once a search.
    conceal: Callable[[Record, int, Record], None]
    # (state, viewer, rng): fill a concealed state with a world that looks the same to the viewer.
    sample: Callable[[Record, int, Rng, Record], None]
    # (state, rng) -> a legal move, at random or by the game's playout policy.
    random_move: Callable[[Record, Rng, Record], int]
    policy_move: Callable[[Record, Rng, Record], int]
    # (state, limit, rng) -> how many whole moves it played, up to the end or the limit.
    random_playout: Callable[[Record, int, Rng, Record], int]
    policy_playout: Callable[[Record, int, Rng, Record], int]
    # (state, values): an estimate of the returns of an unfinished game.
    heuristic: Callable[[Record, Values, Record], None]
    # (state, values): the same for a search that follows noisy moves itself, if `heuristic` does.
    static_heuristic: Callable[[Record, Values, Record], None]
    # (state, move, features) -> how many it wrote: what the move is like, across positions. The
    # first is its identity, such as "Fireball at an enemy minion".
    move_features: Callable[[Record, int, Span[i32], Record], int]
    # (state) -> a bit for each of up to 16 facts that hold, such as "the mover is behind".
    predicates: Callable[[Record, Record], int]
    # (state, moves, count, weights, rng): how promising each legal move is, in any unit.
    priors: Callable[[Record, Span[i32], int, Span[f32], Rng, Record], None]
    # (state, move) -> 0, or up to MAX_NOISE if a position cannot be judged while the move, such as
    # a capture, is open. The noisiest is tried first.
    is_noisy: Callable[[Record, int, Record], int]
    # (state, viewer) -> a key for depth search, where `key` takes long to match up symmetric
    # positions. This one may tell them apart.
    quick_key: Callable[[Record, int, Record], int]

    # (state, move, outcomes) -> how many ways chance can take the move; 0 if too many to list.
    outcomes: Callable[[Record, int, Span[Outcome], Record], int]
    # (state, move): the part of the move that comes before chance.
    afterstate: Callable[[Record, int, Record], None]
    # (afterstate, outcome's code): the rest.
    apply_outcome: Callable[[Record, int, Record], None]
    # (state, values): the part of each return that is already won, such as the score so far.
    earned: Callable[[Record, Values, Record], None]
    # (state, viewer, symmetry, inputs): a network's input, into zeros. Symmetry 0 is the identity.
    encode: Callable[[Record, int, int, Span[f32], Record], None]
    # (state, move, symmetry) -> the move's place in a network's policy.
    policy_index: Callable[[Record, int, int, Record], int]
    # (state, viewer, symmetry, inputs) -> how many it wrote: those of `encode` that are not zero,
    # by their flat index, and any of `Game.extra_inputs`, which follow them. An index may recur.
    # After those come any of `Game.words`, once for each role. By default it is read off `encode`.
    encode_sparse: Callable[[Record, int, int, Span[Input], Record], int]
    # (state, move, symmetry, inputs) -> how many it wrote: first the move's `policy_index`, if the
    # game has one, and then any of `Game.extra_move_inputs`, which follow `policy_size`, and words.
    # By default it is the `policy_index` alone, or without one, the `move_features`.
    encode_move: Callable[[Record, int, int, Span[Input], Record], int]
    # (state) -> how many legal moves there are, without listing them. In a finished game it is 0,
    # unless published perft counts go on there, as through a draw by rule; `legal_moves` then must.
    count_moves: Callable[[Record, Record], int]
    # (state, moves) -> how many it wrote: the legal moves that are noisy, of which there may be
    # none. The mover may decline them all, unless it is threatened.
    noisy_moves: Callable[[Record, Span[i32], Record], int]
    # (state) -> whether the mover must answer a threat, such as a check. Such a position is not
    # judged by its looks, and is searched deeper.
    is_threatened: Callable[[Record, Record], bool]
    # (state, move) -> whether the move seems to give something away at once, as an exchange that
    # loses material does. It is asked only of moves that are about to be tried.
    is_rash: Callable[[Record, int, Record], bool]
    # (state) -> whether it gave the turn to the opponent with no move made. It declines where
    # having to move may be a drawback. It is not asked of a mover who is threatened.
    skip_turn: Callable[[Record, Record], bool]
    # (state) -> how many steps back the position may have occurred, such as since the last capture.
    reversible_steps: Callable[[Record, Record], int]
    # (state, player) -> the place in `Game.tallies` of that player's score where a playout has
    # stopped; -1 if there is none yet.
    tally: Callable[[Record, int, Record], int]


REQUIRED = ("start", "to_move", "legal_moves", "apply", "returns")
