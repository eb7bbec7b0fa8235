"""Who and what. A plural is a place; a singular is a kind of card, wherever it is."""

from playout.games.hearthstone.cards.language.terms import Condition, Named, Selector
from playout.games.hearthstone.rules.codes import CardType, Keyword, Race, Stat, Zone
from playout.games.hearthstone.rules.expressions import ZONE_BITS
from playout.games.hearthstone.rules.tables import Expr
from playout.games.hearthstone.rules.world import MAX_STAT

YOU, OPPONENT = 0, 1


def _zones(*zones: Zone, players: tuple[int, ...] = (YOU, OPPONENT)) -> Selector:
    bits = sum(1 << ZONE_BITS * player + zone for player in players for zone in zones)
    return Selector(Expr.ZONES, (bits,))


def whose(stat: Stat, at_least: int = -MAX_STAT, at_most: int = MAX_STAT) -> Selector:
    return Selector(Expr.BETWEEN, (stat, at_least, at_most))


def attack_at_least(attack: int) -> Selector:
    return whose(Stat.ATTACK, at_least=attack)


def attack_at_most(attack: int) -> Selector:
    return whose(Stat.ATTACK, at_most=attack)


def having(keywords: Keyword) -> Selector:
    return Selector(Expr.HAS, (Stat.KEYWORDS, keywords))


def named(name: str) -> Selector:
    return Selector(Expr.BETWEEN, (Stat.CARD, Named(name), Named(name)))


def adjacent(minions: Selector) -> Selector:
    return Selector(Expr.ADJACENT, (minions,))


def random(among: Selector, count: int = 1) -> Selector:
    """Never one that is already dying."""
    return Selector(Expr.RANDOM, (among, count))


def only_if(condition: Condition, selector: Selector) -> Selector:
    return Selector(Expr.ONLY_IF, (condition, selector))


SELF = Selector(Expr.SELF)  # in an enchantment's hooks, its host
TARGET = Selector(Expr.TARGET)  # that the player chose, or of the event
IT = Selector(Expr.IT)  # the subject of the event, or each in turn in `for_each`
THAT = Selector(Expr.THAT)  # the last card that this text drew, summoned or made
ATTACKER, DEFENDER = Selector(Expr.ATTACKER), Selector(Expr.DEFENDER)
DYING = Selector(Expr.DYING)

FRIENDLY, ENEMY = _zones(*Zone, players=(YOU,)), _zones(*Zone, players=(OPPONENT,))
HEROES, MINIONS = _zones(Zone.HERO), _zones(Zone.BOARD)
ANY_CHARACTER = CHARACTERS = HEROES | MINIONS
ANY_MINION = MINIONS
OTHER_CHARACTERS, OTHER_MINIONS = CHARACTERS - SELF, MINIONS - SELF
HANDS = _zones(Zone.HAND)

FRIENDS, ENEMIES = FRIENDLY & CHARACTERS, ENEMY & CHARACTERS
FRIENDLY_HERO, ENEMY_HERO = FRIENDLY & HEROES, ENEMY & HEROES
FRIENDLY_MINIONS, ENEMY_MINIONS = FRIENDLY & MINIONS, ENEMY & MINIONS
OTHER_FRIENDLY_MINIONS = FRIENDLY_MINIONS - SELF
FRIENDLY_HAND, ENEMY_HAND = FRIENDLY & HANDS, ENEMY & HANDS
FRIENDLY_WEAPON, ENEMY_WEAPON = FRIENDLY & _zones(Zone.WEAPON), ENEMY & _zones(Zone.WEAPON)
FRIENDLY_SECRETS, ENEMY_SECRETS = FRIENDLY & _zones(Zone.SECRETS), ENEMY & _zones(Zone.SECRETS)
FRIENDLY_POWER = FRIENDLY & _zones(Zone.POWER)

MINION = whose(Stat.TYPE, CardType.MINION, CardType.MINION)
SPELL = whose(Stat.TYPE, CardType.SPELL, CardType.SPELL)
SECRET = having(Keyword.SECRET)
DAMAGED = whose(Stat.DAMAGE, at_least=1)
OVERLOADED = whose(Stat.OVERLOAD, at_least=1)
BEAST, DEMON, MURLOC, PIRATE, TOTEM = (
    Selector(Expr.HAS, (Stat.RACES, race))
    for race in (Race.BEAST, Race.DEMON, Race.MURLOC, Race.PIRATE, Race.TOTEM)
)
