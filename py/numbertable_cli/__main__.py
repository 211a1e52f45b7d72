"""Play Number Table in your browser, or write its files for a web host."""

import shutil
import sys
from argparse import ArgumentParser
from importlib import metadata
from pathlib import Path

from numbertable_cli.server import PORT, port_number, serve

SITE = Path(__file__).with_name("site")  # Put there when the wheel is built.


def export(folder: Path) -> None:
    """Write the site into the folder. It may replace an earlier export, but no other site."""
    try:
        is_ours = (folder / "service-worker.js").exists() and (folder / "runtime").is_dir()
        if (folder / "index.html").exists() and not is_ours:
            sys.exit(f"{folder} already holds another site's index.html. Choose another folder.")
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copytree(SITE, folder, dirs_exist_ok=True)
    except OSError as error:
        sys.exit(f"Cannot write the site to {folder}: {error.strerror or error}.")
    print(f"Wrote the site to {folder}. Any static host can serve it.")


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
    args = parser.parse_args()
    if not SITE.is_dir():
        sys.exit("This copy has no built site. In a checkout, run: python tools/serve.py")
    if args.command == "export":
        export(args.folder)
    else:
        serve(SITE, args.port, browser=not args.no_browser)


if __name__ == "__main__":
    main()
