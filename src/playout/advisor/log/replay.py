"""Reads games from HSReplay XML."""

import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import BufferedIOBase
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from hearthstone.enums import FormatType, GameType
from hslog import packets

from playout.advisor.log.game import Game
from playout.advisor.log.packets import BlockEnd, Packet, Setting
from playout.advisor.log.recorder import Recorder
from playout.core.errors import BadInput

MAX_REPLAY_BYTES = 32 << 20
"""XML is read whole. A long game takes 2 MB."""


def read_replay(file: BufferedIOBase, path: Path) -> list[Game]:
    content = file.read(MAX_REPLAY_BYTES + 1)
    if len(content) > MAX_REPLAY_BYTES:
        raise BadInput(f"{path} is XML of over {MAX_REPLAY_BYTES >> 20} MB; save one game a file")
    try:
        root = ElementTree.fromstring(content.lstrip())
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise BadInput(f"{path} is broken XML ({error}); download the replay again") from None
    recorders: list[Recorder] = []
    for element in root.findall("Game"):
        if not recorders or element.get("reconnecting", "").lower() != "true":
            recorders.append(Recorder(len(recorders) + 1))
        for packet in (*_settings(root, element), *_packets(element, path)):
            recorders[-1].take(packet)
    return [recorder.game() for recorder in recorders]


def _settings(root: ElementTree.Element, game: ElementTree.Element) -> Iterator[Setting]:
    yield Setting("BuildNumber", root.get("build", ""))
    yield Setting("ScenarioID", game.get("scenarioID", ""))
    names: Any
    for attribute, names in (("type", GameType), ("format", FormatType)):
        with suppress(ValueError):
            yield Setting(names.__name__, names(int(game.get(attribute, ""))).name)


def _packets(game: ElementTree.Element, path: Path) -> list[Packet]:
    with warnings.catch_warnings(action="ignore"):  # hsreplay imports the deprecated pkg_resources.
        from hsreplay.elements import GameNode

    for element in game.iter():
        element.attrib.pop("ts", None)  # Unused, slow to parse, and not always a full date.
    try:
        return list(_flatten(GameNode.from_xml(game).export()))
    except (ValueError, TypeError, AttributeError, IndexError, RecursionError) as error:
        raise BadInput(
            f"{path} does not follow the HSReplay format ({str(error)[:100]}); "
            "use the game's Power.log instead"
        ) from None


def _flatten(tree: Iterable[Packet]) -> Iterator[Packet]:
    for packet in tree:
        if isinstance(packet, packets.SubSpell):
            yield from _flatten(packet.packets)
        elif isinstance(packet, packets.Block):
            yield from (packet, *_flatten(packet.packets), BlockEnd())
        else:
            if isinstance(packet, packets.Choices):
                packet.source = int(packet.source or 0)  # hsreplay leaves it as text.
            yield packet
