"""Learning values alone, with no search and no policy: a move is chosen by where it leads.

An `episode` is one such game. `tuples` learns from each at once, by `differences`, inside the
kernel. `lines` fits a network in PyTorch to many.
"""
