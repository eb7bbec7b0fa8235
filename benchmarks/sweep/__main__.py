import sys

from benchmarks.sweep import calls, commands, growth, servers

PARTS = {part.__name__.rpartition(".")[2]: part for part in (calls, commands, servers, growth)}
WORST = 12

if not {*sys.argv[1:]} <= {*PARTS}:
    sys.exit(f"The parts are {', '.join(PARTS)}.")
found = []
for name in sys.argv[1:] or PARTS:
    for timing in PARTS[name].timings():
        print(timing, flush=True)
        found.append(timing)
print("\nThe worst gaps", *sorted(found, key=lambda each: -each.gap)[:WORST], sep="\n")
