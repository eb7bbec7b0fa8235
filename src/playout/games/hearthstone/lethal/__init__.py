"""The lethal finder: an exact search of the player's own turn.

`gains` says the most that a card can add to a turn's damage; `profiles` reads that off the cards'
code, with `most` and `operands`; `reach` adds it up to prune the search. `records`, `outcomes` and
`search` are the compiled search. `secrets` lists what it must allow for, `attempt` runs it, and
`finder` gives the verdict.
"""

from playout.games.hearthstone.lethal.finder import Lethal, Verdict, find_lethal

__all__ = ["Lethal", "Verdict", "find_lethal"]
