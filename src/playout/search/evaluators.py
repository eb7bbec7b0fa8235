"""What judges an unfinished game, for any search."""

import functools
from typing import Any

from playout.core.defaults import fitted
from playout.core.errors import BadInput
from playout.core.game import Game
from playout.core.kernel import Kernel
from playout.core.program import Program
from playout.core.record import fields_of, reference
from playout.models.model import Model, programs
from playout.models.query import Evaluator

_programs: list[Program] = []


def evaluator_for(game: Game[Any], given: object = None) -> Evaluator:
    """For one thread. `given` is an `Evaluator`, a model, a kernel like `heuristic`, or `None` for
    the game's heuristic.
    """
    if isinstance(given, Model):
        return given.evaluator(game)
    if isinstance(given, Evaluator):
        return given
    if given is not None and not isinstance(given, Kernel):
        raise BadInput("an evaluator is a kernel like `heuristic`, and is given from Python")
    evaluate = game.entries.heuristic if given is None else _compiled(given)
    afterstates = given is None and game.judges_afterstates
    return Evaluator(evaluate=evaluate, knowledge=reference(game.tables), afterstates=afterstates)


def raise_failure(game: Game[Any]) -> None:
    """Raise what the game or an evaluator has raised under a compiled search, if anything."""
    game.raise_failure()
    for program in (*_programs, *programs()):
        program.raise_failure()


@functools.cache
def _compiled(kernel: Kernel[..., Any]) -> Any:
    entry = fitted("heuristic", kernel)
    _programs.append(program := Program("evaluator", entry))
    return fields_of(Evaluator)["evaluate"](program.address(entry))
