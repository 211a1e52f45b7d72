"""What each trick of the built site gains: the site without it, against the site with all.

A machine's speed drifts by more than some tricks gain, so each build is timed straight before or
after the whole site. Prints the table of docs/speed.md.
"""

import sys
from argparse import ArgumentParser
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tools"))
from sitekit import site, tricks
from sitekit.host import Host
from stats import around_median
from visits import Visit, hosting, two_visits

WAIT_MS = 500  # Shorter than startup.py's, since there are so many builds. It is the same for all.
Pair = tuple[Visit, Visit]


def compare(usual: Host, other: Host, rounds: int, throttled: bool) -> list[tuple[Pair, Pair]]:
    """The two take turns at going first."""
    compared = []
    for round_ in range(rounds):
        order = (other, usual) if round_ % 2 else (usual, other)
        pairs = {host: two_visits(host, throttled=throttled, wait_ms=WAIT_MS) for host in order}
        compared.append((pairs[usual], pairs[other]))
    return compared


def row(name: str, compared: list[tuple[Pair, Pair]]) -> str:
    cells = [name, str(len(compared))]
    for which in 0, 1:
        changes = [other[which].seconds / usual[which].seconds - 1 for usual, other in compared]
        low, high = around_median(changes)
        cells.append(f"{median(changes):+.0%} ({low * 100:+.0f} to {high * 100:+.0f})")
    cells.append(f"{median(other[0].megabytes for _, other in compared):.2f} MB")
    return f"| {' | '.join(cells)} |".replace("-", "−")


def main() -> None:
    builds = {str(trick): tricks.without([trick]) for trick in tricks.Trick}
    builds["all"] = tricks.PLAIN
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=builds, nargs="+", metavar="TRICK", help="%(choices)s")
    parser.add_argument("--rounds", type=int, default=6, choices=range(6, 100), metavar="N")
    parser.add_argument("--throttled", action="store_true", help="as in startup.py")
    args = parser.parse_args()
    inputs = site.read_inputs()
    print("| Without | Rounds | First visit | Later visit | Fetched |\n|---|---|---|---|---|")
    with hosting(site.make_site(inputs)) as usual:
        for name in args.only or builds:
            with hosting(site.make_site(inputs, builds[name])) as other:
                print(row(name, compare(usual, other, args.rounds, args.throttled)), flush=True)


if __name__ == "__main__":
    main()
