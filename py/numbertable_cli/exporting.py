"""Writing the site into a folder that may hold someone's own files."""

import html
import re
import sys
from argparse import ArgumentTypeError
from collections.abc import Mapping
from pathlib import Path

# Whether a file of the same name is from an earlier export, of any version.
_OURS = {
    "index.html": b'data-say="shell.name"',
    "service-worker.js": b"number-table:",
    "licences.txt": b"\nNumber Table\n",
    "manifest.json": b'"name": "Number Table"',
    "404.html": b"<title>Number Table</title>",
}


def site_address(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s?#/]+[^\s?#]*", text):
        raise ArgumentTypeError(f"{text!r} is no address such as https://example.org/games/")
    return text.removesuffix("index.html").rstrip("/") + "/"


def hosted_at(site: Mapping[str, bytes], address: str) -> dict[str, bytes]:
    """Most chat programs show a link's picture only if its address is given in full."""
    before = b'property="og:image" content="'
    page = site["index.html"].replace(before, before + html.escape(address).encode())
    return {**site, "index.html": page}


def in_the_way(folder: Path, site: Mapping[str, bytes]) -> Path | None:
    """Something in the folder that is not ours, and that writing the site would replace."""

    def is_ours(name: str) -> bool:
        path = folder / name
        return path.is_file() and _OURS[name] in path.read_bytes()

    earlier_export = is_ours("service-worker.js")
    for name, content in site.items():
        path = folder / name
        for parent in path.parents:
            if parent.exists() and not parent.is_dir():
                return parent
        if path.is_dir():
            return path
        differs = path.exists() and path.read_bytes() != content
        if differs and not (is_ours(name) if name in _OURS else earlier_export):
            return path
    return None


def export(site: Mapping[str, bytes], folder: Path) -> None:
    try:
        # The site works without its own page for errors, so a host's own is left as it is.
        theirs = folder / "404.html"
        if theirs.is_file() and _OURS[theirs.name] not in theirs.read_bytes():
            site = {name: site[name] for name in site if name != theirs.name}
        if path := in_the_way(folder, site):
            sys.exit(
                f"Cannot write the site to {folder}: {path} is in the way, and may be another "
                "site's. Nothing was written. Move it, or choose another folder."
            )
        # These two go last, so that a host that serves the folder never offers half a version.
        for name in sorted(site, key=lambda name: name in ("index.html", "service-worker.js")):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(site[name])
    except OSError as error:
        sys.exit(f"Cannot write the site to {folder}: {error.strerror}.")
    print(f"Wrote the site to {folder}. Any static host can serve it.")
