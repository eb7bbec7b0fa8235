"""Writes Power.log text as today's client does, for games made up by a test.

    log = FakeLog()
    fireball = log.card(ME, "CS2_029", "HAND", CARDTYPE="SPELL", COST=4)
    log.start_turn(ME)
    log.options({fireball: [log.hero[THEM]]})
    path = log.save(tmp_path)

Tags are keyword arguments, spelled as in the log. Cards made before the first turn or mulligan
are part of the opening listing.
"""

from contextlib import contextmanager

ME, THEM = 1, 2
GAME = 1


class FakeLog:
    def __init__(self, **game):
        self.lines = []
        self.new_game(**game)

    def new_game(
        self,
        game_type="GT_VS_AI",
        card_format="FT_WILD",
        names=("Me#1111", "The Innkeeper"),
        heroes=("HERO_08", "HERO_07"),
        seed=1,
    ):
        self.game_type, self.seed = game_type, seed
        self.format = card_format
        self.names = dict(zip((ME, THEM), names, strict=True))
        self.turn, self.current = 0, ME
        self.card_ids = {}
        self.tags = {GAME: {"CARDTYPE": "GAME", "ZONE": "PLAY", "GAME_SEED": seed}}
        self.player = {ME: 2, THEM: 3}
        self.hero = {ME: 4, THEM: 5}
        for player, entity in self.player.items():
            self.tags[entity] = {
                "CONTROLLER": player,
                "CARDTYPE": "PLAYER",
                "PLAYER_ID": player,
                "HERO_ENTITY": self.hero[player],
                "ZONE": "PLAY",
                "PLAYSTATE": "PLAYING",
            }
        self._depth = self._prompts = 0
        self._offered = []
        self._described = False
        self._create_game()
        for player, hero in zip((ME, THEM), heroes, strict=True):
            self.card(player, hero, "PLAY", CARDTYPE="HERO", HEALTH=30)

    @property
    def text(self):
        return "".join(f"{line}\n" for line in self.lines)

    def save(self, folder, name="Power.log"):
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / name
        path.write_bytes(self.text.encode())
        return path

    # Entities

    def card(self, player, card_id, zone, **tags):
        """Makes an entity, face down if `card_id` is None, to the right of the others there."""
        entity = max(self.tags) + 1
        self.card_ids[entity] = card_id
        placed = {"ZONE": zone, "CONTROLLER": player, "ENTITY_ID": entity}
        self.tags[entity] = tags | placed
        if position := self._next_position(entity):
            self.tags[entity].setdefault("ZONE_POSITION", position)
        self.restate(entity)
        return entity

    def set(self, entity, **tags):
        for tag, value in tags.items():
            self.tags[entity][tag] = value
            self.power(f"TAG_CHANGE Entity={self._name(entity)} tag={tag} value={value} ")

    def move(self, entity, zone):
        """Moves a card to the right end of a zone, and closes the gap that it leaves."""
        left = self._row(entity)
        self.set(entity, ZONE=zone)
        self.set(entity, ZONE_POSITION=self._next_position(entity))
        for position, other in enumerate(left, 1):
            if self.tags[other]["ZONE_POSITION"] != position:
                self.set(other, ZONE_POSITION=position)

    def show(self, entity, card_id, **tags):
        self.power(f"SHOW_ENTITY - Updating Entity={self._name(entity)} CardID={card_id}")
        self.card_ids[entity] = card_id
        self.tags[entity] |= tags
        self._write_tags(entity)

    def hide(self, entity):
        zone = self.tags[entity]["ZONE"]
        self.power(f"HIDE_ENTITY - Entity={self._name(entity)} tag=ZONE value={zone}")
        self.card_ids[entity] = None

    # The course of the game

    @contextmanager
    def block(self, kind, entity, target=None, keyword=None):
        self._describe_game()
        self.power(
            f"BLOCK_START BlockType={kind} Entity={self._name(entity)} "
            "EffectCardId=System.Collections.Generic.List`1[System.String] EffectIndex=0 "
            f"Target={self._name(target) if target else 0} SubOption=-1 "
            + (f"TriggerKeyword={keyword}" if keyword else "")
        )
        self._depth += 1
        yield
        self._depth -= 1
        self.power("BLOCK_END")

    def start_turn(self, player, mana=10):
        self._describe_game()
        if self.turn:
            self.set(GAME, STEP="MAIN_END")
            self.set(self.player[self.current], CURRENT_PLAYER=0)
        self.turn, self.current = self.turn + 1, player
        self.set(self.player[player], CURRENT_PLAYER=1)
        self.set(GAME, STATE="RUNNING", TURN=self.turn, STEP="MAIN_READY")
        self.set(self.player[player], RESOURCES=mana, RESOURCES_USED=0)
        self.set(GAME, STEP="MAIN_ACTION")

    def end(self, winner):
        self._describe_game()
        for player, entity in self.player.items():
            state = "TIED" if winner is None else "WON" if player == winner else "LOST"
            self.set(entity, PLAYSTATE=state)
        self.set(GAME, STEP="FINAL_GAMEOVER", STATE="COMPLETE")

    def reconnect(self):
        self._create_game()
        for entity in self.card_ids:
            self.restate(entity)
        self._described = False
        self._describe_game()

    # Decisions

    def options(self, legal=None, illegal=()):
        """Offers End turn and `legal`: {entity: targets}, or {entity: {sub-option: targets}}."""
        self._describe_game()
        legal = legal or {}
        self._prompts += 1
        self._offered = [None, *legal]
        lines = [f"id={self._prompts}", "  option 0 type=END_TURN mainEntity= error=INVALID"]
        for index, entity in enumerate([*legal, *illegal], 1):
            error = "NONE" if entity in legal else "REQ_ENOUGH_MANA"
            lines.append(
                f"  option {index} type=POWER mainEntity={self._name(entity)} error={error}"
            )
            lines += self._option_details(legal.get(entity, ()))
        for line in lines:
            self.write("DebugPrintOptions", line + " errorParam=" * ("error=" in line))

    def send(self, entity=None, target=0, position=0, sub_option=-1):
        """Sends one of the last options; by default, End turn."""
        self.write(
            "SendOption",
            f"selectedOption={self._offered.index(entity)} selectedSubOption={sub_option} "
            f"selectedTarget={target} selectedPosition={position}",
        )

    def choice(self, player, entities, source=None):
        """Offers a choice by `source`, or without one a mulligan."""
        self._describe_game()
        self._prompts += 1
        kind = "GENERAL" if source else "MULLIGAN"
        if player == ME:
            self._my_choice = f"id={self._prompts} ChoiceType={kind}"
        for line in (
            f"id={self._prompts} Player={self.names[player]} TaskList=1 ChoiceType={kind} "
            f"CountMin={1 if source else 0} CountMax={1 if source else len(entities)}",
            f"  Source={self._name(source or GAME)}",
            *(f"  Entities[{i}]={self._name(entity)}" for i, entity in enumerate(entities)),
        ):
            self.write("DebugPrintEntityChoices", line)

    def choose(self, *entities):
        """Answers my last choice. In a mulligan, these are the cards to keep."""
        self.write("SendChoices", self._my_choice)
        for index, entity in enumerate(entities):
            self.write("SendChoices", f"  m_chosenEntities[{index}]={self._name(entity)}")

    # Lines

    def write(self, method, text):
        self.lines.append(f"D 12:00:00.0000000 GameState.{method}() - {text}")

    def power(self, text):
        self.write("DebugPrintPower", "    " * self._depth + text)

    def _create_game(self):
        self.power("CREATE_GAME")
        self.power(f"    GameEntity EntityID={GAME}")
        self._write_tags(GAME)
        for player, entity in self.player.items():
            computer = player == THEM and "VS_AI" in self.game_type
            account = "hi=0 lo=0" if computer else f"hi=1 lo={1000 + player}"
            self.power(f"    Player EntityID={entity} PlayerID={player} GameAccountId=[{account}]")
            self._write_tags(entity)

    def _describe_game(self):
        if self._described:
            return
        self._described = True
        for line in (
            "BuildNumber=235290",
            f"GameType={self.game_type}",
            f"FormatType={self.format}",
            "ScenarioID=2",
            *(f"PlayerID={player}, PlayerName={name}" for player, name in self.names.items()),
        ):
            self.write("DebugPrintGame", line)

    def restate(self, entity):
        self.power(f"FULL_ENTITY - Creating ID={entity} CardID={self.card_ids[entity] or ''}")
        self._write_tags(entity)

    def _write_tags(self, entity):
        for tag, value in self.tags[entity].items():
            self.power(f"    tag={tag} value={value}")

    def _option_details(self, details):
        for index, entity in enumerate(details):
            kind = "subOption" if isinstance(details, dict) else "target"
            yield f"    {kind} {index} entity={self._name(entity)} error=NONE"
            if kind == "subOption":
                yield from self._option_details(details[entity])

    def _name(self, entity):
        if entity == GAME:
            return "GameEntity"
        tags = self.tags[entity]
        if entity in self.player.values():
            return self.names[tags["CONTROLLER"]]
        card_id = self.card_ids[entity] or ""
        return (
            f"[entityName={card_id or 'UNKNOWN ENTITY [cardType=INVALID]'} id={entity} "
            f"zone={tags['ZONE']} zonePos={tags.get('ZONE_POSITION', 0)} cardId={card_id} "
            f"player={tags['CONTROLLER']}]"
        )

    def _row(self, entity):
        """The other cards that have a place where this one is, from left to right."""
        here = self.tags[entity]
        row = [
            other
            for other, tags in self.tags.items()
            if other != entity
            and tags.get("ZONE_POSITION")
            and (tags["ZONE"], tags["CONTROLLER"]) == (here["ZONE"], here["CONTROLLER"])
        ]
        return sorted(row, key=lambda other: self.tags[other]["ZONE_POSITION"])

    def _next_position(self, entity):
        tags = self.tags[entity]
        on_board = tags["ZONE"] == "PLAY" and tags.get("CARDTYPE") in ("MINION", "LOCATION")
        return len(self._row(entity)) + 1 if on_board or tags["ZONE"] == "HAND" else 0
