"""What a move leaves behind, in one form from the log and from the engine, to be compared.

The log's side is read straight from its tags, and owes nothing to the engine's rules.
"""

from collections.abc import Mapping
from typing import NamedTuple

from hearthstone import enums
from hearthstone.enums import GameTag, PlayState

from playout.advisor.log import Entity, Snapshot
from playout.advisor.rebuild import tags
from playout.advisor.rebuild.scene import Scene
from playout.games.hearthstone.cards.library import library
from playout.games.hearthstone.notation import in_order
from playout.games.hearthstone.positions.describe import keyword_names
from playout.games.hearthstone.rules import stats
from playout.games.hearthstone.rules.codes import Keyword, Mark, Zone
from playout.games.hearthstone.rules.world import NOBODY, World

Facts = Mapping[str, object]

_DRAWN = "a drawn card"
_HIDDEN = "a hidden card"
_BEATEN = (PlayState.LOSING, PlayState.LOST, PlayState.TIED)


class Fighter(NamedTuple):
    """A hero, a minion or a weapon."""

    name: str
    attack: int
    health: int
    max_health: int
    armor: int
    keywords: int
    spell_damage: int
    silenced: bool
    attacks: int
    """Made this turn, if it is its side's."""
    asleep: bool
    """It has just arrived, and has no Charge."""

    def __str__(self) -> str:
        counts = {"armor": self.armor, "spell damage": self.spell_damage, "attacks": self.attacks}
        notes = [f"{what} {count}" for what, count in counts.items() if count]
        notes += keyword_names(self.keywords) + ["silenced"] * self.silenced
        notes += ["asleep"] * self.asleep
        return " ".join([f"{self.name} {self.attack}/{self.health} of {self.max_health}", *notes])


class Side(NamedTuple):
    lost: bool
    hero: Fighter
    weapon: Fighter | None
    board: list[Fighter]
    hand: list[str]
    secrets: list[str]
    deck: int
    power: str
    mana: int | None
    """On its own turn."""
    crystals: int
    overload: int
    fatigue: int


def logged(scene: Scene, after: Snapshot) -> Facts:
    sides = (_LoggedSide(scene, after, player).side() for player in (after.local, after.opponent))
    return _facts(*sides)


def computed(scene: Scene, after: World) -> Facts:
    mine = scene.position.to_move
    return _facts(_computed_side(scene, after, mine), _computed_side(scene, after, 1 - mine))


def _facts(mine: Side, enemy: Side) -> Facts:
    sides = {"my": mine, "enemy": enemy}
    return {
        f"{whose} {name}": _shown(value)
        for whose, side in sides.items()
        for name, value in side._asdict().items()
    }


def _shown(value: object) -> str:
    return f"[{', '.join(map(str, value))}]" if isinstance(value, list) else str(value)


class _LoggedSide:
    def __init__(self, scene: Scene, after: Snapshot, player: int) -> None:
        self._scene, self._after, self._player = scene, after, player
        self._on_turn = player == after.current

    def side(self) -> Side:
        after, player, counters = self._after, self._player, self._after.player(self._player)
        weapon, power = tags.weapon(after, player), tags.power(after, player)
        used = self._on_turn and power is not None and bool(power[GameTag.EXHAUSTED])
        return Side(
            lost=counters[GameTag.PLAYSTATE] in _BEATEN,
            hero=self._fighter(tags.hero(after, player))._replace(name="hero", asleep=False),
            weapon=self._fighter(weapon)._replace(asleep=False) if weapon else None,
            board=[*map(self._fighter, tags.board(after, player))],
            hand=sorted(map(self._held, after.zone(player, enums.Zone.HAND))),
            secrets=sorted(map(self._held, after.zone(player, enums.Zone.SECRET))),
            deck=len(after.zone(player, enums.Zone.DECK)),
            power=_power(self._scene.card_name(power.card_id) if power else "", used),
            mana=tags.mana(counters) if self._on_turn else None,
            crystals=counters[GameTag.RESOURCES],
            overload=counters[GameTag.OVERLOAD_OWED],
            fatigue=counters[GameTag.FATIGUE],
        )

    def _fighter(self, entity: Entity) -> Fighter:
        return Fighter(
            name=self._scene.card_name(entity.card_id),
            attack=entity[GameTag.ATK],
            health=tags.health(entity),
            max_health=tags.max_health(entity),
            armor=entity[GameTag.ARMOR],
            keywords=tags.keywords(entity) & tags.LOGGED_KEYWORDS,
            spell_damage=entity[GameTag.SPELLPOWER],
            silenced=bool(entity[GameTag.SILENCED]),
            attacks=entity[GameTag.NUM_ATTACKS_THIS_TURN] * self._on_turn,
            asleep=self._on_turn and tags.is_asleep(entity) and not entity[GameTag.CHARGE],
        )

    def _held(self, entity: Entity) -> str:
        if self._player != self._after.local:
            return _HIDDEN
        earlier = self._scene.snapshot.entities.get(entity.id)
        if earlier and earlier.zone == enums.Zone.DECK:
            return _DRAWN
        cost = entity[GameTag.COST] if entity.zone == enums.Zone.HAND else None
        return _card(self._scene.card_name(entity.card_id), cost)


def _computed_side(scene: Scene, world: World, player: int) -> Side:
    side, on_turn = world.sides[player], player == world.current
    weapon, power = stats.weapon_of(world, player), world.entities[stats.power_of(world, player)]
    has_power = stats.power_of(world, player) in scene.ids

    def held(zone: Zone) -> list[str]:
        return sorted(_held(scene, world, slot) for slot in in_order(world, side.zones[zone]))

    return Side(
        lost=bool(world.fallen >> player & 1),
        hero=_fighter(world, stats.hero_of(world, player))._replace(name="hero"),
        weapon=None if weapon == NOBODY else _fighter(world, weapon),
        board=[_fighter(world, slot) for slot in in_order(world, side.zones[Zone.BOARD])],
        hand=held(Zone.HAND),
        secrets=held(Zone.SECRETS),
        deck=side.deck.count,
        power=_power(library().name(power.card) * has_power, on_turn and bool(power.attacks)),
        mana=side.mana if on_turn else None,
        crystals=side.crystals,
        overload=side.overload,
        fatigue=side.fatigue,
    )


def _fighter(world: World, slot: int) -> Fighter:
    """The client shows a weapon's Windfury on its hero too."""
    entity = world.entities[slot]
    on_turn, charges = entity.owner == world.current, stats.has(entity, Keyword.CHARGE)
    lent = stats.keywords_of(world.entities[stats.wielded_by(world, slot)]) & Keyword.WINDFURY
    return Fighter(
        name=library().name(entity.card),
        attack=stats.attack_of(world, slot),
        health=stats.health_of(entity),
        max_health=entity.health + entity.aura_health,
        armor=entity.armor,
        keywords=(stats.keywords_of(entity) | lent) & tags.LOGGED_KEYWORDS,
        spell_damage=entity.spell_damage,
        silenced=bool(entity.marks & Mark.SILENCED),
        attacks=entity.attacks * on_turn,
        asleep=on_turn and bool(entity.marks & Mark.ASLEEP) and not charges,
    )


def _held(scene: Scene, world: World, slot: int) -> str:
    entity = world.entities[slot]
    if entity.owner != scene.position.to_move:
        return _HIDDEN
    if slot not in scene.ids and entity.marks & Mark.FROM_DECK:
        return _DRAWN
    cost = stats.cost_of(entity) if entity.zone == Zone.HAND else None
    return _card(library().name(entity.card), cost)


def _card(name: str, cost: int | None) -> str:
    return name if cost is None else f"{name} ({cost})"


def _power(name: str, used: bool) -> str:
    return (name or "none") + ", used" * used
