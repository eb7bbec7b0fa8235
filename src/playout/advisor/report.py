"""Advice as text and as JSON."""

from typing import Any

from playout.advisor.advice import Advice
from playout.advisor.menu import Item
from playout.advisor.plays import Verb
from playout.games.hearthstone.lethal import Lethal, Verdict

MOVES_SHOWN = 8


def as_json(advice: Advice) -> dict[str, Any]:
    moves = [
        item_json(each.move) | {"visits": each.visits, "win_probability": each.win_probability}
        for each in advice.moves
    ]
    return {
        "best": item_json(advice.best),
        "line": advice.line,
        "win_probability": advice.win_probability,
        "lethal": advice.lethal,
        "finish": _finish(advice.finish) if advice.finish else None,
        "unmodelled": [*advice.unmodelled],
        "not_weighed": advice.not_weighed,
        "think_again": advice.think_again,
        "risk": advice.risk,
        "secrets": advice.secrets,
        "opponent_decks": [{"name": g.name, "probability": g.probability} for g in advice.guesses],
        "simulations": advice.simulations,
        "moves": moves,
    }


def _finish(finish: Lethal) -> dict[str, Any]:
    fields = ("verdict", "line", "probability", "is_estimate", "forks", "stopped_by", "unmodelled")
    return {field: getattr(finish, field) for field in fields}


def item_json(item: Item) -> dict[str, Any]:
    play = item.play
    choices = {Verb.MULLIGAN: sorted(play.kept), Verb.CHOOSE: play.entity}
    return {
        "text": item.text,
        "action": play.verb.value,
        "entity": play.entity,
        "target": play.target,
        "position": item.position,
        "choice": choices.get(play.verb, play.option),
        "guessed": item.guessed,
    }


def as_text(advice: Advice) -> str:
    lines = [line_text(advice), "", *_alternatives(advice), "", *notes(advice)]
    return "\n".join([*lines, f"{advice.simulations:,} simulations in {advice.seconds:.2f} s"])


def line_text(advice: Advice) -> str:
    steps = [
        f"  {index + 1}. {step}" + "  (chance: think again)" * (index in advice.think_again)
        for index, step in enumerate(advice.line)
    ]
    lines = ["Lethal:" if advice.lethal else "Best line:", *steps]
    lines += [f"Win probability: {advice.win_probability:.0%}"]
    if not advice.lethal and advice.best.play.verb != Verb.MULLIGAN:
        lines += [f"Risk of dying next turn: {advice.risk:.0%}"]
    return "\n".join(lines)


def notes(advice: Advice) -> list[str]:
    return [*_finish_notes(advice), *_hidden_cards(advice), *_caveats(advice)]


def _hidden_cards(advice: Advice) -> list[str]:
    lines = [
        f"Their secret may be: {', '.join(names) or 'none of the modelled ones'}."
        for names in advice.secrets
    ]
    likely = [f"{g.name} ({g.probability:.0%})" for g in advice.guesses[:3] if g.probability >= 0.1]
    return lines + ([f"Their deck may be: {', '.join(likely)}."] if likely else [])


def _alternatives(advice: Advice) -> list[str]:
    shown = advice.moves[:MOVES_SHOWN]
    width = max(len("First move"), *(len(each.move.text) for each in shown))
    lines = [f"{'First move':{width}}  {'Visits':>11}  {'Win':>4}"]
    for each in shown:
        win = f"{each.win_probability:.0%}" if each.visits or each is shown[0] else "-"
        lines += [f"{each.move.text:{width}}  {each.visits:>11,}  {win:>4}"]
    return lines + ([f"and {more} more"] if (more := len(advice.moves) - len(shown)) else [])


def _finish_notes(advice: Advice) -> list[str]:
    finish = advice.finish
    odds = f"{'about ' * finish.is_estimate}{finish.probability:.0%}"
    secrets = " or ".join(finish.stopped_by) or "a secret"
    conditions = {
        Verdict.CHANCE: f"with luck ({odds})",
        Verdict.SECRET: f"unless stopped by {secrets} ({odds})",
        Verdict.UNMODELLED: f"if nothing comes of {' or '.join(finish.unmodelled)}",
    }
    lines = []
    if condition := conditions.get(finish.verdict):
        lines += [f"Lethal {condition}: {'; '.join(finish.line)}."]
    if finish.forks:
        lines += ["Chance or a secret may call for another lethal line on the way; ask again then."]
    if finish.gave_up:
        lines += ["This turn has too many lines to rule out a lethal."]
    return lines


def _caveats(advice: Advice) -> list[str]:
    lines = []
    if advice.unmodelled:
        names = "; ".join(dict.fromkeys(advice.unmodelled.values()))
        lines += [f"The text of these cards could not be evaluated: {names}."]
    if advice.not_weighed:
        lines += [f"Also possible, but not weighed: {'; '.join(advice.not_weighed)}."]
    if advice.best.guessed:
        lines += ["The first move's target or choice is a guess: read the card, and pick your own."]
    return lines
