"""A game as a file: how it started, and its moves. A match's records can be read too."""

import json
import tempfile
from pathlib import Path
from typing import Annotated

import pydantic

from playout.arena import records
from playout.core import options
from playout.core.errors import BadInput, IllegalMove
from playout.web.offer import Offer
from playout.web.table import MAX_MOVES, Seating, Start, Table

FORMAT, VERSION = "playout-game", 1


class Record(Start):
    format: str = FORMAT
    version: int = VERSION
    moves: Annotated[list[str], pydantic.Field(max_length=MAX_MOVES)]


def text_of(table: Table) -> str:
    if table.game.hidden and not table.at(None).is_over:
        raise BadInput(
            "a record would show hidden cards before the game is over; save the position"
        )
    fields = {"format": FORMAT, "version": VERSION, **vars(table.start), "moves": table.moves}
    return json.dumps(fields, indent=1)


def is_record(text: str) -> bool:
    return text.startswith("{") and any(
        f'"{name}"' in text[:200] for name in (FORMAT, records.FORMAT)
    )


def replayed(offer: Offer, text: str, number: int, seating: Seating) -> Table:
    """`number` picks one of a match's games, from 1."""
    record = _of_match(offer, text, number) if f'"{records.FORMAT}"' in text[:200] else _read(text)
    table = Table(offer, Start(**record.model_dump(include={*Start.model_fields})), seating)
    try:
        table.follow(record.moves)
    except IllegalMove as error:
        raise BadInput(f"move {len(table.moves) + 1} of the record: {error}") from None
    return table


def _read(text: str) -> Record:
    try:
        fields = json.loads(text)
        if fields["version"] > VERSION:
            raise BadInput("the record is from a later version of Playout; upgrade to read it")
        return Record.model_validate(fields)
    except BadInput:
        raise
    except (ValueError, KeyError, TypeError, RecursionError):
        raise BadInput("the record is damaged or cut short") from None


def _of_match(offer: Offer, text: str, number: int) -> Record:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "records")).write_text(text, "utf-8", errors="replace")
        try:
            file = records.RecordFile(path)
        except BadInput as error:
            raise BadInput(str(error).replace(str(path), "the file")) from None
    if not (file.header and 1 <= number <= len(file.games)):
        raise BadInput(f"the match has {len(file.games):,} games, and no game {number}")
    game, (name, given) = file.games[sorted(file.games)[number - 1]], game_in(offer, file.header)
    try:
        return Record(game=name, options=given, seed=game.seed, moves=[*game.moves])
    except pydantic.ValidationError:
        raise BadInput("that game is too long to be shown here") from None


def game_in(offer: Offer, header: records.Header) -> tuple[str, dict[str, str]]:
    """Its name and options, as `Offer.game` takes them."""
    if header.game in offer.own_games:
        return header.game, {}
    name, given = options.split(header.game)
    for option, value in header.game_options.items():
        given[option] = ",".join(map(str, value)) if isinstance(value, list) else str(value)
    return name.lower(), given
