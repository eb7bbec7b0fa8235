"""The examples in the README and the docs work as they are written."""

import re
import shlex
import textwrap
from pathlib import Path

import pytest
import typer
from hearthstone.deckstrings import write_deckstring

import playout
from playout import cli, registry
from playout.advisor.client.install import Install
from playout.core import options
from tests.advisor.fake_log import ME, THEM
from tests.advisor.logged_game import LoggedGame

FIREBALL, JAINA = 315, 637  # in deck codes
ROOT = Path(__file__).parents[1]
PAGES = [path.relative_to(ROOT) for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]]


def examples(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def names_after_running(page):
    namespace = {}
    for example in examples(page, "python"):
        exec(textwrap.dedent(example), namespace)
    return namespace


def test_the_readme(capsys):
    best = names_after_running("README.md")["analysis"].best
    assert best in ("3", "6")  # either makes an open three, which cannot be stopped
    assert capsys.readouterr().out.startswith(best)


def test_the_search_page(capsys):
    assert names_after_running("docs/search.md")["analysis"].best in ("3", "6")
    assert capsys.readouterr().out.startswith("digraph")


def test_the_first_kernel():
    assert [*names_after_running("docs/architecture.md")["heaps"].stones] == [3, 4, 3]


def test_the_hearthstone_position():
    (position,) = examples("docs/hearthstone.md", "json")
    assert "Fireball -> enemy hero" in playout.load("hearthstone").parse(position).legal_moves()


@pytest.mark.parametrize("page", ["api", "arena", "lethal", "tsp"])
def test_an_example_that_needs_no_file(page):
    assert "playout" in names_after_running(f"docs/{page}.md")


def test_the_test_of_a_card():
    namespace = {}
    exec(textwrap.dedent(examples("docs/cards.md", "python")[1]), namespace)
    namespace["test_runed_orb_deals_damage_and_discovers_a_spell"]()


def test_the_reference_has_every_public_name():
    page = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    assert [name for name in playout.__all__ if f"`{name}" not in page] == []


@pytest.mark.parametrize("page", PAGES, ids=str)
def test_commands_have_real_options_and_agents(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    for line in re.findall(r"^ *playout [a-z].*", re.sub(r"\[--.*]", "", text), re.MULTILINE):
        command, (_, *words) = typer.main.get_command(cli.app), shlex.split(line, comments=True)
        while hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        command.make_context("playout", [re.sub(r"^N$", "1", word) for word in words])
        for name, given in map(options.split, (word for word in words if ":" in word)):
            assert name not in registry.AGENTS or {*given} <= {*registry.options_of(name)}, line


@pytest.mark.parametrize("page", PAGES, ids=str)
def test_links_lead_somewhere(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    for file, anchor in re.findall(r"\]\((?!http)([\w./-]*)#?([\w-]*)\)", text):
        target = (ROOT / page).parent / file if file else ROOT / page
        assert target.exists()
        if anchor:
            titles = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]


def test_the_advisors_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game = LoggedGame()
    fireball, yeti = game.hold("Fireball"), game.summon(THEM, "Chillwind Yeti")
    for turn in range(7):
        game.start_turn([ME, THEM][turn % 2])
    game.options({fireball: [yeti]})
    game.save(tmp_path)
    Path("my-deck.txt").write_text(write_deckstring([(FIREBALL, 2)], [JAINA], 1))
    assert names_after_running("docs/advisor.md")["advice"].best.play.entity in (fireball, None)

    Path("decks").mkdir()
    Path("my-deck.txt").rename("decks/mage.txt")
    install = Install(tmp_path, tmp_path / "settings")
    monkeypatch.setattr("playout.advisor.client.install.find_install", lambda: install)
    monkeypatch.setattr("playout.advisor.live.watch.Watcher.run", lambda self: None)
    names_after_running("docs/live.md")
    assert "[Power]" in (install.settings / "log.config").read_text()
