"""The example games, and copies of them with a few words changed."""

from pathlib import Path

EXAMPLES = Path(__file__).parents[3] / "examples"
HIGH_CARD = Path(__file__).with_name("high_card.py")


def variant(folder, example, *changes):
    """`changes` are texts to replace, each followed by its replacement. "" stands for the end."""
    text = (EXAMPLES / example).read_text()
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert not old or text.count(old) == 1, old
        text = text.replace(old, new) if old else text + new
    return saved(folder, text)


def saved(folder, text):
    path = folder / "mine.py"
    path.write_text(text)
    return path
