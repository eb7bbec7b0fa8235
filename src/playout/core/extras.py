"""The libraries that only some features need."""

import importlib.util

from playout.core.errors import BadInput


def require_extra(extra: str, *modules: str) -> None:
    for module in modules:
        if importlib.util.find_spec(module) is None:
            raise BadInput(f"this needs {module}; install it with: pip install 'playout[{extra}]'")
