"""The table, in a browser."""

import random
import re

import pytest
from playwright.sync_api import expect

from playout.core import cache

PICKABLE = ".board .open, .choices :enabled"


def spot(page, name):
    return page.locator(f'[data-spot="{name}"] > .outline')


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def plies(page):
    return page.locator(".history button")


def make_a_move(page, rng):
    """Clicks on whatever is lit, until a move has been answered."""
    with page.expect_response("**/moves") as answer:
        while True:
            choice = rng.choice(page.locator(PICKABLE).all())
            size = choice.bounding_box()  # a card in a fan shows its left side
            choice.click(position={"x": 0.3 * size["width"], "y": size["height"] / 2}, force=True)
            if not page.locator(".frame.begun").count():
                break
    expect(page.locator("main[aria-busy]")).to_have_count(0)
    return answer.value.json()


@pytest.mark.parametrize(
    "game", ["hearthstone", "connect4", "chess", "hive", "hearts", "2048", "tsp"]
)
def test_each_game_is_started_and_played_by_mouse(app, page, game):
    page.goto(app.address)
    page.click(f'.games [value="{game}"]')
    page.fill("[name=seconds]", "0.01")
    press(page, "Start")
    for _ in range(4):
        page.wait_for_selector(PICKABLE)
        view = make_a_move(page, random.Random(1))
    assert [each["seat"] for each in view["history"]].count(0) == 4
    page.wait_for_selector(PICKABLE)
    press(page, "Hint")
    expect(page.locator(".arrows > *, .choices .marked").first).to_be_visible()


def test_connect_four_is_won_by_keyboard_and_kept_over_a_reload(app, page):
    page.goto(app.page_of(app.open("connect4")))
    for count, key in enumerate("121212"):
        page.wait_for_selector(PICKABLE)
        page.keyboard.press(key)
        expect(plies(page)).to_have_count(count + 1)
    page.reload()
    expect(plies(page)).to_have_count(6)
    page.keyboard.press("u")
    expect(plies(page)).to_have_count(5)
    page.fill("[name=move]", "3")
    page.keyboard.press("Enter")
    expect(plies(page).last).to_have_text("3")
    page.locator('[data-spot="1"]').press("Enter")
    expect(page.locator(".status")).to_have_text("Red wins")


def test_a_hearthstone_game_is_played_to_its_end(app, page):
    page.goto(app.page_of(app.open("hearthstone", "human", "heuristic")))
    rng, over = random.Random(1), page.locator(".status", has_text=re.compile("wins|draw"))
    while True:
        page.locator(PICKABLE).or_(over).first.wait_for()
        if over.count():
            break
        make_a_move(page, rng)
    assert plies(page).count() > 20


def test_a_pawn_is_dragged_and_promoted(app, page):
    page.goto(app.page_of(app.open("chess", position="7k/P7/8/8/8/8/7P/K7 w - - 0 1")))
    spot(page, "a7").drag_to(spot(page, "a8"), force=True)
    press(page, "Knight")
    expect(plies(page)).to_have_text(["a8=N"])


def test_the_hive_pans_and_zooms(app, page):
    page.goto(app.page_of(app.play(app.open("hive"), "wS1")))
    tile = page.locator("[data-pans] [data-spot]", has_text="S1")
    before, frame = tile.bounding_box(), page.locator(".frame").bounding_box()
    page.mouse.move(frame["x"] + 40, frame["y"] + 200)
    page.mouse.down()
    page.mouse.move(frame["x"] + 90, frame["y"] + 200)
    page.mouse.up()
    assert tile.bounding_box()["x"] == pytest.approx(before["x"] + 50, abs=1)
    press(page, "Zoom in")
    assert tile.bounding_box()["width"] > 1.2 * before["width"]


def test_agents_are_watched_and_their_game_is_saved_and_opened(app, page):
    page.goto(app.page_of(app.open("connect4", "random", "random")))
    expect(page.locator(".status")).to_have_text(re.compile("wins|draw"))
    moves = plies(page).all_inner_texts()
    with page.expect_download() as saved:
        press(page, "Save game")
    page.get_by_text("New game").click()
    page.set_input_files("[type=file]", saved.value.path())
    expect(plies(page)).to_have_text(moves)


def test_a_tour_is_drawn_as_it_improves(app, page):
    page.goto(app.page_of(app.open("tsp", "best", seconds=300, options={"cities": "300"})))
    expect(page.locator(".frame")).to_contain_text("a tour of length")
    expect(plies(page)).to_have_count(0)


def test_leaving_the_page_stops_its_search(app, page):
    for elsewhere in (app.address + "#/review", "about:blank"):
        page.goto(app.page_of(app.open("connect4", "mcts", seconds=300)))
        app.await_searches(1)
        page.goto(elsewhere)
        app.await_searches(0)


def test_an_analysis_runs_until_it_is_stopped_and_its_tree_unfolds(app, page):
    page.goto(app.page_of(app.open("connect4")))
    page.get_by_label("For how long").select_option("300")
    press(page, "Tree")
    expect(page.locator(".found .pointable")).to_have_count(7)
    press(page, "Stop")
    root = page.inner_html(".position:has(svg)")
    shown = page.locator(".node").count()
    page.locator(".node:has(.more)").first.click()
    assert page.locator(".node").count() > shown
    page.wait_for_function(
        "root => document.querySelector('.position').innerHTML != root", arg=root
    )


def test_hearts_shows_each_cards_points(app, page):
    page.goto(app.page_of(app.open("hearts")))
    press(page, "Analyse")
    expect(page.locator(".histogram")).to_have_count(13)


def test_a_compile_shows_its_progress(app, page, monkeypatch):
    monkeypatch.setitem(cache.under_way, "Compiling noughts", 0)
    page.goto(app.page_of(app.open("connect4", "random", "mcts", seconds=300)))
    expect(page.locator("#preparing")).to_contain_text("Compiling noughts")


def test_a_name_in_a_file_stays_text(app, page):
    name = "<img src=x></text><b>&amp;"
    cities = "1 0 0\n2 0 5\n3 5 5\n4 5 0"
    text = f"NAME: {name}\nDIMENSION: 4\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n{cities}"
    page.goto(app.page_of(app.open("tsp", position=text)))
    expect(page.locator(".frame")).to_contain_text(name)
    expect(page.locator("main img, main b")).to_have_count(0)


def test_an_illegal_move_is_explained(app, page, complaints):
    page.goto(app.page_of(app.open("connect4")))
    page.fill("[name=move]", "<b>9</b>")
    page.keyboard.press("Enter")
    expect(page.locator("#trouble")).to_contain_text("<b>9</b>")
    assert "400" in complaints.pop()
    press(page, "Dismiss")
