"""The loop of self-play: search, record, move, and begin the next game.

Each seat plays one game at a time, which depends only on its seed and on the network.
"""

from collections.abc import Callable

from playout.core.contract import OVER, Step, Values
from playout.core.kernel import inlined, kernel
from playout.core.random import Rng, below, mix, uniform
from playout.core.record import Record, Span, f32, f64, i32, i64, u8, u16
from playout.learn.alphazero import verdicts
from playout.learn.alphazero.games import WHOLE, Choice
from playout.learn.restart import restart
from playout.search.mcts.worker import Selection, Worker

IDLE = -1  # in place of a game's number


class Seat(Record):
    worker: Span[Worker]
    game: i64
    state: Record
    chance: Rng  # the game's own, which no search sees
    played: i64  # whole moves
    opening: i64  # how many of them are random
    moves: Span[i32]  # legal in the state
    move_count: i64
    is_searching: bool
    is_full: bool  # whether this search gives a policy target
    totals: Span[f64]  # [offset, player]: of the results of each edge of the root


class Log(Record):
    """The steps of all seats, as they come. Its columns are those of `Games`."""

    numbers: Span[i32]  # of their games
    moves: Span[i32]
    choices: Span[u8]
    values: Span[f32]
    counts: Span[u16]
    shares: Span[u16]
    step_count: i64
    share_count: i64
    most_steps: i64
    most_shares: i64  # after which one more policy still fits


class Table(Record):
    pursue: Callable[[Worker], bool]
    seats: Span[Seat]
    seat_count: i64
    state_size: i64
    log: Log

    simulations: i64
    quick_simulations: i64
    full_share: f64
    dirichlet: f64
    sampled_moves: i64
    opening_moves: i64
    stray: f64
    move_limit: i64

    seeds: Span[i64]  # [game]
    returns: Span[f32]  # [game, player]
    is_finished: Span[u8]  # [game]
    game_count: i64
    started: i64
    finished: i64
    simulated: i64


@kernel
def play(table: Table, effort: int) -> bool:
    """Each seat goes on until it waits for the network, or for `effort` simulations and moves.

    Says whether the log has room left.
    """
    log = table.log
    for index in range(table.seat_count):
        for _ in range(effort):
            if log.step_count >= log.most_steps or log.share_count >= log.most_shares:
                return False
            if not advance(table, table.seats[index]):
                break
    return True


@inlined
def advance(table: Table, seat: Seat) -> bool:
    worker = seat.worker[0]
    if seat.game == IDLE:
        return begin_game(table, seat)
    if not seat.is_searching:
        take_turn(table, seat)
    elif worker.done < worker.planned:
        if not table.pursue(worker):
            return False
        count_simulation(table, seat)
    else:
        conclude(table, seat)
    return True


@kernel
def begin_game(table: Table, seat: Seat) -> bool:
    if table.started == table.game_count:
        return False
    worker, seed = seat.worker[0], table.seeds[table.started]
    seat.game, table.started = table.started, table.started + 1
    seat.chance.state, worker.rng.state = seed, mix(seed, 1)
    restart(worker.game, seat.state, table.state_size, seat.chance, worker.tables)
    seat.played, seat.opening = 0, below(worker.rng, table.opening_moves + 1)
    return True


@kernel
def take_turn(table: Table, seat: Seat) -> None:
    worker = seat.worker[0]
    mover = worker.game.to_move(seat.state, worker.tables)
    if mover == OVER or seat.played >= table.move_limit:
        end_game(table, seat, mover == OVER)
        return
    seat.move_count = worker.game.legal_moves(seat.state, seat.moves, worker.tables)
    if seat.played < seat.opening:
        make_move(table, seat, below(worker.rng, seat.move_count), Choice.OPENING)
    elif seat.move_count == 1:
        make_move(table, seat, 0, Choice.FORCED)
    else:
        seat.is_searching, seat.is_full = True, uniform(worker.rng) < table.full_share
        simulations = table.simulations if seat.is_full else table.quick_simulations
        verdicts.set_root(worker, seat.state, mover, simulations)
        for index in range((seat.move_count + 1) * worker.players):
            seat.totals[index] = 0


@inlined
def count_simulation(table: Table, seat: Seat) -> None:
    worker = seat.worker[0]
    table.simulated += 1
    for player in range(0 if worker.method.revalues else worker.players):
        seat.totals[worker.path[0].offset * worker.players + player] += worker.values.of[player]
    if worker.done == 1 and seat.is_full and worker.method.selection != Selection.GUMBEL:
        verdicts.add_noise(worker, table.dirichlet)


@kernel
def conclude(table: Table, seat: Seat) -> None:
    worker, log, values = seat.worker[0], table.log, Values()
    chosen = verdicts.find_policy(worker, seat.moves, seat.move_count)
    verdicts.find_values(worker, seat.totals, values)
    for player in range(worker.players):
        log.values[log.step_count * worker.players + player] = values.of[player]
    if seat.is_full:
        for index in range(seat.move_count):
            log.shares[log.share_count + index] = int(worker.weights[index] * WHOLE + 0.5)
        log.counts[log.step_count] = seat.move_count
        log.share_count += seat.move_count
    seat.is_searching = False
    if uniform(worker.rng) < table.stray:
        make_move(table, seat, below(worker.rng, seat.move_count), Choice.STRAYED)
        return
    if worker.method.selection != Selection.GUMBEL and seat.played < table.sampled_moves:
        chosen = drawn(worker)
    make_move(table, seat, chosen, Choice.SEARCHED)


@inlined
def drawn(worker: Worker) -> int:
    left, index = uniform(worker.rng) - worker.weights[0], 0
    while left >= 0 and index < worker.move_count - 1:
        index += 1
        left -= worker.weights[index]
    return index


@kernel
def make_move(table: Table, seat: Seat, index: int, choice: int) -> None:
    worker, log, step = seat.worker[0], table.log, table.log.step_count
    log.numbers[step], log.moves[step], log.choices[step] = seat.game, seat.moves[index], choice
    log.step_count += 1
    report = worker.game.apply(seat.state, seat.moves[index], seat.chance, worker.tables)
    seat.played += report & Step.UNFINISHED == 0


@kernel
def end_game(table: Table, seat: Seat, is_over: bool) -> None:
    worker, values = seat.worker[0], Values()
    judge = worker.game.returns if is_over else worker.game.heuristic
    judge(seat.state, values, worker.tables)
    for player in range(worker.players):
        table.returns[seat.game * worker.players + player] = values.of[player]
    table.is_finished[seat.game], table.finished, seat.game = 1, table.finished + 1, IDLE
