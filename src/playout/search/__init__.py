"""One compiled search for every game, which it reaches only through `core.contract`."""
