"""Finds the game in a user's Python file."""

import hashlib
import inspect
import sys
import threading
from collections.abc import Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

from playout.core import options
from playout.core.errors import BadInput, unknown
from playout.core.game import Game
from playout.games.custom.methods import has_method
from playout.games.custom.python import PythonGame

_running = threading.RLock()  # no thread may find a module that another has only half run


def load_file(path: Path, given: Mapping[str, Any]) -> Game[Any]:
    kind = _game_class(_module(path), path)
    arguments = _arguments(kind, path.name, given)
    if not issubclass(kind, Game):
        return PythonGame(kind, path.name, arguments)
    if inspect.isabstract(kind):
        raise BadInput(
            f"the class {kind.__name__} needs a method `{min(kind.__abstractmethods__)}`"
        )
    game: Game[Any] = kind(**arguments)
    game.name = path.name
    game.require_sound_settings()
    return game


def _arguments(kind: type, name: str, given: Mapping[str, Any]) -> dict[str, Any]:
    """An option that has no annotation is read as what its default is."""
    declared = inspect.signature(kind, eval_str=True).parameters.values()
    known = {
        p.name: p
        for p in declared
        if p.name != "rng" and p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
    }
    for option in given.keys() - known.keys():
        raise unknown(f"{name} option", option, known)
    arguments = {}
    for option, parameter in known.items():
        if option in given:
            is_bare = parameter.annotation is parameter.empty
            annotation = type(parameter.default) if is_bare else parameter.annotation
            arguments[option] = options.read(option, given[option], annotation)
        elif parameter.default is parameter.empty:
            raise BadInput(f"{name} needs a value for `{option}`, as in {name}:{option}=...")
    return arguments


def _module(path: Path) -> ModuleType:
    """Each text of a file is a module of its own, and no bytecode is kept, so none is stale."""
    try:
        path = path.expanduser().resolve()
        source = path.read_bytes()
    except FileNotFoundError:
        raise BadInput(f"there is no file {path}; check the path") from None
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None
    name = "game_" + hashlib.blake2b(bytes(path) + source, digest_size=8).hexdigest()
    with _running:
        if name not in sys.modules:
            _run(name, path, source)
        return sys.modules[name]


def _run(name: str, path: Path, source: bytes) -> None:
    try:
        code = compile(source, path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        raise BadInput(f"{path.name} is not valid Python: {error}") from None
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(path)
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))  # last, so that no file there hides an installed module
    try:
        exec(code, vars(module))
    except BaseException:
        del sys.modules[name]
        raise


def _game_class(module: ModuleType, path: Path) -> Any:
    """Of the file's own classes. One that another builds on is not a game of its own."""
    classes = dict.fromkeys(filter(inspect.isclass, vars(module).values()))
    found = [kind for kind in classes if kind.__module__ == module.__name__ and _is_game(kind)]
    games = [kind for kind in found if not any(kind in other.__mro__[1:] for other in found)]
    if not games:
        raise BadInput(
            f"{path.name} has no game; it needs a class with a method `legal_moves`, "
            "or kernels and a subclass of playout.kernels.CompiledGame"
        )
    if len(games) > 1:
        names = ", ".join(kind.__name__ for kind in games)
        raise BadInput(f"{path.name} has several games ({names}); keep one in each file")
    return games[0]


def _is_game(kind: type) -> bool:
    return issubclass(kind, Game) or has_method(kind, "legal_moves")
