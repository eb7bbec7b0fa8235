"""Ctrl-C as a flag. An exception would be lost in a callback, and would lose a search's result."""

import contextlib
import signal
import threading
from collections.abc import Iterator
from dataclasses import dataclass


@dataclass
class Interrupt:
    happened: bool = False

    def handle(self, *_: object) -> None:
        """A second one is not deferred: a game's own Python may be in an endless loop."""
        if self.happened:
            raise KeyboardInterrupt
        self.happened = True


@contextlib.contextmanager
def deferred_interrupt() -> Iterator[Interrupt]:
    """Within it, Ctrl-C only sets the flag. A handler of the program's own is left alone."""
    interrupt = Interrupt()
    on_main_thread = threading.current_thread() is threading.main_thread()
    if not on_main_thread or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield interrupt
        return
    signal.signal(signal.SIGINT, interrupt.handle)
    try:
        yield interrupt
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
