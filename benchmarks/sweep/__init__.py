"""Every feature through each interface, on inputs that nothing was tuned on.

`python -m benchmarks.sweep [PART ...]` needs a warm cache and a quiet machine. Each time stands
beside a reference: a peer's, the compiled work inside, or a smaller job's scaled up. The worst
gaps are listed last.
"""
