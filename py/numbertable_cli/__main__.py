"""Play Number Table in your browser, or write its files for a web host."""

import sys
from argparse import ArgumentParser
from importlib import metadata
from pathlib import Path

from numbertable_cli.exporting import export, hosted_at, site_address
from numbertable_cli.server import PORT, port_number, serve

SITE = Path(__file__).with_name("site")  # Put there when the wheel is built.


def built_site() -> dict[str, bytes]:
    files = (path for path in SITE.rglob("*") if path.is_file())
    return {path.relative_to(SITE).as_posix(): path.read_bytes() for path in files}


def version() -> str:
    try:
        return metadata.version("number-table")
    except metadata.PackageNotFoundError:
        return "(a checkout, not installed)"


def main() -> None:
    parser = ArgumentParser(prog="number-table", description=__doc__)
    parser.add_argument("--version", action="version", version=f"%(prog)s {version()}")
    parser.add_argument("--port", type=port_number, default=PORT, help=f"{PORT} unless given")
    parser.add_argument("--no-browser", action="store_true", help="do not open the browser")
    exporting = parser.add_subparsers(dest="command").add_parser(
        "export", help="write the site into a folder, for hosting"
    )
    exporting.add_argument("folder", type=Path, metavar="DIR")
    exporting.add_argument("--url", type=site_address, help="its address, for links' previews")
    args = parser.parse_args()
    if not SITE.is_dir():
        sys.exit("This copy has no built site. In a checkout, run: python tools/serve.py")
    if args.command == "export":
        export(hosted_at(built_site(), args.url or ""), args.folder)
    else:
        serve(SITE, args.port, browser=not args.no_browser)


if __name__ == "__main__":
    main()
