"""A `FakeLog` that knows the cards, for tests of what is built on the log reader.

    game = LoggedGame()
    fireball = game.hold("Fireball")
    yeti = game.summon(THEM, "Chillwind Yeti", DAMAGE=2)
    game.start_turn(ME, mana=4)
    game.options({fireball: [yeti]})
    advice = game.advice(tmp_path)

A card is a Classic name or an id, and has its printed stats unless tags say otherwise.
"""

import playout
from playout.advisor import read_situation
from playout.games.hearthstone.cards.data import catalogue
from playout.games.hearthstone.cards.library import library
from playout.games.hearthstone.rules.codes import CardType, Keyword
from tests.advisor.fake_log import ME, THEM, FakeLog

DECK_SIZE = 10
_TAGS = ("TAUNT", "CHARGE", "RUSH", "WINDFURY", "DIVINE_SHIELD", "STEALTH", "SECRET")


class LoggedGame(FakeLog):
    """By default a Mage against a Warlock. Its cards have the ids of the Classic format."""

    def __init__(self, heroes=("HERO_08", "HERO_07"), powers=None, **game):
        super().__init__(heroes=heroes, **game)
        powers = powers or [f"{hero}bp" for hero in heroes]
        self.hero_power = {
            player: self.card(player, power, "PLAY", CARDTYPE="HERO_POWER", COST=2)
            for player, power in zip((ME, THEM), powers, strict=True)
        }
        self.deck = {
            player: [self.card(player, None, "DECK") for _ in range(DECK_SIZE)]
            for player in (ME, THEM)
        }

    def put(self, player, card, zone, **tags):
        card_id, printed = printed_tags(card)
        return self.card(player, card_id, zone, **printed | tags)

    def hold(self, card, **tags):
        return self.put(ME, card, "HAND", **tags)

    def summon(self, player, card, **tags):
        """A minion that was there before this turn."""
        return self.put(player, card, "PLAY", **{"NUM_TURNS_IN_PLAY": 1} | tags)

    def enchant(self, host, card_id, player=ME, **tags):
        return self.card(player, card_id, "PLAY", CARDTYPE="ENCHANTMENT", ATTACHED=host, **tags)

    def hide_secret(self, card_class):
        return self.card(THEM, None, "SECRET", CLASS=card_class)

    def reveal(self, entity, card, **tags):
        card_id, printed = printed_tags(card)
        self.show(entity, card_id, **printed | tags)

    def situation(self, folder, **choices):
        """At the last decision; if none was offered yet, at one with nothing but End turn."""
        if not self._prompts:
            if not self.turn:
                self.start_turn(ME)
            self.options()
        return read_situation(self.save(folder), **choices)

    def advice(self, folder, simulations=3000, **choices):
        agent = playout.agent(f"best:simulations={simulations},seed=1,threads=1")
        return self.situation(folder, **choices).advise(agent)


def printed_tags(card):
    """An id that the data lacks has no tags but those that the test gives."""
    if card not in catalogue() and "_" in card:
        return card, {}
    printing = catalogue().get(card) or library().printings[library().find(card)]
    tags = {"CARDTYPE": CardType(printing.type).name, "COST": printing.cost}
    tags |= {"ATK": printing.attack, "HEALTH": printing.health}
    tags |= {"SPELLPOWER": printing.spell_damage}
    tags |= {tag: 1 for tag in _TAGS if printing.keywords & Keyword[tag]}
    return printing.id, {tag: value for tag, value in tags.items() if value}
