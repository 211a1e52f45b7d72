"""Build the site, ready for any static host."""

from argparse import ArgumentParser
from pathlib import Path

from sitekit import ROOT, site


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", metavar="DIR", help="or dist/")
    folder = parser.parse_args().out
    files = site.build(folder)
    print(f"Built {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB, in {folder}")


if __name__ == "__main__":
    main()
