"""The notation that any game gets for free: a position is the moves that led to it.

Moves are set apart by spaces, commas or semicolons. Where chance took part, a mark such as
`@00c0ffee00c0ffee` before a move gives the generator from which it fell.
"""

from __future__ import annotations

import copy
import itertools
import re
from collections.abc import Iterator

from playout.core.errors import BadInput, IllegalMove
from playout.core.game import Game, R
from playout.core.random import Rng, seeded
from playout.core.record import clone
from playout.core.state import Move, State

_MARK = re.compile(r"[\s,;]*@([0-9a-f]{16})\b")
_GAP = re.compile(r"[\s,;]*")
_WORD_END = re.compile(r"(?<![\s,;])(?=[\s,;]|$)")
_LONGEST_NAME = 400
_WORLDS_TRIED = 8  # besides the real one, in which a private move may be the only legal one


class Opening(State[R]):
    """Knows the generator from which it was set up, as every state knows that of its next move."""

    dealt_from: Rng


class ReplayedGame(Game[R]):
    """A game whose positions are written as their moves."""

    def opening(self, rng: Rng) -> State[R]:
        dealt_from = clone(rng)
        opening = Opening(self, super().opening(rng).record, rng)
        opening.dealt_from = dealt_from
        return opening

    def read(self, text: str, rng: Rng) -> State[R]:
        mark, at = _mark(text, 0)
        state, marked = self.opening(mark or clone(rng)), mark is not None
        while True:
            mark, at = _mark(text, at)
            if mark:
                state, marked = _drawing_from(mark, state), True
            elif at == len(text):
                return _drawing_from(rng, state) if marked else state
            else:
                move, at = _move(state, text, at)
                state = state.play(move)

    def format(self, state: State[R]) -> str:
        words = self._words([state, *state.earlier()][::-1])
        if not any(re.search(r"[\s,]", word) for word in words):
            return " ".join(words)
        return "; ".join(words) + ";" * (len(words) == 1)

    def announce(self, state: State[R], move: Move) -> str:
        is_private = self.hidden and self._is_private(state, move)
        return "A hidden move" if is_private else super().announce(state, move)

    def _is_private(self, state: State[R], move: Move) -> bool:
        """Whether some other player could not tell it from another move."""
        legal = {*state.moves.values()}
        real, others = state.play(move), [state.play(other) for other in legal - {move}]
        for viewer in {*range(self.players)} - {state.to_move}:
            imagined = (
                world.play(other)
                for world in self._imagined(state, viewer)
                for other in {*world.moves.values()} - legal
            )
            views = (
                self.kernels.key(after.record, viewer, self.tables)
                for after in itertools.chain(others, imagined)
            )
            if self.kernels.key(real.record, viewer, self.tables) in views:
                return True
        return False

    def _imagined(self, state: State[R], viewer: int) -> Iterator[State[R]]:
        rng = seeded(0, "announce")
        for _ in range(_WORLDS_TRIED):
            record = self.copy_of(state.record)
            self.kernels.conceal(record, viewer, self.tables)
            self.kernels.sample(record, viewer, rng, self.tables)
            yield State(self, record, state.future())

    def _words(self, line: list[State[R]]) -> list[str]:
        """A game in which nothing was left to chance has no marks."""
        if not isinstance(line[0], Opening):
            raise BadInput(f"this position of {self.name} did not come from its opening by moves")
        dealt_from = line[0].dealt_from
        flowing = self.opening(clone(dealt_from)).future().state
        words, by_chance = [_written(dealt_from.state)], flowing != dealt_from.state
        for before, after in itertools.pairwise(line):
            generator = before.future().state
            words += [_written(generator)] if generator != flowing else []
            words += self.name_moves(before.record, [after.last_move])
            flowing = before.play(after.last_move).future().state
            by_chance |= flowing != generator
        return [word for word in words if by_chance or not _MARK.fullmatch(word)]


def _drawing_from(rng: Rng, state: State[R]) -> State[R]:
    """The same position with another future."""
    twin = copy.copy(state)
    twin._rng = rng
    return twin


def _written(generator: int) -> str:
    return f"@{generator % 2**64:016x}"


def _mark(text: str, at: int) -> tuple[Rng | None, int]:
    """The generator that is written at `at`, if any, and where the text goes on."""
    if match := _MARK.match(text, at):
        return Rng(state=int(match[1], 16)), match.end()
    gap = _GAP.match(text, at)
    return None, gap.end() if gap else at


def _move(state: State[R], text: str, at: int) -> tuple[Move, int]:
    """What stands before the next semicolon, or else the fewest words that name a legal move."""
    piece = text[at : at + _LONGEST_NAME].partition(";")[0]
    ends = [match.end() for match in _WORD_END.finditer(piece)]
    ends = [ends[-1], *ends] if ";" in text else ends
    errors = []
    for end in ends:
        try:
            return state.find(piece[:end]), at + end
        except IllegalMove as error:
            errors.append(error)
    raise IllegalMove(f"move {len(state.history) + 1} of the position: {errors[0]}")
