"""Positions as readable JSON. `schema` is the format; `build` and `describe` convert both ways."""
