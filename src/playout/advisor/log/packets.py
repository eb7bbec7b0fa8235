"""The flat stream that a game is recorded from: hslog's packets, and three that it lacks."""

from dataclasses import dataclass
from typing import Any, TypeAlias

Packet: TypeAlias = Any
"""One of `hslog.packets` or of the classes below. A player may stand in it by name."""


class BlockEnd:
    """Closes the innermost open `Block`."""


@dataclass(frozen=True)
class Setting:
    """A fact about the game, under its key in Power.log, such as `GameType`."""

    key: str
    value: str


@dataclass(frozen=True)
class PlayerName:
    player: int
    name: str
