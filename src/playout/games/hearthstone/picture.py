"""What one player sees of the table, and that as text."""

from typing import NamedTuple

from playout.core.primitives import bits
from playout.games.hearthstone.cards.library import library
from playout.games.hearthstone.notation import in_order, name_of
from playout.games.hearthstone.rules import stats
from playout.games.hearthstone.rules.codes import (
    CardClass,
    CardType,
    Keyword,
    Limit,
    Mark,
    Tally,
    Zone,
)
from playout.games.hearthstone.rules.hidden import unseen_by
from playout.games.hearthstone.rules.tables import UNKNOWN_CARD
from playout.games.hearthstone.rules.world import World

UNMODELLED, EXHAUSTED = "text not modelled", "exhausted"
_SHOWN = Keyword(Keyword.SECRET - 1)  # those that the client shows, too
_SHOWN_IN_HAND = Keyword.TEMPORARY | Keyword.DARK_GIFT | Keyword.UNPLAYABLE | stats.OTHER_COSTS


class SeenCard(NamedTuple):
    name: str
    cost: int | None  # outside play
    stats: tuple[int, int] | None  # attack and health
    notes: list[str]

    def __str__(self) -> str:
        cost = "" if self.cost is None else f"({self.cost}) "
        stats = " {}/{}".format(*self.stats) if self.stats else ""
        return ", ".join([cost + self.name + stats, *self.notes])


class SeenSide(NamedTuple):
    hero: str
    zones: dict[str, list[SeenCard | None]]  # `None` is a hidden card


def text(world: World, viewer: int) -> str:
    lines = [turn_name(world)]
    for limit in Limit(world.overflows):
        lines += [f"Inexact: this game has passed the engine's limit on {str(limit.name).lower()}"]
    for title, side in zip(("Enemy", "Me"), seen_by(world, viewer), strict=True):
        lines += ["", f"{title}: {side.hero}"]
        for name, cards in side.zones.items():
            items = [str(card) for card in cards if card]
            items += [f"{hidden} hidden"] if (hidden := cards.count(None)) else []
            lines += [f"  {name if not i else '':8}{item}" for i, item in enumerate(items)]
    return "\n".join(lines)


def turn_name(world: World) -> str:
    return f"Turn {world.turn}" if world.turn else "Mulligan"


def seen_by(world: World, viewer: int) -> list[SeenSide]:
    """The enemy's side, then the viewer's."""
    unseen = unseen_by(world, viewer)

    def cards(slots: int) -> list[SeenCard | None]:
        shown = [seen_card(world, slot) for slot in in_order(world, slots & ~unseen)]
        return [*shown, *(None for _ in bits(slots & unseen))]

    def side(player: int) -> SeenSide:
        zones = world.sides[player].zones
        rows = {"Weapon": zones[Zone.WEAPON], "Secrets": zones[Zone.SECRETS]}
        rows |= {"Board": zones[Zone.BOARD], "Hand": zones[Zone.HAND]}
        rows |= {"Offer": world.offered & zones[Zone.ASIDE]}
        return SeenSide(
            hero_line(world, player), {name: cards(slots) for name, slots in rows.items()}
        )

    return [side(1 - viewer), side(viewer)]


def hero_line(world: World, player: int) -> str:
    side, slot = world.sides[player], stats.hero_of(world, player)
    hero, mine = world.entities[slot], player == world.current
    parts = [
        CardClass(side.card_class).name.title(),
        f"{stats.health_of(hero)} health",
        f"{hero.armor} armor" if hero.armor else "",
        f"{attack} attack" if (attack := stats.attack_of(world, slot)) else "",
        *keywords_shown(world, slot),
        f"{side.mana}/{side.crystals} mana" if mine else f"{side.crystals} mana",
        f"{side.overload} overload" if side.overload else "",
        f"{side.tallies[Tally.CORPSES]} corpses" * (side.card_class == CardClass.DEATHKNIGHT),
        f"{side.deck.count} in deck",
        *(
            name_of(world, power) + " used" * (world.entities[power].attacks > 0 and mine)
            for power in in_order(world, side.zones[Zone.POWER])
        ),
    ]
    return ", ".join(filter(None, parts))


def seen_card(world: World, slot: int) -> SeenCard:
    entity = world.entities[slot]
    name, numbers = name_of(world, slot), None
    if library().cards[entity.card].type in (CardType.MINION, CardType.WEAPON):
        numbers = stats.attack_of(world, slot), stats.health_of(entity)
    is_understood = entity.card == UNKNOWN_CARD or library().is_modelled(entity.card)
    notes = [] if is_understood else [UNMODELLED]
    notes += [f"progress {entity.number}"] if entity.number else []
    if entity.zone >= Zone.HAND:
        notes += [keyword.label for keyword in _SHOWN_IN_HAND & stats.keywords_of(entity)]
        return SeenCard(name, stats.cost_of(entity), numbers, notes)
    notes += keywords_shown(world, slot)
    notes += ["silenced"] if entity.marks & Mark.SILENCED else []
    notes += [f"{entity.timer} turns to wait"] if entity.timer else []
    if library().cards[entity.card].type == CardType.LOCATION:
        notes += [f"{stats.health_of(entity)} uses"]
    elif entity.zone == Zone.BOARD and entity.owner == world.current:
        notes += [] if stats.has_attack_left(world, slot) else [EXHAUSTED]
    return SeenCard(name, None, numbers, notes)


def keywords_shown(world: World, slot: int) -> list[str]:
    return [keyword.label for keyword in _SHOWN & stats.keywords_of(world.entities[slot])]
