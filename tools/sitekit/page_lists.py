"""The lists in index.html and pyscript.toml, which follow from the files under py/."""

import json
import re
import sys

from sitekit import ROOT
from sitekit.files import Tree, read_tree, under, write_tree

PAGE = "index.html"
CONFIG = "pyscript.toml"
GAMES = "py/numbertable/games"
HEADING = "[files]\n"
# A comment that holds a template, what was last written from it, and the comment that ends it.
REGION = re.compile(r"(<!-- (each|any) game(?: with (\S+))?:\n(.*?)-->\n).*?(<!-- end -->)", re.S)


def read_sources() -> Tree:
    """The package, with the two files that list it."""
    package = {
        name: content
        for name, content in read_tree(ROOT / "py", "numbertable/**/*").items()
        if not any(part.startswith((".", "__pycache__")) for part in name.split("/"))
        and not name.endswith(("~", ".tmp", ".typed"))
    }
    return under("py", package) | read_tree(ROOT, PAGE) | read_tree(ROOT, CONFIG)


def for_python(tree: Tree) -> Tree:
    """The package's modules and data, by their path below py/. The rest is for the browser."""
    ours = (name for name in sorted(tree) if name.startswith("py/numbertable/"))
    return {n.removeprefix("py/"): tree[n] for n in ours if not n.endswith((".css", ".html"))}


def _text(tree: Tree, path: str) -> str:
    if path not in tree:
        sys.exit(f"{path} is missing. docs/adding-a-game.md lists a game's files.")
    return tree[path].decode().replace("\r\n", "\n")


def game_folders(tree: Tree) -> list[str]:
    """In the engine's order: those for the fewest players first."""

    def seats(folder: str) -> int:
        words = json.loads(_text(tree, f"{folder}/words/en.json"))
        return sum(key.split(".")[1] == "seat" for key in words)

    found = (re.fullmatch(rf"({GAMES}/\w+)/__init__\.py", path) for path in sorted(tree))
    return sorted((match[1] for match in found if match), key=seats)


def _filled(template: str, folder: str, tree: Tree) -> str:
    """`{game}` is its name, `{folder}` its folder, and any other `{path}` that file of it.

    A line that starts `{with path}` is only for a game that has that file.
    """
    template = re.sub(
        r"\{with (\S+)\}(.*\n)", lambda line: line[2] * (f"{folder}/{line[1]}" in tree), template
    )
    known = {"game": folder.rpartition("/")[2].replace("_", "-"), "folder": folder}
    return re.sub(
        r"\{([\w/.]+)\}",
        lambda part: known.get(part[1]) or _text(tree, f"{folder}/{part[1]}").strip(),
        template,
    )


def fresh_lists(tree: Tree) -> Tree:
    folders = game_folders(tree)

    def region(found: re.Match[str]) -> str:
        opening, how_many, needed, template, end = found.groups()
        having = [folder for folder in folders if not needed or f"{folder}/{needed}" in tree]
        chosen = having if how_many == "each" else having[:1]
        return "".join([opening, *(_filled(template, folder, tree) for folder in chosen), end])

    settings, _, _ = _text(tree, CONFIG).partition(HEADING)
    files = "".join(f'"py/{name}" = "{name}"\n' for name in for_python(tree))
    page = REGION.sub(region, _text(tree, PAGE))
    return {PAGE: page.encode(), CONFIG: (settings + HEADING + files).encode()}


def refresh() -> None:
    write_tree(ROOT, fresh_lists(read_sources()))
