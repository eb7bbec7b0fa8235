"""What is printed on every card, derived once from the `hearthstone-data` package and cached."""

import functools
import hashlib
import json
import re
from collections.abc import Iterator, Mapping
from importlib import metadata
from pathlib import Path
from typing import Any, NamedTuple

from playout.core.program import cached
from playout.games.hearthstone.rules import codes
from playout.games.hearthstone.rules.codes import CardClass, CardType, Keyword, Race

_MARKUP = re.compile(r"<[^>]*>|\$[ad]|\[x\]|@.*", re.DOTALL)
_KEYWORDS = re.compile(
    r"taunt|charge|rush|windfury|divineshield|stealth|elusive|poisonous|lifesteal|reborn"
    r"|cantattack|spelldamage\+\d+|overload\d+"
)
_BODIES = ("MINION", "WEAPON", "HERO")


class Printing(NamedTuple):
    id: str
    name: str
    dbf_id: int
    card_set: str
    collectible: bool
    type: int
    card_class: int
    cost: int
    attack: int
    health: int
    armor: int
    races: int
    keywords: int
    spell_damage: int
    overload: int
    copies: int  # that a deck may hold
    wording: str  # a digest of its text; empty if keywords say it all


class Catalogue(Mapping[str, Printing]):
    """Every card but the enchantments, by id."""

    def __init__(self, rows: list[list[Any]]) -> None:
        self._rows = rows
        self.ordinals = {row[0]: ordinal for ordinal, row in enumerate(rows)}

    def __getitem__(self, card_id: str) -> Printing:
        return Printing(*self._rows[self.ordinals[card_id]])

    def __iter__(self) -> Iterator[str]:
        return iter(self.ordinals)

    def __len__(self) -> int:
        return len(self._rows)

    @functools.cached_property
    def by_dbf_id(self) -> dict[int, str]:
        return {row[2]: row[0] for row in self._rows}


@functools.cache
def catalogue() -> Catalogue:
    sources = b"".join(Path(file).read_bytes() for file in (__file__, codes.__file__))
    packages = "-".join(metadata.version(name) for name in ("hearthstone-data", "hearthstone"))
    version = f"{packages}-{hashlib.blake2b(sources, digest_size=6).hexdigest()}"
    return Catalogue(json.loads(cached("cards", version, "Reading the card data", _derive)))


def _derive() -> bytes:
    from hearthstone import cardxml

    cards, _ = cardxml.load()
    kept = CardType.__members__.keys() - {"ENCHANTMENT"}
    rows = [_printing(card) for card in cards.values() if _name(card.type) in kept]
    return json.dumps(sorted(rows), separators=(",", ":")).encode()


def _name(code: object) -> str:
    """A value newer than the installed enums is a bare number."""
    return getattr(code, "name", "")


def _printing(card: Any) -> Printing:
    tags = {_name(tag): value for tag, value in card.tags.items()}
    return Printing(
        id=card.id,
        name=card.name,
        dbf_id=card.dbf_id,
        card_set=_name(card.card_set),
        collectible=bool(card.collectible),
        type=CardType[card.type.name],
        card_class=CardClass.__members__.get(_name(card.card_class), CardClass.NEUTRAL),
        cost=card.cost,
        attack=card.atk,
        health=card.health or card.durability,
        armor=card.armor,
        races=_races({_name(race) for race in card.races}),
        keywords=sum(k for k in Keyword if tags.get(k.name or "") and k != Keyword.DORMANT),
        spell_damage=_spell_damage(card) if tags.get("SPELLPOWER") else 0,
        overload=tags.get("OVERLOAD", 0),
        copies=1 if _name(card.rarity) == "LEGENDARY" else 2,
        wording=_wording(card),
    )


def _races(names: set[str]) -> int:
    return sum(race for race in Race if names & {race.name, "ALL"})


def _spell_damage(card: Any) -> int:
    """The tag is 1 whatever the amount, which only the text gives."""
    stated = re.search(r"spelldamage\+(\d+)", _bare_text(card))
    return int(stated[1]) if stated else 1


def _bare_text(card: Any) -> str:
    """Without markup, spacing or punctuation."""
    return re.sub(r"[^a-z0-9+/-]", "", _MARKUP.sub("", card.description or "").lower())


def _wording(card: Any) -> str:
    text = _bare_text(card)
    if card.type.name in _BODIES and not _KEYWORDS.sub("", text):
        return ""
    return hashlib.blake2b(text.removeprefix("heropower").encode(), digest_size=5).hexdigest()
