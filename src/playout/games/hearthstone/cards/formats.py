"""The pools of collectible cards, and how much of each is modelled."""

from playout.core.errors import unknown
from playout.games.hearthstone.cards.data import Printing, catalogue
from playout.games.hearthstone.cards.library import library

FORMATS = {
    "classic": {"VANILLA"},
    "legacy": {"LEGACY", "EXPERT1"},
    "core": {"CORE"},
    "standard": {
        *("CORE", "EVENT", "EMERALD_DREAM", "THE_LOST_CITY", "TIME_TRAVEL", "CATACLYSM"),
        *("ESCAPEFROM_VIOLET_HOLD", "BE"),
    },
}


def coverage(card_format: str) -> tuple[list[Printing], list[Printing]]:
    """The cards of a format that are modelled, and those that are not."""
    if (sets := FORMATS.get(card_format.lower())) is None:
        raise unknown("format", card_format, FORMATS)
    modelled: list[Printing] = []
    missing: list[Printing] = []
    for printing in catalogue().values():
        if printing.collectible and printing.card_set in sets:
            is_modelled = library().is_modelled(library().row(printing.id))
            (modelled if is_modelled else missing).append(printing)
    return modelled, missing
