from hearthstone.enums import BlockType, GameTag, Zone

from playout.advisor.log import DecisionKind, Option, Result
from tests.advisor.fake_log import ME, THEM, FakeLog


def test_only_legal_options_and_targets_are_listed(read):
    log = FakeLog()
    fireball, ogre, wrath = (log.card(ME, card, "HAND") for card in ("A", "B", "C"))
    first, second = log.card(ME, "Ca", "SETASIDE"), log.card(ME, "Cb", "SETASIDE")
    log.start_turn(ME)
    log.options({fireball: [4, 5], wrath: {first: [4], second: [5]}}, illegal=[ogre])
    log.lines[-8] = log.lines[-8].replace("NONE", "REQ_ENEMY_TARGET")
    log.send(wrath, sub_option=1, target=5)

    (decision,) = read(log).decisions
    assert decision.options == (
        Option(0, None),
        Option(1, fireball, (5,)),
        Option(2, wrath, (), (Option(0, first, (4,)), Option(1, second, (5,)))),
    )
    move = decision.move
    assert (move.entity, move.sub_option.entity, move.target) == (wrath, second, 5)
    assert decision.outcome is None


def test_outcome_has_the_state_after_and_what_acted(read):
    log = FakeLog()
    yeti = log.card(ME, "CS2_182", "HAND", CARDTYPE="MINION")
    snipe = log.card(THEM, None, "SECRET", CLASS="HUNTER")
    log.start_turn(ME)
    log.options({yeti: []})
    log.send(yeti, position=1)
    with log.block("PLAY", yeti):
        log.move(yeti, "PLAY")
        with log.block("TRIGGER", snipe, keyword="SECRET"):
            log.set(yeti, DAMAGE=4)
    log.options()

    played, waiting = read(log).decisions
    assert played.move.position == 1
    assert played.before[yeti].zone == Zone.HAND
    assert played.outcome.after[yeti][GameTag.DAMAGE] == 4
    assert [(b.type, b.source, b.keyword, b.depth) for b in played.outcome.blocks] == [
        (BlockType.PLAY, yeti, 0, 0),
        (BlockType.TRIGGER, snipe, GameTag.SECRET, 1),
    ]
    assert (waiting.move, waiting.outcome) == (None, None)


def test_end_turn_resolves_before_the_opponent_acts(read):
    log = FakeLog()
    wisp = log.card(THEM, None, "HAND")
    log.start_turn(ME)
    log.options()
    log.send()
    log.start_turn(THEM, mana=1)
    with log.block("PLAY", wisp):
        log.show(wisp, "CS2_231", ZONE="PLAY")

    (decision,) = read(log).decisions
    after = decision.outcome.after
    assert decision.move.ends_turn
    assert (after.turn, after.current, after.player(THEM)[GameTag.RESOURCES]) == (2, THEM, 1)
    assert after[wisp].zone == Zone.HAND


def test_a_winning_move_resolves_when_the_game_ends(read):
    log = FakeLog()
    log.start_turn(ME)
    log.options({log.hero[ME]: [log.hero[THEM]]})
    log.send(log.hero[ME], target=log.hero[THEM])
    log.set(log.hero[THEM], DAMAGE=30)
    log.end(winner=ME)

    game = read(log)
    assert (game.ended, game.result) == (True, Result.WON)
    assert game.decisions[0].outcome.after.hero(THEM)[GameTag.DAMAGE] == 30


def test_a_move_overtaken_by_a_concession_has_no_outcome(read):
    log = FakeLog()
    log.start_turn(ME)
    log.options()
    log.send()
    log.set(log.player[THEM], PLAYSTATE="CONCEDED")
    log.end(winner=ME)

    (decision,) = read(log).decisions
    assert (decision.move.ends_turn, decision.outcome) == (True, None)


def test_mulligan_is_turn_0_and_does_not_offer_the_coin(read):
    log = FakeLog(game_type="GT_RANKED")
    hand = [log.card(ME, card, "HAND") for card in ("A", "B", "C", "D", "GAME_005")]
    theirs = [log.card(THEM, None, "HAND") for _ in range(3)]
    log.choice(ME, hand)
    log.choice(THEM, theirs)
    log.choose(*hand[1:])
    log.move(hand[0], "DECK")
    log.start_turn(THEM)

    (decision,) = read(log).decisions
    assert (decision.kind, decision.turn) == (DecisionKind.MULLIGAN, 0)
    assert decision.offered == tuple(hand[:4])
    assert decision.move.chosen == tuple(hand[1:4])
    assert decision.outcome.after[hand[0]].zone == Zone.DECK


def test_a_discover_interrupts_the_play_that_caused_it(read):
    log = FakeLog()
    source = log.card(ME, "A", "HAND")
    log.start_turn(ME)
    log.options({source: []})
    log.send(source)
    with log.block("PLAY", source):
        offered = [log.card(ME, card, "SETASIDE") for card in "XYZ"]
        log.choice(ME, offered, source)
        log.choose(offered[1])
        log.move(offered[1], "HAND")
    log.options()

    play, choice, _ = read(log).decisions
    assert (choice.kind, choice.source) == (DecisionKind.CHOICE, source)
    assert [choice.before[entity].card_id for entity in choice.offered] == ["X", "Y", "Z"]
    assert choice.move.chosen == (offered[1],)
    assert (play.outcome.interrupted, choice.outcome.interrupted) == (True, False)
    assert play.outcome.after[offered[1]].zone == Zone.HAND


def test_the_opponents_choices_are_not_decisions(read):
    log = FakeLog()
    source = log.card(THEM, "A", "PLAY")
    log.start_turn(THEM)
    offered = [log.card(THEM, "LEAK", "SETASIDE")]
    log.choice(THEM, offered, source)

    game = read(log)
    assert game.decisions == ()
    assert game.latest[offered[0]].card_id is None
