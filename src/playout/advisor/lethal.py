"""The lethal finder on a logged game, which may hold texts that the position cannot show."""

from collections.abc import Collection
from dataclasses import replace

from hearthstone.enums import GameTag

from playout.advisor.rebuild.scene import Scene
from playout.games.hearthstone.lethal import Lethal, Verdict, find_lethal
from playout.games.hearthstone.rules.codes import Zone


def lethal_in(scene: Scene, among: Collection[str] | None, is_classic: bool) -> Lethal:
    """Only in the Classic format is a hidden secret sure to be a modelled one."""
    found = find_lethal(scene.state, among, all_secrets_modelled=is_classic)
    if not found or not (surprises := _surprises(scene)):
        return found
    verdict = Verdict.UNMODELLED if found.verdict == Verdict.CERTAIN else found.verdict
    unmodelled = tuple(dict.fromkeys((*found.unmodelled, *surprises)))
    return replace(found, verdict=verdict, unmodelled=unmodelled)


def _surprises(scene: Scene) -> list[str]:
    """The cards and enchantments whose missing text could act without being played."""
    snapshot, world, names = scene.snapshot, scene.state.record, []
    for entity, card in scene.unmodelled.items():
        zone = world.entities[scene.slots[entity]].zone if entity in scene.slots else None
        passive = zone == Zone.POWER and not snapshot[entity][GameTag.COST]
        if passive or zone not in (Zone.POWER, Zone.HAND, Zone.ASIDE):
            names.append(scene.card_name(card))
    return names
