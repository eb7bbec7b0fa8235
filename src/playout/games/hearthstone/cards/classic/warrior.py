"""Warrior."""

from playout.games.hearthstone.cards.language.amounts import (
    all_of,
    armor_of,
    at_least,
    at_most,
    count,
    health_of,
    pick,
)
from playout.games.hearthstone.cards.language.declarations import card, while_damaged
from playout.games.hearthstone.cards.language.effects import (
    buff,
    damage,
    destroy,
    draw,
    equip,
    gain_armor,
    grant,
    this_turn,
    when,
)
from playout.games.hearthstone.cards.language.hooks import (
    ATTACK,
    DAMAGE,
    SUMMON,
    after,
    aura,
    whenever,
)
from playout.games.hearthstone.cards.language.selectors import (
    ANY_CHARACTER,
    ANY_MINION,
    ATTACKER,
    DAMAGED,
    DEFENDER,
    DYING,
    ENEMY_MINIONS,
    FRIENDLY_HERO,
    FRIENDLY_MINIONS,
    FRIENDLY_WEAPON,
    FRIENDS,
    IT,
    MINIONS,
    OTHER_FRIENDLY_MINIONS,
    SELF,
    TARGET,
    attack_at_most,
    random,
)
from playout.games.hearthstone.rules.codes import Keyword

BATTLE_AXE = card("Battle Axe", "EX1_398t")
HEAVY_AXE = card("Heavy Axe", "EX1_409t")

card("Inner Rage", target=ANY_MINION, cast=[damage(TARGET, 1), buff(TARGET, attack=2)])
card("Execute", target=ENEMY_MINIONS & DAMAGED, cast=destroy(TARGET))
card("Shield Slam", target=ANY_MINION, cast=damage(TARGET, armor_of(FRIENDLY_HERO)))
card("Upgrade!", cast=when(FRIENDLY_WEAPON, buff(FRIENDLY_WEAPON, 1, 1), equip(HEAVY_AXE)))
card("Whirlwind", cast=damage(MINIONS, 1))
card("Armorsmith", triggers=[whenever(DAMAGE, FRIENDLY_MINIONS, gain_armor(1))])
card("Battle Rage", cast=draw(count(FRIENDS & DAMAGED)))
card("Cleave", needs=at_least(2, count(ENEMY_MINIONS)), cast=damage(random(ENEMY_MINIONS, 2), 2))
card(
    "Commanding Shout",
    cast=[
        this_turn(FRIENDLY_HERO, hooks=[aura(FRIENDLY_MINIONS, keywords=Keyword.KEEPS_ONE_HEALTH)]),
        draw(),
    ],
)
card("Cruel Taskmaster", target=ANY_MINION, battlecry=[damage(TARGET, 1), buff(TARGET, attack=2)])
card("Heroic Strike", cast=this_turn(FRIENDLY_HERO, attack=4))
card("Rampage", target=MINIONS & DAMAGED, cast=buff(TARGET, 3, 3))
card("Slam", target=ANY_MINION, cast=[damage(TARGET, 2), when(TARGET - DYING, draw())])
card(
    "Charge", target=FRIENDLY_MINIONS, cast=[buff(TARGET, attack=2), grant(TARGET, Keyword.CHARGE)]
)
card("Frothing Berserker", triggers=[whenever(DAMAGE, MINIONS, buff(SELF, attack=1))])
card("Shield Block", cast=[gain_armor(5), draw()])
card(
    "Warsong Commander",
    triggers=[
        whenever(SUMMON, OTHER_FRIENDLY_MINIONS & attack_at_most(3), grant(IT, Keyword.CHARGE))
    ],
)
card("Arathi Weaponsmith", battlecry=equip(BATTLE_AXE))
card(
    "Mortal Strike",
    target=ANY_CHARACTER,
    cast=damage(TARGET, pick(at_most(12, health_of(FRIENDLY_HERO)), 6, 4)),
)
card("Brawl", needs=at_least(2, count(MINIONS)), cast=destroy(MINIONS - random(MINIONS)))
card(
    "Gorehowl",
    auras=[
        aura(
            SELF,
            keywords=Keyword.IMMUNE,
            provided=all_of(ATTACKER & FRIENDLY_HERO, DEFENDER & MINIONS),
        )
    ],
    triggers=[after(ATTACK, FRIENDLY_HERO, buff(SELF, attack=-1), at=MINIONS)],
)
card("Grommash Hellscream", enrage=while_damaged(attack=6))
