"""Follows the tutorial as a reader would: saves each listing, and runs each command."""

import ast
import re
import shlex
from pathlib import Path

from tests.cli.command import output
from tests.games.custom.variants import EXAMPLES

PAGE = (Path(__file__).parents[1] / "docs" / "own-game.md").read_text(encoding="utf-8")
BLOCK = re.compile(r'^```(\w+)(?: title="(.*?)")?\n(.*?)^```', re.DOTALL | re.MULTILINE)


def test_the_tutorial_works_and_arrives_at_the_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    namespace, printed = {}, []
    for language, file, text in BLOCK.findall(PAGE):
        if file:
            with Path(file).open("a") as listing:
                listing.write(text)
        elif language == "sh":
            printed += [output(*shlex.split(line)[1:]) for line in text.splitlines()]
        else:
            exec(text, namespace)
    assert sum("passed, on" in text for text in printed) == 3
    assert sorted(namespace["state"].returns) == [0, 0, 1]
    for file in ("pig_plain.py", "pig.py"):
        _, *example = ast.parse((EXAMPLES / file).read_text()).body
        assert [*map(ast.dump, ast.parse(Path(file).read_text()).body)] == [*map(ast.dump, example)]
