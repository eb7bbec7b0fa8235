"""A card in a hand, and a minion on the board."""

from playout.core.svg import Element, label, shape, spot
from playout.games.hearthstone.cards.data import descriptions
from playout.games.hearthstone.cards.library import library
from playout.games.hearthstone.drawing import pieces
from playout.games.hearthstone.drawing.pieces import CHALK, INK, PAPER, box, gem, paragraph
from playout.games.hearthstone.gestures import entity_spot
from playout.games.hearthstone.picture import EXHAUSTED, UNMODELLED, SeenCard, seen_card
from playout.games.hearthstone.rules import stats
from playout.games.hearthstone.rules.codes import Keyword
from playout.games.hearthstone.rules.world import World

WIDTH, HEIGHT = 96, 138
MINION_WIDTH, MINION_HEIGHT = 80, 92
STUB_WIDTH, STUB_HEIGHT = 56, 26
BACK, WARNING = "#584a7a", "#ff9f1c"
RIMS = {Keyword.TAUNT: "#aeb6bf", Keyword.DIVINE_SHIELD: "#ffe066"}
TINTS = {Keyword.FROZEN: "#c6e6fa", Keyword.STEALTH: "#c9c4bd", Keyword.DORMANT: "#a9b0aa"}


def text_of(world: World, slot: int) -> str:
    return descriptions().get(library().printings[world.entities[slot].card].id, "")


def clickable(world: World, slot: int, width: float, height: float, *parts: Element) -> Element:
    """With all that is known of it as its tip, and a mark if its text is not modelled."""
    card = seen_card(world, slot)
    tip = ". ".join(filter(None, [str(card), text_of(world, slot)]))
    marks = _warning(width) if UNMODELLED in card.notes else []
    return spot(entity_spot(slot), box(width, height), *parts, *marks, tip=tip)


def face(world: World, slot: int) -> Element:
    card, colour = seen_card(world, slot), _colour(world, slot)
    notes = [note.capitalize() + "." for note in card.notes if note != UNMODELLED]
    return clickable(
        world,
        slot,
        WIDTH,
        HEIGHT,
        box(WIDTH, HEIGHT, fill=colour),
        box(WIDTH - 6, 82, x=3, y=53, rx=6, fill=PAPER),
        *paragraph(card.name, WIDTH, 38, 12, 2, fill="white", font_weight="bold"),
        *paragraph(" ".join([text_of(world, slot), *notes]), WIDTH, 85, 10.5, 5, fill=INK),
        gem(card.cost or 0, 13, 13, pieces.MANA),
        *_stats(card, WIDTH, HEIGHT, is_hurt=False),
    )


def minion(world: World, slot: int) -> Element:
    card, entity = seen_card(world, slot), world.entities[slot]
    keywords, colour = stats.keywords_of(entity), _colour(world, slot)
    paper = next((tint for keyword, tint in TINTS.items() if keywords & keyword), PAPER)
    notes = [note for note in card.notes if note not in (EXHAUSTED, UNMODELLED)]
    rims = [rim for keyword, rim in RIMS.items() if keywords & keyword]
    size = MINION_WIDTH, MINION_HEIGHT
    return clickable(
        world,
        slot,
        *size,
        box(*size, fill=paper, stroke=colour, stroke_width=2),
        *(
            box(*size, fill="none", stroke=rim, stroke_width=5 - 3 * i)
            for i, rim in enumerate(rims)
        ),
        *paragraph(card.name, MINION_WIDTH, 25, 12, 3, fill=INK, font_weight="bold"),
        *paragraph(", ".join(notes), MINION_WIDTH, 56, 10, 2, fill="#5b4a36"),
        *[label("z z", 40, 79, 11, fill="#75664f", font_style="italic")]
        * (EXHAUSTED in card.notes),
        *_stats(card, *size, is_hurt=entity.damage > 0),
    )


def stub(world: World, slot: int, is_known: bool) -> Element:
    """Of a card in the enemy's hand."""
    size = STUB_WIDTH, STUB_HEIGHT
    if not is_known:
        star = shape("path", d="M28 6l7 7l-7 7l-7-7z", fill="#7d6daa")
        return spot(entity_spot(slot), box(*size), box(*size, rx=5, fill=BACK), star)
    name = paragraph(seen_card(world, slot).name, STUB_WIDTH, 13, 10, 2, fill=CHALK)
    return clickable(world, slot, *size, box(*size, rx=5, fill=_colour(world, slot)), *name)


def _colour(world: World, slot: int) -> str:
    return pieces.CLASS_COLOURS[library().cards[world.entities[slot].card].card_class]


def _stats(card: SeenCard, width: float, height: float, is_hurt: bool) -> list[Element]:
    if not card.stats:
        return []
    (attack, health), foot = card.stats, height - 12
    life = gem(health, width - 13, foot, pieces.WOUND if is_hurt else pieces.HEALTH)
    return [gem(attack, 13, foot, pieces.ATTACK), life]


def _warning(width: float) -> list[Element]:
    sign = shape("path", d=f"M{width - 10} -2l11 19h-22z", fill=WARNING, stroke=INK)
    return [sign, label("!", width - 10, 10.5, 12, fill=INK, font_weight="bold")]
