"""The built-in decks, all of Classic cards: the cards that each holds two of, then its singles."""

from playout.games.hearthstone.rules.codes import CardClass

DECKLISTS: dict[str, tuple[CardClass, str, str]] = {
    "basic-mage": (
        CardClass.MAGE,
        """Arcane Explosion, Arcane Intellect, Arcane Missiles, Bloodfen Raptor, Boulderfist Ogre,
        Fireball, Murloc Raider, Nightblade, Novice Engineer, Oasis Snapjaw, Polymorph, Raid Leader,
        River Crocolisk, Sen'jin Shieldmasta, Wolfrider""",
        "",
    ),
    "expert-warlock": (
        CardClass.WARLOCK,
        """Blood Imp, Dark Iron Dwarf, Demonfire, Doomguard, Dread Infernal, Felstalker, Flame Imp,
        Imp Master, Knife Juggler, Mortal Coil, Power Overwhelming, Sense Demons, Shadow Bolt,
        Shadowflame, Voidwalker""",
        "",
    ),
    "druid": (
        CardClass.DRUID,
        """Innervate, Wild Growth, Wrath, Harvest Golem, Savage Roar, Chillwind Yeti, Swipe,
        Keeper of the Grove, Azure Drake, Druid of the Claw, Force of Nature, Ancient of Lore""",
        """Bloodmage Thalnos, Big Game Hunter, Cairne Bloodhoof, Ancient of War,
        Ragnaros the Firelord, Cenarius""",
    ),
    "hunter": (
        CardClass.HUNTER,
        """Hunter's Mark, Timber Wolf, Tracking, Explosive Trap, Freezing Trap, River Crocolisk,
        Starving Buzzard, Animal Companion, Eaglehorn Bow, Kill Command, Unleash the Hounds,
        Houndmaster, Savannah Highmane""",
        "Flare, Misdirection, Scavenging Hyena, Leeroy Jenkins",
    ),
    "mage": (
        CardClass.MAGE,
        """Mana Wyrm, Frostbolt, Knife Juggler, Sorcerer's Apprentice, Arcane Intellect,
        Kirin Tor Mage, Mirror Entity, Fireball, Water Elemental, Azure Drake, Argent Commander""",
        """Arcane Missiles, Bloodmage Thalnos, Counterspell, Ice Block, Polymorph, Blizzard,
        Archmage Antonidas, Flamestrike""",
    ),
    "paladin": (
        CardClass.PALADIN,
        """Argent Squire, Argent Protector, Equality, Wild Pyromancer, Aldor Peacekeeper,
        Harvest Golem, Blessing of Kings, Consecration, Hammer of Wrath, Truesilver Champion,
        Silver Hand Knight, Guardian of Kings""",
        """Noble Sacrifice, Sword of Justice, Defender of Argus, Avenging Wrath, Lay on Hands,
        Tirion Fordring""",
    ),
    "priest": (
        CardClass.PRIEST,
        """Circle of Healing, Holy Smite, Northshire Cleric, Power Word: Shield, Wild Pyromancer,
        Injured Blademaster, Shadow Word: Death, Thoughtsteal, Auchenai Soulpriest,
        Sen'jin Shieldmasta, Holy Nova, Cabal Shadow Priest""",
        "Shadow Word: Pain, Shadow Madness, Holy Fire, Sylvanas Windrunner, Ysera, Mind Control",
    ),
    "rogue": (
        CardClass.ROGUE,
        """Backstab, Argent Squire, Cold Blood, Deadly Poison, Defias Ringleader, Eviscerate,
        Loot Hoarder, Harvest Golem, SI:7 Agent, Defender of Argus, Azure Drake,
        Argent Commander""",
        "Blade Flurry, Bloodmage Thalnos, Sap, Edwin VanCleef, Leeroy Jenkins, Assassin's Blade",
    ),
    "shaman": (
        CardClass.SHAMAN,
        """Argent Squire, Earth Shock, Lightning Bolt, Rockbiter Weapon, Flametongue Totem,
        Feral Spirit, Hex, Lightning Storm, Unbound Elemental, Defender of Argus, Azure Drake,
        Fire Elemental""",
        """Bloodmage Thalnos, Stormforged Axe, Lava Burst, Mana Tide Totem, Doomhammer,
        Al'Akir the Windlord""",
    ),
    "warlock": (
        CardClass.WARLOCK,
        """Soulfire, Abusive Sergeant, Argent Squire, Flame Imp, Shieldbearer, Voidwalker,
        Young Priestess, Dire Wolf Alpha, Knife Juggler, Harvest Golem, Shattered Sun Cleric,
        Dark Iron Dwarf, Defender of Argus, Doomguard""",
        "Mortal Coil, Argent Commander",
    ),
    "warrior": (
        CardClass.WARRIOR,
        """Execute, Shield Slam, Armorsmith, Cruel Taskmaster, Fiery War Axe, Slam, Acolyte of Pain,
        Frothing Berserker, Shield Block, Kor'kron Elite, Azure Drake""",
        """Whirlwind, Brawl, Cairne Bloodhoof, Baron Geddon, Gorehowl, Grommash Hellscream,
        Ragnaros the Firelord, Alexstrasza""",
    ),
}
