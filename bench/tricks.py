"""What each trick of the built site gains: the site without it, against the site with all.

The builds take turns, in a new order in each round. Prints the table of docs/speed.md.
"""

import sys
from argparse import ArgumentParser
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import median

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tools"))
from sitekit import site, tricks
from visits import Visit, hosting, spread, two_visits

WAIT_MS = 500  # Shorter than startup.py's, since there are so many builds. It is the same for all.
Pairs = list[tuple[Visit, Visit]]


def row(name: str, pairs: Pairs, usual: Pairs) -> str:
    cells = [name]
    for which in 0, 1:
        seconds, base = ([pair[which].seconds for pair in each] for each in (pairs, usual))
        change = f", {median(seconds) / median(base) - 1:+.0%}" * (pairs is not usual)
        cells.append(spread(seconds, " s") + change)
    cells.append(f"{median(first.megabytes for first, _ in pairs):.2f} MB")
    return f"| {' | '.join(cells)} |"


def main() -> None:
    builds = {str(trick): tricks.without([trick]) for trick in tricks.Trick}
    builds["all"] = tricks.PLAIN
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=builds, nargs="+", metavar="TRICK", help="%(choices)s")
    parser.add_argument("--rounds", type=int, default=5, choices=range(1, 100), metavar="N")
    parser.add_argument("--throttled", action="store_true", help="as in startup.py")
    args = parser.parse_args()
    chosen = {"nothing": tricks.ALL} | {name: builds[name] for name in args.only or builds}

    inputs = site.read_inputs()
    results: dict[str, Pairs] = {name: [] for name in chosen}
    with ExitStack() as stack:
        hosts = {
            name: stack.enter_context(hosting(site.make_site(inputs, on)))
            for name, on in chosen.items()
        }
        for round_ in range(args.rounds):
            for name in Random(round_).sample(list(hosts), len(hosts)):
                pair = two_visits(hosts[name], throttled=args.throttled, wait_ms=WAIT_MS)
                results[name].append(pair)
    print("| Without | First visit | Later visit | Fetched |\n|---|---|---|---|")
    for name, pairs in results.items():
        print(row(name, pairs, results["nothing"]))


if __name__ == "__main__":
    main()
