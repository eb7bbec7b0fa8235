"""A hero's band of the table: its secrets, weapon, portrait, powers, mana and deck."""

from collections.abc import Iterator

from playout.core.primitives import bits
from playout.core.svg import Element, label, shape, spot
from playout.games.hearthstone.drawing import pieces
from playout.games.hearthstone.drawing.cards import BACK, clickable
from playout.games.hearthstone.drawing.pieces import CHALK, DIM, at, box, gem, paragraph
from playout.games.hearthstone.gestures import entity_spot
from playout.games.hearthstone.notation import in_order
from playout.games.hearthstone.picture import hero_line, keywords_shown, seen_card
from playout.games.hearthstone.rules import stats
from playout.games.hearthstone.rules.codes import CardClass, Tally, Zone
from playout.games.hearthstone.rules.world import MAX_MANA, World

HEIGHT, PORTRAIT, GEAR, SECRET = 70, 124, 84, 136
CLASS_NAMES = {CardClass.DEMONHUNTER: "Demon Hunter", CardClass.DEATHKNIGHT: "Death Knight"}


def band(world: World, player: int, unseen: int) -> list[Element]:
    zones, left = world.sides[player].zones, (pieces.WIDTH - PORTRAIT) / 2
    secrets, powers = in_order(world, zones[Zone.SECRETS]), in_order(world, zones[Zone.POWER])
    step, height = min(24, HEIGHT / max(len(secrets), 1)), HEIGHT / max(len(powers), 1)
    return [
        *(at(6, step * i, _secret(world, s, unseen, step - 2)) for i, s in enumerate(secrets)),
        *(at(left - GEAR - 8, 0, _weapon(world, slot)) for slot in bits(zones[Zone.WEAPON])),
        at(left, 0, _portrait(world, player)),
        *(
            at(left + PORTRAIT + 8, height * i, _power(world, p, height))
            for i, p in enumerate(powers)
        ),
        at(left + PORTRAIT + GEAR + 20, 0, *_resources(world, player)),
    ]


def _portrait(world: World, player: int) -> Element:
    slot, card_class = stats.hero_of(world, player), CardClass(world.sides[player].card_class)
    hero, foot = world.entities[slot], HEIGHT - 14
    name = CLASS_NAMES.get(card_class, card_class.name.title())
    colour = pieces.WOUND if hero.damage else pieces.HEALTH
    parts = [
        box(PORTRAIT, HEIGHT, fill=pieces.CLASS_COLOURS[card_class], stroke=pieces.GOLD),
        label(name, PORTRAIT / 2, 18, 14, fill="white", font_weight="bold"),
        label(", ".join(keywords_shown(world, slot)), PORTRAIT / 2, 35, 10, fill=CHALK),
        gem(stats.health_of(hero), PORTRAIT - 16, foot, colour),
    ]
    parts += [gem(hero.armor, PORTRAIT - 43, foot, pieces.ARMOR)] if hero.armor else []
    if attack := stats.attack_of(world, slot):
        parts.append(gem(attack, 16, foot, pieces.ATTACK))
    return spot(entity_spot(slot), box(PORTRAIT, HEIGHT), *parts, tip=hero_line(world, player))


def _weapon(world: World, slot: int) -> Element:
    card, foot = seen_card(world, slot), HEIGHT - 13
    attack, durability = card.stats or (0, 0)
    return clickable(
        world,
        slot,
        GEAR,
        HEIGHT,
        box(GEAR, HEIGHT, fill="#4a4f57"),
        *paragraph(card.name, GEAR, 23, 11, 3, fill=CHALK, font_weight="bold"),
        gem(attack, 14, foot, pieces.ATTACK),
        gem(durability, GEAR - 14, foot, pieces.ARMOR),
    )


def _power(world: World, slot: int, height: float) -> Element:
    power = world.entities[slot]
    is_used, is_alone = power.attacks > 0 and power.owner == world.current, height == HEIGHT
    name = paragraph(
        seen_card(world, slot).name, GEAR, height / 2 + 10 * is_alone, 11, 2, fill=CHALK
    )
    cost = gem(stats.cost_of(power), GEAR / 2 if is_alone else GEAR, 16, pieces.MANA)
    face = shape("g", box(GEAR, height, fill=DIM), *name, cost, opacity=0.4 if is_used else None)
    return clickable(world, slot, GEAR, height, face)


def _secret(world: World, slot: int, unseen: int, height: float) -> Element:
    ground, size = box(SECRET, height, fill=BACK), min(12, height - 2)
    if unseen >> slot & 1:
        return shape("g", ground, label("Secret", SECRET / 2, height / 2, size, fill=CHALK))
    name = paragraph(str(seen_card(world, slot)), SECRET, height / 2, size, 1, fill=CHALK)
    return clickable(world, slot, SECRET, height, ground, *name)


def _resources(world: World, player: int) -> Iterator[Element]:
    side, is_mover = world.sides[player], player == world.current
    mana = side.mana if is_mover else side.crystals
    for index in range(min(max(mana, side.crystals), MAX_MANA)):
        fill = "#5aa2ff" if index < mana else DIM
        yield shape(
            "path", d=f"M{6 + 13 * index} 2l5.5 7l-5.5 7l-5.5-7z", fill=fill, stroke="#5aa2ff"
        )
    extras = [f"{side.overload} overload"] * bool(side.overload)
    if side.card_class == CardClass.DEATHKNIGHT:
        extras.append(f"{side.tallies[Tally.CORPSES]} corpses")
    lines = [f"{mana}/{side.crystals} mana", f"{side.deck.count} in deck", ", ".join(extras)]
    for index, (line, size) in enumerate(zip(lines, (14, 12, 11), strict=True)):
        yield label(line, 0, 29 + 17 * index, size, fill=CHALK, text_anchor="start")
