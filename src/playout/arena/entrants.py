"""An agent as it is entered in a match: a recipe from which each game makes a fresh one."""

import functools
import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from playout import registry
from playout.agents.agent import Agent
from playout.core import options
from playout.core.errors import BadInput

AgentSource = str | Callable[..., Agent]

_READ_AS = {"simulations": int, "time": options.Seconds, "threads": int, "memory": options.Bytes}
_READ_AS |= {"seed": int}


@dataclass(frozen=True)
class Entrant:
    spec: str  # as it was given, or the factory's name
    maker: AgentSource  # a name in the registry, or a factory
    options: Mapping[str, Any]
    takes_seed: bool

    def make(self, seed: int) -> Agent:
        given = {**self.options, "seed": seed} if self.takes_seed else self.options
        if isinstance(self.maker, str):
            return registry.agent(self.maker, **given)
        return self.maker(**given)

    @property
    def threads(self) -> int:
        return max(self.options.get("threads") or 1, 1)

    @property
    def patience(self) -> float:
        """Seconds for a move, so far past the budget that a busy machine does not cause a stall."""
        if time := self.options.get("time"):
            return float(10 + 5 * time)
        return float(60 + (self.options.get("simulations") or 0) / 100)

    @property
    def identity(self) -> str:
        """The same however the options were ordered or given."""
        if not isinstance(self.maker, str):
            return _described(self.maker, self.options)
        written = ",".join(f"{key}={value}" for key, value in sorted(self.options.items()))
        return f"{self.maker}:{written}" if written else self.maker


def enter(source: AgentSource, limits: Mapping[str, Any]) -> Entrant:
    """With those of the match's limits that the agent takes. Its own options come first."""
    given = _parsed({name: value for name, value in limits.items() if value is not None})
    own: dict[str, Any]
    if isinstance(source, str):
        name, own = options.split(source)
        if name.lower() == "human":
            raise BadInput("a person cannot play in a match; use `playout play`")
        maker: AgentSource = name.lower()
        spec, taken = source, set(registry.options_of(source))
        given = {"threads": 1} | given
    elif callable(source):
        maker, own = source, dict(getattr(source, "keywords", {}))
        spec, taken = _described(source, {}), set(inspect.signature(source).parameters)
    else:
        raise BadInput(
            f"an agent in a match is a spec, a class or a function, not {type(source).__name__}: "
            "each game makes a fresh one"
        )
    shared = registry.limits_for(taken, own, **given)
    entrant = Entrant(spec, maker, shared | _parsed(own), "seed" in taken)
    if isinstance(source, str):
        dismiss(entrant.make(0))  # refuses a bad option before anything is compiled
    return entrant


def dismiss(agent: Agent) -> None:
    """An agent that holds a process or a file has a `close` method."""
    if close := getattr(agent, "close", None):
        close()


def _parsed(given: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name: value if value is None else options.read(name, value, _READ_AS.get(name))
        for name, value in given.items()
    }


def _described(factory: Any, keywords: Mapping[str, Any]) -> str:
    arguments = []
    if isinstance(factory, functools.partial):
        arguments = [*map(repr, factory.args)]
        factory, keywords = factory.func, {**factory.keywords, **keywords}
    arguments += [f"{key}={value!r}" for key, value in sorted(keywords.items())]
    name = getattr(factory, "__name__", type(factory).__name__)
    return f"{name}({', '.join(arguments)})" if arguments else name
