"""Run many histories of two devices that play by link. See docs/development.md."""

import argparse
import sys
from collections import Counter
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).parents[2]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--histories", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0, help="that of the first history")
    options = parser.parse_args()
    sys.path[:0] = [str(ROOT / "py"), str(ROOT / "tests")]
    model = import_module("support.two_devices")
    seen: Counter[str] = Counter()
    faults = 0
    for seed in range(options.seed, options.seed + options.histories):
        try:
            seen += model.run(seed)
        except (model.Stuck, model.Leak, model.Untold, model.Dropped) as fault:
            faults += 1
            print(f"Seed {seed}: {type(fault).__name__}: {fault}", flush=True)
    for what, count in seen.most_common():
        print(f"{count:>9,}  {what}")
    print(f"{options.histories:,} histories, {faults:,} with a fault")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
