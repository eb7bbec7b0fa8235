"""The table as text, as one player sees it."""

from playout.core.primitives import bits
from playout.games.hearthstone.cards.library import library
from playout.games.hearthstone.notation import in_order
from playout.games.hearthstone.rules import stats
from playout.games.hearthstone.rules.codes import CardClass, CardType, Keyword, Mark, Zone
from playout.games.hearthstone.rules.hidden import unseen_by
from playout.games.hearthstone.rules.tables import UNKNOWN_CARD
from playout.games.hearthstone.rules.world import World

_SHOWN = Keyword(Keyword.SECRET - 1)  # those that the client shows, too


def text(world: World, viewer: int) -> str:
    unseen = unseen_by(world, viewer)
    lines = [f"Turn {world.turn}" if world.turn else "Mulligan"]
    for player, title in ((1 - viewer, "Enemy"), (viewer, "Me")):
        zones = world.sides[player].zones
        lines += ["", f"{title}: {_hero(world, player)}"]
        rows = {"Weapon": zones[Zone.WEAPON], "Secrets": zones[Zone.SECRETS]}
        rows |= {"Board": zones[Zone.BOARD], "Hand": zones[Zone.HAND]}
        rows |= {"Offer": world.offered & zones[Zone.ASIDE]}
        for name, slots in rows.items():
            items = [_entity(world, slot) for slot in in_order(world, slots & ~unseen)]
            items += [f"{hidden} hidden"] if (hidden := len([*bits(slots & unseen)])) else []
            lines += [f"  {name if not i else '':8}{item}" for i, item in enumerate(items)]
    return "\n".join(lines)


def _hero(world: World, player: int) -> str:
    side, slot = world.sides[player], stats.hero_of(world, player)
    hero, power = world.entities[slot], world.entities[stats.power_of(world, player)]
    mine = player == world.current
    parts = [
        CardClass(side.card_class).name.title(),
        f"{stats.health_of(hero)} health",
        f"{hero.armor} armor" if hero.armor else "",
        f"{attack} attack" if (attack := stats.attack_of(world, slot)) else "",
        *_keywords(stats.keywords_of(hero)),
        f"{side.mana}/{side.crystals} mana" if mine else f"{side.crystals} mana",
        f"{side.overload} overload" if side.overload else "",
        f"{side.deck.count} in deck",
        library().name(power.card) + (" used" if power.attacks and mine else ""),
    ]
    return ", ".join(filter(None, parts))


def _entity(world: World, slot: int) -> str:
    entity = world.entities[slot]
    name = library().name(entity.card)
    if library().cards[entity.card].type in (CardType.MINION, CardType.WEAPON):
        name += f" {stats.attack_of(world, slot)}/{stats.health_of(entity)}"
    if entity.card != UNKNOWN_CARD and not library().is_modelled(entity.card):
        name += ", text not modelled"
    if entity.zone >= Zone.HAND:
        return f"({stats.cost_of(entity)}) {name}"
    notes = _keywords(stats.keywords_of(entity))
    notes += ["silenced"] if entity.marks & Mark.SILENCED else []
    if entity.zone == Zone.BOARD and entity.owner == world.current:
        notes += [] if stats.has_attack_left(world, slot) else ["exhausted"]
    return ", ".join([name, *notes])


def _keywords(keywords: int) -> list[str]:
    return [keyword.label for keyword in _SHOWN & keywords]
