"""Python values as the integers that compiled code knows them by, the same in every process."""

import collections
import enum
import hashlib
import threading
import zlib
from collections.abc import Callable, Iterable
from typing import Any

_ATOMS = frozenset({int, str, bool, float, bytes, type(None)})
_MAPPINGS = (dict, collections.defaultdict, collections.Counter)  # whose order does not count
_LARGEST_KEY = 2**31 - 1


def digest(value: object) -> int:
    """A hash of what a value holds, however deep, so a copy has the same one."""
    text = _spelled(value, {}).encode(errors="surrogatepass")
    return int.from_bytes(hashlib.blake2b(text, digest_size=8).digest(), signed=True)


def _spelled(value: Any, within: dict[int, int]) -> str:
    """`within` has the depth of each object that holds this one, which a cycle leads back to."""
    kind = type(value)
    if kind in _ATOMS or (kind in (list, tuple) and _ATOMS.issuperset(map(type, value))):
        return repr(value)
    if id(value) in within:
        return f"^{within[id(value)]}"
    if hasattr(value, "__qualname__"):  # a class or a function
        return str(value.__qualname__)
    within[id(value)] = len(within)
    if kind in _MAPPINGS:
        parts = sorted(f"{_spelled(k, within)}:{_spelled(v, within)}" for k, v in value.items())
    elif isinstance(value, (set, frozenset)):
        parts = sorted(_spelled(item, within) for item in value)
    else:
        parts = [_spelled(item, within) for item in _contents(value)]
    del within[id(value)]
    return f"{kind.__name__}({','.join(parts)})"


def _contents(value: Any) -> Iterable[object]:
    """What `copy.deepcopy` would build it from."""
    if type(value) in (list, tuple):
        return list(value)
    recipe = value.__reduce_ex__(4)
    if isinstance(recipe, str):
        return [recipe]
    return [*recipe[1:3], *(list(items or ()) for items in recipe[3:5])]


def name_of(move: object) -> str:
    return move.name if isinstance(move, enum.Enum) else str(move)


class MoveKeys:
    """A key for each move. A plain value is known by itself, and any other object by its name."""

    def __init__(self) -> None:
        self._keys: dict[str, int] = {}
        self._values: dict[int, object] = {}
        self._taken: set[int] = set()
        self._lock = threading.Lock()

    def key(self, move: object) -> int:
        if type(move) is int and 0 <= move <= _LARGEST_KEY:
            return move
        plain = _is_plain(move)
        token = repr(move) if plain else f"~{name_of(move)}"
        return self._keys.get(token) or self._added(token, move, plain)

    def move(self, key: int, legal_moves: Callable[[], Iterable[object]]) -> Any:
        """An object may belong to one copy of the position, so that copy must supply it."""
        if key >= 0:
            return key
        if key in self._values:
            return self._values[key]
        return {self.key(move): move for move in legal_moves()}[key]

    def _added(self, token: str, move: object, plain: bool) -> int:
        """Negative, so that small integers can be their own keys."""
        with self._lock:
            if token not in self._keys:
                key = -1 - zlib.crc32(token.encode(errors="surrogatepass")) % _LARGEST_KEY
                while key in self._taken:
                    key = -1 - -key % _LARGEST_KEY
                self._taken.add(key)
                if plain:
                    self._values[key] = move
                self._keys[token] = key
            return self._keys[token]


def _is_plain(move: object) -> bool:
    return type(move) in _ATOMS or (type(move) is tuple and all(map(_is_plain, move)))
