"""The advisor and the review, in a browser."""

import re

from playwright.sync_api import expect

from tests.advisor.fake_log import ME, THEM
from tests.advisor.live.test_watch import Client, with_lethal
from tests.advisor.logged_game import LoggedGame


def test_it_leads_through_setup_and_then_follows_a_growing_log(serve, page, tmp_path):
    install, settings = tmp_path / "Hearthstone", tmp_path / "settings"
    (install / "Logs").mkdir(parents=True)
    (install / "Hearthstone.exe").touch()
    settings.mkdir()
    page.goto(serve(client=install, client_settings=settings).address + "#/advisor")
    expect(page.locator("main")).to_contain_text("log.config")
    assert not (settings / "log.config").exists()
    page.get_by_text("Make these changes").click()
    expect(page.locator("main")).to_contain_text("Restart Hearthstone")
    assert "[Power]" in (settings / "log.config").read_text()

    client, game = Client(install / "Logs"), LoggedGame()
    fireball, strange = game.hold("Fireball"), game.summon(THEM, "NEW_001", CARDTYPE="MINION")
    game.set(strange, ATK=1, HEALTH=9)
    game.start_turn(ME, mana=2)
    game.options({game.hero_power[ME]: [*game.hero.values()]})
    client.write(game)
    expect(page.locator("ol.steps")).to_contain_text("Fireblast")
    expect(page.locator(".frame")).to_contain_text("not modelled")
    expect(page.locator(".lethal")).to_have_count(0)

    game.send(game.hero_power[ME], game.hero[THEM])
    game.set(game.hero[THEM], DAMAGE=24)
    game.set(strange, ZONE="GRAVEYARD")
    game.start_turn(THEM)
    game.start_turn(ME, mana=4)
    game.options({fireball: [*game.hero.values()]})
    client.write(game)
    expect(page.locator(".lethal")).to_be_visible()
    expect(page.locator("ol.steps li")).to_have_text(["Fireball -> enemy hero"])
    expect(page.locator(".arrows path")).to_have_count(1)


def review(app, page, path):
    page.goto(app.address + "#/review")
    page.get_by_label("Thinking time").select_option("5")
    page.set_input_files("[type=file]", path)


def test_a_missed_lethal_is_shown_and_can_be_played(app, page, tmp_path):
    game = with_lethal()
    game.send(game.fireball, game.hero[ME])
    game.start_turn(THEM)
    game.end(THEM)
    review(app, page, game.save(tmp_path))
    expect(page.locator(".mistakes")).to_contain_text("missed lethal")
    page.get_by_text("Play on from here").click()
    page.locator(".open", has_text="Fireball").click()
    page.locator(".open", has_text="Warlock").click()
    expect(page.locator(".status")).to_contain_text("wins")


def test_a_real_log_is_reviewed_step_by_step(app, page, test_data):
    review(app, page, test_data / "hearthstone/classic_peter_case6.log.xz")
    page.locator(".reach").first.click()
    expect(page.locator(".verdict h2")).to_have_text("Mulligan")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".verdict h2")).to_have_text(re.compile("Turn [12]"))
    page.reload()
    expect(page.locator(".verdict")).to_contain_text("You played")
    assert page.locator(".dot").count() > 10


def test_a_bad_upload_says_what_is_wrong(app, page, complaints, tmp_path):
    (path := tmp_path / "letter.txt").write_text("Dear all")
    review(app, page, path)
    expect(page.locator("#trouble")).to_contain_text("etter.txt")
    assert "400" in complaints.pop()
    page.get_by_label("Dismiss").click()
