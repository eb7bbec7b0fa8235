"""The games of a match in progress."""

import statistics
from collections.abc import Iterator

from playout.arena.outcomes import GameRecord
from playout.arena.plan import Plan
from playout.arena.ratings import duels_in
from playout.arena.sprt import Sprt


class Scoreboard:
    """A test sees whole deals in order: quick games, which end first, must not sway it."""

    def __init__(self, plan: Plan, total: int, sprt: Sprt | None) -> None:
        self.plan, self.total, self.sprt = plan, total, sprt
        self.games: dict[int, GameRecord] = {}
        self._tested = 0  # games

    @property
    def is_decided(self) -> bool:
        return bool(self.sprt and self.sprt.accepted)

    @property
    def records(self) -> list[GameRecord]:
        """Those that count, in order."""
        end = self._tested if self.is_decided else self.total
        return [record for number, record in sorted(self.games.items()) if number < end]

    def missing(self) -> Iterator[int]:
        return (number for number in range(self.total) if number not in self.games)

    def add(self, record: GameRecord) -> None:
        if record.number < self.total:
            self.games[record.number] = record
        while self.sprt and not self.sprt.accepted:
            deal = range(self._tested, self._tested + self.plan.games_a_deal)
            if not all(number in self.games for number in deal):
                break
            (results,) = duels_in(self.plan, (self.games[n] for n in deal))[0, 1].values()
            self.sprt.add(statistics.fmean(results))
            self._tested = deal.stop
