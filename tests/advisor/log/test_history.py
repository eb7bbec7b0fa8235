from hearthstone.enums import GameTag, Zone

from tests.advisor.fake_log import GAME, ME, THEM, FakeLog


def test_both_players_actions_as_they_were_known(read):
    log = FakeLog()
    trap, bolt = log.card(THEM, None, "HAND"), log.card(THEM, None, "HAND")
    power = log.card(ME, "HERO_08bp", "PLAY", CARDTYPE="HERO_POWER")
    wisp = log.card(ME, "CS2_231", "PLAY", CARDTYPE="MINION")
    me, them = log.hero[ME], log.hero[THEM]
    log.start_turn(THEM)
    with log.block("PLAY", trap):
        log.move(trap, "SECRET")
    with log.block("PLAY", bolt, target=me):
        log.show(bolt, "CS2_057", ZONE="PLAY")
        log.move(bolt, "GRAVEYARD")
    log.start_turn(ME)
    log.options()
    with log.block("PLAY", power, target=them):
        log.set(them, DAMAGE=1)
    with log.block("ATTACK", wisp, target=them):
        log.show(trap, "EX1_610", SECRET=1)
        log.move(trap, "GRAVEYARD")
        log.move(wisp, "GRAVEYARD")

    game = read(log)
    assert [(a.turn, a.player, a.kind, a.card_id, a.target) for a in game.history] == [
        (1, THEM, "turn_start", None, None),
        (1, THEM, "play", None, None),
        (1, THEM, "play", "CS2_057", me),
        (2, ME, "turn_start", None, None),
        (2, ME, "hero_power", "HERO_08bp", them),
        (2, ME, "attack", "CS2_231", them),
        (2, THEM, "secret_gone", "EX1_610", None),
        (2, ME, "death", "CS2_231", None),
    ]
    assert game.decisions[0].history == game.history[:4]
    before_attack = game.history[5].before
    assert before_attack[them][GameTag.DAMAGE] == 1
    assert (before_attack[trap].zone, before_attack[trap].card_id) == (Zone.SECRET, None)


def test_a_forced_attack_has_its_defender(read):
    log = FakeLog()
    wisp = log.card(THEM, "CS2_231", "PLAY", CARDTYPE="MINION")
    log.start_turn(THEM)
    with log.block("TRIGGER", wisp), log.block("ATTACK", wisp):
        log.set(GAME, PROPOSED_DEFENDER=log.hero[ME])
        log.set(GAME, PROPOSED_DEFENDER=0)
    attack = read(log).history[-1]
    assert (attack.target, attack.forced) == (log.hero[ME], True)
