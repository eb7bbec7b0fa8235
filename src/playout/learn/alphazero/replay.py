"""From games to a network's inputs and targets, by playing them again."""

import math

from playout.core.contract import OVER, Input, Step, Values
from playout.core.kernel import inlined, kernel
from playout.core.random import Rng, below, uniform
from playout.core.record import Record, Span, f32, f64, i32, i64, u8, u16
from playout.learn.alphazero.games import WHOLE, Choice
from playout.learn.restart import restart
from playout.models.reader import Reader, find_baseline, player_at, read_move, read_position


class Shelf(Record):
    """The columns of some `Games`, with where each game begins in them."""

    count: i64
    seeds: Span[i64]
    returns: Span[f32]
    first_step: Span[i64]  # [game], and one more
    first_share: Span[i64]
    moves: Span[i32]
    choices: Span[u8]
    values: Span[f32]
    counts: Span[u16]
    shares: Span[u16]


class Samples(Record):
    """See `buffer.Batch`."""

    rows: i64
    row_count: i64
    move_count: i64
    indices: Span[i64]
    weights: Span[f32]
    starts: Span[i64]
    move_indices: Span[i64]
    move_weights: Span[f32]
    move_starts: Span[i64]
    owners: Span[i64]
    shares: Span[f32]
    values: Span[f32]
    lengths: Span[f32]


class Trials(Record):
    """Moves that are tried out for Q-learning, each with a row for where it leads."""

    share: f64  # of the positions that have a policy target
    state: Record
    moves: Span[i64]  # [row]: among those of the samples
    ends: Span[u8]  # [row]: whether the game is over; its values are then the returns
    seats: Span[i64]  # [row]: that of the player who moved, from its viewer
    after: Samples


class Replayer(Record):
    reader: Reader
    state: Record
    state_size: i64
    chance: Rng  # the game's
    moves: Span[i32]
    symmetries: i64
    hidden: bool
    rng: Rng
    density: f64  # the chance that a position is taken
    trials: Trials


@inlined
def begin(replayer: Replayer, seed: int) -> None:
    reader, replayer.chance.state = replayer.reader, seed
    restart(reader.game, replayer.state, replayer.state_size, replayer.chance, reader.tables)


@kernel
def are_legal(replayer: Replayer, shelf: Shelf) -> bool:
    """Whether the games are of these rules. Nothing else here checks a move."""
    game, tables, state = replayer.reader.game, replayer.reader.tables, replayer.state
    for number in range(shelf.count):
        begin(replayer, shelf.seeds[number])
        for step in range(shelf.first_step[number], shelf.first_step[number + 1]):
            if game.to_move(state, tables) == OVER:
                return False
            count, is_legal = game.legal_moves(state, replayer.moves, tables), False
            for index in range(count):
                is_legal |= replayer.moves[index] == shelf.moves[step]
            if not is_legal or (shelf.counts[step] and shelf.counts[step] != count):
                return False
            game.apply(state, shelf.moves[step], replayer.chance, tables)
    return True


@kernel
def blend(shelf: Shelf, players: int, trace: float) -> None:
    """Turn the searches' values into targets, by TD(lambda): each is mixed with the next target.

    What follows a stray move says nothing of the position before it.
    """
    for number in range(shelf.count):
        for player in range(players):
            target = float(shelf.returns[number * players + player])
            for step in range(shelf.first_step[number + 1] - 1, shelf.first_step[number] - 1, -1):
                cell, choice = step * players + player, shelf.choices[step]
                if choice >= Choice.SEARCHED:
                    kept = trace if choice == Choice.SEARCHED else 0.0
                    target = kept * target + (1 - kept) * shelf.values[cell]
                shelf.values[cell] = target


@kernel
def draw(replayer: Replayer, shelf: Shelf, samples: Samples) -> None:
    """Fill the rows, each position being as likely as any other. Some must follow an opening."""
    game, tables, state = replayer.reader.game, replayer.reader.tables, replayer.state
    samples.row_count = samples.move_count = 0
    replayer.trials.after.row_count = replayer.trials.after.move_count = 0
    while True:
        number = below(replayer.rng, shelf.count)
        share, end = shelf.first_share[number], shelf.first_step[number + 1]
        begin(replayer, shelf.seeds[number])
        for step in range(shelf.first_step[number], end):
            if shelf.choices[step] != Choice.OPENING and uniform(replayer.rng) < replayer.density:
                samples.lengths[samples.row_count] = math.log(end - step)
                take(replayer, shelf, samples, step, share)
                if samples.row_count == samples.rows:
                    return
            share += shelf.counts[step]
            game.apply(state, shelf.moves[step], replayer.chance, tables)


@kernel
def take(replayer: Replayer, shelf: Shelf, samples: Samples, step: int, share: int) -> None:
    """A search of hidden cards also asks for the values as others than the mover see them."""
    reader, row, baseline = replayer.reader, samples.row_count, Values()
    mover = max(reader.game.to_move(replayer.state, reader.tables), 0)
    viewer, symmetry = mover, below(replayer.rng, replayer.symmetries)
    if replayer.hidden and below(replayer.rng, 2):
        viewer = below(replayer.rng, reader.players)
    take_position(reader, samples, replayer.state, viewer, symmetry)
    find_baseline(reader, replayer.state, baseline)
    for seat in range(reader.players):
        player = player_at(reader, viewer, seat)
        lead = shelf.values[step * reader.players + player] - baseline.of[player]
        samples.values[row * reader.players + seat] = lead / reader.spread
    if viewer == mover and shelf.counts[step]:
        first = samples.move_count
        take_moves(replayer, samples, replayer.state, symmetry)
        for index in range(shelf.counts[step]):
            samples.shares[first + index] = shelf.shares[share + index] / WHOLE
        if replayer.trials.share and uniform(replayer.rng) < replayer.trials.share:
            index = below(replayer.rng, shelf.counts[step])
            replayer.trials.moves[replayer.trials.after.row_count] = first + index
            try_out(replayer, replayer.moves[index], mover)
    samples.row_count += 1


@kernel
def try_out(replayer: Replayer, move: int, mover: int) -> None:
    """Within a staged move, the row also lists the next stage's choices."""
    reader, trials, values = replayer.reader, replayer.trials, Values()
    game, state, row = reader.game, trials.state, trials.after.row_count
    game.copy(state, replayer.state, reader.tables)
    step = game.apply(state, move, replayer.rng, reader.tables)
    trials.ends[row] = game.to_move(state, reader.tables) == OVER
    if trials.ends[row]:
        game.returns(state, values, reader.tables)
        trials.after.values[row * reader.players] = (
            values.of[mover] - reader.offset
        ) / reader.spread
    seen = replayer.state if trials.ends[row] else state
    viewer = mover if replayer.hidden else game.to_move(seen, reader.tables)
    trials.seats[row] = (mover + reader.players - viewer) % reader.players
    take_position(reader, trials.after, seen, viewer, 0)
    if step & Step.UNFINISHED:
        take_moves(replayer, trials.after, state, 0)
    trials.after.row_count += 1


@inlined
def take_position(
    reader: Reader, samples: Samples, state: Record, viewer: int, symmetry: int
) -> None:
    count, first = read_position(reader, state, viewer, symmetry), samples.starts[samples.row_count]
    unzip(reader.inputs, count, samples.indices, samples.weights, first)
    samples.starts[samples.row_count + 1] = first + count


@kernel
def take_moves(replayer: Replayer, samples: Samples, state: Record, symmetry: int) -> None:
    """It leaves them in `replayer.moves`."""
    reader = replayer.reader
    for index in range(reader.game.legal_moves(state, replayer.moves, reader.tables)):
        count, move = read_move(reader, state, replayer.moves[index], symmetry), samples.move_count
        first = samples.move_starts[move]
        unzip(reader.move_inputs, count, samples.move_indices, samples.move_weights, first)
        samples.move_starts[move + 1], samples.owners[move] = first + count, samples.row_count
        samples.move_count += 1


@inlined
def unzip(
    inputs: Span[Input], count: int, indices: Span[i64], weights: Span[f32], first: int
) -> None:
    for index in range(count):
        indices[first + index], weights[first + index] = inputs[index].index, inputs[index].value
