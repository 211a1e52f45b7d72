"""Who may import whom: each layer only those to its right, and nothing in a circle.

app -> features -> games -> ui -> draw -> flow -> storage -> engine -> words
"""

import ast
import re
from collections import Counter
from functools import cache
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

from numbertable.engine.addresses import Route
from numbertable.engine.game import games
from numbertable.engine.options import Starter
from support.games import witness

pytestmark = pytest.mark.cpython_only

ROOT = Path(__file__).parent.parent
LAYERS = ("app", "features", "games", "ui", "draw", "flow", "storage", "engine", "words")
BROWSER = ("pyscript", "pyodide", "pyodide_js", "js", "polyscript")
# With these, a module could get at a whole game.
SECRETS = re.compile(r"numbertable(\.engine\.(table|game)|\.games\.\w+(\.state)?)?")
# What is given a view and nothing else: drawing, and a game's players and hints.
SEES_A_VIEW = re.compile(
    r"numbertable\.(draw|features\.\w+\.draw\w*"
    r"|games\.\w+\.(rules|view|notation|computer|draw|coach\.hints))\b.*"
)


def module_of(path):
    return ".".join(path.relative_to(ROOT / "py").with_suffix("").parts)


SOURCES = {module_of(path): path.read_text(encoding="utf-8") for path in ROOT.glob("py/**/*.py")}
PACKAGE = {name: source for name, source in SOURCES.items() if name.startswith("numbertable.")}


def imports(file, source, modules):
    """The modules that a file names, wherever in it they are imported."""
    for node in _nodes(source):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), file.rpartition(".")[0])
            for alias in node.names:
                yield name if (name := f"{base}.{alias.name}") in modules else base


def graph_of(sources):
    modules = {file.removesuffix(".__init__"): file for file in sources}
    return {name: set(imports(file, sources[file], modules)) for name, file in modules.items()}


def reached_from(module, graph):
    reached, waiting = set(), [module]
    while waiting:
        further = graph.get(waiting.pop(), set()) - reached
        reached |= further
        waiting += further
    return reached


def forbids(module, imported):
    _, layer, folder, *_ = [*module.split("."), "", ""]
    package, other_layer, other_folder, *_ = [*imported.split("."), "", ""]
    if package in BROWSER:
        return layer not in ("app", "ui")
    if package != "numbertable":
        return False
    if other_layer == "games":  # Only a game's own modules know its name.
        return (layer, folder) != ("games", other_folder)
    if (layer, folder) == ("features", "play") and other_layer == "features":
        return other_folder != "play"  # Others listen to it.
    return layer in LAYERS and other_layer not in LAYERS[LAYERS.index(layer) :]


def breaches(sources):
    graph = graph_of(sources)
    found = {(module, name) for module in graph for name in graph[module] if forbids(module, name)}
    for module in filter(SEES_A_VIEW.fullmatch, graph):
        found |= {(module, far) for far in reached_from(module, graph) if SECRETS.fullmatch(far)}
    return found


def circle_in(sources):
    return _circle(graph_of(sources))


def _circle(graph):
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1]
    return None


def test_no_module_imports_across_the_layers():
    assert {name.split(".")[1] for name in PACKAGE} == {"__init__", *LAYERS}
    assert breaches(SOURCES) == set()


@pytest.mark.parametrize(
    ("module", "source"),
    [
        ("flow.save", "import js"),
        ("features.one.page", "from pyscript import document"),
        ("features.one.page", "from numbertable.app.shell import App"),
        ("features.play.page", "from numbertable.features.daily.results import streak"),
        ("features.one.draw", "from numbertable.storage.shelf import Shelf"),
        ("storage.save", "from numbertable.flow.sitting import Sitting"),
        ("ui.page", "from numbertable.features.one.page import Page"),
        ("flow.save", "from numbertable.ui import page"),
        ("flow.save", "from numbertable.draw.nodes import h"),
        ("flow.save", "import numbertable"),
        ("engine.table", "from pyodide.ffi import to_js"),
        ("engine.text", "from ..flow.save import Save"),
        ("engine.game", "from numbertable.games import one"),
        ("words.folders", "from numbertable.engine.table import Table"),
        ("app.routes", "def page():\n    from numbertable.games.one.view import View"),
        ("games.one.rules", "from numbertable.engine.records.reading import load"),
        ("games.one.rules", "from numbertable.games.other.rules import Pass"),
        ("games.one.computer.hard", "def choose():\n    from .. import state"),
        ("games.one.computer.hard", "from .. import GAME"),
        ("games.one.coach.hints", "from .review import review"),
        ("games.one.draw.grid", "from ..state import Position"),
        ("draw.entry", "from pyscript import document"),
        ("draw.entry", "if TYPE_CHECKING:\n    from numbertable.storage.shelf import Entry"),
    ],
)
def test_an_import_across_the_layers_is_caught(module, source):
    sources = {
        "numbertable.games.one.__init__": "",
        "numbertable.games.one.state": "",
        "numbertable.games.one.coach.review": "from ..state import Position",
        "numbertable.engine.records.reading": "from ..table import Table",
        "numbertable.storage.shelf": "from numbertable.engine.table import Table",
        "numbertable.ui.page": "import js",
    }
    assert breaches(sources) == set()
    found = breaches(sources | {f"numbertable.{module}": source})
    assert {culprit for culprit, _ in found} == {f"numbertable.{module}"}


def test_there_is_no_circle_of_imports_even_for_types():
    assert circle_in(SOURCES) is None
    typed = "if TYPE_CHECKING:\n    from numbertable.app.shell import App"
    assert circle_in(SOURCES | {"numbertable.ui.page": typed})


def features_in_a_circle(sources):
    needs = {}
    for module, names in graph_of(sources).items():
        if found := re.match(r"numbertable\.features\.(\w+)", module):
            used = {
                name.split(".")[2] for name in names if name.startswith("numbertable.features.")
            }
            needs.setdefault(found[1], set()).update(used - {found[1]})
    return _circle(needs)


def test_there_is_no_circle_among_features():
    assert features_in_a_circle(SOURCES) is None
    back = {"numbertable.features.puzzle.more": "from ..daily.results import streak"}
    assert set(features_in_a_circle(SOURCES | back)) == {"daily", "puzzle"}


def test_no_folder_holds_more_than_16_modules():
    folders = Counter(name.rpartition(".")[0] for name in SOURCES)
    assert [folder for folder, count in folders.items() if count > 16] == []


@cache
def _nodes(source):
    return list(ast.walk(ast.parse(source)))


def nodes_of(sources):
    return [(file, node) for file, source in sources.items() for node in _nodes(source)]


def test_shared_code_knows_no_games_name_move_or_option():
    names = {spelling for name in games() for spelling in (name, name.replace("-", "_"))}
    moves = {text for name in games() for text in witness(name).NOTATION}
    options = {o.key for game in games().values() for o in game.options if type(o) is not Starter}
    shared = {file: source for file, source in PACKAGE.items() if ".games." not in file}
    texts = [(f, n.value) for f, n in nodes_of(shared) if isinstance(n, ast.Constant)]
    known = names | moves | options
    assert [(f, text) for f, text in texts if str(text).split(".")[0] in known] == []

    files = [*ROOT.glob("css/*.css"), *ROOT.glob("js/*.js"), *ROOT.glob("py/*/words/*.json")]
    files += [*ROOT.glob("py/*/features/*/words/*.json"), *ROOT.glob("py/*/features/*/*.css")]
    named = re.compile(rf"""[.#"'/-]({"|".join(names)})\b""")
    assert [path.name for path in files if named.search(path.read_text(encoding="utf-8"))] == []


def test_any_is_only_for_what_comes_from_javascript():
    using = {file for file, node in nodes_of(SOURCES) if getattr(node, "id", "") == "Any"}
    assert using and [file for file in using if file.split(".")[1] not in ("app", "ui")] == []


def test_no_object_writes_the_fields_of_its_shell_or_its_surface():
    def is_theirs(node):
        return getattr(node.value, "attr", getattr(node.value, "id", "")) in ("shell", "surface")

    written = [(f, n) for f, n in nodes_of(PACKAGE) if isinstance(getattr(n, "ctx", 0), ast.Store)]
    assert [f for f, node in written if isinstance(node, ast.Attribute) and is_theirs(node)] == []


def test_addresses_are_spelt_out_in_one_module():
    starts = "|".join(
        re.escape(route) + r"(?![\w-])" * route[-1].isalpha() for route in Route if route
    )
    lone_texts = {id(n.value) for _, n in nodes_of(PACKAGE) if isinstance(n, ast.Expr)}
    spelling = {
        file
        for file, node in nodes_of(PACKAGE)
        if isinstance(node, ast.Constant) and id(node) not in lone_texts
        if re.search(f"#({starts})", str(node.value))
    }
    assert spelling == {"numbertable.engine.addresses"}


def test_the_browser_scripts_are_called_and_the_extras_awaited_in_one_module():
    calling = {
        file for file, node in nodes_of(PACKAGE) if getattr(node, "attr", "") == "numberTable"
    }
    assert calling == {"numbertable.ui.extras"}


def test_no_shared_code_imports_a_part_of_the_app_inside_a_function():
    """That would work in the checkout and fail in the built site, whose extras come later."""
    kinds = ast.FunctionDef | ast.AsyncFunctionDef
    late = {
        file
        for file, node in nodes_of(PACKAGE)
        if isinstance(node, kinds) and ".games." not in file
        for inner in ast.walk(node)
        if isinstance(inner, ast.ImportFrom)
    }
    assert late == set()
