"""The read-only data: every card, and the instructions that its text is lowered to."""

from enum import auto

from playout.core.record import Array, Codes, Record, Span, f64, i8, i16, i32, i64, sized, u16
from playout.games.hearthstone.rules.codes import CardClass, Format

NO_CARD = 0
UNKNOWN_CARD = 1  # stands for a card that the player whose view this is has not seen
MAX_DECK = 60
MAX_SIDEBOARD = 3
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
    THOSE = auto()
    REST = auto()
    LINKED = auto()
    INERT = auto()
    BESIDE_IN_HAND = auto()
    EXTREME = auto()
    ALIKE = auto()
    TARGETS_OF = auto()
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
    QUOTIENT = auto()
    LESSER = auto()
    COMMON_BITS = auto()
    BIT_COUNT = auto()
    RANDOM_BIT = auto()
    LOAD = auto()
    TALLY = auto()
    OPPONENTS = auto()
    SURVEY = auto()
    PRINTED = auto()
    PRICE = auto()  # no value, but has costs worked out
    # Cards.
    CARD_OF = auto()
    ONE_OF = auto()
    PICK = auto()
    NTH = auto()
    THIS_ENCHANTMENT = auto()
    # Not a value, but the operand of those that read cards which are not entities.
    PILE = auto()


class Op(Codes):
    """The operation of an instruction. Its case of `perform` names the operands."""

    END = 0
    GUARD = auto()
    WHEN = auto()
    REPEAT = auto()
    FOR_EACH = auto()
    WHILE = auto()
    AS_PLAYER = auto()
    SECOND_HALF = auto()
    STORE = auto()
    SINGLE_OUT = auto()
    DAMAGE = auto()
    HEAL = auto()
    DESTROY = auto()
    BUFF = auto()
    GRANT = auto()
    REMOVE = auto()
    ENCHANT = auto()
    INHERIT = auto()
    EXPIRE = auto()
    SET_ATTACK = auto()
    DOUBLE_ATTACK = auto()
    DOUBLE_STATS = auto()
    SET_HEALTH = auto()
    SET_REMAINING_HEALTH = auto()
    SWAP_STATS = auto()
    ADD_SPELL_DAMAGE = auto()
    ADD_COST = auto()
    SILENCE = auto()
    TRANSFORM = auto()
    BECOME_COPY = auto()
    COMBINE = auto()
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
    SET = auto()
    SLEEP = auto()
    AWAKEN = auto()
    MAKE = auto()
    COPY = auto()
    TAKE = auto()
    TO_HAND = auto()
    TO_PLAY = auto()
    TO_DECK = auto()
    TO_STASH = auto()
    EDIT_DECK = auto()
    DUPLICATE = auto()
    MOVE_TO_TOP = auto()
    REVERSE_DECK = auto()
    SWAP_DECKS = auto()
    MOVE_IN_HAND = auto()
    CAST = auto()
    RUN = auto()
    TRIGGER = auto()
    SIGNAL = auto()
    FIGHT = auto()
    SPEND = auto()
    GAIN_CORPSES = auto()
    OVERLOAD = auto()
    TAKE_FATIGUE = auto()
    CUT_TURN_SHORT = auto()
    # Only in auras.
    AURA_STATS = auto()
    AURA_SET_ATTACK = auto()
    AURA_BASE_STATS = auto()
    AURA_COST = auto()
    AURA_SET_COST = auto()
    MODIFY = auto()
    # Steps of the game's own sequences.
    BEGIN_PLAY = auto()
    USE_POWER = auto()
    PROPOSE_ATTACK = auto()
    DECLARE_ATTACK = auto()
    END_ATTACK = auto()
    END_TURN = auto()
    TRADE = auto()
    PREPARE = auto()
    BEGIN_GAME = auto()
    BEGIN_CAST = auto()
    BEGIN_FIGHT = auto()
    FORCED_STRIKE = auto()
    # Steps from here on begin a phase: auras and deaths are settled first.
    AIM = auto()
    RESOLVE_TEXT = auto()
    END_PLAY = auto()
    END_USE = auto()
    STRIKE = auto()
    PASS_TURN = auto()
    START_TURN = auto()
    DRAW_FOR_TURN = auto()
    FINISH = auto()
    SETTLE = auto()  # and nothing more; for cards that need their victims gone


class Node(Record):
    """An instruction, a node of an expression, or a hook: (event, subjects, targets, code, site).

    Operands are numbers or the indices of other nodes. Node 0 is the constant 0.
    """

    op: i32
    c: i32
    a: i64
    b: i64
    d: i64


class Role(Record):
    """What playing a card is good for, as lists of the impacts of `cards.categories`, or 0."""

    general: i32  # those that are the same whatever the target
    direct: i32  # on the target alone, by amounts that do not depend on it
    indirect: i32  # the others that depend on the target
    burst: i32  # those of all three that may hurt the enemy hero this turn
    neighbours: i8  # 1 if it helps the minions next to it, -1 if it harms them
    effects: i32  # a bit for the category of each impact of its text
    later_effects: i32  # and of its triggers


class Card(Record):
    type: i8
    card_class: i8
    cost: i16
    attack: i32
    health: i32
    armor: i16
    races: i16
    classes: i16  # a bit for each
    school: i32
    name: i32  # a number, the same for all cards of that name
    name_hash: u16  # likewise, and the same in every release
    tags: i64
    keywords: i64
    rarity: i8
    runes: i8  # two bits for the number of each kind
    dormant: i8  # the turns for which it starts so; -1 for no set time
    cooldown: i8  # of what is used from the board: its owner's turns until the next use
    rewinds: i8
    power: u16  # that a hero card brings
    spell_damage: i8
    overload: i8
    copies: i8  # that a deck may hold
    until: i8  # of an enchantment
    secret: i8  # its place in `Tables.secrets`, or -1
    option_count: i8
    ability_count: i8  # that it uses instead of attacking; they are listed as options are
    first_option: u16  # the options of a Choose One card are the cards from here on,
    # and the one after them has both effects.
    enrage: u16  # the enchantment that it has while damaged
    hook_count: i16
    first_hook: i32
    events: i64  # one bit for each event that it hears in play
    hand_events: i64
    dormant_events: i64
    deck_events: i64
    targets: i32  # a selector; 0 if it takes no target
    needs: i32  # a condition for playing it; 0 if there is none
    text: i32  # the code of its spell, battlecry or hero power; 0 if there is none
    second_half: i32  # the code of it, if the card ASSEMBLES
    makes: i32  # an expression for the new cards that it puts in a hand, as a clue to them
    seeks: i32  # likewise, a selector for those that it draws
    role: Role  # for playouts and the network; the rules never read it


class Pool(Record):
    """Cards to generate or to guess from. A likelier card is listed more often."""

    cards: Span[u16]
    count: i64


class ClassPools(Record):
    of: Array[Pool] = sized(len(CardClass))


class FormatPools(Record):
    of: Array[Pool] = sized(len(Format))


class Loadout(Record):
    """What a player brings to a game."""

    format: i8  # of its games
    hero: u16
    power: u16
    size: i16
    deck: Array[u16] = sized(MAX_DECK)
    sideboard: Array[u16] = sized(MAX_SIDEBOARD)


class Belief(Record):
    """A deck list that a player may have, for all that the other knows."""

    player: i8
    probability: f64
    loadout: Loadout


class Tables(Record):
    cards: Span[Card]
    code: Span[Node]
    coin: u16
    timelines: Array[u16] = sized(2)  # the options after a card with Rewind: keep, and rewind
    secret_count: i16
    secrets_of: Array[i64] = sized(len(Format))  # a bit for each that a format has
    secret_events: i64  # all that any secret hears
    secrets: Array[u16] = sized(MAX_SECRET_CARDS)
    guesses: Array[ClassPools] = sized(len(Format))  # at the cards of an unknown deck
    pools: Span[FormatPools]  # that cards generate from
    loadouts: Span[Loadout]
    loadout_count: i32
    league_size: i32  # the loadouts come in runs of so many, and meet only those of their own
    draws_loadouts: bool  # at random for each game; otherwise the players take the first two
    mulligan: bool
    beliefs: Span[Belief]
    belief_count: i32
