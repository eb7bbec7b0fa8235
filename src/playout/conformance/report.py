"""What the test found."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Fault:
    method: str  # as the game's author knows it
    problem: str
    seed: int | None = None  # of `game.initial`, from which `moves` lead to the position
    moves: list[str] = field(default_factory=list)
    picture: str = ""
    traceback: str = ""

    def __str__(self) -> str:
        lines = [f"`{self.method}` {self.problem}"]
        if self.method.endswith("_playout"):
            lines += ["A playout goes on from the position, by the game's rules and policy."]
        if self.seed is not None:
            where = f"After {'; '.join(self.moves)}, from" if self.moves else "At"
            lines += [f"{where} the opening position of seed {self.seed}."]
        return "\n\n".join(filter(None, ["\n".join(lines), self.picture, self.traceback]))


@dataclass
class Report:
    """The test stops at the first fault, since others tend to follow from it."""

    game: str
    games: int = 0
    positions: int = 0
    checked: list[str] = field(default_factory=list)
    fault: Fault | None = None

    @property
    def passed(self) -> bool:
        return self.fault is None

    def __str__(self) -> str:
        if self.fault:
            return f"{self.game} breaks the contract.\n\n{self.fault}"
        lines = [f"  ok  {claim}" for claim in self.checked]
        tried = f"{self.positions:,} positions of {self.games} games"
        return "\n".join([*lines, "", f"{self.game} passed, on {tried}."])
