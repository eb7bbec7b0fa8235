"""Goes through the moves that the player sent, and counts how the engine did."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from os import PathLike
from typing import Literal

from playout.advisor import plays, wording
from playout.advisor.log import Decision, Game, open_log
from playout.advisor.plays import Play
from playout.advisor.rebuild.draft import Knowledge
from playout.advisor.rebuild.printings import Printings
from playout.advisor.rebuild.scene import Scene
from playout.advisor.verify import outcomes


@dataclass(frozen=True)
class Mismatch:
    log: str
    game: int
    turn: int
    move: str
    """That the player sent."""
    kind: Literal["legal_moves", "outcome"]
    differences: list[str]


@dataclass
class Verification:
    games: int = 0
    """That follow the usual rules."""
    decisions: int = 0
    """Moves that the player sent."""
    modelled: int = 0
    """Those at which every card in play and in the player's hand is modelled. The counts below
    are of these."""
    legal_moves_match: int = 0
    outcomes_checked: int = 0
    outcomes_match: int = 0
    mismatches: list[Mismatch] = field(default_factory=list)

    def add_game(self, game: Game, log: str) -> None:
        self.games += game.constructed
        printings = Printings(game)
        for decision in game.decisions:
            if play := plays.sent(decision):
                self._add_move((log, game.number), decision, play, printings)

    def _add_move(
        self, game: tuple[str, int], decision: Decision, play: Play, printings: Printings
    ) -> None:
        self.decisions += 1
        scene = Scene(decision.before, printings, Knowledge.at(decision))
        if scene.unmodelled:
            return
        legal = _legal_differences(scene, decision)
        outcome = outcomes.differences(decision, play, printings)
        where = (*game, decision.turn, wording.words(play, scene))
        self.modelled += 1
        self.legal_moves_match += not legal
        self.outcomes_checked += outcome is not None
        self.outcomes_match += outcome == []
        if legal:
            self.mismatches.append(Mismatch(*where, "legal_moves", legal))
        if outcome:
            self.mismatches.append(Mismatch(*where, "outcome", outcome))


def verify_logs(paths: Iterable[str | PathLike[str]]) -> Verification:
    """Every game of every log. A log that cannot be read is refused before any is checked."""
    verification = Verification()
    for log in [open_log(path) for path in paths]:
        for game in log.games():
            verification.add_game(game, str(log.path))
    return verification


def _legal_differences(scene: Scene, decision: Decision) -> list[str]:
    def listed(some: set[Play]) -> str:
        return "; ".join(sorted(wording.words(play, scene) for play in some))

    ours, theirs = {move.play for move in scene.legal_moves}, set(plays.offered(decision))
    extras = {"only ours": ours - theirs, "only the client's": theirs - ours}
    return [f"{whose}: {listed(extra)}" for whose, extra in extras.items() if extra]
