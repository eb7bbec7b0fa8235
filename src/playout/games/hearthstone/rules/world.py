"""The state of a game.

Heroes, powers, weapons, minions, secrets and cards in hand are entities in numbered slots, and a
set of entities is a bit mask of slots. Cards in a deck are not entities, and have no order.
"""

from playout.core.random import Rng
from playout.core.record import Array, Record, Span, i8, i16, i32, i64, sized, u16
from playout.games.hearthstone.rules.codes import Event, Zone
from playout.games.hearthstone.rules.tables import MAX_DECK, Card, Node, Tables

NOBODY = 0  # a slot that stays empty
SLOTS = 63  # so that a mask is never negative
ALL_SLOTS = (1 << SLOTS) - 2
MAX_BOARD, MAX_HAND, MAX_SECRETS, MAX_MANA = 7, 10, 5, 10
MAX_STAT = 100_000_000
MAX_FRAMES = 256
MAX_ROLLS = 16  # of loaded dice, in one move
LAST_TURN = 89


class Entity(Record):
    """Its own stats include its buffs and enchantments. What auras add is kept apart."""

    card: u16
    maker: u16  # the card that put it in a hand unseen, if any
    owner: i8
    zone: i8
    place: i8  # on the board, from the left; a dead minion keeps it for its deathrattle
    attacks: i8  # made this turn; uses, for a hero power
    marks: i8
    spell_damage: i8
    cost: i16
    aura_cost: i16
    order: i32  # of play
    attack: i32
    health: i32  # at most; durability, for a weapon
    damage: i32
    armor: i32
    keywords: i32
    aura_attack: i32
    aura_health: i32
    aura_keywords: i32
    events: i32  # that it or its enchantments hear
    ruled_out: i64  # of a hidden secret: the secrets that the opponent knows it is not


class Enchantment(Record):
    """A buff that will end, or that has hooks. Other buffs simply change their host's stats."""

    card: u16
    host: i8  # one on a player is on the hero
    owner: i8  # who cast it
    order: i32
    attack: i32  # what to take back when it ends
    health: i32
    keywords: i32


class Cards(Record):
    count: i16
    cards: Array[u16] = sized(MAX_DECK)


class Side(Record):
    zones: Array[i64] = sized(len(Zone))
    card_class: i8
    mana: i8  # left to spend
    crystals: i8
    locked: i8  # by last turn's Overload
    overload: i8  # owed next turn
    fatigue: i16  # the last damage from an empty deck
    cards_played: i16  # this turn, not counting one that is still resolving
    minions_played: i16
    deck: Cards
    listed: Cards  # the deck that it started with, if the opponent knows
    seen: Cards  # those of its starting cards that have been revealed


class Move(Record):
    """The move being picked, or resolved."""

    kind: i8
    source: i8
    option: i8
    target: i8
    position: i8


class Frame(Record):
    """A piece of code in progress, and what its words refer to."""

    next: i32
    order: i32  # of the entity or enchantment whose trigger this is
    amount: i32  # of the event; in one of the game's own sequences, the card as it was played
    rounds: i16  # still to repeat
    owner: i8
    source: i8  # SELF
    target: i8
    subject: i8  # IT
    made: i8  # THAT
    enchantment: i8  # whose trigger this is, or -1
    guess: i8  # the secret whose condition is tried only to rule it out, or -1
    picked: i8  # cards that it has picked from a deck, so as not to pick them twice


class Dice(Record):
    """Lets an exact search go through every way that chance can fall."""

    loaded: i8  # the kinds of luck that follow `faces`, and not the generator
    rolled: i8  # more than MAX_ROLLS if there were too many
    faces: Array[i8] = sized(MAX_ROLLS)  # what each roll is to give
    sides: Array[i8] = sized(MAX_ROLLS)  # how many results it turned out to have


class World(Record):
    # Set by `bind` on entering the engine, to spare every kernel two arguments. Not state.
    tables: Span[Tables]
    cards: Span[Card]
    code: Span[Node]
    rng: Rng
    dice: Dice

    turn: i16  # counts both players' turns from 1; 0 during the mulligan
    current: i8
    stage: i8
    move: Move
    fallen: i8  # a bit for each player who has lost
    stale: bool  # auras must be worked out again
    tracking: bool  # of what the players learn; a search has no use for it
    countered: bool
    attacker: i8  # during an attack
    defender: i8
    depth: i16  # of the stack
    triggers_left: i16  # in this move
    clock: i32  # the last order of play
    used: i64  # slots that hold an entity
    dying: i64  # mortally wounded or destroyed, but still in play
    under_auras: i64
    dormant: i64
    offered: i64  # cards to choose from; while there are any, the stack waits
    replaced: i64  # cards picked so far in a mulligan
    attached: i64  # slots that hold an enchantment
    listeners: Array[i64] = sized(len(Event))
    sides: Array[Side] = sized(2)
    entities: Array[Entity] = sized(SLOTS)
    enchantments: Array[Enchantment] = sized(SLOTS)
    stack: Array[Frame] = sized(MAX_FRAMES)  # last, so that a copy can leave out the unused part
