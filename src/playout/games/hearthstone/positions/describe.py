"""From the engine's world to a position's description, leaving out what goes without saying."""

from typing import Any

from playout.core.primitives import bits, members
from playout.games.hearthstone.cards.library import library
from playout.games.hearthstone.notation import in_order
from playout.games.hearthstone.positions.build import type_to_state, usual_marks
from playout.games.hearthstone.positions.schema import Position, validated
from playout.games.hearthstone.rules import stats
from playout.games.hearthstone.rules.codes import CardClass, Keyword, Mark, Zone
from playout.games.hearthstone.rules.enchantments import attached_to
from playout.games.hearthstone.rules.world import Cards, Enchantment, Entity, World

Fields = dict[str, Any]


def describe(world: World) -> Position:
    return validated(_Describer(world).fields())


def keyword_names(keywords: int) -> list[str]:
    return [keyword.label for keyword in Keyword(keywords)]


class _Describer:
    def __init__(self, world: World) -> None:
        self._world = world
        zones = (Zone.WEAPON, Zone.BOARD, Zone.SECRETS)
        self._in_sequence = sum(stats.on_both_sides(world, zone) for zone in zones)
        self._orders = sorted(
            [entity.order for entity in members(world.entities, self._in_sequence)]
            + [enchantment.order for enchantment in members(world.enchantments, world.attached)]
        )

    def fields(self) -> Fields:
        world = self._world
        fields = {"turn": world.turn, "to_move": world.current, "lost": [*bits(world.fallen)]}
        if world.offered:
            source = library().label(world.stack[0].amount) if world.stack[0].amount else None
            fields["choice"] = {"cards": self._entities(world.offered), "source": source}
        return fields | {"players": [self._side(player) for player in range(2)]}

    def _side(self, player: int) -> Fields:
        side = self._world.sides[player]
        hero, power, weapon, board, secrets, hand, _ = map(self._entities, side.zones)
        fields = {"hero": hero[0], "power": power[0], "weapon": weapon[0] if weapon else None}
        hero_card = self._world.entities[stats.hero_of(self._world, player)].card
        counters = ("crystals", "mana", "locked", "overload", "fatigue")
        other_class = side.card_class != library().cards[hero_card].card_class
        return {
            **fields,
            "card_class": CardClass(side.card_class).name.lower() if other_class else None,
            **{name: getattr(side, name) for name in (*counters, "cards_played", "minions_played")},
            "board": board,
            "secrets": secrets,
            "hand": hand,
            "deck": _pile(side.deck),
            "decklist": _pile(side.listed),
            "seen": _pile(side.seen),
        }

    def _entities(self, slots: int) -> list[Fields]:
        return [self._entity(slot) for slot in in_order(self._world, slots)]

    def _entity(self, slot: int) -> Fields:
        world = self._world
        entity = world.entities[slot]
        fields: Fields = {"card": library().label(entity.card), "type": type_to_state(entity.card)}
        fields |= _changes(entity, "cost", "attack", "health", "armor", "spell_damage")
        if entity.zone >= Zone.SECRETS:
            fields |= _knowledge(entity)
        attached = members(world.enchantments, attached_to(world, slot))
        silenced = bool(entity.marks & Mark.SILENCED)
        if silenced:  # which would otherwise imply that it has none
            fields |= {"keywords": keyword_names(entity.keywords)}
            fields |= {"spell_damage": entity.spell_damage or None}
        return fields | {
            "damage": entity.damage,
            "attacks": entity.attacks,
            "asleep": bool(entity.marks & Mark.ASLEEP),
            "silenced": silenced,
            "order": self._rank(entity) if self._in_sequence >> slot & 1 else None,
            "enchantments": [self._enchantment(e) for e in sorted(attached, key=self._rank)],
        }

    def _enchantment(self, enchantment: Enchantment) -> Fields:
        maker = library().maker_of(enchantment.card)
        foreign = enchantment.owner != self._world.entities[enchantment.host].owner
        return _changes(enchantment, "attack", "health") | {
            "card": library().label(maker),
            "number": library().enchantments_of(maker).index(enchantment.card),
            "owner": enchantment.owner if foreign else None,
            "order": self._rank(enchantment),
        }

    def _rank(self, record: Entity | Enchantment) -> int:
        return self._orders.index(record.order) + 1


def _changes(record: Entity | Enchantment, *names: str) -> Fields:
    """Those of these stats, and the keywords, that are not as printed."""
    printed = library().cards[record.card]
    fields = {n: getattr(record, n) for n in names if getattr(record, n) != getattr(printed, n)}
    if record.keywords != printed.keywords:
        fields["keywords"] = keyword_names(record.keywords)
    return fields


def _knowledge(entity: Entity) -> Fields:
    unusual = entity.marks ^ usual_marks(entity.card, entity.zone)
    marks = {"revealed": Mark.REVEALED, "from_deck": Mark.FROM_DECK}
    fields: Fields = {name: bool(entity.marks & m) for name, m in marks.items() if unusual & m}
    if entity.maker:
        fields["maker"] = library().label(entity.maker)
    if entity.zone == Zone.SECRETS:
        possible = [row for i, row in enumerate(library().secrets) if not entity.ruled_out >> i & 1]
        fields["could_be"] = [*map(library().label, possible)]
    return fields


def _pile(pile: Cards) -> list[str]:
    return sorted(library().label(pile.cards[index]) for index in range(pile.count))
