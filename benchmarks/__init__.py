"""Playout's figures beside its peers'. `python -m benchmarks` measures them all in one run.

Each topic also runs alone, as in `python -m benchmarks.speed`. They need the `bench` extra.
"""
