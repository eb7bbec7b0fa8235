"""Depth-limited search: alpha-beta over the players' moves, and an average over chance.

`scores`, `table` and `worker` are the data; `ordering` and `alphabeta` are the compiled search;
`layout` sets it up, `deepening` runs it within a budget, and `reading` gives the result.
"""
