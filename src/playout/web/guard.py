"""What stands between any page that a browser has open and the app."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from playout.core.files import as_text_only

MAX_REQUEST, MAX_LOG = 8 << 20, 512 << 20  # bytes
LOGS = "/api/logs"
HEADERS = {
    "content-security-policy": "default-src 'self'; frame-ancestors 'none'; form-action 'none'",
    "cross-origin-resource-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
}


class Guard:
    """A foreign Host is a name that was rebound to this machine, and a foreign Origin is a page of
    another site. No text in a request names a file.
    """

    def __init__(self, app: ASGIApp, port: int) -> None:
        names = ("127.0.0.1", "localhost")
        self._app, self._hosts = app, {f"{name}:{port}" for name in names}
        self._hosts |= {*names} if port == 80 else set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        most, received = MAX_LOG if scope["path"] == LOGS else MAX_REQUEST, 0
        too_large = HTTPException(413, f"that is over the limit of {most >> 20} MB")

        async def limited() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > most:
                raise too_large
            return message

        async def marked(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        headers = Headers(scope=scope)
        is_large = int(headers.get("content-length", 0)) > most
        if refusal := self._stranger(headers, scope["path"]) or (is_large and too_large):
            answer = JSONResponse({"error": refusal.detail}, refusal.status_code)
            return await answer(scope, receive, marked)
        with as_text_only():
            return await self._app(scope, limited, marked)

    def _stranger(self, headers: Headers, path: str) -> HTTPException | None:
        host = headers.get("host", "").lower()
        if host not in self._hosts:
            return HTTPException(403, "this app answers only as 127.0.0.1 or localhost")
        is_foreign = headers.get("origin", f"http://{host}") != f"http://{host}"
        is_asked_for = headers.get("sec-fetch-site", "none") in ("none", "same-origin")
        if is_foreign or not (is_asked_for or path == "/"):
            return HTTPException(403, "this app answers only its own pages")
        return None
