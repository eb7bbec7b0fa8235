"""Shaman."""

from playout.games.hearthstone.cards.language.amounts import (
    FREE_PLACES,
    at_least,
    between,
    card_of,
    count,
    damage_on,
    health_of,
)
from playout.games.hearthstone.cards.language.declarations import card
from playout.games.hearthstone.cards.language.effects import (
    add_cost,
    buff,
    damage,
    draw,
    enchant,
    freeze,
    grant,
    heal,
    repeat,
    silence,
    summon,
    this_turn,
    transform,
)
from playout.games.hearthstone.cards.language.hooks import (
    PLAY,
    YOUR_TURN,
    at_end_of,
    aura,
    on_death,
    whenever,
)
from playout.games.hearthstone.cards.language.selectors import (
    ANY_CHARACTER,
    ANY_MINION,
    ENEMIES,
    ENEMY_MINIONS,
    FRIENDLY,
    FRIENDLY_MINIONS,
    FRIENDS,
    OVERLOADED,
    SELF,
    TARGET,
    THAT,
    TOTEM,
    adjacent,
    random,
)
from playout.games.hearthstone.rules.codes import Keyword

FROG = card("Frog", "hexfrog")

card(
    "Ancestral Healing",
    target=ANY_MINION,
    cast=[heal(TARGET, health_of(TARGET) + damage_on(TARGET)), grant(TARGET, Keyword.TAUNT)],
)
card("Totemic Might", cast=buff(FRIENDLY_MINIONS & TOTEM, health=2))
card("Earth Shock", target=ANY_MINION, cast=[silence(TARGET), damage(TARGET, 1)])
card(
    "Forked Lightning",
    needs=at_least(2, count(ENEMY_MINIONS)),
    cast=damage(random(ENEMY_MINIONS, 2), 2),
)
card("Frost Shock", target=ENEMIES, cast=[damage(TARGET, 1), freeze(TARGET)])
card("Lightning Bolt", target=ANY_CHARACTER, cast=damage(TARGET, 3))
card("Rockbiter Weapon", target=FRIENDS, cast=this_turn(TARGET, attack=3))
card(
    "Ancestral Spirit",
    target=ANY_MINION,
    cast=enchant(TARGET, hooks=[on_death(summon(card_of(SELF)))]),
)
card("Flametongue Totem", auras=[aura(adjacent(SELF), attack=2)])
card("Windfury", target=ANY_MINION, cast=grant(TARGET, Keyword.WINDFURY))
card("Far Sight", cast=[draw(), add_cost(THAT, -3)])
card("Feral Spirit", needs=FREE_PLACES, cast=repeat(2, summon("Spirit Wolf")))
card("Hex", target=ANY_MINION, cast=transform(TARGET, FROG))
card("Lava Burst", target=ANY_CHARACTER, cast=damage(TARGET, 5))
card("Lightning Storm", cast=damage(ENEMY_MINIONS, between(2, 3)))
card("Mana Tide Totem", triggers=[at_end_of(YOUR_TURN, draw())])
card("Unbound Elemental", triggers=[whenever(PLAY, FRIENDLY & OVERLOADED, buff(SELF, 1, 1))])
card("Windspeaker", target=FRIENDLY_MINIONS, battlecry=grant(TARGET, Keyword.WINDFURY))
card("Bloodlust", cast=this_turn(FRIENDLY_MINIONS, attack=3))
card("Fire Elemental", target=ANY_CHARACTER, battlecry=damage(TARGET, 3))
