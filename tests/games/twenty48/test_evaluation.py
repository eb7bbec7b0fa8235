from itertools import groupby, pairwise

import numpy as np
import pytest

import playout
from playout.core.contract import Values
from playout.core.record import allocate, f32, reference
from playout.games.twenty48.board import LINES, line_at, rows_of
from playout.games.twenty48.evaluation import PAR, PROSPECT, WEIGHTS, Flaw
from playout.search.evaluators import evaluator_for
from tests.games.twenty48 import judges
from tests.games.twenty48.boards import GAME, TURNS, board, images, plainly_slid, random_boards
from tests.test_docs import names_after_running

CROWDED = "256 64 16 4/8 32 4 2/2 8 2 2/4 2 . 8 score 2000"


def value(rows, score=0):
    GAME.kernels.heuristic(board(rows, score), values := Values(), GAME.tables)
    return values.of[0]


def plain_cost(tiles, role):
    """Of one line, from the descriptions of the flaws."""
    line = [max(tile.bit_length() - 1, 0) for tile in tiles]
    ranks = [rank for rank in line if rank]
    pairs = list(pairwise(ranks))
    walls = [(line[i], min(max(line[:i]), max(line[i + 1 :]))) for i in (1, 2)]

    def amount(flaw, heft):
        return {
            Flaw.BULK: sum(map(heft, ranks)),
            Flaw.UNPAIRED: sum(heft(r) * -(-len([*run]) // 2) for r, run in groupby(ranks)),
            Flaw.LOOSE: sum(heft(r) for i, r in enumerate(line) if r and 0 in line[:i]),
            Flaw.CLIMB: sum(heft(b) - heft(a) for a, b in pairs if b > a),
            Flaw.PIT: sum(heft(wall) - heft(r) for r, wall in walls if 0 < r < wall),
            Flaw.STEP: sum(heft(min(a, b)) * abs(a - b) for a, b in pairs),
            Flaw.CLIFF: sum(heft(min(a, b)) for a, b in pairs if abs(a - b) > 1),
        }[flaw]

    return sum(
        rates[role] * amount(flaw, lambda rank, growth=growth: growth ** (rank - PAR))
        for flaw, (growth, rates) in WEIGHTS.items()
    )


def test_the_tables_give_the_least_cost_of_the_eight_orientations():
    for rows in random_boards(40, seed=1):
        least = min(
            sum(map(plain_cost, image, (0, 1, 2, 2)))
            + sum(plain_cost(column, 3) for column in np.transpose(image).tolist())
            for image in images(rows)
        )
        assert value(rows, score=40) - 40 == pytest.approx(PROSPECT / (1 + least), rel=1e-4)


def test_it_prefers_order_along_an_edge():
    tidy = [[512, 256, 128, 64], [16, 8, 4, 2], [2, 0, 0, 0], [0, 0, 0, 0]]
    pitted = [[512, 2, 128, 256], [64, 16, 8, 4], [2, 0, 0, 0], [0, 0, 0, 0]]
    adrift = [tidy[2], tidy[0], tidy[1], tidy[3]]
    assert value(tidy) > max(value(pitted), value(adrift))


def plain_expectimax(rows, score, depth):
    """The value of each legal move."""
    values = {}
    for move in TURNS:
        after, points = plainly_slid(rows, move)
        if after != rows and depth == 1:
            values[move] = value(after, score + points)
        elif after != rows:
            cells, values[move] = np.argwhere(np.equal(after, 0)), 0
            for row, column in cells:
                for tile, share in ((2, 0.9), (4, 0.1)):
                    after[row][column] = tile
                    replies = plain_expectimax(after, score + points, depth - 1).values()
                    values[move] += share * max(replies, default=score + points) / len(cells)
                after[row][column] = 0
    return values


@pytest.mark.parametrize("depth", [1, 2, 3])
def test_expectimax_gives_the_values_of_a_plain_recursion(depth):
    state = GAME.parse(CROWDED)
    analysis = playout.agent("expectimax", depth=depth, model="none").analyze(state)
    expected = plain_expectimax(rows_of(state.record), 2000, depth)
    assert {c.move: c.value for c in analysis.moves} == pytest.approx(expected, abs=0.1)


def test_a_user_replaces_the_evaluator():
    state = GAME.parse("64 8 8 2/. . . 2/. . . ./. . . .")
    analysis = playout.agent("expectimax:depth=1", evaluator=judges.points).analyze(state)
    expected = {"left": 16, "right": 16, "up": 4, "down": 4}
    assert {c.move: c.value for c in analysis.moves} == pytest.approx(expected, abs=0.1)


def test_an_evaluator_may_bring_a_table_of_weights_for_afterstates():
    weights = judges.RowWeights(of=allocate(f32, LINES))
    weights.of[line_at(board([[0, 0, 0, 2]]), 0)] = 500
    evaluator = evaluator_for(GAME, judges.by_top_row)
    evaluator.knowledge, evaluator.afterstates = reference(weights), True
    state = GAME.parse(". 2 . ./. . . ./. 4 . ./. 4 . .")
    best = playout.agent("expectimax:depth=1", evaluator=evaluator).analyze(state).moves[0]
    assert (best.move, best.value) == ("right", pytest.approx(500, abs=0.1))


def test_the_evaluator_in_the_docs_plays():
    names = names_after_running("docs/2048.md")
    state = GAME.parse("64 . . 64/2 . . ./. . . ./. . . .")
    greedy = playout.agent("expectimax:depth=1,afterstates=true", evaluator=names["roomy"])
    best = greedy.analyze(state).moves[0]
    assert (best.move, best.value) == ("left", pytest.approx(128 + 1000 + 1400 + 1400, abs=0.1))
