"""What the player to move may pick at each stage of a move, as a mask.

Every choice leads on to at least one whole legal move, so nothing is ever tried and taken back.
"""

from playout.core.kernel import inlined, kernel
from playout.core.primitives import bits, members
from playout.games.hearthstone.rules import stats
from playout.games.hearthstone.rules.codes import CardType, Keyword, Kind, Mark, Stage, Zone
from playout.games.hearthstone.rules.events import prepare
from playout.games.hearthstone.rules.expressions import select, value
from playout.games.hearthstone.rules.tables import UNKNOWN_CARD, Card
from playout.games.hearthstone.rules.world import MAX_SECRETS, NOBODY, Frame, World

TURN_KINDS = 1 << Kind.END_TURN | 1 << Kind.PLAY | 1 << Kind.ATTACK | 1 << Kind.HERO_POWER
_HIDING = Keyword.STEALTH | Keyword.IMMUNE


@kernel
def choices(world: World) -> int:
    """Kinds, slots, options or places, by the stage. In a mulligan, NOBODY means no more."""
    move = world.move
    match world.stage:
        case Stage.KIND:
            kinds = 0
            for kind in bits(TURN_KINDS):
                kinds |= int(sources(world, kind) != 0) << kind
            return kinds
        case Stage.CARD | Stage.ATTACKER:
            return sources(world, move.kind)
        case Stage.OPTION:
            return options(world, move.source)
        case Stage.TARGET:
            return targets(world)
        case Stage.POSITION:
            return (2 << stats.count_in(world, world.current, Zone.BOARD)) - 1
        case Stage.OFFER:
            return world.offered
    return replaceable(world) | 1 << NOBODY


@inlined
def sources(world: World, kind: int) -> int:
    """The entities that can make a kind of move. NOBODY ends the turn."""
    match kind:
        case Kind.PLAY:
            return playable(world, world.sides[world.current].zones[Zone.HAND])
        case Kind.HERO_POWER:
            power = stats.power_of(world, world.current)
            return 0 if world.entities[power].attacks else playable(world, 1 << power)
        case Kind.ATTACK:
            return attackers(world)
    return 1 << NOBODY


@kernel
def playable(world: World, slots: int) -> int:
    mana, found = world.sides[world.current].mana, 0
    for slot in bits(slots):
        found |= int(stats.cost_of(world.entities[slot]) <= mana) << slot
    for slot in bits(found):
        if not can_play(world, slot):
            found ^= 1 << slot
    return found


@inlined
def can_play(world: World, slot: int) -> bool:
    """Apart from its cost. A battlecry that has no target is skipped; a spell must have one."""
    card = stats.card_of(world, slot)
    match card.type:
        case CardType.MINION | CardType.LOCATION:
            return stats.has_room(world, world.current)
        case CardType.WEAPON | CardType.HERO:
            return True
        case CardType.UNKNOWN:
            return False
    if card.keywords & Keyword.SECRET:
        return is_new_secret(world, world.entities[slot].card)
    return options(world, slot) != 0 if card.option_count else can_resolve(world, slot, card)


@kernel
def is_new_secret(world: World, card: int) -> bool:
    """Printings of one secret are the same secret."""
    secret = world.cards[card].secret
    for other in members(world.entities, world.sides[world.current].zones[Zone.SECRETS]):
        if other.card == card or (secret >= 0 and world.cards[other.card].secret == secret):
            return False
    return stats.count_in(world, world.current, Zone.SECRETS) < MAX_SECRETS


@kernel
def can_resolve(world: World, slot: int, text: Card) -> bool:
    if text.needs:
        frame = Frame()
        prepare(frame, world.current, slot, NOBODY)
        if not value(world, frame, text.needs):
            return False
    return not text.targets or text_targets(world, slot, text) != 0


@kernel
def options(world: World, slot: int) -> int:
    card, found = stats.card_of(world, slot), 0
    for option in range(card.option_count):
        found |= int(can_resolve(world, slot, world.cards[card.first_option + option])) << option
    return found


@kernel
def chosen_text(world: World) -> Card:
    """The card being played, or its chosen option."""
    card = stats.card_of(world, world.move.source)
    return world.cards[card.first_option + world.move.option] if card.option_count else card


@kernel
def targets(world: World) -> int:
    if world.move.kind == Kind.ATTACK:
        return defenders(world, world.move.source)
    text = chosen_text(world)
    return text_targets(world, world.move.source, text) if text.targets else 0


@kernel
def text_targets(world: World, slot: int, text: Card) -> int:
    frame = Frame()
    prepare(frame, world.current, slot, NOBODY)
    found = select(world, frame, text.targets, stats.characters(world))
    source = stats.card_of(world, slot).type
    is_magic = source == CardType.SPELL or source == CardType.HERO_POWER
    elusive = Keyword.ELUSIVE if is_magic else 0
    for target in bits(found):
        entity = world.entities[target]
        shields = elusive if entity.owner == world.current else elusive | _HIDING
        found ^= int(stats.has(entity, shields)) << target
    return found


@kernel
def attackers(world: World) -> int:
    found = 0
    for slot in bits(stats.characters_of(world, world.current)):
        stopped = stats.has(world.entities[slot], Keyword.FROZEN | Keyword.CANT_ATTACK)
        able = (stats.attack_of(world, slot) != 0) & stats.has_attack_left(world, slot)
        found |= int(able & (not stopped)) << slot
    if found:
        enemies = open_to_attack(world)
        if not enemies & stats.minions(world):
            for slot in bits(found):
                if not enemies or is_rushing(world, slot):
                    found ^= 1 << slot
    return found


@kernel
def defenders(world: World, attacker: int) -> int:
    enemies = open_to_attack(world)
    return enemies & stats.minions(world) if is_rushing(world, attacker) else enemies


@kernel
def open_to_attack(world: World) -> int:
    """Stealth and Immune suspend Taunt."""
    exposed = taunts = 0
    for slot in bits(stats.characters_of(world, 1 - world.current)):
        keywords = stats.keywords_of(world.entities[slot])
        exposed |= int(keywords & _HIDING == 0) << slot
        taunts |= int(keywords & (_HIDING | Keyword.TAUNT) == Keyword.TAUNT) << slot
    return taunts or exposed


@kernel
def is_rushing(world: World, slot: int) -> bool:
    """Of a character that can attack: only thanks to Rush, so not at a hero."""
    entity = world.entities[slot]
    return entity.marks & Mark.ASLEEP != 0 and not stats.has(entity, Keyword.CHARGE)


@kernel
def replaceable(world: World) -> int:
    """Cards are picked in the order of the card table, so there is one way to pick each set."""
    least, found = UNKNOWN_CARD + 1, 0
    for entity in members(world.entities, world.replaced):
        least = max(least, entity.card)
    for slot in bits(world.sides[world.current].zones[Zone.HAND] & ~world.replaced):
        found |= int(world.entities[slot].card >= least) << slot
    return found
