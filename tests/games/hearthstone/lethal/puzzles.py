"""Lethal puzzles. In each, the enemy has exactly as much health as the best turn deals.

A note gives the idea and the sum. With one more point of health, each is a near miss.
"""

import random

from playout.games.hearthstone.cards.library import library
from playout.games.hearthstone.rules.codes import CardClass, CardType
from tests.games.hearthstone.duel import Duel, damaged

YETI, RAPTOR, CROC, OGRE = (
    "Chillwind Yeti",
    "Bloodfen Raptor",
    "River Crocolisk",
    "Boulderfist Ogre",
)
SENJIN, FOOTMAN, GRIZZLY = "Sen'jin Shieldmasta", "Goldshire Footman", "Ironfur Grizzly"


def frozen(card):
    return {"card": card, "keywords": ["frozen"]}


def puzzle(hero, damage, actions, hand, board=(), enemy_board=(), **fields):
    """`actions` is the fewest that a solution takes."""
    sides = {"hero": hero, "hand": hand, "board": list(board), "enemy_board": list(enemy_board)}
    return damage, actions, sides | fields


def set_up(name, spare_health=0, seed=1):
    damage, _, sides = PUZZLES[name]
    health = damage + spare_health
    return Duel(seed, enemy_health=min(health, 30), enemy_armor=max(health - 30, 0), **sides)


def random_duel(seed, minions, cards, enemy_health, secrets=0):
    """Any Classic cards, with those in hand mostly of the hero's class."""
    rng, rows, printed = random.Random(seed), library().classic, library().cards

    def some(count, rows):
        return [library().name(row) for row in rng.sample(rows, count)]

    hero = CardClass(rng.randint(CardClass.DRUID, CardClass.WARRIOR))
    own = [row for row in rows if printed[row].card_class == hero]
    bodies = [row for row in rows if printed[row].type == CardType.MINION]
    return Duel(
        hero=hero.name,
        hand=some(cards - cards // 3, own) + some(cards // 3, bodies),
        board=some(minions, bodies),
        deck=some(2, own),
        enemy_board=some(minions, bodies),
        enemy_health=enemy_health,
        enemy_deck=["Wisp"] * rng.choice([0, 1, 10]),
        enemy_secrets=[
            {"card": name, "revealed": True} for name in some(secrets, library().secrets)
        ],
    )


PUZZLES = {
    # Treants 3 x 4, Yeti 6, hero 2.
    "force and roar": puzzle("druid", 20, 7, ["Force of Nature", "Savage Roar"], [YETI], mana=9),
    # Treants 3 x 6, two Wisps 5 each, hero 4.
    "two roars": puzzle(
        "druid", 32, 10, ["Force of Nature", "Savage Roar", "Savage Roar", "Innervate"],
        ["Wisp"] * 2,
    ),
    # Silence the taunt. Ogre 6, hero 2 + 1.
    "keeper clears the way": puzzle(
        "druid", 9, 5, ["Keeper of the Grove", "Claw"], [OGRE], ["Lord of the Arena"], mana=7
    ),
    # Moonfires 6 each, Swipe 9.
    "malygos moonfires": puzzle(
        "druid", 21, 6, ["Malygos", "Moonfire", "Moonfire", "Swipe", "Innervate", "Innervate"],
        enemy_board=[SENJIN],
    ),
    # Four hounds of 2 Attack, Kill Command 5, Steady Shot 2.
    "unleash and wolf": puzzle(
        "hunter", 15, 8, ["Unleash the Hounds", "Timber Wolf", "Kill Command"],
        enemy_board=[YETI, RAPTOR, CROC, OGRE], mana=9,
    ),
    # Mark the taunt and hit it with a hound. Five hounds of 3, and Steady Shot: the wolves sleep.
    "hounds through a marked taunt": puzzle(
        "hunter", 14, 10, ["Unleash the Hounds", "Timber Wolf", "Timber Wolf", "Hunter's Mark"],
        enemy_board=["Ironbark Protector", YETI, RAPTOR, CROC, OGRE], mana=7,
    ),
    # The Highmane dies on the taunt, and its hyenas charge: 2 + 2, Rhino 2.
    "hyenas charge": puzzle(
        "hunter", 6, 5, ["Tundra Rhino"], ["Savannah Highmane"], ["Lord of the Arena"], mana=5
    ),
    # Frostbolt 4, Ice Lances 5 each, Fireball 7.
    "freeze first": puzzle(
        "mage", 21, 5, ["Ice Lance", "Ice Lance", "Frostbolt", "Fireball", "Bloodmage Thalnos"],
        enemy_board=[SENJIN],
    ),
    # A Fireball costs 1, and each makes another.
    "antonidas and three apprentices": puzzle(
        "mage", 60, 10, ["Fireball"],
        [frozen("Archmage Antonidas"), *[frozen("Sorcerer's Apprentice")] * 3],
        ["Mogu'shan Warden"],
    ),
    # Fireblast the Worgen: 4 twice.
    "enrage my own worgen": puzzle("mage", 8, 3, ["Arcane Intellect"], ["Raging Worgen"], mana=2),
    # The Gnome dies on the taunt: 2, and Fireblast 1.
    "kill my own leper gnome": puzzle("mage", 3, 2, [], ["Leper Gnome"], [SENJIN], mana=2),
    # Alexstrasza leaves 15 and 2 armor. Frostbolt 3, Ice Lances 8, Apprentices 6.
    "alexstrasza and armor": puzzle(
        "mage", 32, 6, ["Alexstrasza", "Frostbolt", "Ice Lance", "Ice Lance"],
        ["Sorcerer's Apprentice"] * 2,
    ),
    # Equality and Consecration 2 clear the taunts. Yeti 4, Truesilver 4.
    "equality consecration": puzzle(
        "paladin", 10, 5, ["Equality", "Consecration", "Truesilver Champion"], [YETI],
        ["Ironbark Protector", SENJIN, "Mogu'shan Warden"],
    ),
    # (1 + 3 + 4) doubled, twice.
    "bless before doubling": puzzle(
        "paladin", 32, 5, ["Blessed Champion", "Blessing of Kings", "Blessing of Might"],
        ["Young Dragonhawk"],
    ),
    # 7 + 2 health, doubled twice.
    "divine spirit inner fire": puzzle(
        "priest", 36, 5, ["Inner Fire", "Divine Spirit", "Divine Spirit", "Power Word: Shield"],
        ["Oasis Snapjaw"], mana=7,
    ),
    # Mind Blast 10 and Holy Smite 4.
    "velen": puzzle("priest", 14, 3, ["Prophet Velen", "Mind Blast", "Holy Smite"], [], [SENJIN]),
    # Borrow the taunt, and hit with it: Grizzly 3, Yeti 4.
    "shadow madness": puzzle("priest", 7, 3, ["Shadow Madness"], [YETI], [GRIZZLY], mana=4),
    # The Soulpriest turns the Farseer's 3 and the hero power's 2 into damage; silence frees 4.
    "auchenai and a watcher": puzzle(
        "priest", 9, 5, ["Auchenai Soulpriest", "Earthen Ring Farseer", "Silence"],
        ["Ancient Watcher"], mana=9,
    ),
    # Leeroy three times, with both Cold Bloods the last time: 6 + 6 + 14.
    "leeroy steps twice": puzzle(
        "rogue", 26, 10, ["Leeroy Jenkins", "Shadowstep", "Shadowstep", "Cold Blood", "Cold Blood"]
    ),
    # Attack for 7, then Blade Flurry for 7, then Eviscerate 4.
    "poison and flurry": puzzle(
        "rogue", 18, 5, ["Deadly Poison", "Deadly Poison", "Blade Flurry", "Eviscerate"],
        weapon="Assassin's Blade", mana=6,
    ),
    # Seven cards make the Adventurer 9; Sap the taunt; Strikes 3 each, Cold Blood 4.
    "questing adventurer": puzzle(
        "rogue", 19, 8,
        ["Preparation", "Sap", "Sinister Strike", "Sinister Strike", "Cold Blood", "The Coin",
         "Wisp"],
        ["Questing Adventurer"], ["Ironbark Protector"], mana=2,
    ),
    # Al'Akir with two Rockbiters: 9 twice.
    "al'akir": puzzle("shaman", 18, 5, ["Al'Akir the Windlord", *["Rockbiter Weapon"] * 2]),
    # As each Wisp dies on a taunt, the next minion comes beside the totem: Raptor 5, Yeti 6.
    "flametongue conveyor": puzzle(
        "shaman", 11, 5, ["Flametongue Totem"], [RAPTOR, "Wisp", "Wisp", YETI],
        [damaged(SENJIN, 2), GRIZZLY], mana=2,
    ),
    # Earth Shock the Warden. Six minions of 1 + 3, one of them twice; Lightning Bolt 3.
    "bloodlust": puzzle(
        "shaman", 31, 11, ["Bloodlust", "Windfury", "Earth Shock", "Lightning Bolt"],
        ["Wisp", "Argent Squire", "Elven Archer", "Murloc Scout", "Stonetusk Boar", "Sheep"],
        ["Mogu'shan Warden", YETI, OGRE], mana=9,
    ),
    # Leeroy 6 + 4, and a copy of him.
    "faceless leeroy": puzzle(
        "warlock", 20, 5, ["Leeroy Jenkins", "Power Overwhelming", "Faceless Manipulator"]
    ),
    # Soulfire comes last, as it discards: Yeti 4 + 4 + 2, and 4.
    "soulfire last": puzzle(
        "warlock", 14, 4, ["Soulfire", "Power Overwhelming", "Abusive Sergeant", "Twisting Nether"],
        [YETI], mana=2,
    ),
    # Overwhelm the Watcher and burn it for 8 on every taunt. Ogre 6, Yeti 4.
    "shadowflame": puzzle(
        "warlock", 10, 4, ["Shadowflame", "Power Overwhelming"], ["Ancient Watcher", OGRE, YETI],
        ["Ironbark Protector", "Lord of the Arena", SENJIN], mana=5,
    ),
    # Grommash 4 + 6 + 2, Axe 3.
    "grommash": puzzle(
        "warrior", 15, 4, ["Grommash Hellscream", "Cruel Taskmaster"], weapon="Fiery War Axe"
    ),
    # 3 + 1 + 2 + 2 + 3 + 2, twice.
    "charging worgen": puzzle(
        "warrior", 26, 7, ["Raging Worgen", "Charge", "Inner Rage", "Inner Rage", "Rampage"], mana=8
    ),
    # Two Whirlwinds on six minions: the Berserker has 2 + 12, and the Commander 2.
    "frothing whirlwinds": puzzle(
        "warrior", 16, 5, ["Frothing Berserker", "Whirlwind", "Whirlwind"], ["Warsong Commander"],
        [YETI, OGRE, CROC, "Oasis Snapjaw"], mana=5,
    ),
    # Hit the Ogre to fall to 12, which makes both Mortal Strikes 6.
    "mortal strikes": puzzle(
        "warrior", 12, 3, ["Mortal Strike"] * 2, [], [OGRE], weapon="Fiery War Axe", health=18
    ),
    # Four draws by Oracle and Naturalize, and one for the turn: 1 + 2 + 3 + 4 + 5.
    "fatigue": puzzle(
        "druid", 15, 3, ["Coldlight Oracle", "Naturalize"], [], [SENJIN], mana=4, enemy_deck=[]
    ),
    # Spend exactly 10 Attack on the taunts: 25 - 10, the Bow 3, Steady Shot 2.
    "exact trades": puzzle(
        "hunter", 20, 10, ["Eaglehorn Bow"],
        [OGRE, YETI, RAPTOR, CROC, "Wisp", "Stranglethorn Tiger", "Spellbreaker"],
        [SENJIN, GRIZZLY, FOOTMAN, YETI, OGRE, CROC, RAPTOR], mana=5,
    ),
    # Raider 2, Tidecaller 5, Scout 1, Murk-Eye 8, Bluegill 2, and 3 more for each from auras.
    "murlocs": puzzle(
        "shaman", 33, 9,
        ["Old Murk-Eye", "Bluegill Warrior", "Murloc Warleader", "Grimscale Oracle"],
        ["Murloc Raider", "Murloc Tidecaller", "Murloc Scout"],
    ),
}  # fmt: skip
