"""Who may import whom.

ui  ->  flow  ->  table, record  ->  a game's rules
                  computer player ->  a view
"""

import ast
from importlib.util import resolve_name
from pathlib import Path

import pytest

from numbertable.games import GAMES

pytestmark = pytest.mark.cpython_only

SOURCES = Path(__file__).parent.parent / "py"
FOLDERS = [name.replace("-", "_") for name in GAMES]
BROWSER = ("pyscript", "pyodide", "pyodide_js", "js", "polyscript")
UI, FLOW = "numbertable.ui", "numbertable.flow"
TABLES = tuple(f"numbertable.{name}" for name in ("table", "record", "links", "coach"))
STATES = tuple(f"numbertable.{folder}.rules" for folder in FOLDERS)
# These hold whole games too: the package's own front, the list of games, and each game's front.
FRONTS = {"numbertable", "numbertable.games", *(f"numbertable.{folder}" for folder in FOLDERS)}
SEE_ALL = ("__init__", "rules", "review", "puzzles")


def within(name, *packages):
    return any(name == package or name.startswith(package + ".") for package in packages)


def imports(module, source, modules):
    """The modules that a file names, wherever in it they are imported."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            for alias in node.names:
                yield name if (name := f"{base}.{alias.name}") in modules else base


def forbids(module, imported):
    _, part, name, *_ = [*module.split("."), "", ""]
    holds_secrets = within(imported, *TABLES, *STATES) or imported in FRONTS
    if within(module, f"{UI}.draw"):
        return within(imported, *TABLES, *STATES, *BROWSER) or imported == "numbertable"
    if module == "main" or within(module, UI):
        return False
    if within(imported, UI, *BROWSER):
        return True
    if within(module, FLOW, "numbertable_cli"):
        return False
    if within(imported, FLOW):
        return True
    if part in FOLDERS:
        others = [f"numbertable.{folder}" for folder in FOLDERS if folder != part]
        return within(imported, *TABLES, *others) or (holds_secrets and name not in SEE_ALL)
    return part in ("game", "errors", "history", "typed", "words") and holds_secrets


def reached_from(module, graph):
    reached, waiting = set(), [module]
    while waiting:
        further = graph.get(waiting.pop(), set()) - reached
        reached |= further
        waiting += further
    return reached


def breaches(sources):
    graph = {module: set(imports(module, source, sources)) for module, source in sources.items()}
    found = set()
    for module, named in graph.items():
        _, part, name, *_ = [*module.split("."), "", ""]
        # Nor may a player reach the secrets, or drawing code the browser, by way of another module.
        if part in FOLDERS and name not in SEE_ALL:
            named = reached_from(module, graph)
        elif within(module, f"{UI}.draw"):
            named = named | {far for far in reached_from(module, graph) if within(far, *BROWSER)}
        found |= {(module, imported) for imported in named if forbids(module, imported)}
    return found


def test_no_module_imports_across_the_layers():
    sources = {
        ".".join(path.relative_to(SOURCES).with_suffix("").parts): path.read_text(encoding="utf-8")
        for path in SOURCES.rglob("*.py")
    }
    assert {"main", "numbertable.cyclic.computer", "numbertable.table"} <= set(sources)
    assert breaches(sources) == set()


@pytest.mark.parametrize(
    ("module", "source"),
    [
        ("flow.save", "import js"),
        ("flow.save", "from numbertable.ui import page"),
        ("table", "from pyodide.ffi import to_js"),
        ("record", "from .flow.save import Save"),
        ("errors", "from numbertable.table import Table"),
        ("cyclic.rules", "from numbertable.record import load"),
        ("cyclic.rules", "from numbertable.factor_friends.moves import Pass"),
        ("cyclic.computer", "def choose():\n    from . import rules"),
        ("cyclic.computer", "import numbertable as nt"),
        ("cyclic.computer", "from numbertable.cyclic import start"),
        ("cyclic.hints", "from numbertable.cyclic.review import review"),
        ("ui.draw.board", "from pyscript import document"),
        ("ui.draw.board", "from numbertable.ui.page import show"),
        ("ui.draw.board", "from numbertable.cyclic.rules import Position"),
        ("ui.draw.board", "from numbertable.table import Table"),
    ],
)
def test_an_import_across_the_layers_is_caught(module, source):
    sources = {
        "numbertable.cyclic.rules": "",
        "numbertable.cyclic.review": "from .rules import Position",
        "numbertable.ui.page": "import js",
    }
    assert breaches(sources) == set()
    found = breaches(sources | {f"numbertable.{module}": source})
    assert {culprit for culprit, _ in found} == {f"numbertable.{module}"}
