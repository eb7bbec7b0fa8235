"""Plays a game's packets onto the table, and assembles the `Game`."""

from collections import Counter, defaultdict

from hearthstone.enums import BlockType, ChoiceType, GameTag, PlayState, Step, Zone
from hslog import packets

from playout.advisor.log.card import PLAYERS, Card
from playout.advisor.log.game import Block, Game, Result, other_mode
from playout.advisor.log.history import History, rewinds
from playout.advisor.log.names import Names
from playout.advisor.log.packets import BlockEnd, Packet, PlayerName, Setting
from playout.advisor.log.prompts import Prompts
from playout.advisor.log.table import Table, too_long

MAX_PACKETS = 500_000
"""In one game. A long one has 15,000."""
MAX_PROMPTS = 5_000

_GAVE_UP = (PlayState.CONCEDED, PlayState.INVALID)  # The enums lack the old name, QUIT.
_RESULTS = {
    PlayState.WON: Result.WON,
    PlayState.LOST: Result.LOST,
    PlayState.CONCEDED: Result.LOST,
    PlayState.TIED: Result.TIED,
}


class Recorder:
    def __init__(self, number: int) -> None:
        self._number = number
        self._settings: dict[str, str] = {}
        self._constructed = True
        self._table = Table()
        self._names = Names(self._table)
        self._history = History(self._table)
        self._prompts = Prompts(self._table, self._history)
        self._open_blocks: list[Block] = []
        self._unclaimed: defaultdict[str, dict[int, int]] = defaultdict(dict)
        """Tag changes under names that are not yet tied to a player."""
        self._replaying = False
        """A Rewind is about to make its play again, so the options that come first are no offer."""
        self._taken = 0

    def take(self, packet: Packet) -> None:
        if isinstance(packet, Setting):
            self._settings[packet.key] = packet.value
            self._constructed = other_mode(self._settings.get("GameType")) is None
        elif isinstance(packet, packets.CreateGame):
            self._create_game(packet)
        elif not self._table.players:
            return
        elif self._constructed:
            self._taken += 1
            if self._taken > MAX_PACKETS or len(self._prompts.all) > MAX_PROMPTS:
                raise too_long()
            self._apply(packet)
            self._history.name_cards(finished=not self._open_blocks)
        elif isinstance(packet, packets.TagChange) and packet.entity == self._table.game.id:
            self._table.set_tag(self._table.game, packet.tag, packet.value)

    def game(self) -> Game:
        table = self._table
        local = self._local() if self._constructed else None
        prompts = [p for p in self._prompts.all if p.player == local and (p.options or p.offered)]
        events = {*self._history.events, *(event for p in prompts for event in p.events)}
        actions = {event: event.action(local) for event in events} if local else {}
        game_type = self._settings.get("GameType")
        return Game(
            number=self._number,
            build=self._number_setting("BuildNumber"),
            game_type=game_type,
            format=self._settings.get("FormatType"),
            scenario_id=self._number_setting("ScenarioID"),
            against_computer="VS_AI" in game_type if game_type else bool(self._names.computer),
            local=local,
            ended=table.ended,
            result=_RESULTS.get(table.players[local][GameTag.PLAYSTATE]) if local else None,
            decisions=tuple(prompt.decision(actions) for prompt in prompts),
            history=tuple(actions[event] for event in self._history.events) if local else (),
            latest=table.view(local) if local else None,
        )

    def _number_setting(self, key: str) -> int | None:
        value = self._settings.get(key, "")
        return int(value) if value.isdecimal() else None

    def _local(self) -> int | None:
        """Who sent a move; else who could have; else the only person; else whose hand is named."""
        table, prompts = self._table, self._prompts.all
        senders = (prompt.player for prompt in prompts if prompt.move)
        movers = (table.cards.get(option.entity or 0) for p in prompts for option in p.options)
        if player := next(senders, None) or next((card.owner for card in movers if card), None):
            return player
        if self._names.computer:
            return 3 - self._names.computer
        named = Counter(
            card.controller
            for card in table.cards.values()
            if card.zone == Zone.HAND and card.card_id and not card.is_coin
        )
        return max(PLAYERS, key=named.__getitem__) if named else None

    def _create_game(self, packet: Packet) -> None:
        if sorted(player.player_id for player in packet.players) != list(PLAYERS):
            self._table.game = self._table.create(packet.entity, None, packet.tags)
            return
        self._prompts.abandon()
        self._open_blocks.clear()
        self._table.create_game(packet)
        accountless = [player.player_id for player in packet.players if player.lo == 0]
        self._names.computer = accountless[0] if len(accountless) == 1 else None

    def _apply(self, packet: Packet) -> None:
        table = self._table
        if not isinstance(packet, packets.FullEntity):
            table.end_listing()
        match packet:
            case packets.TagChange():
                self._change_tag(packet.entity, packet.tag, packet.value)
            case packets.Block():
                self._start_block(packet)
            case BlockEnd():
                del self._open_blocks[-1:]
            case packets.FullEntity():
                if entity := self._entity_id(packet.entity):
                    table.create(entity, packet.card_id, packet.tags)
            case packets.ShowEntity() | packets.ChangeEntity():
                if card := self._card(packet.entity):
                    self._history.card_moves(card, dict(packet.tags).get(GameTag.ZONE, 0))
                    table.show(card, packet.card_id, packet.tags)
            case packets.HideEntity():
                if card := self._card(packet.entity):
                    table.set_tag(card, GameTag.ZONE, packet.zone)
                    card.concealed = True
            case packets.ResetGame():
                self._reset()
            case packets.Options():
                self._open_blocks.clear()  # The client sometimes leaves one unclosed.
                if not (self._replaying or table.ended) and table.current:
                    self._prompts.options_offered(packet)
            case packets.SendOption():
                self._prompts.option_sent(packet)
            case packets.Choices():
                self._offer_choice(packet)
            case packets.SendChoices():
                self._prompts.choice_sent(packet)
            case PlayerName():
                self._names.learn(packet.name, packet.player)

    def _reset(self) -> None:
        source = self._card(self._open_blocks[-1].source if self._open_blocks else None)
        self._replaying = rewinds(source)
        if before := self._history.rewind(source):
            self._table.restore_players(before)
        self._table.begin_listing()

    def _entity_id(self, reference: int | str | None) -> int | None:
        if not isinstance(reference, str):
            return reference or None
        player = self._names.player(reference)
        return self._table.players[player].id if player else None

    def _card(self, reference: int | str | None) -> Card | None:
        return self._table.cards.get(self._entity_id(reference) or 0)

    def _change_tag(self, reference: int | str, tag: int, value: int) -> None:
        table = self._table
        if tag == GameTag.PLAYSTATE and value in _GAVE_UP:
            self._prompts.abandon()
        if isinstance(reference, str):
            self._change_player_tag(reference, tag, value)
            return
        if not (card := table.cards.get(reference)):
            return
        if tag == GameTag.ZONE:
            self._history.card_moves(card, value)
        table.set_tag(card, tag, value)
        if card is table.game:
            self._follow_game(tag, value)

    def _follow_game(self, tag: int, value: int) -> None:
        if tag == GameTag.STEP:
            self._prompts.step_begins(value)
            if value == Step.MAIN_READY:
                self._open_blocks.clear()
                self._history.turn_starts()
        elif tag == GameTag.PROPOSED_DEFENDER:
            self._history.defender_proposed(value)
        elif tag == GameTag.STATE and self._table.ended:
            self._prompts.game_ends()

    def _change_player_tag(self, name: str, tag: int, value: int) -> None:
        in_play = any(block.type == BlockType.PLAY for block in self._open_blocks[:1])
        player = self._names.player_changed(name, tag, value, in_play)
        if player is None:
            self._unclaimed[name][tag] = value
            return
        self._claim_changes()
        self._table.set_tag(self._table.players[player], tag, value)

    def _claim_changes(self) -> None:
        for name in list(self._unclaimed):
            if card := self._card(name):
                for tag, value in self._unclaimed.pop(name).items():
                    self._table.set_tag(card, tag, value)

    def _start_block(self, packet: Packet) -> None:
        block = Block(
            type=packet.type,
            source=self._entity_id(packet.entity),
            target=self._entity_id(packet.target),
            keyword=packet.trigger_keyword or 0,
            depth=len(self._open_blocks),
        )
        if block.type == BlockType.PLAY:
            self._replaying = False
        self._prompts.block_starts(block)
        self._history.block_starts(block)
        self._open_blocks.append(block)

    def _offer_choice(self, packet: Packet) -> None:
        if not packet.choices:
            return
        packet.source = self._entity_id(packet.source)
        if packet.type == ChoiceType.MULLIGAN:
            player = self._table.controller(packet.choices[0])
            if isinstance(packet.entity, str):
                self._names.learn_from_mulligan(packet.entity, player)
                self._claim_changes()
        else:
            # Logs too old to state their build may name the wrong chooser.
            chooser = self._entity_id(packet.entity) if "BuildNumber" in self._settings else None
            player = self._table.controller(chooser or packet.source or 0)
        if player in PLAYERS:
            self._prompts.choice_offered(packet, player)
