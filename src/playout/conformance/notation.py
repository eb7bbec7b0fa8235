"""Claims about names, positions as text, and pictures."""

from collections import Counter
from typing import Any

from playout.conformance.claim import Claim
from playout.core.errors import BadInput
from playout.core.record import Record
from playout.core.state import State

NONSENSE = "?! no such position"


class Notation(Claim):
    words = "moves and positions can be written and read back"

    def at(self, record: Record) -> None:
        """Notation knows only whole moves."""

    def of_moves(self, state: State[Any]) -> None:
        self.probe.enter("name_move")
        moves = list(state._completions(state.record, ()))
        names = self.game.name_moves(state.record, moves)
        for name in names:
            usable = isinstance(name, str) and name and name == name.strip() and name.isprintable()
            self.require(usable, "name_move", f"names a move {name!r}; it must be a line of text.")
        name, uses = Counter(names).most_common(1)[0]
        self.require(uses == 1, "name_move", f"gives {uses} moves the name {name!r}.")
        self.probe.enter("announce")
        self.game.announce(state, moves[0])

    def of_position(self, state: State[Any]) -> None:
        probe, game = self.probe, self.game
        probe.enter("picture")
        for viewer in range(game.players):
            self.require(isinstance(game.picture(state, viewer), str), "picture", "gives no text.")
        probe.enter("format")
        text = game.format(state)
        probe.enter("read")
        again = game.parse(text, seed=0)
        shown = [(s.to_move, s.returns, sorted(s.moves), game.format(s)) for s in (state, again)]
        same = shown[0] == shown[1] and str(state) == str(again)
        self.require(same, "format", f"writes {text[:200]!r}, which reads as another position.")

    def finish(self) -> None:
        self.probe.enter("read")
        try:
            self.game.parse(NONSENSE)
        except BadInput:
            self.probe.enter("example")
            self.require(not self.game.example(0).is_over, "example", "gives a finished game.")
        else:
            self.require(False, "read", f"accepts {NONSENSE!r}; it must raise `BadInput`.")
