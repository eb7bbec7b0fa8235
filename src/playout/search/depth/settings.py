"""The options of a depth-limited search, apart from its budget."""

from dataclasses import dataclass

from playout.core.errors import BadInput

MAX_DEPTH = 200
MAX_THREADS = 256
MAX_SAMPLES = 10_000


@dataclass(frozen=True)
class Settings:
    depth: int | None = None  # in whole moves; by default, as deep as the budget allows
    threads: int = 1
    samples: int = 8  # worlds, where cards are hidden; otherwise draws of chance that is not listed
    quiescence: bool = True
    evaluator: object = None  # as for `evaluator_for`

    def __post_init__(self) -> None:
        limits = {"depth": MAX_DEPTH, "threads": MAX_THREADS, "samples": MAX_SAMPLES}
        for name, most in limits.items():
            if (value := getattr(self, name)) is not None and not 1 <= value <= most:
                raise BadInput(f"{name} must be from 1 to {most:,}")
