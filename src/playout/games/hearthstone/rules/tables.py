"""The read-only data: every card, and the instructions that its text is lowered to."""

from enum import auto

from playout.core.record import Array, Codes, Record, Span, i8, i16, i32, i64, sized, u16
from playout.games.hearthstone.rules.codes import CardClass

NO_CARD = 0
UNKNOWN_CARD = 1  # stands for a card that the player whose view this is has not seen
MAX_DECK = 60
MAX_SECRET_CARDS = 63


class Expr(Codes):
    """The operation of an expression's node. See `expressions` for the operands."""

    CONSTANT = 0
    # Selectors give a set of entities.
    ZONES = auto()
    SELF = auto()
    TARGET = auto()
    IT = auto()
    THAT = auto()
    ATTACKER = auto()
    DEFENDER = auto()
    DYING = auto()
    BOTH = auto()
    EITHER = auto()
    NOT = auto()
    BETWEEN = auto()
    HAS = auto()
    ADJACENT = auto()
    RANDOM = auto()
    ONLY_IF = auto()
    # Amounts. Any expression is also a condition, true unless it gives 0 or no entity.
    COUNT = auto()
    TOTAL = auto()
    COUNTER = auto()
    EVENT_AMOUNT = auto()
    SUM = auto()
    PRODUCT = auto()
    AT_LEAST = auto()
    ROLL = auto()
    IF = auto()
    SPELL_DAMAGE = auto()
    # Cards.
    CARD_OF = auto()
    ONE_OF = auto()
    IN_DECK = auto()


class Op(Codes):
    """The operation of an instruction. See `effects`, `auras` and `sequences` for the operands."""

    END = 0
    GUARD = auto()
    WHEN = auto()
    REPEAT = auto()
    FOR_EACH = auto()
    DAMAGE = auto()
    HEAL = auto()
    DESTROY = auto()
    BUFF = auto()
    GRANT = auto()
    REMOVE = auto()
    ENCHANT = auto()
    EXPIRE = auto()
    SET_ATTACK = auto()
    DOUBLE_ATTACK = auto()
    SET_HEALTH = auto()
    SET_REMAINING_HEALTH = auto()
    SWAP_STATS = auto()
    ADD_SPELL_DAMAGE = auto()
    ADD_COST = auto()
    SILENCE = auto()
    TRANSFORM = auto()
    BECOME_COPY = auto()
    TAKE_CONTROL = auto()
    RETURN_TO_HAND = auto()
    SET_ASIDE = auto()
    SHOW = auto()
    SUMMON = auto()
    SUMMON_COPY = auto()
    REVIVE = auto()
    SWAP_WITH_HAND = auto()
    EQUIP = auto()
    DRAW = auto()
    GIVE = auto()
    OFFER = auto()
    GAIN_ARMOR = auto()
    GAIN_MANA = auto()
    GAIN_CRYSTALS = auto()
    COUNTER = auto()
    REDIRECT = auto()
    # Only in auras.
    AURA_STATS = auto()
    AURA_SET_ATTACK = auto()
    AURA_COST = auto()
    AURA_SET_COST = auto()
    # Steps of the game's own sequences.
    BEGIN_PLAY = auto()
    USE_POWER = auto()
    PROPOSE_ATTACK = auto()
    DECLARE_ATTACK = auto()
    END_ATTACK = auto()
    END_TURN = auto()
    # Steps from here on begin a phase: auras and deaths are settled first.
    AIM = auto()
    RESOLVE_TEXT = auto()
    END_PLAY = auto()
    STRIKE = auto()
    PASS_TURN = auto()
    START_TURN = auto()
    DRAW_FOR_TURN = auto()
    FINISH = auto()


# The code table starts with node 0, then this code of Reborn, then the game's own sequences.
REBIRTH, REBIRTH_CODE = 1, (Op.REVIVE, Op.END)


class Node(Record):
    """An instruction, a node of an expression, or a hook: (event, subjects, targets, code).

    Operands are numbers or the indices of other nodes. Node 0 is the constant 0.
    """

    op: i32
    a: i32
    b: i32
    c: i32
    d: i32


class Role(Record):
    """What playing a card is good for, as lists of the impacts of `cards.categories`, or 0."""

    general: i32  # those that are the same whatever the target
    direct: i32  # on the target alone, by amounts that do not depend on it
    indirect: i32  # the others that depend on the target
    burst: i32  # those of all three that may hurt the enemy hero this turn
    neighbours: i8  # 1 if it helps the minions next to it, -1 if it harms them


class Card(Record):
    type: i8
    card_class: i8
    cost: i16
    attack: i32
    health: i32
    armor: i16
    races: i16
    keywords: i32
    spell_damage: i8
    overload: i8
    copies: i8  # that a deck may hold
    until: i8  # of an enchantment
    secret: i8  # its place in `Tables.secrets`, or -1
    option_count: i8
    first_option: u16  # the options of a Choose One card are the cards from here on
    enrage: u16  # the enchantment that it has while damaged
    hook_count: i16
    first_hook: i32
    events: i32  # one bit for each event that it hears in play
    hand_events: i32
    targets: i32  # a selector; 0 if it takes no target
    needs: i32  # a condition for playing it; 0 if there is none
    text: i32  # the code of its spell, battlecry or hero power; 0 if there is none
    makes: i32  # an expression for the new cards that it puts in a hand, as a clue to them
    seeks: i32  # likewise, an IN_DECK node for those that it draws
    role: Role  # for playouts; the rules never read it


class Pool(Record):
    """Cards to guess from. A likelier card is listed more often."""

    cards: Span[u16]
    count: i64


class Loadout(Record):
    """What a player brings to a game."""

    hero: u16
    power: u16
    size: i16
    deck: Array[u16] = sized(MAX_DECK)


class Tables(Record):
    cards: Span[Card]
    code: Span[Node]
    coin: u16
    secret_count: i16
    secret_events: i32  # all that any secret hears
    secrets: Array[u16] = sized(MAX_SECRET_CARDS)
    pools: Array[Pool] = sized(len(CardClass))
    loadouts: Span[Loadout]
    loadout_count: i32
    draws_loadouts: bool  # at random for each game; otherwise the players take the first two
    mulligan: bool
