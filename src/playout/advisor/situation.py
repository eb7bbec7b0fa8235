"""One decision of a logged game, rebuilt with all that the player can have worked out by then."""

from os import PathLike
from pathlib import Path

from playout.advisor.advice import Advice, advise_at
from playout.advisor.fair_play import require_fair_play
from playout.advisor.log import Decision, Game, open_log
from playout.advisor.rebuild import secrets
from playout.advisor.rebuild.draft import Knowledge
from playout.advisor.rebuild.printings import Printings
from playout.advisor.rebuild.scene import Scene
from playout.agents.agent import Agent
from playout.core.errors import BadInput
from playout.core.files import text_or_file
from playout.games.hearthstone.decks import Deck, read_deck
from playout.games.hearthstone.positions import schema


class Situation:
    def __init__(
        self,
        game: Game,
        decision: Decision,
        deck: Deck | None = None,
        opponent_deck: Deck | None = None,
    ) -> None:
        snapshot, printings = decision.before, Printings(game)
        knowledge = Knowledge.at(
            decision,
            decks={snapshot.local: deck, snapshot.opponent: opponent_deck},
            ruled_out=secrets.ruled_out(snapshot, decision.history, printings),
        )
        self.game, self.decision = game, decision
        self.scene = Scene(snapshot, printings, knowledge)
        self.position, self.state = self.scene.position, self.scene.state

    def advise(self, agent: Agent) -> Advice:
        return advise_at(self.scene, self.decision, agent, self.game.format == "FT_CLASSIC")

    def save(self, path: str | PathLike[str]) -> None:
        """Writes the position as JSON. The only file that it replaces is another position."""
        path = Path(path)
        try:
            if path.is_file() and path.stat().st_size and not _holds_a_position(path):
                raise BadInput(f"{path} exists and is not a saved position; save to a new file")
            path.write_text(self.position.to_json() + "\n", encoding="utf-8")
        except OSError as error:
            raise BadInput(f"cannot write {path}: {error.strerror}; save elsewhere") from None

    def __str__(self) -> str:
        return f"Game {self.game.number}: {self.state}"


def read_situation(
    log: str | PathLike[str],
    game: int | None = None,
    turn: int | None = None,
    deck: str | None = None,
    opponent_deck: str | None = None,
) -> Situation:
    """The last decision in a log, or the first of a `turn`. A deck is a code, a file or a name.

    Declines a game against a person that is still being played.
    """
    decks = [None if given is None else read_deck(given) for given in (deck, opponent_deck)]
    opened = open_log(log)
    moment = opened.moment(game, turn)
    require_fair_play(opened, moment.game)
    return Situation(moment.game, moment.decision, *decks)


def _holds_a_position(path: Path) -> bool:
    try:
        schema.from_json(text_or_file(str(path)))
    except BadInput:
        return False
    return True
