"""The errors that a user's input can cause."""

import difflib
from collections.abc import Iterable


class BadInput(ValueError):
    """Input that cannot be used. The message is one line that names the cause and the cure."""


class IllegalMove(BadInput):
    """A move that the position does not allow."""


def unknown(what: str, name: str, known: Iterable[str]) -> BadInput:
    """The error for a name that is not among `known`."""
    return BadInput(f"unknown {what} {name[:100]!r}; {nearest(name, known)}")


def nearest(name: str, known: Iterable[str]) -> str:
    """The cure for a wrong name: the nearest right one, or some to choose from."""
    names = list(known)
    folded = {each.casefold(): each for each in reversed(names)}
    if close := difflib.get_close_matches(name[:100].casefold(), folded, n=1):
        return f"did you mean {folded[close[0]]!r}?"
    if len(names) > 12:
        return f"try one like {names[0]!r}"
    return f"choose from {', '.join(names)}" if names else "there are none"
