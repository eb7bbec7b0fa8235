"""Matches, ratings and game records. `runner.match` is the way in.

A `plan` numbers the games, the `referee` plays one, a `pool` of `worker` processes plays many, and
`standings` sums them up.
"""
