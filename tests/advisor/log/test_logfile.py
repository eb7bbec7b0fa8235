import lzma

import pytest

from playout.advisor.log import files, open_log, power_log
from playout.core.errors import BadInput
from tests.advisor.fake_log import ME, THEM, FakeLog


def play_turns(log, count):
    for _ in range(count):
        log.start_turn(ME)
        log.options()
        log.options()
        log.send()
        log.start_turn(THEM)


@pytest.fixture
def session(tmp_path):
    """A lost game, an abandoned one, Battlegrounds, and one that has only just begun."""
    log = FakeLog(game_type="GT_RANKED")
    play_turns(log, 2)
    log.end(winner=THEM)
    log.new_game(seed=2)
    play_turns(log, 3)
    log.new_game(game_type="GT_BATTLEGROUNDS", seed=3)
    play_turns(log, 1)
    log.new_game(seed=4)
    return log.save(tmp_path)


@pytest.mark.parametrize("chunk_bytes", [300, files.CHUNK_BYTES])
def test_games_are_numbered_and_described(session, monkeypatch, chunk_bytes):
    monkeypatch.setattr(files, "CHUNK_BYTES", chunk_bytes)
    games = list(open_log(session).games())
    assert [(g.number, g.ended, g.result, g.constructed, len(g.decisions)) for g in games] == [
        (1, True, "lost", True, 4),
        (2, False, None, True, 6),
        (3, False, None, False, 0),
        (4, False, None, True, 0),
    ]
    first = games[0]
    assert (first.build, first.format, first.scenario_id) == (235290, "FT_WILD", 2)
    assert (first.against_computer, games[1].against_computer) == (False, True)


def test_default_is_the_last_decision_and_only_its_game_is_parsed(session, monkeypatch):
    parsed = []
    recorder = power_log.Recorder
    monkeypatch.setattr(power_log, "Recorder", lambda n: parsed.append(n) or recorder(n))
    game, decision = open_log(session).moment()
    assert (game.number, decision.turn, parsed) == (2, 5, [2])
    assert decision is game.decisions[-1]


def test_a_turn_means_its_first_decision(session):
    game, decision = open_log(session).moment(game=1, turn=3)
    assert decision is game.decisions[2]


@pytest.mark.parametrize(
    ("moment", "message"),
    [
        ({"game": 0}, "no game 0; choose from 1 to 4"),
        ({"game": 5}, "no game 5; choose from 1 to 4"),
        ({"game": 3}, "is a Battlegrounds game"),
        ({"game": 4}, "no decision, as the log stops before your first one"),
        ({"turn": 2}, "game 2 .* in turn 2 .* choose from 1, 3, 5$"),
    ],
)
def test_a_moment_that_is_not_there(session, moment, message):
    with pytest.raises(BadInput, match=message):
        open_log(session).moment(**moment)


START = FakeLog().text.encode()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf\r\n", "is empty"),
        (bytes(range(256)), "is a binary file"),
        (START.decode().encode("utf-16"), "UTF-16"),
        (lzma.compress(START)[:-20], "corrupt or incomplete xz"),
        (lzma.compress(START)[:30] + bytes(500), "corrupt or incomplete xz"),
        (b"Dear diary\n", "no Hearthstone game"),
        (START.partition(b"\n")[2], "CREATE_GAME. is missing"),
        (START.replace(b"GameState", b"PowerTaskList"), "only PowerTaskList lines"),
        (START.partition(b"\n")[0], "log stops before"),
        (START + b"x" * (3 << 20), "line longer than 1 MB"),
        (START + b"GameState.DebugPrintPower() - " + b"[" * 5000, "4,096 characters"),
        (b"<?xml version='1.0'?><HSReplay><Game>", "broken XML"),
        (b"<?xml version='1.0'?><svg/>", "XML with no game"),
        (b"<HSReplay><Game><Novelty/></Game></HSReplay>", "does not follow the HSReplay format"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_one_line_with_cause_and_cure(tmp_path, content, message):
    path = tmp_path / "Power.log"
    path.write_bytes(content)
    with pytest.raises(BadInput, match=message) as error:
        open_log(path).moment()
    assert "\n" not in str(error.value)
    assert "; " in str(error.value)


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(BadInput, match="does not exist"):
        open_log(tmp_path / "Power.log")
    with pytest.raises(BadInput, match="is a folder"):
        open_log(tmp_path)


def test_a_log_that_hit_the_clients_size_limit(tmp_path):
    log = FakeLog()
    assert not open_log(log.save(tmp_path)).truncated
    log.lines.append("Truncating log, which has reached the size limit of 10000KB")
    assert open_log(log.save(tmp_path)).truncated
