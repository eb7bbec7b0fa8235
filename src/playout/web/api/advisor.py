"""Live advice, and setting the client up for it."""

from fastapi import APIRouter
from pydantic import BaseModel

from playout.advisor.client import launches, settings
from playout.advisor.client.install import Install, find_install
from playout.advisor.client.locate import logs_in
from playout.advisor.live.watch import Event, Notice, Update, Watcher
from playout.core.errors import BadInput
from playout.web.api.advice import AdviceView, advice_view
from playout.web.house import TheHouse
from playout.web.offer import Offer
from playout.web.streams import Lines, Send, lines_of
from playout.web.table import Seconds

router = APIRouter(prefix="/client", tags=["advisor"])

REFRESH_SECONDS = 1.0  # between updates whose line is the same


class Change(BaseModel):
    file: str
    lines: list[str]


class Client(BaseModel):
    problem: str | None = None  # why it cannot be watched or set up
    changes: list[Change] = []  # that setting up would make
    is_logging: bool = False


class Effort(BaseModel, extra="forbid"):
    seconds: Seconds = 10.0  # for a decision


class Said(BaseModel):
    notice: str
    review: str | None = None  # of a game that has just ended


@router.get("")
def client(house: TheHouse) -> Client:
    offer = house.offer
    try:
        install = _install(offer)
        edits = settings.edits_for(install) if install and install.settings else []
    except BadInput as error:
        return Client(problem=str(error))
    try:
        is_logging = bool(logs_in(offer.client, offer.client_settings))
    except BadInput as error:
        if not install:
            return Client(problem=str(error))
        is_logging = False
    changes = [Change(file=str(edit.path), lines=edit.changes) for edit in edits if edit.changes]
    return Client(changes=changes, is_logging=is_logging)


@router.post("/setup")
def setup(house: TheHouse) -> Client:
    """Any file that is changed is kept as a backup."""
    install = _install(house.offer)
    for edit in settings.edits_for(install) if install else ():
        if edit.changes:
            settings.make(edit)
    return client(house)


@router.post("/watch", **lines_of(AdviceView | Said))
def watch(effort: Effort, house: TheHouse) -> Lines:
    """It goes on until the reader leaves."""
    offer, sends = house.offer, list[Send]()
    shown: list[Update] = []

    def tell(event: Event) -> None:
        (send,) = sends
        if isinstance(event, Notice):
            send(Said(notice=event.text))
        elif not isinstance(event, Update):
            send(Said(notice="The review is ready.", review=house.reviews.add(event)))
        elif not shown or _is_news(event, shown[0]):
            shown[:] = [event]
            send(advice_view(event.situation, event.advice, event.is_final))

    def work(send: Send) -> None:
        sends.append(send)
        watcher.run()

    logs, _ = logs_in(offer.client, offer.client_settings)
    watcher = Watcher(logs, offer.agent("best", effort.seconds), tell, offer.decks)
    return house.streams.open(work, watcher.stop)


def _is_news(update: Update, shown: Update) -> bool:
    is_same = update.situation is shown.situation and update.advice.line == shown.advice.line
    is_due = update.advice.seconds >= shown.advice.seconds + REFRESH_SECONDS
    return update.is_final or is_due or not is_same


def _install(offer: Offer) -> Install | None:
    """None, if the command line has named only some logs."""
    is_named_logs = offer.client is not None and not launches.is_install(offer.client)
    return None if is_named_logs else find_install(offer.client, offer.client_settings)
