"""Paladin."""

from playout.games.hearthstone.cards.language.amounts import (
    FREE_PLACES,
    THAT_MUCH,
    all_of,
    card_of,
    cost_of,
    count,
)
from playout.games.hearthstone.cards.language.declarations import card
from playout.games.hearthstone.cards.language.effects import (
    buff,
    damage,
    double_attack,
    draw,
    enchant,
    equip,
    grant,
    heal,
    redirect,
    set_attack,
    set_health,
    set_remaining_health,
    show,
    split_damage,
    summon,
)
from playout.games.hearthstone.cards.language.hooks import (
    ATTACK,
    DAMAGE,
    DEATH,
    PLAY,
    SUMMON,
    after,
    before,
    whenever,
)
from playout.games.hearthstone.cards.language.selectors import (
    ANY_CHARACTER,
    ANY_MINION,
    CHARACTERS,
    DYING,
    ENEMIES,
    ENEMY_HAND,
    ENEMY_HERO,
    ENEMY_MINIONS,
    FRIENDLY,
    FRIENDLY_HAND,
    FRIENDLY_HERO,
    FRIENDLY_MINIONS,
    IT,
    MINION,
    MINIONS,
    SELF,
    TARGET,
    THAT,
)
from playout.games.hearthstone.rules.codes import Keyword

ASHBRINGER = card("Ashbringer", "EX1_383t")

card("Blessing of Might", target=ANY_MINION, cast=buff(TARGET, attack=3))
card(
    "Blessing of Wisdom",
    target=ANY_MINION,
    cast=enchant(TARGET, hooks=[whenever(ATTACK, SELF, draw())]),
)
card("Eye for an Eye", triggers=[whenever(DAMAGE, FRIENDLY_HERO, damage(ENEMY_HERO, THAT_MUCH))])
card("Hand of Protection", target=ANY_MINION, cast=grant(TARGET, Keyword.DIVINE_SHIELD))
card("Humility", target=ANY_MINION, cast=set_attack(TARGET, 1))
card(
    "Noble Sacrifice",
    triggers=[
        before(
            ATTACK,
            ENEMIES,
            [summon("Defender"), redirect(THAT)],
            provided=all_of(FREE_PLACES, IT & CHARACTERS),
        )
    ],
)
card(
    "Redemption",
    triggers=[
        whenever(
            DEATH,
            FRIENDLY & MINION,
            [summon(card_of(IT), beside=IT), set_remaining_health(THAT, 1)],
            provided=FREE_PLACES,
        )
    ],
)
card(
    "Repentance",
    triggers=[after(PLAY, ENEMY_MINIONS, set_health(IT, 1), provided=IT & MINIONS - DYING)],
)
card("Argent Protector", target=FRIENDLY_MINIONS, battlecry=grant(TARGET, Keyword.DIVINE_SHIELD))
card("Equality", cast=set_health(MINIONS, 1))
card("Holy Light", target=ANY_CHARACTER, cast=heal(TARGET, 6))
card("Aldor Peacekeeper", target=ENEMY_MINIONS, battlecry=set_attack(TARGET, 1))
card("Divine Favor", cast=draw(count(ENEMY_HAND) - count(FRIENDLY_HAND)))
card(
    "Sword of Justice",
    triggers=[
        after(SUMMON, FRIENDLY_MINIONS, [buff(IT, 1, 1), damage(SELF, 1)], provided=SELF - DYING)
    ],
)
card("Blessing of Kings", target=ANY_MINION, cast=buff(TARGET, 4, 4))
card("Consecration", cast=damage(ENEMIES, 2))
card("Hammer of Wrath", target=ANY_CHARACTER, cast=[damage(TARGET, 3), draw()])
card("Truesilver Champion", triggers=[whenever(ATTACK, FRIENDLY_HERO, heal(IT, 2))])
card("Blessed Champion", target=ANY_MINION, cast=double_attack(TARGET))
card("Holy Wrath", target=ANY_CHARACTER, cast=[draw(), damage(TARGET, cost_of(THAT)), show(THAT)])
card("Avenging Wrath", cast=split_damage(ENEMIES, 8))
card("Guardian of Kings", battlecry=heal(FRIENDLY_HERO, 6))
card("Lay on Hands", target=ANY_CHARACTER, cast=[heal(TARGET, 8), draw(3)])
card("Tirion Fordring", deathrattle=equip(ASHBRINGER))
