"""The examples in the README and the docs work as they are written."""

import re
from pathlib import Path

import playout


def examples(page, language):
    text = (Path(__file__).parents[1] / page).read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def names_after_running(page):
    namespace = {}
    for example in examples(page, "python"):
        exec(example, namespace)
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
