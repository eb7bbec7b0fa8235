"""Hearthstone for a network: the `position` as one player sees it, and each stage of its `moves`.

Both tell of `cards` by name and by what their declarations do.
"""

from playout.games.hearthstone.features.cards import ROLES, WORDS
from playout.games.hearthstone.features.moves import MOVE_INPUTS, encode_move
from playout.games.hearthstone.features.position import MAX_INPUTS, POSITION_INPUTS, encode_sparse

__all__ = [
    "MAX_INPUTS",
    "MOVE_INPUTS",
    "POSITION_INPUTS",
    "ROLES",
    "WORDS",
    "encode_move",
    "encode_sparse",
]
