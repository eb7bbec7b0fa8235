import json

import pytest

import playout
from playout.arena.records import RecordFile


def match(path, agent="heuristic", **options):
    options = {"games": 6, "seed": 1, "workers": 1} | options
    return playout.match("connect4", agent, "random", records=path, **options)


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    path = tmp_path_factory.mktemp("records") / "whole.jsonl"
    return match(path), path.read_bytes()


@pytest.fixture
def path(tmp_path, whole):
    path = tmp_path / "games.jsonl"
    path.write_bytes(whole[1])
    return path


def test_a_record_replays_with_nothing_but_the_game(whole):
    header, *games = map(json.loads, whole[1].splitlines())
    assert (header["format"], header["version"], len(games)) == ("playout-match", 1, 6)
    for game in games:
        state = playout.load(header["game"]).initial(game["seed"])
        for move in game["moves"]:
            state = state.after(move)
        assert state.is_over
        assert state.returns == game["returns"]


def test_a_file_cut_anywhere_gives_its_whole_games(path, whole):
    for length in range(whole[1].index(b'"number": 1')):
        path.write_bytes(whole[1][:length])
        assert len(RecordFile(path).games) == max(whole[1][:length].count(b"}") - 2, 0)


@pytest.mark.parametrize("cut", ["in the header", "in a game", "before a line break"])
def test_a_cut_off_match_resumes(path, whole, cut):
    line_break = whole[1].index(b"\n", len(whole[1]) // 2)
    length = {"in the header": 30, "in a game": line_break - 9}.get(cut, line_break)
    path.write_bytes(whole[1][:length])
    assert match(path) == whole[0]
    assert path.read_bytes() == whole[1]


def test_more_games_extend_a_match_which_keeps_its_seed(path, whole):
    assert match(path, games=9, seed=None) == match(None, games=9)
    assert path.read_bytes().startswith(whole[1])
    assert len(list(playout.replay(path))) == 9


def test_fewer_games_lose_nothing(path, whole):
    assert match(path, games=2).records == whole[0].records[:2]
    assert path.read_bytes() == whole[1]


def test_a_file_that_an_editor_has_saved_is_the_same(path, whole):
    path.write_bytes(b"\xef\xbb\xbf" + whole[1].replace(b"\n", b"\r\n") + b"\r\n")
    assert match(path) == whole[0]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seed": 2}, "seed 1 and not 2"),
        ({"agent": "random"}, "agents .*heuristic"),
        ({"opening_moves": 0}, "opening moves 4 and not 0"),
    ],
)
def test_a_different_match_is_refused(path, whole, change, cause):
    with pytest.raises(playout.BadInput, match=f"different match, with {cause}"):
        match(path, games=8, **change)
    assert path.read_bytes() == whole[1]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: b"my notes", "not a file of match records"),
        (lambda text: b'{"name": "mine"}\n', "not a file of match records"),
        (lambda text: b"\n" + text, "not a file of match records"),
        (lambda text: b"\xff\xfe\x00\x80", "not a file of match records"),
        (lambda text: text.replace(b'"version": 1', b'"version": 2'), "format version 2"),
        (lambda text: text.replace(b'"number": 2', b'"number": '), "line 4 .* is damaged"),
        (lambda text: text.replace(b"[0, 1]", b"[0, 0]"), "game 0 .* is not of this match"),
        (lambda text: text.replace(b'"moves": [', b'"moves": ["8", '), "game 0 does not replay"),
    ],
)
def test_a_file_that_cannot_be_used_is_left_alone(path, whole, damage, cause):
    path.write_bytes(damage(whole[1]))
    with pytest.raises(playout.BadInput, match=cause):
        match(path, games=8)
    assert path.read_bytes() == damage(whole[1])


def test_replay_notices_a_wrong_result(path):
    path.write_text(path.read_text().replace("[1.0, -1.0]", "[-1.0, 1.0]"))
    with pytest.raises(playout.BadInput, match="does not replay: its returns"):
        list(playout.replay(path))


def test_two_matches_do_not_share_a_file(path, whole):
    file = RecordFile(path)
    path.write_bytes(whole[1] + b"\n")
    with pytest.raises(playout.BadInput, match="another match is writing"), file:
        pass
