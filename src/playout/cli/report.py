"""An analysis as `playout analyze` prints it, in text or JSON."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from playout.cli import distribution

if TYPE_CHECKING:
    from playout.core.game import Game
    from playout.search.analysis import Analysis, Candidate

MOVES_SHOWN, MOVES_WITH_CHANCES = 8, 16
LONGEST_LINE, LINE_END = 60, 8  # moves


def fields(analysis: Analysis | None, game: Game[Any]) -> dict[str, Any]:
    if analysis is None:
        return {"best": None, "moves": [], "line": [], "simulations": 0}
    plain = dataclasses.asdict(dataclasses.replace(analysis, tree=None, details={}))
    del plain["tree"], plain["details"]
    kind = {"value_kind": "rating"} if analysis.are_ratings(game) else {}
    return {"best": analysis.best, **kind, **plain, **analysis.details}


def text(analysis: Analysis, game: Game[Any]) -> str:
    are_ratings, measure = analysis.are_ratings(game), game.measure
    has_chances = any(candidate.distribution for candidate in analysis.moves)
    shown = analysis.moves[: MOVES_WITH_CHANCES if has_chances else MOVES_SHOWN]
    lines = [f"Best: {analysis.best}", f"Line: {_abridged(analysis.line)}"]
    lines += _details(analysis.details)
    lines += ["", *_table(shown, "Rating" if are_ratings else "Value")]
    lines += [f"and {more:,} more"] if (more := len(analysis.moves) - len(shown)) else []
    lines += [f"Ratings rank the moves, and are no forecast of the {measure}."] * are_ratings
    lines += ["", *distribution.lines(shown, measure)] if has_chances else []
    effort = f"{analysis.simulations:,} simulations in {analysis.seconds:.2f} s"
    return "\n".join([*lines, "", effort + ", interrupted" * analysis.interrupted])


def _details(details: Mapping[str, Any]) -> Iterator[str]:
    """Those that a person would read: numbers and names."""
    for key, value in details.items():
        title = key.replace("_", " ").capitalize()
        match value:
            case int():
                yield f"{title}: {value:,}"
            case float():
                yield f"{title}: {value:,.8g}"
            case [str(), *_]:
                yield f"{title}: {_abridged(value)}"


def _abridged(line: list[str]) -> str:
    separator = "; " if any(" " in move for move in line) else " "
    if len(line) <= LONGEST_LINE:
        return separator.join(line)
    ends = separator.join([*line[:LINE_END], "...", *line[-LINE_END:]])
    return f"{ends} ({len(line):,} in all; see --json)"


def _table(candidates: list[Candidate], title: str) -> list[str]:
    rows = [("Move", "Visits", title, "")]
    for each in candidates:
        is_untried = candidates[0].visits and not (each.visits or each.proved)
        value = "" if is_untried else f"{each.value:+,.3f}"
        rows += [(each.move, f"{each.visits:,}", value, "proved" * each.proved)]
    moves, _, values, _ = (max(map(len, column)) for column in zip(*rows, strict=True))
    return [
        f"{move:{moves}}  {visits:>11}  {value:>{max(values, 7)}}  {note}".rstrip()
        for move, visits, value, note in rows
    ]
