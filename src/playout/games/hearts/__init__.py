"""Hearts for four, as single hands or as matches, with the common house rules as options."""

import itertools
import math
from collections.abc import Sequence
from typing import Literal

from playout.core import svg
from playout.core.errors import BadInput, IllegalMove
from playout.core.game import Game
from playout.core.primitives import popcount
from playout.core.random import Rng
from playout.core.state import Move, State
from playout.games.hearts import (
    cues,
    features,
    hidden,
    notation,
    opponents,
    picture,
    playouts,
    positions,
    rules,
    scoring,
)
from playout.games.hearts.cards import ALL_POINTS, DECK_SIZE, HEARTS, QUEEN, RANKS, SEATS
from playout.games.hearts.style import STYLE
from playout.games.hearts.table import PASCAL_ROW, PASSED, Direction, House, Moon, Opening, Table

MOST_TARGET = 1000
ROTATION = (Direction.LEFT, Direction.RIGHT, Direction.ACROSS, Direction.NONE)

# The later `conceal` counts.
_MODULES = (rules, scoring, hidden, playouts, opponents, features, cues)
_PASCAL = tuple(math.comb(n, k) for n in range(DECK_SIZE + 1) for k in range(PASCAL_ROW))
_MISSED = tuple((1 - 1 / (SEATS - 1)) ** cards for cards in range(RANKS + 1))


class Hearts(Game[Table]):
    """The trick-taking card game for four: one hand, or a match."""

    name, title = "hearts", "Hearts"
    modules = _MODULES
    record = Table
    tables: House
    players, max_moves, hidden = SEATS, RANKS, True
    seat_names = notation.SEAT_NAMES
    measure = "penalty points"
    tallies = scoring.TALLIES
    input_shape, policy_size = features.INPUT_SHAPE, features.POLICY_SIZE
    extra_inputs, max_inputs = cues.EXTRA_INPUTS, cues.MAX_INPUTS
    extra_move_inputs = cues.EXTRA_MOVE_INPUTS
    best = "mcts:policy=heuristic,flat=true,paired=true,selection=gumbel,noise=0"

    def __init__(
        self,
        passing: bool = True,
        direction: Literal["left", "right", "across"] = "left",
        target: int = 0,
        goal: Literal["points", "win"] = "points",
        opening: Literal["two", "club", "any"] = "two",
        first_trick_points: bool = False,
        break_hearts: bool = True,
        queen_breaks: bool = True,
        spare_queen: bool = False,
        moon: Literal["add", "subtract", "none"] = "add",
        jack: bool = False,
        trickless: bool = False,
    ) -> None:
        if not 0 <= target <= MOST_TARGET:
            raise BadInput(f"target must be from 1 to {MOST_TARGET:,} points, or 0 for one hand")
        first = ROTATION.index(Direction[direction.upper()])
        self.tables = house = House(
            directions=ROTATION[first:] + ROTATION[:first] if passing else (),
            opening=Opening[opening.upper()],
            first_trick_points=first_trick_points,
            break_hearts=break_hearts,
            breakers=HEARTS | QUEEN * queen_breaks,
            spared=QUEEN * spare_queen,
            moon=Moon[moon.upper()],
            jack_bonus=scoring.JACK_BONUS * jack,
            trickless_bonus=scoring.TRICKLESS_BONUS * trickless,
            target=target,
            plays_to_win=goal == "win",
            pascal=_PASCAL,
            missed=_MISSED,
            style=STYLE,
        )
        self.symmetries = 1 if jack else features.SYMMETRIES
        self.scored = goal == "points"
        if self.scored:
            shot = house.jack_bonus + ALL_POINTS * (moon == "subtract")
            self.bounds = (-float(ALL_POINTS), float(max(shot, house.trickless_bonus)))

    def score(self, value: float) -> float:
        return 0.0 - value

    def rounds(self, state: State[Table]) -> list[list[float]] | None:
        if not self.tables.target:
            return None
        tables = [each.record for each in (state, *state.earlier())][::-1]
        hands = [
            [float(after.totals[seat] - before.totals[seat]) for seat in range(SEATS)]
            for before, after in itertools.pairwise(tables)
            if after.hands > before.hands
        ]
        if state.is_over:  # the last hand is not in the totals
            last = state.record.hand
            hands.append([float(scoring.hand_score(last, s, self.tables)) for s in range(SEATS)])
        return hands

    def read(self, text: str, rng: Rng) -> State[Table]:
        return State(self, positions.read(text, rng, self.tables), rng)

    def format(self, state: State[Table]) -> str:
        return positions.write(state.record, self.tables)

    def format_for(self, state: State[Table], viewer: int) -> str:
        return positions.write(state.record, self.tables, viewer)

    def name_moves(self, record: Table, moves: Sequence[Move]) -> list[str]:
        return [" ".join(map(notation.name_card, move)) for move in moves]

    def read_move(self, state: State[Table], text: str) -> Move | None:
        """The cards of a pass may also be given together."""
        hand = state.record.hand
        try:
            cards = tuple(notation.read_cards(text))
        except BadInput:
            return None
        most = PASSED - popcount(hand.passed[hand.turn]) if hand.is_passing else 1
        if len(cards) > most or len({*cards}) < len(cards):
            wanted = "one card" if most == 1 else f"up to {most} different cards"
            raise IllegalMove(f"{text[:40]!r} cannot be played; give {wanted}")
        for card in cards:
            if reason := notation.objection(hand, card, self.tables):
                raise IllegalMove(reason)
        return cards or None

    def announce(self, state: State[Table], move: Move) -> str:
        if not state.record.hand.is_passing:
            return super().announce(state, move)
        return "passes a card" if len(move) == 1 else f"passes {len(move)} cards"

    def picture(self, state: State[Table], viewer: int) -> str:
        return picture.text(state.record, viewer, self.tables)

    def drawing(self, state: State[Table], viewer: int) -> svg.Element:
        return picture.drawing(state.record, viewer, self.tables)

    def example(self, seed: int | None = None) -> State[Table]:
        """The first position with a choice."""
        state = self.initial(seed)
        while len(state.moves) == 1:
            state = state.play(*state.moves.values())
        return state
