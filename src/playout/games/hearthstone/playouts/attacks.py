"""Which attack to make."""

from enum import auto

from playout.core.kernel import inlined, kernel
from playout.core.primitives import bits
from playout.core.random import Rng, below
from playout.core.record import Codes
from playout.games.hearthstone.playouts import worth
from playout.games.hearthstone.rules import legality, stats
from playout.games.hearthstone.rules.codes import Keyword, Zone
from playout.games.hearthstone.rules.world import Entity, Move, World

EVEN_ENOUGH = 4  # how much more an attacker may be worth than the minion that it trades with
JITTER = 2  # chance may swap attackers that differ by less Attack than this


class Exchange(Codes):
    """How an attack turns out, from the worst."""

    RECKLESS = 0  # the attacker is a hero that cannot spare the health
    LOSS = auto()  # only the attacker dies
    BAD_TRADE = auto()
    SCRATCH = auto()  # both live
    FACE = auto()
    EVEN_TRADE = auto()
    FREE_KILL = auto()


@kernel
def choose(world: World, attackers: int, rng: Rng, plan: Move) -> bool:
    """Plan the best attack by one of `attackers`, and say whether it is worth making.

    The best is of the best kind, on the strongest minion, by the weakest attacker.
    """
    exposed, enemy = legality.open_to_attack(world), 1 - world.current
    life = worth.life_of(world.entities[stats.hero_of(world, world.current)])
    desperate = worth.threat_from(world, enemy) >= life
    best = -1
    for attacker in bits(attackers):
        attack, rushing = stats.attack_of(world, attacker), legality.is_rushing(world, attacker)
        spare = worth.HUGE - min(attack, worth.HUGE) + below(rng, JITTER)
        for defender in bits(exposed & stats.minions(world) if rushing else exposed):
            kind = exchange(world, attacker, attack, defender)
            if desperate and kind == Exchange.BAD_TRADE:
                kind = Exchange.EVEN_TRADE
            strength = 0 if kind == Exchange.FACE else worth.of_minion(world.entities[defender])
            score = kind << 32 | strength << 16 | spare
            if score > best:
                best, plan.source, plan.target = score, attacker, defender
    return best >> 32 >= Exchange.SCRATCH or breaks_through(world, plan)


@inlined
def exchange(world: World, attacker: int, attack: int, defender: int) -> int:
    ours, theirs = world.entities[attacker], world.entities[defender]
    if theirs.zone == Zone.HERO:
        return Exchange.FACE
    answer = max(theirs.attack + theirs.aura_attack, 0)
    kills = slays(ours, attack, theirs)
    if ours.zone == Zone.HERO:
        if answer and worth.life_of(ours) - answer <= worth.DIRE_HEALTH:
            return Exchange.RECKLESS
    elif slays(theirs, answer, ours):
        if not kills:
            return Exchange.LOSS
        even = worth.of_minion(theirs) + EVEN_ENOUGH >= worth.of_minion(ours)
        return Exchange.EVEN_TRADE if even else Exchange.BAD_TRADE
    return Exchange.FREE_KILL if kills else Exchange.SCRATCH


@kernel
def gain_by(world: World, attacker: int, defender: int) -> int:
    """In points: the damage dealt, less that taken."""
    ours, theirs = world.entities[attacker], world.entities[defender]
    answer = 0 if theirs.zone == Zone.HERO else stats.attack_of(world, defender)
    dealt = worth.of_damage(world, theirs, stats.attack_of(world, attacker))
    return dealt - worth.of_damage(world, ours, answer)


@inlined
def slays(striker: Entity, attack: int, minion: Entity) -> bool:
    poisons = attack > 0 and stats.has(striker, Keyword.POISONOUS)
    return worth.dies_of(minion, stats.health_of(minion) if poisons else attack)


@kernel
def breaks_through(world: World, plan: Move) -> bool:
    """Whether the mover's minions together can kill the one that stands in their way."""
    defender, total = world.entities[plan.target], 0
    for slot in bits(legality.attackers(world) & stats.minions(world)):
        total += stats.attack_of(world, slot)
    is_minion = world.entities[plan.source].zone == Zone.BOARD
    return is_minion and total >= stats.health_of(defender)
