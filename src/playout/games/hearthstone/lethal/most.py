"""Gains as values that add up, multiply and merge, while a card's code is being read."""

import functools
import math
from collections.abc import Iterable
from dataclasses import dataclass, field

from playout.games.hearthstone.lethal.gains import Gain, Part, Trait


@dataclass(frozen=True)
class Most:
    """A `Gain` while it is worked out. A part may be infinite."""

    traits: int = 0
    parts: dict[Part, float] = field(default_factory=dict)

    def __add__(self, other: "Most") -> "Most":
        parts = {part: self[part] + other[part] for part in (*self.parts, *other.parts)}
        return Most(self.traits | other.traits, parts)

    def __or__(self, other: "Most") -> "Most":
        parts = {part: max(self[part], other[part]) for part in (*self.parts, *other.parts)}
        return Most(self.traits | other.traits, parts)

    def __mul__(self, times: float) -> "Most":
        return Most(self.traits, {p: n * times for p, n in self.parts.items() if n and times})

    def __getitem__(self, part: Part) -> float:
        return self.parts.get(part, 0)

    def gain(self) -> Gain:
        gain = Gain(traits=self.traits)
        for part, amount in self.parts.items():
            if amount < math.inf:
                gain.parts[part] = int(max(amount, 0))
            else:
                gain.traits |= Trait.OWN_WILD if part == Part.OWN_ATTACK else Trait.WILD
        return gain


NOTHING, WILD = Most(), Most(Trait.WILD)


def part(which: Part, amount: float) -> Most:
    return Most(parts={which: amount}) if amount > 0 else NOTHING


def trait(which: int, holds: object = True) -> Most:
    return Most(which) if holds else NOTHING


def best_of(choices: Iterable[Most]) -> Most:
    return functools.reduce(Most.__or__, choices, NOTHING)
