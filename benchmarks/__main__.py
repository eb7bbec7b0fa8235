"""Every figure that has a target, in one table."""

from benchmarks import lengths, logs, memory, speed, startup
from benchmarks.table import show

show(*(topic.figures() for topic in (speed, memory, lengths, logs, startup)))
