"""A review as text and as JSON."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from playout.advisor.report import item_json
from playout.advisor.review.judge import LEAST_MISTAKE
from playout.advisor.review.verdicts import Grade, Judged, Review

MISTAKES_SHOWN = 5


def as_json(review: Review) -> dict[str, Any]:
    places = {id(judged): index for index, judged in enumerate(review.decisions)}
    return {
        "game": review.game.number,
        "result": review.game.result,
        "decisions": [*map(_decision_json, review.decisions)],
        "mistakes": [places[id(judged)] for judged in review.mistakes],
        "missed_lethals": [places[id(judged)] for judged in review.missed_lethals],
    }


def _decision_json(judged: Judged) -> dict[str, Any]:
    return {
        "turn": judged.turn,
        "played": judged.played and item_json(judged.played),
        "best": item_json(judged.advice.best),
        "line": judged.advice.line,
        "win_probability": judged.advice.win_probability,
        "grade": judged.grade,
        "loss": judged.loss,
        "noise": judged.noise,
        "unmodelled": [*judged.advice.unmodelled],
    }


def as_text(review: Review) -> str:
    lines = [f"Game {review.game.number}: {review.ending}", "", "  Win   Lost  Move"]
    for turn, decisions in groupby(review.decisions, key=lambda judged: judged.turn):
        lines += [turn_name(turn), *map(_row, decisions)]
    return "\n".join([*lines, "", *_summary(review)])


def turn_name(turn: int) -> str:
    return f"Turn {turn}" if turn else "Mulligan"


def _row(judged: Judged) -> str:
    best = judged.advice.best.text
    fine = "within the search's noise" if judged.loss >= LEAST_MISTAKE else "fine"
    remarks = {
        Grade.BEST: "",
        Grade.FINE: f"  ({fine}; best: {best})",
        Grade.MISTAKE: f"  MISTAKE; best: {best}",
        Grade.MISSED_LETHAL: f"  MISSED LETHAL; best: {best}",
        Grade.UNSURE: f"  (unsure; of what is modelled, best: {best})",
        Grade.NO_MOVE: f"  (best: {best})",
    }
    lost = f"{judged.loss:.0%}" if judged.loss >= 0.005 else ""
    move = judged.played.text if judged.played else "No move"
    return f" {judged.advice.win_probability:>4.0%}  {lost:>5}  {move}{remarks[judged.grade]}"


def _summary(review: Review) -> Iterator[str]:
    for judged in review.missed_lethals:
        yield f"Missed lethal in turn {judged.turn}: {'; '.join(judged.advice.line)}."
    yield "Biggest mistakes:" if review.mistakes else "No move was shown to be a mistake."
    for judged in review.mistakes[:MISTAKES_SHOWN]:
        assert judged.played
        instead = "; ".join(judged.advice.line)
        yield f"  {turn_name(judged.turn)}, {judged.loss:.0%} lost: {judged.played.text}."
        yield f"    Better: {instead}."
    if unsure := [judged for judged in review.decisions if judged.grade == Grade.UNSURE]:
        names = sorted({name for judged in unsure for name in judged.advice.unmodelled.values()})
        yield (
            f"{len(unsure)} of {len(review.decisions)} decisions could not be judged, for cards "
            f"that are not modelled{': ' * bool(names)}{'; '.join(names)}."
        )
