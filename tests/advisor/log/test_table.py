from hearthstone.enums import CardType, GameTag, Zone

from playout.advisor.log import ActionKind
from tests.advisor.fake_log import ME, THEM, FakeLog


def test_order_of_play_origin_and_turn_drawn(read):
    log = FakeLog()
    late = log.card(ME, "A", "DECK", CARDTYPE="MINION")
    early = log.card(ME, "B", "HAND", CARDTYPE="MINION")
    log.start_turn(THEM)
    log.start_turn(ME)
    log.move(late, "HAND")
    log.move(early, "PLAY")
    token = log.card(ME, "C", "PLAY", CARDTYPE="MINION", CREATOR=early)
    log.move(late, "PLAY")
    log.options()

    state = read(log).latest
    board = state.zone(ME, Zone.PLAY, CardType.MINION)
    assert [card.id for card in board] == [early, token, late]
    assert board[0].play_order < board[1].play_order < board[2].play_order
    assert [card.started_in_deck for card in board] == [True, False, True]
    assert [card.creator for card in board] == [None, early, None]
    assert [card.hand_turn for card in board] == [0, None, 2]


def test_snapshots_keep_their_values_and_share_what_is_unchanged(read):
    log = FakeLog()
    log.start_turn(ME)
    log.options()
    log.set(log.hero[ME], DAMAGE=3)
    log.options()

    first, second = (decision.before for decision in read(log).decisions)
    assert (first.hero(ME)[GameTag.DAMAGE], second.hero(ME)[GameTag.DAMAGE]) == (0, 3)
    assert first.hero(THEM) is second.hero(THEM)


def test_a_reconnect_continues_the_game(read):
    log = FakeLog()
    older, newer = (log.card(ME, card, "HAND", CARDTYPE="MINION") for card in "AB")
    log.start_turn(ME)
    log.move(newer, "PLAY")
    log.move(older, "PLAY")
    log.options()
    log.send()
    log.tags[log.hero[ME]]["DAMAGE"] = 7
    log.reconnect()
    log.options()

    game = read(log)
    broken_off, resumed = game.decisions
    assert (game.number, broken_off.outcome) == (1, None)
    assert resumed.before.hero(ME)[GameTag.DAMAGE] == 7
    assert resumed.before[newer].play_order < resumed.before[older].play_order


def test_a_rewind_takes_back_the_play_and_makes_it_again(read):
    log = FakeLog()
    card = log.card(ME, "A", "HAND", CARDTYPE="MINION", REWIND=1)
    log.start_turn(ME)
    log.options({card: []})
    log.send(card)
    with log.block("PLAY", card):
        log.move(card, "PLAY")
        log.set(log.player[ME], OVERLOAD_OWED=2)
        token = log.card(ME, "B", "PLAY", CARDTYPE="MINION")
    with log.block("GAME_RESET", card):
        log.power("RESET_GAME")
        log.tags[card]["ZONE"] = "HAND"
        for entity in (*log.hero.values(), card):
            log.restate(entity)
    log.options({card: []})
    with log.block("PLAY", card):
        log.move(card, "PLAY")
    log.options()

    _, last = read(log).decisions
    assert token not in last.before.entities
    assert last.before[card].zone == Zone.PLAY
    assert last.before.player(ME)[GameTag.OVERLOAD_OWED] == 0
    assert [action.kind for action in last.history] == [ActionKind.TURN_START, ActionKind.PLAY]


def test_a_card_shown_again_keeps_the_stats_that_an_old_client_does_not_repeat(read):
    log = FakeLog()
    yeti = log.card(ME, "CS2_182", "HAND", CARDTYPE="MINION", COST=4)
    log.hide(yeti)
    log.move(yeti, "DECK")
    log.start_turn(ME)
    log.tags[yeti] = {"ZONE": "HAND", "CONTROLLER": ME}
    log.show(yeti, "CS2_182")
    log.options()
    assert read(log).latest[yeti][GameTag.COST] == 4


def test_old_clients_name_the_player_as_the_maker_of_the_coin(read):
    log = FakeLog()
    hand = [log.card(ME, "CS2_182", "HAND") for _ in range(4)]
    log.choice(ME, [*hand, log.card(ME, "GAME_005", "HAND", CREATOR=log.player[ME])])
    assert read(log).decisions[0].offered == tuple(hand)
