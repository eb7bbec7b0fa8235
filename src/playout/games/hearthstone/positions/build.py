"""From a position's description to the engine's world. Whatever the engine could not have reached,
and might not survive, is refused.
"""

import re
from collections.abc import Sequence

from playout.core.errors import BadInput, unknown
from playout.core.primitives import bits
from playout.games.hearthstone import rules
from playout.games.hearthstone.cards.data import catalogue
from playout.games.hearthstone.cards.library import library
from playout.games.hearthstone.decks import power_id
from playout.games.hearthstone.positions.schema import (
    ChoiceSpec,
    EnchantmentSpec,
    EntitySpec,
    Position,
    SideSpec,
)
from playout.games.hearthstone.rules import auras, entities, events, sequences, stats
from playout.games.hearthstone.rules.codes import CardClass, CardType, Keyword, Mark, Stage, Zone
from playout.games.hearthstone.rules.tables import UNKNOWN_CARD, Op, Tables
from playout.games.hearthstone.rules.world import NOBODY, SLOTS, Cards, Enchantment, Entity, World

HOLDABLE = (
    CardType.UNKNOWN,
    CardType.MINION,
    CardType.SPELL,
    CardType.WEAPON,
    CardType.HERO,
    CardType.LOCATION,
)
_FITS = {
    Zone.HERO: ("a hero", (CardType.HERO,)),
    Zone.POWER: ("a hero power", (CardType.HERO_POWER,)),
    Zone.WEAPON: ("a weapon", (CardType.WEAPON,)),
    Zone.BOARD: ("on the board", (CardType.MINION, CardType.LOCATION)),
    Zone.SECRETS: ("a secret", (CardType.SPELL, CardType.UNKNOWN)),
    Zone.HAND: ("in a hand or a deck", HOLDABLE),
    Zone.ASIDE: ("on offer", HOLDABLE),
}


def impossible(reason: str) -> BadInput:
    return BadInput(f"impossible position: {reason}")


class Builder:
    """`world` is the result, and `slots` says where the entities that have an `id` are in it."""

    def __init__(self, position: Position, tables: Tables) -> None:
        self.world = world = World(turn=position.turn, current=position.to_move, tracking=True)
        self.slots: dict[int, int] = {}
        self._ordered: list[tuple[EntitySpec | EnchantmentSpec, Entity | Enchantment]] = []
        rules.bind(world, tables)
        for player, side in enumerate(position.players):
            self._add_side(player, side)
        world.fallen = sum({1 << player for player in position.lost})
        world.stage = Stage.KIND if position.turn else Stage.MULLIGAN
        if position.choice:
            self._add_choice(position.choice)
        self._put_in_order()
        auras.refresh(world)
        self._check_the_living()

    def _add_side(self, player: int, spec: SideSpec) -> None:
        side = self.world.sides[player]
        hero = self._add(spec.hero, player, Zone.HERO)
        side.card_class = stats.card_of(self.world, hero).card_class
        if spec.card_class:
            side.card_class = _member(CardClass, "class", spec.card_class)
        if not spec.power and side.card_class == CardClass.NEUTRAL:
            raise impossible(f"{spec.hero.card} has no class, so the side needs a `power`")
        power = spec.power or EntitySpec(card=power_id(CardClass(side.card_class)))
        self._add(power, player, Zone.POWER)
        weapons = [spec.weapon] if spec.weapon else []
        zones = {Zone.WEAPON: weapons, Zone.BOARD: spec.board, Zone.SECRETS: spec.secrets}
        for zone, specs in (zones | {Zone.HAND: spec.hand}).items():
            for entity in specs:
                self._add(entity, player, zone)
        secrets = [self.world.entities[slot].card for slot in bits(side.zones[Zone.SECRETS])]
        for card in secrets:
            if card != UNKNOWN_CARD and secrets.count(card) > 1:
                raise impossible(f"a player cannot have two of the secret {library().name(card)}")
        for field in (
            "crystals",
            "locked",
            "overload",
            "fatigue",
            "cards_played",
            "minions_played",
        ):
            setattr(side, field, getattr(spec, field))
        side.mana = max(spec.crystals - spec.locked, 0) if spec.mana is None else spec.mana
        for pile, cards in (
            (side.deck, spec.deck),
            (side.listed, spec.decklist),
            (side.seen, spec.seen),
        ):
            _fill(pile, cards)

    def _add(self, spec: EntitySpec, player: int, zone: Zone) -> int:
        world, card = self.world, _card(spec.card, zone, spec.type)
        slot = entities.create(world, card, player, _marks(spec, card, zone))
        entity = world.entities[slot]
        entities.move_to(world, slot, player, zone)
        entity.marks = _marks(spec, card, zone)
        for field in ("cost", "attack", "health", "damage", "armor", "spell_damage", "attacks"):
            if (value := getattr(spec, field)) is not None:
                setattr(entity, field, value)
        if spec.keywords is not None or spec.silenced:
            entity.keywords = _keywords(spec.keywords or [])
        if spec.silenced and spec.spell_damage is None:
            entity.spell_damage = 0
        entity.maker = library().find(spec.maker) if spec.maker else 0
        if zone == Zone.SECRETS:
            entity.ruled_out = _ruled_out(spec, card, world.sides[player].card_class)
        if spec.id is not None:
            self.slots[spec.id] = slot
        self._ordered.append((spec, entity))
        if spec.enchantments and zone > Zone.BOARD:
            raise impossible(f"{spec.card} is not in play, so it cannot have enchantments")
        for enchantment in spec.enchantments:
            self._attach(enchantment, slot)
        entities.update(world, slot)
        return slot

    def _attach(self, spec: EnchantmentSpec, slot: int) -> None:
        rows = library().enchantments_of(library().find(spec.card))
        if spec.number >= len(rows):
            raise impossible(f"{spec.card} leaves no such enchantment; put a buff in the stats")
        world, index = self.world, self.world.attached.bit_count() + 1
        if index == SLOTS:
            raise impossible(f"it has more than {SLOTS - 1} enchantments")
        world.attached |= 1 << index
        host, enchantment = world.entities[slot], world.enchantments[index]
        enchantment.card, enchantment.host = rows[spec.number], slot
        printed = world.cards[enchantment.card]
        enchantment.owner = host.owner if spec.owner is None else spec.owner
        enchantment.attack = printed.attack if spec.attack is None else spec.attack
        enchantment.health = printed.health if spec.health is None else spec.health
        enchantment.keywords = (
            printed.keywords if spec.keywords is None else _keywords(spec.keywords)
        )
        if enchantment.keywords & Keyword.BORROWED and host.zone != Zone.BOARD:
            raise impossible("only a minion can be borrowed")
        host.keywords |= enchantment.keywords
        self._ordered.append((spec, enchantment))

    def _add_choice(self, choice: ChoiceSpec) -> None:
        world = self.world
        if not world.turn or world.fallen:
            raise impossible("cards cannot be on offer before the first turn or after the last")
        for spec in choice.cards:
            world.offered |= 1 << self._add(spec, world.current, Zone.ASIDE)
        source, steps = NOBODY, sequences.SEQUENCES[0]
        if choice.source:
            source = self._add(
                EntitySpec(card=choice.source, revealed=True), world.current, Zone.ASIDE
            )
        resume = sequences.PLAY + steps.index(Op.END_PLAY if choice.source else Op.FINISH)
        events.push(world, resume, world.current, source, NOBODY).amount = world.entities[
            source
        ].card
        world.stage = Stage.OFFER

    def _put_in_order(self) -> None:
        """Those with an `order` come first, and the others follow as they are listed."""
        self._ordered.sort(key=lambda pair: (pair[0].order is None, pair[0].order or 0))
        for order, (_, record) in enumerate(self._ordered, 1):
            self.world.clock = record.order = order

    def _check_the_living(self) -> None:
        world = self.world
        for slot in bits(world.dying):
            entity = world.entities[slot]
            if entity.zone != Zone.HERO or not world.fallen >> entity.owner & 1:
                raise impossible(f"{library().name(entity.card)} is in play with no health left")
        world.dying = 0


def is_in_data(row: int) -> bool:
    return row == UNKNOWN_CARD or library().printings[row].id in catalogue()


def type_to_state(row: int) -> str | None:
    """A position gives the type of a card that the installed data lacks."""
    return None if is_in_data(row) else CardType(library().cards[row].type).name.lower()


def _card(label: str, zone: Zone, kind: str | None = None) -> int:
    if kind and (card_id := re.search(r"(\w{1,100})\]?\s*$", label[-200:], re.ASCII)):
        library().row_for_any(card_id[1], CardType(_member(CardType, "card type", kind)))
    if not (row := library().find(label)):
        raise unknown("card", label, library().names)
    place, types = _FITS[zone]
    card = library().cards[row]
    no_secret = zone == Zone.SECRETS and library().is_modelled(row) and card.secret < 0
    if card.type not in types or no_secret:
        raise impossible(f"{library().label(row)!r} cannot be {place}")
    return row


def _fill(pile: Cards, labels: Sequence[str]) -> None:
    for label in labels:
        entities.add_card(pile, _card(label, Zone.HAND))


def usual_marks(card: int, zone: int) -> int:
    """Whether a card is revealed and came from the deck, where a position does not say."""
    drawn = card == UNKNOWN_CARD or library().printings[card].collectible
    return Mark.FROM_DECK if drawn and zone >= Zone.SECRETS else Mark.REVEALED


def _marks(spec: EntitySpec, card: int, zone: Zone) -> int:
    marks = Mark(usual_marks(card, zone))
    stated: dict[Mark, bool | None] = {Mark.ASLEEP: spec.asleep, Mark.SILENCED: spec.silenced}
    if zone >= Zone.SECRETS:
        stated = {Mark.REVEALED: spec.revealed, Mark.FROM_DECK: spec.from_deck}
    for mark, value in stated.items():
        if value is not None:
            marks = marks | mark if value else marks & ~mark
    return marks & ~Mark.REVEALED if card == UNKNOWN_CARD else marks


def _keywords(names: Sequence[str]) -> int:
    return sum({_member(Keyword, "keyword", name) for name in names})


def _member(codes: type[Keyword | CardClass | CardType], what: str, name: str) -> int:
    members = {key.lower().replace("_", " "): value for key, value in codes.__members__.items()}
    folded = name.strip().lower().replace("_", " ")
    if folded not in members:
        raise unknown(what, name, members)
    return members[folded]


def _ruled_out(spec: EntitySpec, card: int, hero_class: int) -> int:
    """By default, all but the secrets of its class."""
    cards = library().cards
    if spec.could_be is not None:
        possible = {cards[_card(label, Zone.SECRETS)].secret for label in spec.could_be}
    else:
        card_class = hero_class if card == UNKNOWN_CARD else cards[card].card_class
        possible = {
            cards[row].secret for row in library().secrets if cards[row].card_class == card_class
        }
    return sum(1 << index for index in range(len(library().secrets)) if index not in possible)
