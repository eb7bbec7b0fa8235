"""Long work as a response of JSON lines. It runs on a thread, and stops when its reader leaves."""

import asyncio
import contextlib
import contextvars
import logging
import threading
from collections.abc import AsyncIterator, Callable
from typing import Any

import pydantic
from starlette.exceptions import HTTPException
from starlette.responses import StreamingResponse

from playout.core.errors import BadInput

MAX_STREAMS = 8
JSON_LINES = "application/x-ndjson"

Send = Callable[[pydantic.BaseModel], None]


class Failure(pydantic.BaseModel):
    error: str


class Lines(StreamingResponse):
    media_type = JSON_LINES


def lines_of(model: Any) -> dict[str, Any]:
    """The arguments that describe such a route in the schema."""
    described = {"model": model | Failure, "description": "One of these on each line"}
    return {"response_class": Lines, "status_code": 200, "responses": {200: described}}


class Streams:
    def __init__(self) -> None:
        self._running: set[threading.Thread] = set()

    def __len__(self) -> int:
        return len(self._running)

    def open(self, work: Callable[[Send], None], stop: Callable[[], None]) -> Lines:
        """`stop` must make the work end soon. It is called from another thread, and in any case."""
        self._require_room()
        return Lines(self._lines(work, stop))

    def _require_room(self) -> None:
        if len(self) >= MAX_STREAMS:
            raise HTTPException(
                429, f"{MAX_STREAMS} searches are running; stop one, or close a tab"
            )

    async def _lines(
        self, work: Callable[[Send], None], stop: Callable[[], None]
    ) -> AsyncIterator[str]:
        loop, waiting = asyncio.get_running_loop(), asyncio.Queue[str]()

        def put(line: str) -> None:
            with contextlib.suppress(RuntimeError):  # the server has closed
                loop.call_soon_threadsafe(waiting.put_nowait, line)

        def send(event: pydantic.BaseModel) -> None:
            put(event.model_dump_json() + "\n")

        def run() -> None:
            try:
                work(send)
            except BadInput as error:
                send(Failure(error=str(error).encode(errors="replace").decode()))
            except HTTPException as error:
                send(Failure(error=error.detail))
            except Exception:
                logging.getLogger("uvicorn.error").exception("A search failed")
                send(Failure(error="something went wrong; the terminal has the details"))
            finally:
                self._running.discard(thread)
                put("")

        thread = threading.Thread(target=contextvars.copy_context().run, args=[run], daemon=True)
        try:
            self._require_room()  # again, since others may have begun meanwhile
        except HTTPException as error:
            yield Failure(error=error.detail).model_dump_json() + "\n"
            return
        self._running.add(thread)
        thread.start()
        try:
            while line := await waiting.get():
                yield line
        finally:
            stop()
