"""The table as SVG, as one player sees it: each side's hand, `heroes` and `cards`."""

from playout.core.svg import Element, canvas, label, spot
from playout.games.hearthstone.drawing import cards, heroes
from playout.games.hearthstone.drawing.pieces import CHALK, GOLD, INK, WIDTH, at, box
from playout.games.hearthstone.gestures import END_TURN, place_spot
from playout.games.hearthstone.notation import in_order
from playout.games.hearthstone.picture import turn_name
from playout.games.hearthstone.rules.codes import Stage, Zone
from playout.games.hearthstone.rules.hidden import unseen_by
from playout.games.hearthstone.rules.legality import ENEMY_SIDE
from playout.games.hearthstone.rules.world import MAX_BOARD, World

TABLE, FIELD = "#2b3a35", "#3c5148"
GAP, CARDS_A_ROW = 6, 6

Row = tuple[list[Element], float]  # with its height


def drawing(world: World, viewer: int) -> Element:
    unseen, enemy = unseen_by(world, viewer), 1 - viewer
    on_offer = world.offered & world.sides[viewer].zones[Zone.ASIDE] & ~unseen
    rows = [
        _enemy_hand(world, enemy, unseen),
        (heroes.band(world, enemy, unseen), heroes.HEIGHT),
        _board(world, enemy),
        _middle(world, viewer),
        *_held(world, on_offer),
        _board(world, viewer),
        (heroes.band(world, viewer, unseen), heroes.HEIGHT),
        *(_held(world, world.sides[viewer].zones[Zone.HAND]) or [([], cards.HEIGHT)]),
    ]
    placed, top = [], float(GAP)
    for parts, height in rows:
        placed.append(at(0, top, *parts))
        top += height + GAP
    return canvas(WIDTH, top, TABLE, *placed)


def _centred(parts: list[Element], width: float, gap: float) -> list[Element]:
    left = (WIDTH - (width + gap) * len(parts) + gap) / 2
    return [at(left + (width + gap) * index, 0, part) for index, part in enumerate(parts)]


def _enemy_hand(world: World, player: int, unseen: int) -> Row:
    hand = in_order(world, world.sides[player].zones[Zone.HAND])
    stubs = [cards.stub(world, slot, not unseen >> slot & 1) for slot in hand]
    return _centred(stubs, cards.STUB_WIDTH, 3), cards.STUB_HEIGHT


def _held(world: World, slots: int) -> list[Row]:
    faces = [cards.face(world, slot) for slot in in_order(world, slots)]
    count = -(-len(faces) // -(-len(faces) // CARDS_A_ROW)) if faces else 1
    rows = (faces[first : first + count] for first in range(0, len(faces), count))
    return [(_centred(row, cards.WIDTH, 3), cards.HEIGHT) for row in rows]


def _board(world: World, player: int) -> Row:
    board, step = world.sides[player].zones[Zone.BOARD], cards.MINION_WIDTH + 4
    minions = [cards.minion(world, slot) for slot in in_order(world, board)]
    first, left = ENEMY_SIDE * (player != world.current), (WIDTH - step * len(minions)) / 2
    places = [
        spot(place_spot(first + index), box(26, cards.MINION_HEIGHT, x=left + step * index - 13))
        for index in range(len(minions) + 1 if len(minions) < MAX_BOARD else 0)
    ]
    field = box(WIDTH - 8, cards.MINION_HEIGHT + 6, x=4, y=-3, fill=FIELD)
    return [field, *_centred(minions, cards.MINION_WIDTH, 4), *places], cards.MINION_HEIGHT


def _middle(world: World, viewer: int) -> Row:
    is_mine = world.current == viewer and not world.fallen
    tasks = {Stage.MULLIGAN: "pick the cards to replace", Stage.OFFER: "choose one"}
    task = tasks.get(Stage(world.stage), "yours") if is_mine else "the enemy's"
    caption = turn_name(world) + ("" if world.fallen else f": {task}")
    parts = [label(caption, 12, 14, 14, fill=CHALK, text_anchor="start")]
    if is_mine and world.stage == Stage.KIND:
        words = label(END_TURN, 48, 13, 14, fill=INK, font_weight="bold")
        parts.append(at(WIDTH - 104, 1, spot(END_TURN, box(96, 26), box(96, 26, fill=GOLD), words)))
    return parts, 28
