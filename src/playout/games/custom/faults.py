"""The error of a game that does not keep the contract."""

from playout.core.errors import BadInput


class Broken(BadInput):
    """`problem` completes a sentence that begins with the name of the game's method or kernel."""

    def __init__(self, method: str, problem: str) -> None:
        super().__init__(method, problem)
        self.method, self.problem = method, problem

    def __str__(self) -> str:
        return f"the game's `{self.method}` {self.problem} See `playout check`."
