"""The enchantments of a snapshot that the engine must remember: those that end or have hooks.

Any other is already in its host's logged stats, or comes from an aura, which the engine recomputes.
"""

import re
from collections import defaultdict

from hearthstone.enums import GameTag, Zone

from playout.advisor.log import Entity, Snapshot
from playout.advisor.rebuild import tags
from playout.advisor.rebuild.printings import Printings
from playout.games.hearthstone.cards.library import library
from playout.games.hearthstone.positions.describe import keyword_names
from playout.games.hearthstone.positions.schema import EnchantmentSpec
from playout.games.hearthstone.rules.codes import CardType, Keyword
from playout.games.hearthstone.rules.tables import UNKNOWN_CARD

_SUFFIX = re.compile(r"[eot]\d*$")  # that an enchantment's id adds to its card's
_PLAINEST_THIS_TURN = "Heroic Strike"


class Enchantments:
    def __init__(self, snapshot: Snapshot, printings: Printings) -> None:
        self._snapshot, self._printings = snapshot, printings
        self._by_host: defaultdict[int, list[Entity]] = defaultdict(list)
        for entity in sorted(snapshot.entities.values(), key=lambda e: e.play_order or 0):
            if entity.zone == Zone.PLAY and entity[GameTag.ATTACHED]:
                self._by_host[entity[GameTag.ATTACHED]].append(entity)

    def on(self, host: Entity) -> list[Entity]:
        """In order of play. A hero also has its player's."""
        found = self._by_host[host.id]
        if tags.card_type(host) == CardType.HERO and host.zone == Zone.PLAY:
            return found + self._by_host[self._snapshot.player_ids.get(host.controller, 0)]
        return found

    def specs(self, host: Entity, first_player: int) -> list[EnchantmentSpec]:
        specs = []
        for enchantment in self.on(host):
            maker, _ = self.maker(enchantment)
            for row in library().enchantments_of(maker)[:1]:
                printed = library().cards[row].keywords
                lent = printed & (tags.keywords(host) | ~tags.LOGGED_KEYWORDS)
                if lent & Keyword.BORROWED and tags.card_type(host) != CardType.MINION:
                    continue
                spec = EnchantmentSpec(card=library().label(maker), order=enchantment.play_order)
                spec.keywords = None if lent == printed else keyword_names(lent)
                if enchantment.controller != host.controller:
                    spec.owner = 0 if enchantment.controller == first_player else 1
                specs.append(spec)
        return specs

    def maker(self, enchantment: Entity) -> tuple[int, str | None]:
        """The row and the logged id of the card that cast it.

        Its id says best which card that is, since its CREATOR may be a copy or the host. The
        creator says best which printing.
        """
        stem = _SUFFIX.sub("", enchantment.card_id or "")
        by_id = self._printings.of_id(stem)
        creator = self._snapshot.entities.get(enchantment.creator or 0)
        if creator and creator.card_id:
            row = self._printings.of(creator, enchanted=bool(self.on(creator)))
            apart = creator.id != enchantment[GameTag.ATTACHED]
            if library().name(row) == library().name(by_id) or (apart and by_id == UNKNOWN_CARD):
                return row, creator.card_id
        return by_id, enchantment.card_id if by_id == UNKNOWN_CARD else stem


def for_this_turn(attack: int, keywords: int) -> EnchantmentSpec:
    """Stands in for a passing buff from a card that is not modelled."""
    names = keyword_names(keywords)
    return EnchantmentSpec(card=_PLAINEST_THIS_TURN, attack=attack, keywords=names or None)
