"""The entities of a game, kept up to date from the log and frozen into snapshots."""

from collections.abc import Iterable, Mapping
from itertools import count
from types import MappingProxyType
from typing import TypeAlias

from hearthstone.enums import CardType, GameTag, State, Step, Zone

from playout.advisor.log.card import IN_PLAY, PLAYERS, Card
from playout.advisor.log.packets import Packet
from playout.advisor.log.snapshot import Entity, Snapshot
from playout.core.errors import BadInput

MAX_SNAPSHOT_ENTITIES = 5_000_000
"""Summed over a game's snapshots. A long game has 100,000."""

COIN = "GAME_005"
_COIN_POSITION = 5
_BEFORE_TURNS = (
    Step.INVALID,
    Step.BEGIN_FIRST,
    Step.BEGIN_SHUFFLE,
    Step.BEGIN_DRAW,
    Step.BEGIN_MULLIGAN,
)
_DECK_TYPES = (
    CardType.INVALID,
    CardType.MINION,
    CardType.SPELL,
    CardType.WEAPON,
    CardType.LOCATION,
)

Tags: TypeAlias = Iterable[tuple[int, int]]
Views: TypeAlias = Mapping[int, Snapshot]
"""One instant as each player knows it. Which of them is local may only come out later."""


def too_long() -> BadInput:
    return BadInput("a game in the log is far longer than any real one; pick another game")


class Table:
    def __init__(self) -> None:
        self.cards: dict[int, Card] = {}
        self.game = Card(0)
        self.players: dict[int, Card] = {}
        self.current = 0
        self.turns_begun = False
        self._opening = True
        self._unlisted: set[int] | None = None
        self._entries = count(1)
        self._changed: set[int] = set()
        self._veiled: set[int] = set()
        self._entities: dict[int, dict[int, Entity]] = {player: {} for player in PLAYERS}
        self._frozen = 0

    @property
    def turn(self) -> int:
        return self.game[GameTag.TURN] if self.turns_begun else 0

    @property
    def ended(self) -> bool:
        return bool(self.game[GameTag.STATE] == State.COMPLETE)

    def controller(self, entity: int) -> int:
        """0 unless it is a player."""
        card = self.cards.get(entity)
        return card.controller if card and card.controller in PLAYERS else 0

    def create_game(self, packet: Packet) -> None:
        """Starts the listing of every entity that opens a game or follows a reconnect."""
        self.begin_listing()
        self.game = self.create(packet.entity, None, packet.tags)
        self.turns_begun = self.game[GameTag.STEP] not in _BEFORE_TURNS
        for player in packet.players:
            card = self.players[player.player_id] = self.create(player.entity, None, player.tags)
            if card[GameTag.CURRENT_PLAYER]:
                self.current = player.player_id

    def begin_listing(self) -> None:
        """The log is about to describe everything anew."""
        self._unlisted = set(self.cards) - {card.id for card in (self.game, *self.players.values())}

    def end_listing(self) -> None:
        """Drops whatever the listing left out."""
        if self._unlisted is None:
            return
        for entity in self._unlisted:
            del self.cards[entity]
            for entities in self._entities.values():
                entities.pop(entity, None)
        self._changed -= self._unlisted
        self._veiled -= self._unlisted
        self._unlisted = None
        self._opening = False

    def create(self, entity: int, card_id: str | None, tags: Tags) -> Card:
        """Applies a `FULL_ENTITY`, which replaces all that was said of the entity before."""
        card = self.cards.setdefault(entity, Card(entity))
        was_in, old_tags = card.zone, card.tags
        card.tags = dict(tags)
        card.owner = card.owner or card.controller
        if card_id or card.zone != was_in:
            self._name(card, card_id)
        elif card.card_id:  # Still face down where it was, so still what it was.
            card.tags = old_tags | card.tags
        if not old_tags:
            self._trace_origin(card)
        if self._unlisted is None or not self.turns_begun:
            self._settle(card, was_in)
        else:  # A listing shows where things are, not when they got there.
            if card.zone in IN_PLAY and card.play_order is None:
                card.play_order = next(self._entries)
            self._settle(card, card.zone)
        if self._unlisted:
            self._unlisted.discard(entity)
        return card

    def show(self, card: Card, card_id: str | None, tags: Tags) -> None:
        """Applies a `SHOW_ENTITY` or a `CHANGE_ENTITY`."""
        was_in, listed = card.zone, dict(tags)
        # Old clients list only what has changed since the card was hidden.
        if card.concealed and GameTag.CARDTYPE in listed:
            card.tags = card.back
        card.concealed = False
        card.tags.update(listed)
        self._name(card, card_id)
        self._settle(card, was_in)

    def set_tag(self, card: Card, tag: int, value: int) -> None:
        if not tag:
            return
        was_in = card.zone
        card.tags[tag] = value
        self._changed.add(card.id)
        if tag in (GameTag.ZONE, GameTag.CONTROLLER):
            self._settle(card, was_in)
        elif tag == GameTag.CURRENT_PLAYER and value:
            self.current = self.controller(card.id)
        elif tag == GameTag.STEP and value not in _BEFORE_TURNS:
            self.turns_begun = self.turns_begun or value not in (
                Step.FINAL_WRAPUP,
                Step.FINAL_GAMEOVER,
            )

    def restore_players(self, views: Views) -> None:
        """A reset takes the players' tags back too, but the log lists only the cards."""
        for player, card in self.players.items():
            card.tags = dict(views[player].player(player).tags)
            self._changed.add(card.id)

    def offer(self, card: Card, player: int) -> None:
        """Lets a player look at a card, as a choice does."""
        card.seen_by.add(player)
        self._changed.add(card.id)

    def views(self) -> Views:
        """The present state. Only what changed since the last call is copied."""
        self._frozen += len(self.cards)
        if self._frozen > MAX_SNAPSHOT_ENTITIES:
            raise too_long()
        return {player: self.view(player) for player in PLAYERS}

    def view(self, player: int) -> Snapshot:
        if self._changed:
            self._freeze()
        return Snapshot(
            entities=MappingProxyType(self._entities[player].copy()),
            local=player,
            current=self.current,
            turn=self.turn,
            game_id=self.game.id,
            player_ids={number: card.id for number, card in self.players.items()},
        )

    def _freeze(self) -> None:
        stale, self._changed, self._veiled = self._changed | self._veiled, set(), set()
        for entity in sorted(stale):
            card = self.cards[entity]
            faces: dict[bool, Entity] = {}
            for player in PLAYERS:
                known = card.is_known_to(player)
                if known and self._gives_away_host(card, player):
                    known = False
                    self._veiled.add(entity)  # Looked at again until its host is turned up.
                if known not in faces:
                    faces[known] = card.entity(known)
                self._entities[player][entity] = faces[known]

    def _gives_away_host(self, card: Card, player: int) -> bool:
        """Whether this is an enchantment on a card that the opponent hides from the player."""
        host = self.cards.get(card[GameTag.ATTACHED])
        return host is not None and host.controller != player and not host.is_known_to(player)

    def _name(self, card: Card, card_id: str | None) -> None:
        if card_id != card.card_id:
            card.seen_by.clear()
        card.card_id = card_id or None

    def _trace_origin(self, card: Card) -> None:
        dealt_last = not self.turns_begun and card[GameTag.ZONE_POSITION] == _COIN_POSITION
        dealers = (None, self.game.id, *(player.id for player in self.players.values()))
        if card.zone == Zone.HAND and dealt_last and card.creator in dealers:
            card.is_coin = True
            card.card_id = card.card_id or COIN
            card.seen_by.update(PLAYERS)
        elif self._opening and card.creator is None:
            card.started_in_deck = card.zone in (Zone.DECK, Zone.HAND) or (
                self.turns_begun
                and card.zone in (*IN_PLAY, Zone.GRAVEYARD)
                and card[GameTag.CARDTYPE] in _DECK_TYPES
            )

    def _settle(self, card: Card, was_in: int) -> None:
        """Keeps track of a card that may have moved or been turned up."""
        if card.zone != was_in:
            if card.zone in IN_PLAY:
                card.play_order = next(self._entries)
            elif card.zone == Zone.HAND:
                card.hand_turn = self.turn
        card.update_witnesses(was_in)
        self._changed.add(card.id)
