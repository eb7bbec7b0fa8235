from tests.games.hearthstone.duel import Duel


def test_frostbolt_freezes_what_survives():
    duel = Duel(hand=["Frostbolt"], enemy_board=["Chillwind Yeti"])
    duel.play("Frostbolt", at="Chillwind Yeti")
    yeti = duel.find("Chillwind Yeti")
    assert (yeti.health, yeti.frozen) == (2, True)


def test_mirror_entity_copies_the_minion_played():
    duel = Duel(hand=["Twilight Drake", "Wisp"], enemy_secrets=["Mirror Entity"])
    duel.play("Twilight Drake")
    assert duel.find("enemy Twilight Drake").stats == (4, 2)
    assert duel.enemy.secrets == []
