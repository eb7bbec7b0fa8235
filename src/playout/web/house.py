"""All that one server keeps between requests."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from fastapi import Depends, Request

from playout.advisor.log import Log
from playout.advisor.review import Review
from playout.web.offer import Offer
from playout.web.shelf import Shelf
from playout.web.streams import Streams
from playout.web.table import Table

MAX_TABLES, MAX_LOGS, MAX_REVIEWS = 100, 8, 30


@dataclass(frozen=True)
class Upload:
    log: Log
    name: str  # as the user knows it
    may_be_live: bool


def _discard(upload: Upload) -> None:
    upload.log.path.unlink(missing_ok=True)


@dataclass(frozen=True)
class House:
    offer: Offer
    folder: Path  # for uploads
    streams: Streams = field(default_factory=Streams)
    tables: Shelf[Table] = field(default_factory=lambda: Shelf("game", MAX_TABLES, Table.stop))
    logs: Shelf[Upload] = field(default_factory=lambda: Shelf("log", MAX_LOGS, _discard, 0))
    reviews: Shelf[Review] = field(default_factory=lambda: Shelf("review", MAX_REVIEWS, patience=0))


async def _house_of(request: Request) -> House:
    house: House = request.app.state.house
    return house


TheHouse = Annotated[House, Depends(_house_of)]
