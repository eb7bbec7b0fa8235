"""What a model must know of its game, and by which it is matched to one."""

from typing import Any, Self

import pydantic

from playout.core.contract import FEATURE_SLOTS
from playout.core.errors import BadInput
from playout.core.game import Game

MAX_ROLES = 63


class Signature(pydantic.BaseModel, frozen=True):
    """A game's options are no part of it: a model may play under other rules than it learned by."""

    game: str
    feature_version: int
    players: int
    scored: bool
    input_shape: tuple[int, ...]
    inputs: int  # of a position, with the sparse form's extra ones
    policy_size: int
    move_inputs: int
    policy_heads: int = 1
    words: int = 0
    word_roles: int = 0

    @classmethod
    def of(cls, game: Game[Any]) -> Self:
        if not (game.provides("encode") or game.provides("encode_sparse")):
            raise BadInput(
                f"{game.name} has no features for a network; give it a kernel `encode`, or a "
                "method `network_input` (see docs/training.md)"
            )
        move_inputs = game.policy_size + game.extra_move_inputs
        if _names_moves(game) and move_inputs < 1:
            raise BadInput(f"{game.name} numbers its moves, so it needs a `policy_size`")
        if game.word_roles > MAX_ROLES:
            raise BadInput(f"words may have up to {MAX_ROLES} roles, and {game.name}'s have more")
        return cls(
            game=game.name,
            feature_version=game.feature_version,
            players=game.players,
            scored=game.scored,
            input_shape=game.input_shape,
            inputs=game.input_cells + game.extra_inputs,
            policy_size=game.policy_size if game.provides("policy_index") else 0,
            move_inputs=move_inputs if _names_moves(game) else FEATURE_SLOTS,
            policy_heads=game.policy_heads,
            words=game.words,
            word_roles=game.word_roles,
        )

    def require_game(self, game: Game[Any], what: str) -> None:
        """Raises `BadInput` unless `what`, which has this signature, fits the game."""
        if self.game != game.name:
            raise BadInput(f"{what} is for {self.game}, not {game.name}")
        own = self.of(game)
        for name, value in self:
            if value != getattr(own, name):
                raise BadInput(
                    f"{what} was made with {name} {value}, and {game.name} now has "
                    f"{getattr(own, name)}; train a new one"
                )


def usable_symmetries(game: Game[Any]) -> int:
    """A policy that knows moves only by their features could not follow a symmetry."""
    return game.symmetries if _names_moves(game) else 1


def _names_moves(game: Game[Any]) -> bool:
    return game.provides("policy_index") or game.provides("encode_move")
