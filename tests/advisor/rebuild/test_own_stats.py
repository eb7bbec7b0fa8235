from tests.advisor.fake_log import ME, THEM
from tests.advisor.logged_game import LoggedGame


def test_an_aura_is_counted_once_and_goes_with_its_source(tmp_path):
    game = LoggedGame()
    champion = game.summon(THEM, "Stormwind Champion")
    yeti = game.summon(THEM, "Chillwind Yeti", ATK=7, HEALTH=6)  # with +2 Attack of its own
    game.enchant(yeti, "CS2_222o", THEM, CREATOR=champion)
    game.hold("Fireball")
    state = game.situation(tmp_path).state
    assert "Chillwind Yeti 7/6" in str(state)
    assert "Chillwind Yeti 6/5" in str(state.after("Fireball -> Stormwind Champion"))


def test_a_minion_that_only_an_aura_keeps_alive(tmp_path):
    game = LoggedGame()
    game.summon(THEM, "Stormwind Champion")
    game.summon(THEM, "Wisp", ATK=2, HEALTH=2, DAMAGE=1)
    assert "Wisp 2/1" in str(game.situation(tmp_path))


def test_a_discount_goes_with_its_source(tmp_path):
    game = LoggedGame()
    game.summon(ME, "Sorcerer's Apprentice")
    game.hold("Frostbolt", COST=1)
    game.hold("Fireball", COST=2)  # one of which is its own
    game.hold("The Coin")
    state = game.situation(tmp_path).state
    assert "(1) Frostbolt" in str(state)
    after = str(state.after("Frostbolt -> Sorcerer's Apprentice"))
    assert "(3) Fireball" in after
    assert "(0) The Coin" in after


def test_a_keyword_goes_with_its_source(tmp_path):
    game = LoggedGame()
    game.summon(ME, "Tundra Rhino", CHARGE=1)
    game.summon(ME, "Bloodfen Raptor", CHARGE=1, NUM_TURNS_IN_PLAY=0)
    game.hold("Fireball")
    state, attack = game.situation(tmp_path).state, "Bloodfen Raptor attacks enemy hero"
    assert attack in state.legal_moves()
    assert attack not in state.after("Fireball -> Tundra Rhino").legal_moves()


def test_a_hero_has_its_weapons_attack_once(tmp_path):
    game = LoggedGame()
    game.summon(ME, "Spiteful Smith", DAMAGE=1)
    game.put(ME, "Fiery War Axe", "PLAY", ATK=5, HEALTH=0, DURABILITY=2)
    game.set(game.hero[ME], ATK=5)
    situation = game.situation(tmp_path)
    me = situation.position.players[0]
    assert (me.hero.attack, me.weapon.attack, me.hero.enchantments) == (None, None, [])
    assert "25 health" in str(situation.state.after("My hero attacks enemy hero"))


def test_a_heros_attack_from_an_unmodelled_card_ends_with_the_turn(tmp_path):
    game = LoggedGame()
    game.enchant(game.hero[ME], "NEW_002e")
    game.set(game.hero[ME], ATK=3, IMMUNE=1)
    state = game.situation(tmp_path).state
    assert "3 attack, immune" in str(state)
    assert "Me: Mage, 30 health, 10/10" in str(state.after("End turn").after("End turn"))
