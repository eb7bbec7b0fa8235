"""The errors that a user's input can cause."""

import difflib
from collections.abc import Iterable


class BadInput(ValueError):
    """Input that cannot be used. The message is one line that names the cause and the cure."""


class IllegalMove(BadInput):
    """A move that the position does not allow."""


def unknown(what: str, name: str, known: Iterable[str]) -> BadInput:
    """The error for a name that is not among `known`, with the nearest one or a short list."""
    names = list(known)
    if nearest := difflib.get_close_matches(name[:100], names, n=1):
        cure = f"did you mean {nearest[0]!r}?"
    elif not names:
        cure = "there are none"
    else:
        cure = f"choose from {', '.join(names)}" if len(names) <= 12 else "check the spelling"
    return BadInput(f"unknown {what} {name[:100]!r}; {cure}")
