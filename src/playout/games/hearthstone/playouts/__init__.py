"""What a search may know about Hearthstone. None of it names a card or looks at a hidden one.

`policy` plays like an amateur, by `lethal`, `plays` and `attacks`, which weigh things by `worth`.
`estimate` judges a position, and `likeness` describes a move.
"""

from playout.games.hearthstone.playouts.estimate import heuristic
from playout.games.hearthstone.playouts.likeness import move_features, predicates
from playout.games.hearthstone.playouts.policy import policy_move, policy_playout

__all__ = ["heuristic", "move_features", "policy_move", "policy_playout", "predicates"]
