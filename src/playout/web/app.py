"""The API and the pages, put together."""

import contextlib
import mimetypes
import tempfile
from collections.abc import AsyncIterator
from importlib import metadata
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from playout.core.errors import BadInput
from playout.web.api import advisor, analysis, catalogue, progress, reviews, tables
from playout.web.guard import Guard
from playout.web.house import House
from playout.web.offer import Offer
from playout.web.streams import Failure


def new_app(offer: Offer, port: int) -> FastAPI:
    @contextlib.asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with tempfile.TemporaryDirectory(prefix="playout-", ignore_cleanup_errors=True) as uploads:
            app.state.house = House(offer, Path(uploads))
            yield

    app = FastAPI(
        title="Playout",
        version=metadata.version("playout"),
        openapi_url="/api/openapi.json",
        docs_url=None,  # those pages load scripts from the network
        redoc_url=None,
        lifespan=lifespan,
        responses={"4XX": {"model": Failure}},
    )
    for part in (catalogue, tables, analysis, advisor, reviews, progress):
        app.include_router(part.router, prefix="/api")
    for kind in (BadInput, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _refuse)
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry may say otherwise
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))
    app.add_middleware(Guard, port=port)
    return app


def _refuse(request: Request, error: Exception) -> JSONResponse:
    status, message = 400, str(error)
    if isinstance(error, HTTPException):
        status, message = error.status_code, error.detail
    elif isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        message = f"{'.'.join(map(str, fault['loc'][1:])) or 'the request'}: {fault['msg']}"
    return JSONResponse({"error": message.encode(errors="replace").decode()}, status)
