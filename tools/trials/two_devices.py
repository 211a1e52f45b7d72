"""Run many histories of two devices that play by link. See docs/development.md."""

import sys
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

sys.path[:0] = [str(Path(__file__).parents[2] / folder) for folder in ("py", "tests")]

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--histories", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0, help="that of the first history")
    options, model, faults = parser.parse_args(), import_module("support.two_devices"), 0
    for seed in range(options.seed, options.seed + options.histories):
        try:
            model.run(seed)
        except (model.Stuck, model.Leak, model.Untold, model.Dropped) as fault:
            faults += 1
            print(f"Seed {seed}: {type(fault).__name__}: {fault}", flush=True)
    print(f"{options.histories:,} histories, {faults:,} with a fault")
    sys.exit(bool(faults))
