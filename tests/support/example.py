"""The site's sources with the example game added, or with a game taken away."""

from sitekit import ROOT, site
from sitekit.files import read_tree, under
from sitekit.page_lists import GAMES


def with_example():
    files = read_tree(ROOT / "tests" / "example")
    return site.read_inputs() | under(GAMES, {n: files[n] for n in files if "__pycache__" not in n})


def without(game):
    folder = f"{GAMES}/{game.replace('-', '_')}/"
    return {name: file for name, file in site.read_inputs().items() if not name.startswith(folder)}
