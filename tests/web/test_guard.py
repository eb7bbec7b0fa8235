import pytest

from playout.web import guard, server
from tests.cli.command import refusal


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "example.test"},
        {"host": "127.0.0.1:1"},
        {"origin": "http://example.test"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site"},
    ],
)
def test_another_site_is_refused(app, headers):
    assert app.get("catalogue", headers=headers).status_code == 403
    assert app.post("tables", json={"game": "connect4"}, headers=headers).status_code == 403
    assert app.get("tables").json() == []


def test_it_listens_on_loopback_and_names_a_port_in_use():
    with server.listen(0) as listener:
        host, port = listener.getsockname()
        assert host == "127.0.0.1"
        assert "in use" in refusal("serve", "--port", port, "--no-browser")


def test_no_request_names_a_file_or_a_command(app, tmp_path):
    (moves := tmp_path / "moves.txt").write_text("4455")
    (deck := tmp_path / "deck.txt").write_text("30 Wisp")
    (code := tmp_path / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    for asked, cause in [
        ({"game": str(code)}, "unknown game"),
        ({"game": "openspiel:tic_tac_toe"}, "unknown game"),
        ({"game": "connect4", "position": str(moves)}, "'/' is not a legal move"),
        ({"game": "tsp", "options": {"instance": str(moves)}}, "cannot set instance"),
        ({"game": "hearthstone", "options": {"decks": str(deck)}}, "is not a deck code"),
        ({"game": "chess", "agents": [f"uci:command=python {code}"]}, "unknown agent"),
        ({"game": "chess", "agents": [str(code)]}, "unknown agent"),
        ({"game": "chess", "agents": [f"mcts:evaluator={code}"]}, "cannot set evaluator"),
        ({"game": "chess", "agents": [f"alphazero:model={moves}"]}, "unknown run"),
    ]:
        assert cause in app.refusal("tables", **asked)
    assert app.get("progress/match", params={"name": moves}).status_code == 404
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"seconds": 301}, "300"),
        ({"agents": ["mcts:time=1h"]}, "300 seconds"),
        ({"agents": ["mcts:memory=64GB"]}, "2GB"),
        ({"agents": ["mcts:threads=1000"]}, "64"),
        ({"game": "tsp", "options": {"cities": "50000"}}, "10,000"),
        ({"position": "4" * guard.MAX_REQUEST}, "8 MB"),
        ({"position": "4\0" * 4}, "not UTF-8"),
        ({"sede": 1}, "sede"),
    ],
)
def test_a_refusal_names_the_limit_or_the_fault(app, asked, cause):
    assert cause in app.refusal("tables", **{"game": "connect4"} | asked)


def test_an_upload_that_does_not_say_its_size_is_cut_off_too(app, monkeypatch):
    monkeypatch.setattr(guard, "MAX_LOG", 1 << 20)
    answer = app.post("logs", content=iter([b"x" * (1 << 19)] * 3))
    assert (answer.status_code, answer.json()) == (413, {"error": "that is over the limit of 1 MB"})


@pytest.mark.parametrize("content", [b"", b"a letter", b"\xfd7zXZ\0 cut short", b"<HSReplay><Ga"])
def test_a_bad_upload_is_known_by_its_own_name(app, content):
    error = app.post("logs", params={"name": "mine.log"}, content=content).json()["error"]
    assert "mine.log" in error
    assert "playout-" not in error


def test_the_schema_is_published(app):
    schema = app.get("openapi.json").json()
    assert "/api/tables/{key}/analysis" in schema["paths"]
    assert "Found" in schema["components"]["schemas"]
