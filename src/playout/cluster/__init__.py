"""Work on many machines, by Ray, which places each task and repeats any whose worker has died.

A `connection` gives a cluster, on which `tasks` run. A `parcel` carries a game and its files there.
"""
