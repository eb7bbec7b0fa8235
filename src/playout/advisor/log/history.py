"""Collects the actions that both players saw."""

from dataclasses import dataclass, field

from hearthstone.enums import BlockType, CardType, GameTag, Zone

from playout.advisor.log.card import PLAYERS, Card
from playout.advisor.log.game import Action, ActionKind, Block
from playout.advisor.log.table import Table, Views


@dataclass(eq=False)
class Event:
    """An `Action`, as long as it is open who the local player is."""

    kind: ActionKind
    player: int
    before: Views
    card: Card | None = None
    target: int | None = None
    forced: bool = False
    card_ids: dict[int, str | None] = field(default_factory=dict)
    """What each player knew the card to be."""

    def action(self, local: int) -> Action:
        before = self.before[local]
        entity = self.card.id if self.card else None
        card_id = self.card_ids.get(local)
        return Action(
            self.kind, before.turn, self.player, entity, card_id, self.target, self.forced, before
        )


class History:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.events: list[Event] = []
        self._face_down: list[Event] = []

    def turn_starts(self) -> None:
        self.events.append(Event(ActionKind.TURN_START, self._table.current, self._table.views()))

    def block_starts(self, block: Block) -> None:
        card = self._table.cards.get(block.source or 0)
        if card is None or block.type not in (BlockType.PLAY, BlockType.ATTACK):
            return
        if block.type == BlockType.ATTACK:
            kind = ActionKind.ATTACK
        elif card[GameTag.CARDTYPE] == CardType.HERO_POWER:
            kind = ActionKind.HERO_POWER
        else:
            kind = ActionKind.ACTIVATE if card.zone == Zone.PLAY else ActionKind.PLAY
        self._add(kind, card, block.target, forced=block.depth > 0)

    def card_moves(self, card: Card, zone: int) -> None:
        """To be told before the table is."""
        if zone != Zone.GRAVEYARD:
            return
        if card.zone == Zone.PLAY and card[GameTag.CARDTYPE] in (CardType.MINION, CardType.HERO):
            self._add(ActionKind.DEATH, card)
        elif card.zone == Zone.SECRET and (card[GameTag.SECRET] or not card.card_id):
            self._add(ActionKind.SECRET_GONE, card)

    def name_cards(self, finished: bool) -> None:
        """Names the cards of recent actions as they are turned up, until the move has finished."""
        for event in self._face_down[:]:
            assert event.card
            for player in PLAYERS:
                if event.card.is_known_to(player):
                    event.card_ids.setdefault(player, event.card.card_id)
            if finished or len(event.card_ids) == len(PLAYERS):
                self._face_down.remove(event)

    def defender_proposed(self, defender: int) -> None:
        """A forced attack names its defender only once it has begun."""
        if self.events and (last := self.events[-1]).kind == ActionKind.ATTACK:
            last.target = last.target or defender or None

    def rewind(self, source: Card | None) -> Views | None:
        """Forgets what a reset undid, which is a Rewind card's play or else the turn so far.

        Returns the state before it, if the log reaches that far back.
        """
        before = None
        while self.events and self.events[-1].kind != ActionKind.TURN_START:
            undone = self.events.pop()
            before = undone.before
            if undone.kind == ActionKind.PLAY and undone.card is source and rewinds(source):
                break
        return before

    def _add(
        self, kind: ActionKind, card: Card, target: int | None = None, forced: bool = False
    ) -> None:
        event = Event(kind, card.controller, self._table.views(), card, target, forced)
        self.events.append(event)
        self._face_down.append(event)


def rewinds(card: Card | None) -> bool:
    """Whether a reset by this card only takes back its own play, which is then made again."""
    return card is not None and bool(card[GameTag.REWIND] or card[GameTag.USED_REWIND])
