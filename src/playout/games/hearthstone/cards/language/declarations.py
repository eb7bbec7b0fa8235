"""A card, as a declaration of what its text means. Its stats and keywords come from the data."""

from collections.abc import Sequence
from dataclasses import dataclass

from playout.games.hearthstone.cards.language.hooks import on_death, own_discount
from playout.games.hearthstone.cards.language.terms import (
    Block,
    Condition,
    Effects,
    Enchantment,
    Hook,
    Number,
    Selector,
    block,
)
from playout.games.hearthstone.rules.codes import Until


@dataclass(frozen=True)
class Text:
    """What playing a card does."""

    name: str
    target: Selector | None
    needs: Condition | None
    code: Block


@dataclass(frozen=True)
class Declaration:
    card: str  # its id, or else its name
    text: Text
    options: tuple[Text, ...]
    hooks: tuple[Hook, ...]
    keywords: int
    enrage: Enchantment | None


DECLARED: list[Declaration] = []


def card(
    name: str,
    id: str = "",
    *,
    target: Selector | None = None,
    needs: Condition | None = None,
    cast: Effects = (),
    battlecry: Effects = (),
    choose_one: Sequence[Text] = (),
    deathrattle: Effects = (),
    triggers: Sequence[Hook] = (),
    auras: Sequence[Hook] = (),
    keywords: int = 0,
    enrage: Enchantment | None = None,
    costs_less: Number = 0,
) -> str:
    """Declare a card, and give a name by which others can refer to it.

    The `id` is for a card that its name does not single out in the Classic set. A spell or power
    can be played only if it has a `target` and what it `needs`; a battlecry without a target is
    skipped. `keywords` are those that the data lacks.
    """
    hooks = [*triggers, *auras]
    hooks += [on_death(deathrattle)] if deathrattle else []
    hooks += [own_discount(costs_less)] if costs_less else []
    text = Text(name, target, needs, block(cast, battlecry))
    DECLARED.append(Declaration(id or name, text, (*choose_one,), (*hooks,), keywords, enrage))
    return id or name


def option(
    name: str, effects: Effects, target: Selector | None = None, needs: Condition | None = None
) -> Text:
    """One side of a Choose One. List them in the client's order."""
    return Text(name, target, needs, block(effects))


def while_damaged(attack: int, keywords: int = 0) -> Enchantment:
    return Enchantment(attack, 0, keywords, Until.HEALED)
