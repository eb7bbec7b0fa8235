"""What is printed on every card, derived once from the `hearthstone-data` package and cached."""

import functools
import hashlib
import json
import re
from collections.abc import Iterator, Mapping
from importlib import metadata
from pathlib import Path
from typing import Any, NamedTuple

from playout.core.cache import cached
from playout.games.hearthstone.rules import codes
from playout.games.hearthstone.rules.codes import CardClass, CardType, Keyword, Race, School, Tag

_MARKUP = re.compile(r"<[^>]*>|\$[ad]|\[x\]|~.*", re.DOTALL)
_FILLED_IN = re.compile(r"@|\{\d\}")  # by numbers that are among the tags
_KEYWORDS = re.compile(
    r"taunt|charge|rush|windfury|divineshield|stealth|elusive|poisonous|lifesteal|reborn"
    r"|cantattack|tradeable|prepare|spelldamage\+\d+|overload\d+"
)
_NUMBERS = (*(f"TAG_SCRIPT_DATA_NUM_{number}" for number in range(1, 4)), "QUEST_PROGRESS_TOTAL")
_TAG_NAMES = {
    **{tag: tag.name for tag in Tag if tag <= Tag.CASTS_WHEN_DRAWN},
    **{rune: f"COST_{rune.name}" for rune in (Tag.BLOOD, Tag.FROST, Tag.UNHOLY)},
    Tag.NOT_GENERATED: "DONT_PICK_FROM_SUBSETS",
    Tag.COLLECTIBLE: "COLLECTIBLE",
    Tag.COIN: "COIN_CARD",
    Tag.ASSEMBLES: "CRAFTABLE_OUTPUT_POWER",
}
_TAG_NUMBERS = {  # which have no names; their meanings are read off the cards that have them
    Tag.ONLY_A_PART: 4546,
    Tag.ONLY_A_BASE: 4547,
    Tag.ACTS_ON_ITSELF: 4548,
    Tag.NEEDS_A_TURN: 4578,
}
_RUNES = ("COST_BLOOD", "COST_FROST", "COST_UNHOLY")
_KEYWORD_NAMES = {keyword: keyword.name for keyword in Keyword(Keyword.FREEZES - 1)} | {
    Keyword.TRADEABLE: "TRADEABLE",
    Keyword.MEGA_WINDFURY: "MEGA_WINDFURY",
    Keyword.EITHER_SIDE: "DISGUISED",
}
del _KEYWORD_NAMES[Keyword.DORMANT]
_OTHER_COSTS = {1: Keyword.COSTS_HEALTH, 2: Keyword.COSTS_ARMOR, 3: Keyword.COSTS_CORPSES}
_LEGENDARY = 5  # as a rarity, which the data leaves off tokens
_MOST_RUNES = 2  # of a card that can be generated
EXPANSIONS = (  # of Standard, from the oldest
    *("EMERALD_DREAM", "THE_LOST_CITY", "TIME_TRAVEL", "CATACLYSM", "ESCAPEFROM_VIOLET_HOLD", "BE"),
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
    classes: int = 0
    school: int = 0
    tags: int = 0
    rarity: int = 0
    hero_power: int = 0  # the `dbf_id` of the one that a hero brings
    runes: int = 0  # two bits for the number of each kind
    deck_size: int = 0  # if a deck that holds it has another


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

    @functools.cached_property
    def collectibles(self) -> list[Printing]:
        return [Printing(*row) for row in self._rows if row[4]]

    @functools.cached_property
    def _by_name(self) -> dict[str, list[int]]:
        found: dict[str, list[int]] = {}
        for ordinal, row in enumerate(self._rows):
            found.setdefault(folded(row[1]), []).append(ordinal)
        return found

    def named(self, name: str) -> list[Printing]:
        return [Printing(*self._rows[ordinal]) for ordinal in self._by_name.get(folded(name), ())]


def folded(name: str) -> str:
    return " ".join(name.casefold().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").split())


@functools.cache
def data_version() -> str:
    """Of the packages, and of how they are read."""
    sources = b"".join(Path(file).read_bytes() for file in (__file__, codes.__file__))
    packages = "-".join(metadata.version(name) for name in ("hearthstone-data", "hearthstone"))
    return f"{packages}-{hashlib.blake2b(sources, digest_size=6).hexdigest()}"


@functools.cache
def catalogue() -> Catalogue:
    return Catalogue(_derived(0))


@functools.cache
def descriptions() -> dict[str, str]:
    """Each card's text, in plain words, by its id."""
    return dict(_derived(1))


def _derived(line: int) -> Any:
    lines = cached("cards", data_version(), "Reading the card data", _derive).split(b"\n")
    return json.loads(lines[line])


def _derive() -> bytes:
    from hearthstone import cardxml

    cards, _ = cardxml.load()
    kept = CardType.__members__.keys() - {"ENCHANTMENT"}
    cards = [card for card in cards.values() if _name(card.type) in kept]
    texts = {card.id: _description(card) for card in cards if card.description}
    parts = sorted(map(_printing, cards)), texts
    return "\n".join(json.dumps(part, separators=(",", ":")) for part in parts).encode()


def _description(card: Any) -> str:
    """An `@` is the first of the card's numbers, or else begins a text for another situation."""
    tags = {_name(tag): value for tag, value in card.tags.items()}
    numbers = [str(tags.get(name, "X")) for name in _NUMBERS]
    text = re.sub(r"(?<=[ +(/$#_])@|@(?=/)", numbers[0], card.description).partition("@")[0]
    text = re.sub(r"\{(\d)\}", lambda found: numbers[min(int(found[1]), 3)], text)
    text = re.sub(r"\|4\([^,)]*,\s*([^)]*)\)", r"\1", _MARKUP.sub("", text))
    return " ".join(re.sub(r"[$#]", "", text).replace("_", " ").split())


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
        keywords=_keywords(card, tags),
        spell_damage=_spell_damage(card) if tags.get("SPELLPOWER") else 0,
        overload=tags.get("OVERLOAD") or _stated_overload(card),
        copies=1 if _name(card.rarity) == "LEGENDARY" else 2,
        wording=_wording(card, tags),
        classes=sum({1 << CardClass.__members__.get(_name(c), 0) for c in card.classes}),
        school=School.__members__.get(_name(card.spell_school), 0),
        tags=_tags(card, tags),
        rarity=_LEGENDARY if tags.get("ELITE") else int(card.rarity),
        hero_power=tags.get("HERO_POWER", 0),
        runes=sum(min(tags.get(rune, 0), 3) << 2 * place for place, rune in enumerate(_RUNES)),
        deck_size=tags.get("DECK_RULE_MOD_DECK_SIZE", 0),
    )


def _keywords(card: Any, tags: Mapping[str, int]) -> int:
    found: int = sum(keyword for keyword, name in _KEYWORD_NAMES.items() if tags.get(name or ""))
    if tags.get("DECK_ACTION_COST") and _bare_text(card).startswith("prepare"):
        found |= Keyword.PREPARE
    return found | _OTHER_COSTS.get(tags.get("CARD_ALTERNATE_COST", 0), 0)


def _tags(card: Any, tags: Mapping[str, int]) -> int:
    found: int = sum(tag for tag, name in _TAG_NAMES.items() if tags.get(name or ""))
    found |= sum(tag for tag, number in _TAG_NUMBERS.items() if card.tags.get(number))
    found |= 0 if _wording(card, tags) else Tag.PLAIN
    runes = sum(tags.get(rune, 0) for rune in _RUNES)
    if runes > _MOST_RUNES or card.type.name == "HERO":
        found |= Tag.NOT_GENERATED
    found |= Tag.IN_PACKS if _name(card.card_set) in EXPANSIONS else 0
    return found | (Tag.NEWEST if _name(card.card_set) == EXPANSIONS[-1] else 0)


def _races(names: set[str]) -> int:
    return sum(race for race in Race if names & {race.name, "ALL"})


def _spell_damage(card: Any) -> int:
    """The tag is 1 whatever the amount, which only the text gives."""
    stated = re.search(r"spelldamage\+(\d+)", _bare_text(card))
    return int(stated[1]) if stated else 1


def _stated_overload(card: Any) -> int:
    """For a card whose text ends in one, but which lacks the tag."""
    stated = re.search(r"Overload:(?:</b>)? \((\d)\)\.?$", card.description or "")
    return int(stated[1]) if stated else 0


def _bare_text(card: Any) -> str:
    """Without markup, spacing or punctuation."""
    return re.sub(r"[^a-z0-9+/-]", "", _MARKUP.sub("", card.description or "").lower())


def _wording(card: Any, tags: Mapping[str, int]) -> str:
    text = _bare_text(card)
    if card.type.name in _BODIES and not _KEYWORDS.sub("", text):
        return ""
    if _FILLED_IN.search(card.description or ""):
        text += "".join(f" {tags[name]}" for name in _NUMBERS if name in tags)
    return hashlib.blake2b(text.removeprefix("heropower").encode(), digest_size=5).hexdigest()
