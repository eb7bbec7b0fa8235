"""Works out which player a name in the log stands for.

Old logs never say. The computer changes its name with its hero, an opponent may start as
`UNKNOWN HUMAN PLAYER`, a name may lose its `#1234`, and both players may have the same one.
"""

from hearthstone.enums import GameTag, PlayState
from hslog.tokens import UNKNOWN_HUMAN_PLAYER

from playout.advisor.log.card import PLAYERS
from playout.advisor.log.table import Table

_SPENT_BY_A_PLAY = (GameTag.RESOURCES_USED, GameTag.NUM_CARDS_PLAYED_THIS_TURN)


class Names:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._names: dict[int, set[str]] = {player: set() for player in PLAYERS}
        self.computer: int | None = None

    def learn(self, name: str, player: int) -> None:
        if player in PLAYERS:
            self._names[player].add(name)

    def learn_from_mulligan(self, name: str, player: int) -> None:
        """Only as a last resort: clients of 2015 print the wrong name on a choice."""
        if not self._names.get(player):
            self.learn(name, player)

    def player(self, name: str) -> int | None:
        """The only player who can bear the name, if there is just one."""
        bearers = self._bearers(name)
        if not bearers:
            bearers = self._free()
            if len(bearers) == 1:
                self.learn(name, bearers[0])
        return bearers[0] if len(bearers) == 1 else None

    def player_changed(self, name: str, tag: int, value: int, in_play: bool) -> int | None:
        """The player to whom a tag change applies, or None if that cannot be told yet."""
        if player := self.player(name):
            return player
        player = self._betrayed_by(tag, value, in_play)
        if self._bearers(name):
            return player or self._likelier(tag, value)
        if player:
            self.learn(name, player)
        return player

    def _bearers(self, name: str) -> list[int]:
        return [player for player in PLAYERS if name in self._names[player]] or [
            player
            for player in PLAYERS
            if any(known.partition("#")[0] == name for known in self._names[player])
        ]

    def _free(self) -> list[int]:
        """The players who could turn up under a new name."""
        nameless = [player for player in PLAYERS if self._names[player] <= {UNKNOWN_HUMAN_PLAYER}]
        return nameless or ([self.computer] if self.computer else [])

    def _betrayed_by(self, tag: int, value: int, in_play: bool) -> int | None:
        """The player to whom a change must belong, whatever the name."""
        table = self._table
        if tag in (GameTag.ENTITY_ID, GameTag.HERO_ENTITY, GameTag.LAST_CARD_PLAYED):
            return table.controller(value) or None
        if tag == GameTag.CURRENT_PLAYER and not value:
            return table.current or None
        return (table.current or None) if in_play and tag in _SPENT_BY_A_PLAY else None

    def _likelier(self, tag: int, value: int) -> int | None:
        """Of two players with one name: the one on turn, unless that would change nothing."""
        table = self._table
        current = table.current or PLAYERS[0]
        if tag == GameTag.PLAYSTATE:
            dead = [player for player in PLAYERS if self._is_dead(player)]
            if len(dead) == 1:
                return 3 - dead[0] if value in (PlayState.WINNING, PlayState.WON) else dead[0]
            if value != PlayState.TIED:
                return None
        if tag == GameTag.CURRENT_PLAYER or table.players[current][tag] == value:
            return 3 - current
        return current

    def _is_dead(self, player: int) -> bool:
        hero = self._table.cards.get(self._table.players[player][GameTag.HERO_ENTITY])
        return hero is not None and hero[GameTag.DAMAGE] >= hero[GameTag.HEALTH]
