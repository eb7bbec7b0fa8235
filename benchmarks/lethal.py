"""How long the lethal finder takes on the puzzles, and on positions from games.

Run it from the project's root: python -m benchmarks.lethal
"""

import statistics
import time
from collections import Counter
from collections.abc import Iterator

import playout
from playout.core.state import State
from playout.games.hearthstone.lethal import Lethal, find_lethal
from playout.games.hearthstone.rules.world import World
from tests.games.hearthstone.lethal.puzzles import PUZZLES, random_duel, set_up

GAMES = 200


def timed(state: State[World]) -> tuple[Lethal, float]:
    started = time.process_time()
    return find_lethal(state), 1000 * (time.process_time() - started)


def turn_starts() -> Iterator[State[World]]:
    game = playout.load("hearthstone", mulligan=False)
    for seed in range(GAMES):
        state, agent, turn = game.initial(seed), playout.agent("heuristic", seed=seed), 0
        while not state.is_over:
            if state.record.turn > turn:
                turn = state.record.turn
                yield state
            state = state.play(agent.choose(state))


def summarise(title: str, results: list[tuple[Lethal, float]]) -> None:
    times = sorted(milliseconds for _, milliseconds in results)
    verdicts = Counter(str(lethal.verdict) for lethal, _ in results)
    print(
        f"{title}: {len(times)} positions, median {statistics.median(times):.1f} ms, "
        f"99% within {times[len(times) * 99 // 100]:.0f} ms, longest {times[-1]:.0f} ms, "
        f"gave up on {sum(lethal.gave_up for lethal, _ in results)} "
        f"(on luck: {sum(lethal.gave_up_on_luck for lethal, _ in results)}); {dict(verdicts)}"
    )


def main() -> None:
    find_lethal(set_up(next(iter(PUZZLES))).state)  # loads the compiled code
    for name in PUZZLES:
        (lethal, solved), (miss, missed) = (timed(set_up(name, spare).state) for spare in (0, 1))
        print(
            f"{name:32} {lethal.verdict:8} {len(lethal.line):2} actions {solved:6.1f} ms;  "
            f"near miss: {'gave up' if miss.gave_up else miss.verdict:8} {missed:6.1f} ms"
        )
    summarise("Starts of turns", [*map(timed, turn_starts())])
    summarise("Full boards", [timed(random_duel(seed, 7, 8, 30).state) for seed in range(GAMES)])


if __name__ == "__main__":
    main()
