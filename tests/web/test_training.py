"""Runs and matches, in a browser."""

from playwright.sync_api import expect

import playout

BRIEF = {"evaluation.games": 2, "evaluation.baselines": ["random"], "selfplay.simulations": 4}


def test_a_run_appears_and_grows(app, page, tmp_path):
    page.goto(app.address + "#/training")
    expect(page.locator("main")).to_contain_text("No run or match yet")
    for total in (2, 4):
        playout.train("connect4", tmp_path / "run", iterations=2, threads=1, settings=BRIEF)
        expect(page.locator("main")).to_contain_text(f"{total} iterations")
    expect(page.locator(".charts")).to_contain_text("Elo")
    assert "alphazero:model=run" in app.get("catalogue").json()["agents"]
    view = app.open("connect4", "alphazero:model=run")
    assert app.ask(f"tables/{view['id']}/reply")["ply"] == 1


def test_a_match_shows_the_score_that_the_arena_gave(app, page, tmp_path):
    records = tmp_path / "a & b #1.jsonl"
    result = playout.match("connect4", "heuristic", "random", games=20, records=records, workers=1)
    page.goto(app.address + "#/training")
    page.get_by_role("link", name=records.name).click()
    row = page.locator("tr", has_text="heuristic")
    expect(row).to_contain_text(f"{int(100 * result.agents[0].score + 0.5)}%")
    expect(page.locator(".curve")).to_have_count(2)
