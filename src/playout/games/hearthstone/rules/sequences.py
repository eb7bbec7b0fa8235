"""The course of playing a card, of an attack and of a change of turn, as code for the interpreter.

Each is a list of steps. The triggers that a step queues run before the next step, and a step that
begins a phase waits until the dead are gone.
"""

from itertools import accumulate

from playout.core.kernel import kernel
from playout.core.primitives import bits, members
from playout.games.hearthstone.rules import actions, auras, enchantments, stats
from playout.games.hearthstone.rules.codes import CardType, Event, Keyword, Mark, Until, Zone
from playout.games.hearthstone.rules.entities import (
    move_to,
    put_on_board,
    reveal,
    set_aside,
    update_health,
)
from playout.games.hearthstone.rules.events import announce, push
from playout.games.hearthstone.rules.interpreter import perform
from playout.games.hearthstone.rules.tables import REBIRTH, REBIRTH_CODE, Card, Node, Op
from playout.games.hearthstone.rules.world import (
    LAST_TURN,
    MAX_MANA,
    MAX_SECRETS,
    NOBODY,
    Frame,
    World,
)

SEQUENCES = (
    (Op.BEGIN_PLAY, Op.AIM, Op.RESOLVE_TEXT, Op.END_PLAY, Op.FINISH),
    (Op.USE_POWER, Op.FINISH),
    (Op.PROPOSE_ATTACK, Op.DECLARE_ATTACK, Op.STRIKE, Op.END_ATTACK, Op.FINISH),
    (Op.END_TURN, Op.PASS_TURN),
    (Op.START_TURN, Op.DRAW_FOR_TURN, Op.FINISH),  # the one before runs on into this
)
_STARTS = accumulate(map(len, SEQUENCES), initial=REBIRTH + len(REBIRTH_CODE))
PLAY, USE_POWER, ATTACK, END_TURN, START_TURN, _ = _STARTS

BOTH_PLAYERS = 0b11


@perform.case(Op.BEGIN_PLAY)
def begin_play(world: World, frame: Frame, step: Node) -> None:
    slot, entity = frame.source, world.entities[frame.source]
    world.sides[frame.owner].mana -= stats.cost_of(entity)
    world.countered = False
    if not entity.keywords & Keyword.SECRET:
        reveal(world, slot)
    match stats.card_of(world, slot).type:
        case CardType.MINION | CardType.LOCATION:
            put_on_board(world, slot, frame.owner, world.move.position)
            auras.refresh(world)
        case CardType.WEAPON:
            actions.equip(world, slot)
        case _:
            set_aside(world, slot)
    announce(world, Event.PLAY, slot, frame.target, 0)
    if entity.zone == Zone.BOARD:
        announce(world, Event.SUMMON, slot, NOBODY, 0)


@perform.case(Op.AIM)
def aim(world: World, frame: Frame, step: Node) -> None:
    if world.countered:
        reveal(world, frame.source)
    elif frame.target != NOBODY:
        announce(world, Event.TARGETING, frame.source, frame.target, 0)


@perform.case(Op.RESOLVE_TEXT)
def resolve_text(world: World, frame: Frame, step: Node) -> None:
    if world.countered:
        return
    slot, entity, card = frame.source, world.entities[frame.source], frame_card(world, frame)
    side = world.sides[frame.owner]
    side.overload = min(side.overload + card.overload, MAX_MANA)
    if card.keywords & Keyword.SECRET:
        set_secret(world, slot)
    elif card.type == CardType.HERO:
        world.entities[stats.hero_of(world, frame.owner)].armor += entity.armor
    text = world.cards[card.first_option + world.move.option] if card.option_count else card
    if text.text and (world.move.target != NOBODY or not text.targets):
        push(world, text.text, frame.owner, slot, world.move.target)


@kernel
def frame_card(world: World, frame: Frame) -> Card:
    """The card as it was played, whatever has become of it since."""
    return world.cards[frame.amount]


@kernel
def set_secret(world: World, slot: int) -> None:
    """Its class shows, and it is none of the secrets that are already known to be there."""
    entity, tables = world.entities[slot], world.tables[0]
    secrets = world.sides[entity.owner].zones[Zone.SECRETS]
    if stats.count_in(world, entity.owner, Zone.SECRETS) == MAX_SECRETS:
        return
    order = entity.order
    move_to(world, slot, entity.owner, Zone.SECRETS)
    entity.order = order
    for index in range(tables.secret_count if world.tracking else 0):
        card = tables.secrets[index]
        possible = world.cards[card].card_class == stats.card_of(world, slot).card_class
        for other in members(world.entities, secrets):
            possible &= other.card != card or not other.marks & Mark.REVEALED
        entity.ruled_out |= int(not possible) << index


@perform.case(Op.END_PLAY)
def end_play(world: World, frame: Frame, step: Node) -> None:
    side, is_minion = world.sides[frame.owner], frame_card(world, frame).type == CardType.MINION
    side.cards_played += 1
    side.minions_played += is_minion
    world.stale = True
    if is_minion and world.entities[frame.source].zone == Zone.BOARD:
        announce(world, Event.AFTER_SUMMON, frame.source, NOBODY, 0)
    if not world.countered:
        announce(world, Event.AFTER_PLAY, frame.source, world.move.target, 0)


@perform.case(Op.USE_POWER)
def use_power(world: World, frame: Frame, step: Node) -> None:
    power = world.entities[frame.source]
    world.sides[frame.owner].mana -= stats.cost_of(power)
    power.attacks += 1
    text = frame_card(world, frame).text
    if text:
        push(world, text, frame.owner, frame.source, frame.target)


@perform.case(Op.PROPOSE_ATTACK)
def propose_attack(world: World, frame: Frame, step: Node) -> None:
    frame.target = world.move.target
    world.attacker, world.defender = frame.source, frame.target
    auras.refresh(world)
    announce(world, Event.BEFORE_ATTACK, frame.source, frame.target, 0)


@perform.case(Op.DECLARE_ATTACK)
def declare_attack(world: World, frame: Frame, step: Node) -> None:
    """An attack that was redirected is proposed anew."""
    attacker = world.entities[frame.source]
    if attacker.zone > Zone.BOARD:
        return
    if world.defender != frame.target:
        frame.next = ATTACK
        return
    attacker.attacks += 1
    if attacker.keywords & Keyword.STEALTH:
        enchantments.remove(world, frame.source, Keyword.STEALTH)
    announce(world, Event.ATTACK, frame.source, frame.target, 0)


@perform.case(Op.STRIKE)
def strike(world: World, frame: Frame, step: Node) -> None:
    attacker, defender = frame.source, frame.target
    fighters = 1 << attacker | 1 << defender
    if world.fallen or stats.characters(world) & fighters != fighters:
        world.attacker = NOBODY
        return
    blow, answer = stats.attack_of(world, attacker), stats.attack_of(world, defender)
    actions.deal_damage(world, attacker, defender, blow)
    if world.entities[defender].zone == Zone.BOARD:
        actions.deal_damage(world, defender, attacker, answer)
    weapon = stats.wielded_by(world, attacker)
    if weapon != NOBODY and not stats.has(world.entities[weapon], Keyword.IMMUNE):
        world.entities[weapon].damage += 1
        update_health(world, weapon)


@perform.case(Op.END_ATTACK)
def end_attack(world: World, frame: Frame, step: Node) -> None:
    if world.attacker != NOBODY:
        announce(world, Event.AFTER_ATTACK, frame.source, frame.target, 0)
    world.attacker = world.defender = NOBODY
    world.stale = True


@perform.case(Op.END_TURN)
def end_turn(world: World, frame: Frame, step: Node) -> None:
    announce(world, Event.TURN_END, stats.hero_of(world, world.current), NOBODY, 0)


@perform.case(Op.PASS_TURN)
def pass_turn(world: World, frame: Frame, step: Node) -> None:
    """A frozen character thaws if it could otherwise still have attacked."""
    player = world.current
    for slot in bits(stats.having(world, stats.characters_of(world, player), Keyword.FROZEN)):
        if stats.has_attack_left(world, slot):
            enchantments.remove(world, slot, Keyword.FROZEN)
    if world.attached:
        enchantments.expire(world, Until.TURN_ENDS, BOTH_PLAYERS)
        enchantments.expire(world, Until.ENEMY_TURN_ENDS, 1 << 1 - player)
    if world.turn == LAST_TURN and not world.fallen:
        world.fallen = BOTH_PLAYERS


@perform.case(Op.START_TURN)
def start_turn(world: World, frame: Frame, step: Node) -> None:
    if world.fallen:
        world.depth -= 1
        return
    world.turn += 1
    world.current = 1 - world.current
    world.stale = True
    for player in range(2):
        world.sides[player].cards_played = world.sides[player].minions_played = 0
    side = world.sides[world.current]
    side.crystals = min(side.crystals + 1, MAX_MANA)
    side.locked, side.overload = side.overload, 0
    side.mana = max(side.crystals - side.locked, 0)
    zones = side.zones
    for entity in members(world.entities, zones[Zone.HERO] | zones[Zone.POWER] | zones[Zone.BOARD]):
        entity.attacks = 0
        entity.marks &= ~Mark.ASLEEP
    enchantments.expire(world, Until.NEXT_TURN_STARTS, 1 << world.current)
    announce(world, Event.TURN_START, stats.hero_of(world, world.current), NOBODY, 0)


@perform.case(Op.DRAW_FOR_TURN)
def draw_for_turn(world: World, frame: Frame, step: Node) -> None:
    if not world.fallen:
        actions.draw(world, world.current)
