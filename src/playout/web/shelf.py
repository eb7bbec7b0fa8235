"""Things that pages have opened, under names that cannot be guessed."""

import secrets
import threading
import time
from collections.abc import Callable
from typing import Generic, TypeVar

from starlette.exceptions import HTTPException

T = TypeVar("T")

PATIENCE = 3600.0  # seconds


class Shelf(Generic[T]):
    """When it is full, the item unused for longest makes room, if that was `patience` ago."""

    def __init__(
        self,
        what: str,
        most: int,
        discard: Callable[[T], None] = lambda item: None,
        patience: float = PATIENCE,
    ) -> None:
        self._what, self._most, self._discard, self._patience = what, most, discard, patience
        self._items: dict[str, tuple[T, float]] = {}  # with their last use, the oldest first
        self._lock = threading.RLock()

    def add(self, item: T) -> str:
        with self._lock:
            if len(self._items) >= self._most:
                oldest, (_, used) = next(iter(self._items.items()))
                if time.monotonic() - used < self._patience:
                    cure = "close one, or wait until one has been idle for an hour"
                    raise HTTPException(429, f"{self._most} {self._what}s are open; {cure}")
                self.remove(oldest)
            self._items[key := secrets.token_hex(8)] = item, time.monotonic()
        return key

    def __getitem__(self, key: str) -> T:
        with self._lock:
            if key not in self._items:
                raise HTTPException(404, f"that {self._what} is no longer open")
            item, _ = self._items.pop(key)
            self._items[key] = item, time.monotonic()
        return item

    def items(self) -> list[tuple[str, T]]:
        """The one used last comes first."""
        with self._lock:
            return [(key, item) for key, (item, _) in reversed(self._items.items())]

    def remove(self, key: str) -> None:
        with self._lock:
            if key in self._items:
                self._discard(self._items.pop(key)[0])
