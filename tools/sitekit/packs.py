"""The built site's Python: two packs of bytecode, one to start with and one on demand."""

import gzip
import io
import json
import sys
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from pyodide_scripts.imports import Imports, imports_of, module_name
from sitekit import ROOT, on_pyodide, runtimes
from sitekit.files import Tree, cached, read_tree, under, write_tree

LIBRARY = "/lib/python3.14"
HOME = "/home/pyodide"
PACKAGE = "numbertable"
# Modules that JavaScript provides, and those that PyScript imports only on MicroPython.
NOT_LIBRARY = {"js", "polyscript", "pyodide_js", "pyscript", "_pyscript", "jsffi", "micropython"}

# Imported by name from C, where no reading of sources finds them.
CODECS = "ascii cp1252 cp437 latin_1 raw_unicode_escape unicode_escape utf_8_sig"
CODECS += " utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le"
IMPLICIT = ["_pylong", "_strptime", "copyreg", *(f"encodings.{name}" for name in CODECS.split())]

# The library imports these inside functions that a page has no use for: command lines, self-tests,
# debuggers, processes and archives. The app may still import any of them itself.
UNWANTED = """
    _pyrepl _sysconfigdata__emscripten_wasm32-emscripten argparse concurrent.futures.interpreter
    concurrent.futures.process ctypes doctest email getopt gzip http importlib.metadata
    importlib.readers importlib.resources multiprocessing pdb pickletools platform py_compile
    pydoc pyodide._nodesock_transport rlcompleter statistics sysconfig tarfile tracemalloc
    unittest urllib
"""


@dataclass(frozen=True)
class Split:
    """Names of something, by the pack that holds it."""

    core: list[str]
    extras: list[str]


def read_imports(sources: Tree) -> dict[str, Imports]:
    try:
        return {path: imports_of(path, code) for path, code in sources.items() if is_module(path)}
    except SyntaxError as error:
        sys.exit(f"The build failed. {error.filename}, line {error.lineno}: {error.msg}")


def is_module(path: str) -> bool:
    return path.endswith(".py")


def split_app(imports: dict[str, Imports]) -> Split:
    """The core is main.py and whatever importing it imports."""
    paths = {module_name(path): path for path in imports}
    core = ["main.py"]
    for path in core:
        for name in sorted(imports[path].at_once):
            parts = name.split(".")
            for depth in range(1, len(parts) + 1):
                found = paths.get(".".join(parts[:depth]))
                if found and found not in core:
                    core.append(found)
    return Split(core, sorted(imports.keys() - core))


def library_names(imports: Iterable[Imports]) -> list[str]:
    names = {name for module in imports for name in module.at_once | module.later}
    return sorted(name for name in names if name.split(".")[0] not in {PACKAGE, *NOT_LIBRARY})


def run_step(script: str, request: object, files: Tree, stdlib: str | None = None) -> Path:
    """The folder in which a script on Pyodide has answered this request, now or earlier."""
    job = files | {"request.json": json.dumps(request).encode()}

    def make(folder: Path) -> None:
        write_tree(folder, job)
        on_pyodide.run(script, folder, folder / stdlib if stdlib else None)

    tools = read_tree(on_pyodide.SCRIPTS, "*.py") | read_tree(ROOT, "package-lock.json")
    return cached(script.removesuffix(".py"), job | under("tools", tools), make)


def compiled(sources: Tree, folder: str, *, optimize: int) -> Tree:
    request = {path: (f"{folder}/{path}", optimize) for path in sources}
    return read_tree(run_step("compile_sources.py", request, under("in", sources)) / "out")


def cut_library(names: Split) -> tuple[Tree, Tree]:
    """The core's part of the standard library, and the extras' part, as bytecode."""
    request = {"core": names.core, "extras": names.extras, "unwanted": UNWANTED.split()}
    answer = run_step("cut_library.py", request, {}) / "answer.json"
    files = Split(**json.loads(answer.read_bytes()))
    with zipfile.ZipFile(runtimes.PYODIDE / "python_stdlib.zip") as stock:
        sources = {path: stock.read(path) for path in files.core + files.extras}
    code = compiled(sources, LIBRARY, optimize=2)
    extras = {f"{path}c": code.pop(f"{path}c") for path in files.extras}
    return code, extras


def check_library(library: Tree, names: list[str]) -> None:
    """Exit unless Pyodide starts on this library alone, and can import each of the names."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for path, content in library.items():
            zipped.writestr(zipfile.ZipInfo(path), content)
    run_step("check_library.py", names, {"library.zip": archive.getvalue()}, "library.zip")


def pack(files: Tree) -> bytes:
    """A line of JSON with each file's size, then the files, gzipped as one. See js/python.js.

    The browser unpacks this natively, which is quicker and smaller than Python reading a zip.
    """
    sizes = json.dumps({path: len(content) for path, content in files.items()})
    return gzip.compress(b"".join([sizes.encode(), b"\n", *files.values()]), mtime=0)


def make_packs(sources: Tree) -> tuple[Tree, Tree]:
    """The files of the core and of the extras, from main.py and the package's sources."""
    imports = read_imports(sources)
    app = split_app(imports)
    pyscript = runtimes.pyscript_sources()
    core_imports = [*(imports[path] for path in app.core), *read_imports(pyscript).values()]
    names = Split(
        library_names(core_imports) + IMPLICIT, library_names(imports[path] for path in app.extras)
    )
    core_library, extra_library = cut_library(names)
    check_library(core_library, names.core)
    check_library(core_library | extra_library, names.extras)

    # Docstrings stay: a dataclass without one spends milliseconds making its own.
    code = compiled({path: sources[path] for path in imports}, HOME, optimize=0)
    del code["main.pyc"]  # PyScript runs its source.
    extras = {f"{path}c": code.pop(f"{path}c") for path in app.extras}
    data = {path: content for path, content in sources.items() if not is_module(path)}
    # PyScript writes its sources at each start. Python finds their bytecode already cached.
    pyscript_cache = {
        path.replace("/", "/__pycache__/").replace(".pyc", ".cpython-314.pyc"): content
        for path, content in compiled(pyscript, HOME, optimize=0).items()
    }
    return (
        under(LIBRARY, core_library) | under(HOME, code | data | pyscript_cache),
        under(LIBRARY, extra_library) | under(HOME, extras),
    )
