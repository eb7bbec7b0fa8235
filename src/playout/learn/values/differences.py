"""TD(lambda) for n-tuples, backwards over each stretch of a game.

Each weight has its own rate, by temporal coherence (Beal and Smith, 1999): the size of the sum of
its errors, as a share of the sum of their sizes.
"""

from playout.core.contract import Values
from playout.core.kernel import inlined, kernel
from playout.core.primitives import tail
from playout.core.record import Record, Span, f64, i32, i64
from playout.learn.values.episode import Episode, advance, begin, goes_on, indices_at
from playout.models.reader import player_at, return_of
from playout.models.tuples import output_of

STRETCH = 8  # moves, whose weights are still in the cache when it looks back on them
COLUMNS = 3  # of the table, for each seat: the weight, the sum of its errors, and of their sizes
TINY = 1e-20


class Student(Record):
    """Threads share the weights without a lock, since a lost update does no harm."""

    episode: Episode
    rate: f64
    trace: f64

    games: i64
    moves: i64
    returns: f64  # the sum of the first player's
    errors: f64  # the sum of the sizes, in units of return


@kernel
def study(student: Student, moves: int) -> None:
    """Whole games, until it has made so many moves in all."""
    episode = student.episode
    while student.moves < moves:
        begin(episode)
        first = 0
        while goes_on(episode):
            advance(episode)
            if episode.length - first > STRETCH or not goes_on(episode):
                look_back(student, first)
                first = episode.length - 1
        student.games, student.moves = student.games + 1, student.moves + max(episode.length, 1)
        student.returns += episode.returns.of[0]


@kernel
def look_back(student: Student, first: int) -> None:
    """What follows a random move says nothing of the position before it."""
    episode, targets = student.episode, Values()
    tuples, reader, is_known = episode.tuples, episode.tuples.reader, episode.is_over
    for player in range(reader.players):
        targets.of[player] = episode.returns.of[player]
    for step in range(episode.length - 1, first - 1, -1):
        note, indices = episode.notes[step], indices_at(episode, step)
        for seat in range(reader.players):
            player = player_at(reader, note.viewer, seat)
            value = return_of(reader, note.baseline.of[player], output_of(tuples, indices, seat))
            error = targets.of[player] - value if is_known else 0.0
            if is_known:
                adjust(student, indices, seat, error / reader.spread)
            targets.of[player] = value + student.trace * error
            student.errors += abs(error) / reader.players
        is_known = not note.strayed


@inlined
def adjust(student: Student, indices: Span[i32], seat: int, error: float) -> None:
    tuples = student.episode.tuples
    change, players = student.rate * error / tuples.lookups, tuples.reader.players
    errors, sizes = seat + players, seat + 2 * players
    for lookup in range(tuples.lookups):
        row = tail(tuples.weights, indices[lookup] * tuples.columns)
        row[seat] += change * (abs(row[errors]) + TINY) / (row[sizes] + TINY)
        row[errors] += error
        row[sizes] += abs(error)
