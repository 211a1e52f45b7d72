"""Build the site, ready for any static host."""

import sys
from argparse import ArgumentParser
from pathlib import Path

from sitekit import ROOT, site

sys.path.insert(0, str(ROOT / "py"))
from numbertable_cli.exporting import hosted_at, site_address


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", metavar="DIR", help="or dist/")
    parser.add_argument("--url", type=site_address, help="its address, for links' previews")
    parser.add_argument("--plain", action="store_true", help="with no tricks, on stock runtimes")
    args = parser.parse_args()
    built = site.make_site(site.read_inputs(), site.plain_start if args.plain else site.tuned_start)
    folder, files = args.out, hosted_at(built, args.url or "")
    site.write_site(folder, files)
    print(f"Built {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB, in {folder}")


if __name__ == "__main__":
    main()
