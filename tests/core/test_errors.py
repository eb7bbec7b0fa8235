import pytest

from playout import BadInput, IllegalMove
from playout.core.errors import nearest, unknown


def test_one_handler_catches_all_bad_input():
    assert issubclass(IllegalMove, BadInput)
    assert issubclass(BadInput, ValueError)


@pytest.mark.parametrize(
    ("known", "cure"),
    [
        (["go", "chess"], "did you mean 'chess'?"),
        (["go", "nim"], "choose from go, nim"),
        ([str(number) for number in range(100)], "try one like '0'"),
        ([], "there are none"),
    ],
)
def test_the_cure_for_a_wrong_name(known, cure):
    assert nearest("ches", iter(known)) == cure


def test_the_message_is_one_short_line_whatever_the_name():
    message = str(unknown("game", "a\nb" * 100_000, ["go"]))
    assert message.startswith("unknown game 'a\\nb")
    assert "\n" not in message
    assert len(message) < 200
