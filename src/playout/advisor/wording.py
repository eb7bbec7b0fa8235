"""Words for a move of the client's that the engine does not have, in the style of its notation."""

from playout.advisor.plays import Play, Verb
from playout.advisor.rebuild import tags
from playout.advisor.rebuild.scene import Scene

_PATTERNS = {
    Verb.END_TURN: "End turn",
    Verb.CHOOSE: "Choose {}",
    Verb.ACTIVATE: "Use {}",
    Verb.TRADE: "Trade or forge {}",
}


def words(play: Play, scene: Scene) -> str:
    if play.verb == Verb.MULLIGAN:
        return f"Keep {', '.join(map(scene.name, sorted(play.kept))) or 'nothing'}"
    text = _PATTERNS.get(play.verb, "{}").format(scene.name(play.entity or 0))
    return text + details(play, scene)


def details(play: Play, scene: Scene) -> str:
    """The side of a Choose One, and the target."""
    text = f": {scene.name(play.option)}" if play.option else ""
    if play.target:
        text += " attacks " if play.verb == Verb.ATTACK else " -> "
        text += _target(play.target, scene)
    return text


def _target(target: int, scene: Scene) -> str:
    snapshot, name = scene.snapshot, scene.name(target)
    if target not in snapshot.entities:
        return name
    player = snapshot[target].controller
    side = "my" if player == snapshot.local else "enemy"
    if player in snapshot.player_ids and target == snapshot.hero(player).id:
        return f"{side} hero"
    board = [entity.id for entity in tags.board(snapshot, player)]
    alike = [entity for entity in board if scene.name(entity) == name]
    place = f" #{board.index(target) + 1}" if target in alike and len(alike) > 1 else ""
    return f"{side} {name}{place}"
