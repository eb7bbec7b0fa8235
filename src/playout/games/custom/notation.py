"""The notation that any game gets for free: a position is the moves that led to it.

Moves are set apart by spaces, commas or semicolons. Where chance took part, a mark such as
`@00c0ffee00c0ffee` before a move gives the generator from which it fell.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from playout.core.errors import BadInput, IllegalMove
from playout.core.game import Game, R
from playout.core.random import Rng
from playout.core.record import clone
from playout.core.state import Move, State

_MARK = re.compile(r"[\s,;]*@([0-9a-f]{16})\b")
_GAP = re.compile(r"[\s,;]*")
_WORD_END = re.compile(r"(?<![\s,;])(?=[\s,;]|$)")
_LONGEST_NAME = 400


class Origin(NamedTuple):
    """The generator from which the opening and the moves from `ply` on drew their chance."""

    ply: int  # -1 for the opening
    generator: int


class Replayable(State[R]):
    """A state that can be played again from the opening, since it knows where chance came from."""

    origins: tuple[Origin, ...]

    def play(self, move: Move) -> Replayable[R]:
        played = super().play(move)
        return self._with(played, played.future(), self.origins)

    def drawing_from(self, rng: Rng) -> Replayable[R]:
        """The same position with another future."""
        earlier = [origin for origin in self.origins if origin.ply < len(self.history)]
        return self._with(self, rng, (*earlier, Origin(len(self.history), rng.state)))

    @staticmethod
    def _with(state: State[R], rng: Rng, origins: tuple[Origin, ...]) -> Replayable[R]:
        made = Replayable(state.game, state.record, rng, state.history)
        made.origins = origins
        return made


class ReplayedGame(Game[R]):
    """A game whose positions are written as their moves."""

    def opening(self, rng: Rng) -> Replayable[R]:
        origin = Origin(-1, rng.state)
        return Replayable._with(super().opening(rng), rng, (origin,))

    def read(self, text: str, rng: Rng) -> State[R]:
        mark, at = _mark(text, 0)
        state, marked = self.opening(mark or clone(rng)), mark is not None
        while True:
            mark, at = _mark(text, at)
            if mark:
                state, marked = state.drawing_from(mark), True
            elif at == len(text):
                return state.drawing_from(rng) if marked else state
            else:
                move, at = _move(state, text, at)
                state = state.play(move)

    def format(self, state: State[R]) -> str:
        if not isinstance(state, Replayable):
            raise BadInput("only a position that came from `initial` or `parse` can be written")
        words = list(self._words(state))
        if not any(re.search(r"[\s,]", word) for word in words):
            return " ".join(words)
        return "; ".join(words) + ";" * (len(words) == 1)

    def _words(self, state: Replayable[R]) -> Iterator[str]:
        """A game in which nothing was left to chance has no marks."""
        origins = dict(state.origins)
        replay = self.opening(Rng(state=origins[-1]))
        words, by_chance = [_written(origins[-1])], replay.future().state != origins[-1]
        for ply, move in enumerate(state.history):
            if ply in origins:
                replay = replay.drawing_from(Rng(state=origins[ply]))
                words.append(_written(origins[ply]))
            words += self.name_moves(replay.record, [move])
            before, replay = replay.future().state, replay.play(move)
            by_chance |= replay.future().state != before
        return (word for word in words if by_chance or not _MARK.fullmatch(word))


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
