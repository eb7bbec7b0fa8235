"""A cheap estimate of who is winning, from what both players can see.

The weights are a logistic regression on the policy's games against itself.
"""

import math

from playout.core.contract import Values
from playout.core.kernel import kernel
from playout.core.primitives import bits, members, popcount
from playout.core.record import Record, f64
from playout.games.hearthstone.playouts import worth
from playout.games.hearthstone.rules import bind, legality, stats
from playout.games.hearthstone.rules.codes import Zone
from playout.games.hearthstone.rules.tables import Tables
from playout.games.hearthstone.rules.world import World

LIFE = 0.48
BOARD = 0.013
THREAT = 0.12
HAND = 0.62
WEAPON = 0.021
SECRET = 0.43
CRYSTAL = 0.21
DECK = 0.086
TURN = -0.37  # the mover has already had its draw and its crystal
MANA = 0.059
READY = 0.28
LETHAL = 4.8

SHORT_DECK = 8  # with more cards than this, fatigue is too far off to matter
MAX_THREAT = 1.5


class Terms(Record):
    """The mover's lead in each."""

    life: f64  # its square root, since the last points matter most
    board: f64
    threat: f64  # the Attack in play, as a share of the other hero's life
    hand: f64  # a square root too
    weapon: f64
    secrets: f64
    crystals: f64
    deck: f64  # how far off fatigue is
    # Of the mover alone.
    mana: f64
    ready: f64  # the damage that it can still deal by attacks, as a share of the enemy's life
    lethal: f64  # 1 if that wins, with no Taunt or secret in the way


@kernel
def heuristic(world: World, values: Values, tables: Tables) -> None:
    bind(world, tables)
    terms = Terms()
    measure(world, terms)
    values.of[world.current] = math.tanh(lead_by(terms))
    values.of[1 - world.current] = -values.of[world.current]


@kernel
def lead_by(terms: Terms) -> float:
    lead = LIFE * terms.life + BOARD * terms.board + THREAT * terms.threat + HAND * terms.hand
    lead += WEAPON * terms.weapon + SECRET * terms.secrets
    lead += CRYSTAL * terms.crystals + DECK * terms.deck
    return lead + (TURN + MANA * terms.mana + READY * terms.ready + LETHAL * terms.lethal)


@kernel
def measure(world: World, terms: Terms) -> None:
    add_side(world, world.current, 1.0, terms)
    add_side(world, 1 - world.current, -1.0, terms)
    foe, damage = stats.hero_of(world, 1 - world.current), 0
    for slot in bits(legality.attackers(world)):
        if not legality.is_rushing(world, slot):
            damage += stats.attack_of(world, slot) * worth.strikes_left(world, slot)
    life = life_of(world, 1 - world.current)
    terms.mana = world.sides[world.current].mana
    terms.ready = min(damage / life, MAX_THREAT)
    if damage >= life and not stats.count_in(world, 1 - world.current, Zone.SECRETS):
        terms.lethal = legality.open_to_attack(world) >> foe & 1


@kernel
def add_side(world: World, player: int, sign: float, terms: Terms) -> None:
    side = world.sides[player]
    terms.life += sign * math.sqrt(life_of(world, player))
    for minion in members(world.entities, side.zones[Zone.BOARD] & ~world.dormant):
        terms.board += sign * worth.of_minion(minion)
    threat = worth.threat_from(world, player) / life_of(world, 1 - player)
    terms.threat += sign * min(threat, MAX_THREAT)
    terms.hand += sign * math.sqrt(popcount(side.zones[Zone.HAND]) + 1)
    terms.weapon += sign * worth.of_weapon(world.entities[stats.weapon_of(world, player)])
    terms.secrets += sign * popcount(side.zones[Zone.SECRETS])
    terms.crystals += sign * (side.crystals - side.overload)
    terms.deck += sign * (min(side.deck.count, SHORT_DECK) - side.fatigue)


@kernel
def life_of(world: World, player: int) -> int:
    return max(worth.life_of(world.entities[stats.hero_of(world, player)]), 1)
