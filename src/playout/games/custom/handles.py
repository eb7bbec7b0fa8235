"""Python objects as the states of compiled code. A record's address is the handle of its object."""

import functools
import weakref
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from playout.core.record import Record, i64
from playout.games.custom.callbacks import address_of


class Handle(Record):
    unused: i64  # gives each record an address of its own


@dataclass(slots=True)
class Slot:
    position: Any = None
    pending: int | None = None  # in an afterstate: the move whose outcome is still to come
    watcher: object = None


slots: defaultdict[int, Slot] = defaultdict(Slot)


def new_handle() -> Handle:
    """Its slot goes when it does. That runs no Python code, in which a Ctrl-C could be lost."""
    handle = Handle()
    address = address_of(handle)
    slots[address] = Slot(watcher=weakref.ref(handle, functools.partial(slots.pop, address)))
    return handle
