"""The words of the game, as integers."""

from enum import auto

from playout.core.record import Bits, Codes


class CardType(Codes):
    UNKNOWN = 0
    MINION = auto()
    SPELL = auto()
    WEAPON = auto()
    HERO = auto()
    HERO_POWER = auto()
    LOCATION = auto()
    ENCHANTMENT = auto()


class CardClass(Codes):
    NEUTRAL = 0
    DRUID = auto()
    HUNTER = auto()
    MAGE = auto()
    PALADIN = auto()
    PRIEST = auto()
    ROGUE = auto()
    SHAMAN = auto()
    WARLOCK = auto()
    WARRIOR = auto()
    DEMONHUNTER = auto()
    DEATHKNIGHT = auto()


class Race(Bits):
    BEAST = auto()
    DEMON = auto()
    DRAENEI = auto()
    DRAGON = auto()
    ELEMENTAL = auto()
    MECHANICAL = auto()
    MURLOC = auto()
    NAGA = auto()
    PIRATE = auto()
    QUILBOAR = auto()
    TOTEM = auto()
    UNDEAD = auto()


class Keyword(Bits):
    """What silence removes."""

    TAUNT = auto()
    CHARGE = auto()
    RUSH = auto()
    WINDFURY = auto()
    DIVINE_SHIELD = auto()
    STEALTH = auto()
    ELUSIVE = auto()
    IMMUNE = auto()
    FROZEN = auto()
    DORMANT = auto()  # holds a place on the board, and nothing more
    CANT_ATTACK = auto()
    POISONOUS = auto()
    LIFESTEAL = auto()
    REBORN = auto()
    SECRET = auto()
    FREEZES = auto()  # whatever it damages
    KEEPS_ONE_HEALTH = auto()
    DOUBLES_SPELLS = auto()  # the damage and healing of its side's spells and hero power
    HEALING_HURTS = auto()  # its side's healing deals damage instead
    BORROWED = auto()  # changes sides again when the enchantment that says so ends

    @property
    def label(self) -> str:
        return str(self.name).lower().replace("_", " ")


class Mark(Bits):
    """What silence leaves."""

    REVEALED = auto()  # both players know which card it is
    FROM_DECK = auto()  # it started the game in its owner's deck
    ASLEEP = auto()  # it joined its side of the board this turn
    SILENCED = auto()
    DESTROYED = auto()  # it leaves at the next death phase


class Zone(Codes):
    """Those up to SECRETS are in play."""

    HERO = 0
    POWER = auto()
    WEAPON = auto()
    BOARD = auto()
    SECRETS = auto()
    HAND = auto()
    ASIDE = auto()  # being cast, on offer, dead or discarded: forgotten when the move ends


class Event(Codes):
    """What a card can hook on to. An event has a subject, and some have a target or an amount."""

    TURN_START = 0  # of the subject, a hero
    TURN_END = auto()
    PLAY = auto()
    AFTER_PLAY = auto()
    TARGETING = auto()  # the subject is a spell, whose target may still be changed
    SUMMON = auto()
    AFTER_SUMMON = auto()
    BEFORE_ATTACK = auto()  # the target may still be changed
    ATTACK = auto()
    AFTER_ATTACK = auto()
    FATAL_DAMAGE = auto()  # to a hero; a trigger that hears it prevents it
    DAMAGE = auto()  # to the subject
    HEAL = auto()
    DEATH = auto()
    DEATHRATTLE = auto()
    REVEAL = auto()  # of a secret that has triggered
    # Not events, but effects that last, in the order in which they are applied.
    ENRAGE = auto()
    EARLY_AURA = auto()
    AURA = auto()
    LATE_AURA = auto()


class Until(Codes):
    """When an enchantment ends."""

    SILENCED = 0
    TURN_ENDS = auto()
    ENEMY_TURN_ENDS = auto()
    NEXT_TURN_STARTS = auto()  # of the player who cast it
    HEALED = auto()


class Stat(Codes):
    """What an expression can ask of an entity."""

    ATTACK = 0
    HEALTH = auto()  # what is left of it; a weapon's durability
    DAMAGE = auto()
    ARMOR = auto()
    COST = auto()
    OVERLOAD = auto()
    CARD = auto()
    TYPE = auto()
    RACES = auto()
    KEYWORDS = auto()


class Counter(Codes):
    """What an expression can ask of a player."""

    CRYSTALS = 0
    CARDS_PLAYED = auto()  # earlier this turn
    MINIONS_PLAYED = auto()
    FREE_PLACES = auto()  # on the board


class Luck(Bits):
    """What a roll decides."""

    EFFECT = auto()
    DECK = auto()  # which of its cards comes up


class Kind(Codes):
    """Of move."""

    END_TURN = 0
    PLAY = auto()
    ATTACK = auto()
    HERO_POWER = auto()
    CHOOSE = auto()  # one of the cards on offer
    MULLIGAN = auto()


class Stage(Codes):
    """What the player to move picks next. A stage with nothing to pick is skipped."""

    KIND = 0
    CARD = auto()
    ATTACKER = auto()
    OPTION = auto()
    TARGET = auto()
    POSITION = auto()
    OFFER = auto()
    MULLIGAN = auto()  # one more card to replace, or no more
