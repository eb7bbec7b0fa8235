import collections
import copy
import dataclasses
import enum

import numpy as np

from playout.games.custom.digests import MoveKeys, digest, name_of

Suit = enum.Enum("Suit", "CLUBS HEARTS")


@dataclasses.dataclass(slots=True)
class Card:
    suit: Suit
    rank: int


def test_different_values_differ_and_copies_do_not():
    cycle = [1]
    cycle.append(cycle)
    values = [1, "1", [1], [[1]], [1, 2], [2, 1], {1: 2}, {2: 1}, {1}, cycle, len, lambda: 0]
    values += [Card(suit, rank) for suit in Suit for rank in (1, 2)]
    values += [np.eye(99, k=k) for k in (0, 50)]
    values += [kind(text) for kind in (collections.deque, collections.Counter) for text in "ab"]
    assert len({*map(digest, values)}) == len(values)
    assert [*map(digest, copy.deepcopy(values))] == [*map(digest, values)]


def test_the_order_of_a_dict_or_a_set_does_not_count():
    for kind in (dict.fromkeys, set, collections.Counter):
        assert digest(kind([0, 8, 16])) == digest(kind([16, 8, 0]))


def test_moves_with_the_same_checksum_get_keys_of_their_own(monkeypatch):
    monkeypatch.setattr("zlib.crc32", lambda _: 2**31 - 2)
    keys, moves = MoveKeys(), ["a", "b", (1, 2), 1, True, 1.0, 2**40, Suit.CLUBS]
    found = [keys.move(keys.key(move), lambda: moves) for move in moves]
    assert repr(found) == repr(moves)
    assert all(-(2**31) < keys.key(move) < 2**31 for move in moves)
    assert name_of(Suit.CLUBS) == "CLUBS"
