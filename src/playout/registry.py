"""Names to games and agents. Nothing is imported until it is named."""

import pkgutil
from collections.abc import Collection
from pathlib import Path
from typing import Any

from playout.agents.agent import Agent
from playout.core import options
from playout.core.errors import BadInput, unknown
from playout.core.game import Game
from playout.core.state import Move, State
from playout.search.analysis import Analysis

GAMES = {
    "hearthstone": "playout.games.hearthstone:Hearthstone",
    "connect4": "playout.games.connect4:ConnectFour",
    "chess": "playout.games.chess:Chess",
    "hive": "playout.games.hive:Hive",
    "hearts": "playout.games.hearts:Hearts",
    "2048": "playout.games.twenty48:Twenty48",
    "tsp": "playout.games.tsp:TravellingSalesman",
}
OPENSPIEL = "openspiel:"
AGENTS = {
    "best": "playout.registry:Best",
    "mcts": "playout.agents.searchers:MctsAgent",
    "alphazero": "playout.agents.alphazero:AlphaZeroAgent",
    "minimax": "playout.agents.lookahead:LookaheadAgent",
    "expectimax": "playout.agents.lookahead:LookaheadAgent",
    "planner": "playout.agents.planner:Planner",
    "heuristic": "playout.agents.policies:HeuristicAgent",
    "random": "playout.agents.policies:RandomAgent",
    "human": "playout.agents.human:Human",
    "uci": "playout.agents.uci:UciAgent",
    "uhp": "playout.agents.uhp:UhpAgent",
}
_SEARCHERS = ("mcts", "alphazero", "minimax", "planner")
_EFFORTS = {"simulations", "time"}  # either replaces both


def load(game: str | Path, /, **game_options: Any) -> Game[Any]:
    """A game by its name, as `openspiel:NAME`, or by the path of a `.py` file.

    Options are keywords, or follow the name: `hearthstone:mulligan=false`.
    """
    name, written = options.split(str(game))
    if name.lower().startswith(OPENSPIEL):
        from playout.games.custom.openspiel import load_openspiel

        return load_openspiel(name[len(OPENSPIEL) :].strip(), written | game_options)
    if name.lower().endswith(".py"):
        from playout.games.custom.files import load_file

        return load_file(Path(name), written | game_options)
    loaded: Game[Any] = options.construct(name, game_class(name), written | game_options)
    return loaded


def agent(spec: str = "best", **agent_options: Any) -> Agent:
    """An agent by its spec, such as `mcts:simulations=1000`. Keywords add to its options."""
    name, written = options.split(spec)
    maker = agent_class(name)
    if maker is Best:
        return Best(**written | agent_options)
    made: Agent = options.construct(name, maker, written | agent_options)
    return made


def options_of(spec: str) -> Collection[str]:
    """The names of the options that an agent takes."""
    name, _ = options.split(spec)
    maker = agent_class(name)
    if maker is Best:
        return {option for searcher in _SEARCHERS for option in options_of(searcher)}
    return options.parameters(maker).keys()


def limits_for(taken: Collection[str], own: Collection[str], **limits: Any) -> dict[str, Any]:
    """Those of a command's limits that an agent takes, and that its own options leave open."""
    overruled = {*own, *(_EFFORTS if _EFFORTS & {*own} else ())}
    given = {name: value for name, value in limits.items() if value is not None}
    return {name: given[name] for name in given if name in taken and name not in overruled}


def game_class(name: str) -> Any:
    return _named("game", name, GAMES)


def agent_class(name: str) -> Any:
    return _named("agent", name, AGENTS)


def _named(what: str, name: str, known: dict[str, str]) -> Any:
    bare, colon, rest = name.lower().partition(":")
    if colon and bare in known:
        raise BadInput(f"an option of {bare} is written as name=value, not {rest[:40]!r}")
    if name.lower() not in known:
        raise unknown(what, name, known)
    return pkgutil.resolve_name(known[name.lower()])


def _require_a_taker(given: dict[str, Any]) -> None:
    """Raises what the nearest search says of these options, unless any search takes them."""
    refusals = []
    for searcher in sorted(_SEARCHERS, key=lambda name: len(given.keys() - options_of(name))):
        try:
            agent(searcher, **given)
            return
        except BadInput as refusal:
            refusals.append(refusal)
    raise refusals[0]


class Best(Agent):
    """The strongest measured setting for each game. It takes the options of its search."""

    def __init__(self, **overrides: Any) -> None:
        _require_a_taker(overrides)  # now, and not at the first move
        self._overrides = overrides
        self._agents: dict[str, Agent] = {}

    def choose(self, state: State[Any]) -> Move:
        return self._for(state).choose(state)

    def _analyze(self, state: State[Any], among: Collection[Move] | None) -> Analysis:
        return self._for(state)._analyze(state, among)

    def _explore(self, state: State[Any], moves: int) -> Analysis:
        return self._for(state)._explore(state, moves)

    def _for(self, state: State[Any]) -> Agent:
        spec = state.game.best
        if spec not in self._agents:
            for option in self._overrides.keys() - options_of(spec):
                name, _ = options.split(spec)
                raise BadInput(
                    f"in {state.game.name}, `best` is `{name}`, which has no option {option!r}; "
                    "leave it out, or name an agent that has it"
                )
            self._agents[spec] = agent(spec, **self._overrides)
        return self._agents[spec]
