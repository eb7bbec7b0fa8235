"""Which of the client's options the search can weigh, and as which of the engine's moves."""

from dataclasses import dataclass, replace

from hearthstone.enums import GameTag

from playout.advisor import wording
from playout.advisor.plays import Play, Verb
from playout.advisor.rebuild.scene import LegalMove, Scene
from playout.games.hearthstone.cards.library import library
from playout.games.hearthstone.rules.codes import CardType


@dataclass(frozen=True)
class Item:
    """A move that the client offered."""

    text: str
    play: Play
    position: int | None = None
    """On the board, from 1 at the left."""
    guessed: bool = False
    """Its target or its choice is one that the client allows, picked without knowing the effect."""


class Menu:
    """`items` go by the names of the engine's moves. `left_out` are the client's other moves."""

    def __init__(self, scene: Scene, offered: list[Play]) -> None:
        self._scene, self._offered = scene, offered
        self.items: dict[str, Item] = {}
        allowed = set(offered)
        for move in scene.legal_moves:
            if move.name in self.items or self._does_nothing(move.play):
                continue
            if move.play in allowed:
                self.items[move.name] = Item(move.name, move.play, move.position)
            elif guess := self._guess(move):
                self.items[move.name] = guess
        weighed = {(m.play.verb, m.play.entity) for m in scene.legal_moves if m.name in self.items}
        self.left_out = [play for play in offered if (play.verb, play.entity) not in weighed]

    def _does_nothing(self, play: Play) -> bool:
        if play.verb not in (Verb.PLAY, Verb.HERO_POWER) or play.entity is None:
            return False
        return is_blank(self._scene.state.record.entities[self._scene.slots[play.entity]].card)

    def _guess(self, move: LegalMove) -> Item | None:
        """For a card that the client wants aimed or chosen for, and the engine plays as it is."""
        ways = [
            play for play in self._offered if replace(play, target=None, option=None) == move.play
        ]
        if not ways:
            return None
        play = max(ways, key=self._promise)
        return Item(move.name + wording.details(play, self._scene), play, move.position, True)

    def _promise(self, play: Play) -> tuple[bool, int]:
        """Most texts that can be aimed at an enemy do harm. The strongest target matters most."""
        snapshot = self._scene.snapshot
        target = snapshot.entities.get(play.target or 0)
        return (target.controller != snapshot.local, target[GameTag.ATK]) if target else (False, 0)


def is_blank(card: int) -> bool:
    """Whether a card is nothing but a text that the engine lacks, so that it cannot be weighed."""
    only_text = library().cards[card].type in (CardType.SPELL, CardType.HERO_POWER)
    return only_text and not library().is_modelled(card)
