"""Neutral minions with triggers, deathrattles, auras or discounts, by cost."""

from playout.games.hearthstone.cards.language.amounts import (
    MINIONS_PLAYED,
    attack_of,
    count,
    damage_on,
    no,
)
from playout.games.hearthstone.cards.language.declarations import card, while_damaged
from playout.games.hearthstone.cards.language.effects import (
    buff,
    damage,
    destroy,
    draw,
    summon,
    swap_with,
    this_turn,
)
from playout.games.hearthstone.cards.language.hooks import (
    DAMAGE,
    DEATH,
    HEAL,
    PLAY,
    SUMMON,
    YOUR_TURN,
    after,
    at_end_of,
    at_start_of,
    aura,
    cost_less,
    cost_more,
    whenever,
)
from playout.games.hearthstone.cards.language.selectors import (
    CHARACTERS,
    DAMAGED,
    ENEMIES,
    ENEMY_HERO,
    FRIENDLY,
    FRIENDLY_HAND,
    FRIENDLY_HERO,
    FRIENDLY_WEAPON,
    HANDS,
    MINION,
    MINIONS,
    MURLOC,
    OTHER_FRIENDLY_MINIONS,
    OTHER_MINIONS,
    PIRATE,
    SECRET,
    SELF,
    SPELL,
    adjacent,
    random,
)
from playout.games.hearthstone.rules.codes import Keyword

card("Angry Chicken", enrage=while_damaged(attack=5))
card("Grimscale Oracle", auras=[aura(OTHER_MINIONS & MURLOC, attack=1)])
card("Leper Gnome", deathrattle=damage(ENEMY_HERO, 2))
card("Lightwarden", triggers=[whenever(HEAL, CHARACTERS, buff(SELF, attack=2))])
card("Murloc Tidecaller", triggers=[whenever(SUMMON, OTHER_MINIONS & MURLOC, buff(SELF, attack=1))])
card("Secretkeeper", triggers=[whenever(PLAY, SECRET, buff(SELF, 1, 1))])
card("Southsea Deckhand", auras=[aura(SELF, keywords=Keyword.CHARGE, provided=FRIENDLY_WEAPON)])
card(
    "Young Priestess",
    triggers=[at_end_of(YOUR_TURN, buff(random(OTHER_FRIENDLY_MINIONS), health=1))],
)

card("Amani Berserker", enrage=while_damaged(attack=3))
card("Dire Wolf Alpha", auras=[aura(adjacent(SELF), attack=1)])
card("Doomsayer", triggers=[at_start_of(YOUR_TURN, destroy(MINIONS))])
card("Knife Juggler", triggers=[after(SUMMON, OTHER_FRIENDLY_MINIONS, damage(random(ENEMIES), 1))])
card("Loot Hoarder", deathrattle=draw())
card("Mana Addict", triggers=[whenever(PLAY, FRIENDLY & SPELL, this_turn(SELF, attack=2))])
card("Mana Wraith", auras=[cost_more(HANDS & MINION, 1)])
card(
    "Master Swordsmith",
    triggers=[at_end_of(YOUR_TURN, buff(random(OTHER_FRIENDLY_MINIONS), attack=1))],
)
card(
    "Pint-Sized Summoner", auras=[cost_less(FRIENDLY_HAND & MINION, 1, provided=no(MINIONS_PLAYED))]
)
card("Wild Pyromancer", triggers=[after(PLAY, FRIENDLY & SPELL, damage(MINIONS, 1))])

card("Acolyte of Pain", triggers=[whenever(DAMAGE, SELF, draw())])
card(
    "Alarm-o-Bot",
    triggers=[at_start_of(YOUR_TURN, swap_with(SELF, random(FRIENDLY_HAND & MINION)))],
)
card("Demolisher", triggers=[at_start_of(YOUR_TURN, damage(random(ENEMIES), 2))])
card("Emperor Cobra", keywords=Keyword.POISONOUS)
card("Flesheating Ghoul", triggers=[whenever(DEATH, MINION, buff(SELF, attack=1))])
card("Harvest Golem", deathrattle=summon("Damaged Golem"))
card("Imp Master", triggers=[at_end_of(YOUR_TURN, [damage(SELF, 1), summon("Imp")])])
card("Murloc Warleader", auras=[aura(OTHER_MINIONS & MURLOC, 2, 1)])
card("Questing Adventurer", triggers=[whenever(PLAY, FRIENDLY, buff(SELF, 1, 1))])
card("Raging Worgen", enrage=while_damaged(attack=1, keywords=Keyword.WINDFURY))
card("Raid Leader", auras=[aura(OTHER_FRIENDLY_MINIONS, attack=1)])
card("Southsea Captain", auras=[aura(OTHER_FRIENDLY_MINIONS & PIRATE, 1, 1)])
card("Tauren Warrior", enrage=while_damaged(attack=3))

card("Cult Master", triggers=[whenever(DEATH, FRIENDLY & MINION, draw())])
card("Dread Corsair", costs_less=attack_of(FRIENDLY_WEAPON))
card("Violet Teacher", triggers=[whenever(PLAY, FRIENDLY & SPELL, summon("Violet Apprentice"))])

card("Abomination", deathrattle=damage(CHARACTERS, 2))
card("Gadgetzan Auctioneer", triggers=[whenever(PLAY, FRIENDLY & SPELL, draw())])
card("Gurubashi Berserker", triggers=[whenever(DAMAGE, SELF, buff(SELF, attack=3))])
card("Spiteful Smith", auras=[aura(FRIENDLY_WEAPON, attack=2, provided=SELF & DAMAGED)])
card("Venture Co. Mercenary", auras=[cost_more(FRIENDLY_HAND & MINION, 3)])

card("Stormwind Champion", auras=[aura(OTHER_FRIENDLY_MINIONS, 1, 1)])
card("Sea Giant", costs_less=count(MINIONS))
card("Mountain Giant", costs_less=count(FRIENDLY_HAND - SELF))
card("Molten Giant", costs_less=damage_on(FRIENDLY_HERO))
