"""Elo ratings: the Bradley-Terry fit to how often each agent finished ahead of each other."""

import itertools
import math
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from playout.arena import intervals
from playout.arena.intervals import Estimate, Z
from playout.arena.outcomes import GameRecord, places
from playout.arena.plan import Plan

ELO = 400 / math.log(10)  # for each unit of log-odds
_ANCHOR = Estimate(0.0, 0.0, 0.0)

# For agents a < b and a deal: in each game, 1 if a finished ahead of b, a half if level, or 0.
Duels = Mapping[tuple[int, int], Mapping[int, Sequence[float]]]


def elo_of(share: float) -> float:
    if not 0 < share < 1:
        return math.copysign(math.inf, share - 0.5)
    return ELO * math.log(share / (1 - share))


def share_of(elo: float) -> float:
    return 1 / (1 + math.exp(-elo / ELO))


def duels_in(plan: Plan, records: Iterable[GameRecord]) -> Duels:
    """Agents meet in a game or, in a game for one player, by playing the same deal."""
    meetings: dict[tuple[int, int], list[tuple[int, tuple[bool, float]]]] = {}
    for record in records:
        key = plan.deal(record.number), record.number if plan.players > 1 else 0
        meetings.setdefault(key, []).extend(zip(record.seats, places(record), strict=True))
    duels: dict[tuple[int, int], dict[int, list[float]]] = {}
    for (deal, _), met in meetings.items():
        results: dict[tuple[int, int], list[float]] = {}
        for (a, ours), (b, theirs) in itertools.combinations(sorted(met), 2):
            if a != b:
                results.setdefault((a, b), []).append((ours > theirs) + (ours == theirs) / 2)
        for pair, against_seats in results.items():
            share = sum(against_seats) / len(against_seats)
            duels.setdefault(pair, {}).setdefault(deal, []).append(share)
    return duels


def fit(duels: Duels, agents: int) -> list[Estimate] | None:
    """Each agent's Elo above the last, or `None` until every two have met.

    A clean sweep is rated as if one more game had been drawn, which keeps the rating finite.
    """
    if agents < 2 or len(duels) < math.comb(agents, 2):
        return None
    pairs = list(duels)
    deals = 1 + max(max(by_deal) for by_deal in duels.values())
    points, games = np.zeros((2, deals, len(pairs)))
    for column, pair in enumerate(pairs):
        for deal, results in duels[pair].items():
            points[deal, column], games[deal, column] = sum(results), len(results)
    played = games.sum(0)
    shares = np.clip(points.sum(0) / played, 0.5 / (played + 1), 1 - 0.5 / (played + 1))
    if agents == 2:
        _, low, high = intervals.of_share(duels[0, 1].values())
        elo = elo_of(shares[0])
        return [Estimate(elo, min(elo_of(low), elo), max(elo_of(high), elo)), _ANCHOR]

    sides = np.array([np.eye(agents)[a] - np.eye(agents)[b] for a, b in pairs])[:, :-1]
    strengths = np.zeros(agents - 1)
    for _ in range(200):  # Newton's method, in steps of at most one unit
        expected = 1 / (1 + np.exp(-sides @ strengths))
        response = np.linalg.solve(sides.T * played * expected * (1 - expected) @ sides, sides.T)
        step = response @ (played * (shares - expected))
        strengths += step / max(np.abs(step).max(), 1)
        if np.abs(step).max() < 1e-9:
            break
    # How far each deal moves the ratings, and as a floor, how far an unseen upset would.
    influence = (points - games * shares) @ response.T
    upset = played / np.count_nonzero(games, axis=0) * np.maximum(shares, 1 - shares)
    variances = (influence**2).sum(0) + ((response * upset) ** 2).sum(1) / 2
    fitted = zip(ELO * strengths, ELO * Z * np.sqrt(variances), strict=True)
    return [*(Estimate(float(e), float(e - r), float(e + r)) for e, r in fitted), _ANCHOR]
