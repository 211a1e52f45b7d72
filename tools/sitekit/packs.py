"""The tuned site's Python: two packs of bytecode, one to start with and one on demand."""

import ast
import functools
import gzip
import io
import json
import re
import sys
import zipfile
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from pyodide_scripts.imports import Imports, imports_of, module_name
from sitekit import ROOT, on_pyodide, runtimes
from sitekit.files import Tree, cached, read_tree, under, write_tree

STOCK_LIBRARY = runtimes.PYODIDE / runtimes.LIBRARY_ZIP
HOME = "/home/pyodide"
PACKAGE = "numbertable"
FOUND_BY_NAME = re.compile(rf"{PACKAGE}/games/\w+/(draw/)?__init__\.py")
# Modules that JavaScript provides, and those that PyScript imports only on MicroPython.
NOT_LIBRARY = {"js", "polyscript", "pyodide_js", "pyscript", "_pyscript", "jsffi", "micropython"}

# Imported by name from C or from JavaScript, where no reading of Python sources finds them.
CODECS = "ascii cp437 latin_1 raw_unicode_escape unicode_escape utf_8_sig"
CODECS += " utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le"
IMPLICIT = ["_pylong", "copyreg", "random", *(f"encodings.{name}" for name in CODECS.split())]
IMPLICIT_IN_EXTRAS = ["_strptime"]  # For `datetime`.

# The library imports these inside functions that a page has no use for: command lines, self-tests,
# debuggers, threads, processes and archives. The app may still import any of them itself.
UNWANTED = """
    _pyrepl _sysconfigdata__emscripten_wasm32-emscripten argparse concurrent.futures.interpreter
    concurrent.futures.process concurrent.futures.thread ctypes difflib doctest email getopt gzip
    http importlib.metadata importlib.readers importlib.resources multiprocessing pdb pickle
    pickletools platform pprint py_compile pydoc pyodide._nodesock_transport rlcompleter secrets
    statistics sysconfig tarfile tracemalloc unittest urllib
"""
# The library tries to import these at once, and does without them: asyncio's TLS, and archives.
OPTIONAL = ["_ssl", "bz2", "compression", "lzma", "ssl"]


@dataclass(frozen=True)
class Split:
    """Names of something, by the pack that holds it."""

    core: list[str]
    extras: list[str]


def library_folder() -> str:
    return f"/lib/python{runtimes.python_version()}"


def read_imports(sources: Tree) -> dict[str, Imports]:
    try:
        return {path: imports_of(path, code) for path, code in sources.items() if is_module(path)}
    except SyntaxError as error:
        sys.exit(f"The build failed. {error.filename}, line {error.lineno}: {error.msg}")


def is_module(path: str) -> bool:
    return path.endswith(".py")


def loaded_by(starts: list[str], imports: dict[str, Imports]) -> list[str]:
    """Some modules of ours, and all of ours that importing them imports."""
    paths = {module_name(path): path for path in imports}
    loaded = list(starts)
    for path in loaded:
        for name in sorted({module_name(path), *imports[path].at_once}):
            parts = name.split(".")
            for depth in range(1, len(parts) + 1):
                found = paths.get(".".join(parts[:depth]))
                if found and found not in loaded:
                    loaded.append(found)
    return loaded


def split_app(imports: dict[str, Imports]) -> Split:
    """The core is main.py, each game's rules and table top, and whatever importing them imports."""
    core = loaded_by(["main.py", *filter(FOUND_BY_NAME.fullmatch, imports)], imports)
    return Split(core, sorted(imports.keys() - core))


@functools.cache
def stock_modules() -> set[str]:
    with zipfile.ZipFile(STOCK_LIBRARY) as stock:
        return set(map(module_name, stock.namelist()))


def library_names(imports: Iterable[Imports]) -> list[str]:
    names = {name for module in imports for name in module.at_once | module.later}
    # A dotted name that the stock library has no file for is a function's or a class's.
    modules = (name for name in names if "." not in name or name in stock_modules())
    return sorted(name for name in modules if name.split(".")[0] not in {PACKAGE, *NOT_LIBRARY})


def library_needs(imports: dict[str, Imports]) -> Split:
    """What each part of the app imports from the library, however late or seldom."""
    app = split_app(imports)
    pyscript = read_imports(runtimes.pyscript_sources()).values()
    core = library_names(imports[path] for path in app.core)
    extras = library_names([*pyscript, *(imports[path] for path in app.extras)])
    return Split(core + IMPLICIT, extras + IMPLICIT_IN_EXTRAS)


def run_step(script: str, request: object, files: Tree, stdlib: str | None = None) -> Path:
    """The folder in which a script on Pyodide has answered this request, now or earlier."""
    job = files | {"request.json": json.dumps(request).encode()}

    def make(folder: Path) -> None:
        write_tree(folder, job)
        on_pyodide.run(script, folder, **({"stdLibURL": folder / stdlib} if stdlib else {}))

    tools = read_tree(on_pyodide.SCRIPTS, "*.py") | read_tree(ROOT, "package-lock.json")
    return cached(script.removesuffix(".py"), job | under("tools", tools), make)


def undocumented(source: bytes) -> bytes:
    """Less its docstrings, with every line in its place, so that tracebacks stay true.

    Those of classes stay: a dataclass without one spends milliseconds making its own.
    """
    lines = source.split(b"\n")
    for node in ast.walk(ast.parse(source)):
        documented = ast.Module | ast.FunctionDef | ast.AsyncFunctionDef
        if isinstance(node, documented) and ast.get_docstring(node):
            text = node.body[0]
            first, end = text.lineno - 1, text.end_lineno or text.lineno
            lines[first:end] = [b" " * text.col_offset + b"..."] + [b""] * (end - first - 1)
    return b"\n".join(lines)


def app_modules(sources: Tree) -> Tree:
    paths = (path for path in sources if is_module(path) and path != "main.py")
    return {path: undocumented(sources[path]) for path in paths}


def compiled(sources: Tree, folder: str, *, optimize: int) -> Tree:
    request = {path: (f"{folder}/{path}", optimize) for path in sources}
    return read_tree(run_step("compile_sources.py", request, under("in", sources)) / "out")


def cut_library(names: Split) -> tuple[Tree, Tree]:
    """The core's part of the standard library, and the extras' part, as bytecode."""
    left_out = {"unwanted": UNWANTED.split(), "optional": OPTIONAL}
    request = {"core": names.core, "extras": names.extras, **left_out}
    answer = run_step("cut_library.py", request, {}) / "answer.json"
    files = Split(**json.loads(answer.read_bytes()))
    with zipfile.ZipFile(STOCK_LIBRARY) as stock:
        sources = {path: stock.read(path) for path in files.core + files.extras}
    code = compiled(sources, library_folder(), optimize=2)
    extras = {f"{path}c": code.pop(f"{path}c") for path in files.extras}
    return code, extras


def zipped(files: Tree) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path, file in files.items():
            archive.writestr(zipfile.ZipInfo(path), file)
    return content.getvalue()


def check_library(library: Tree, names: list[str]) -> None:
    """Exit unless Pyodide starts on this library alone, and can import each of the names."""
    run_step("check_library.py", names, {"library.zip": zipped(library)}, "library.zip")


def pack(files: Tree) -> bytes:
    """A line of JSON with each file's size, then the files, gzipped as one. See js/python.js.

    The browser unpacks this natively, which is quicker and smaller than Python reading a zip.
    """
    sizes = json.dumps({path: len(content) for path, content in files.items()})
    return gzip.compress(b"".join([sizes.encode(), b"\n", *files.values()]), mtime=0)


def library_packs(names: Split) -> tuple[Tree, Tree]:
    core, extras = cut_library(names)
    with ThreadPoolExecutor(1) as aside:
        checked = aside.submit(check_library, core, names.core)
        check_library(core | extras, names.extras)
    checked.result()
    return under(library_folder(), core), under(library_folder(), extras)


def write_packs(sources: Tree, folder: Path) -> None:
    imports = read_imports(sources)
    app = split_app(imports)
    with ThreadPoolExecutor(1) as aside:
        ours = aside.submit(compiled, app_modules(sources), HOME, optimize=0)
        pyscript = aside.submit(compiled, runtimes.pyscript_sources(), HOME, optimize=0)
        core, extras = library_packs(library_needs(imports))

    code = ours.result()
    extras |= under(HOME, {f"{path}c": code.pop(f"{path}c") for path in app.extras})
    extras |= under(HOME, pyscript.result())
    # A data file waits with the extras if all the modules beside it do.
    later = {Path(path).parent for path in app.extras} - {Path(path).parent for path in app.core}
    data = {path: sources[path] for path in sources if not is_module(path)}
    extras |= under(HOME, {p: data.pop(p) for p in list(data) if Path(p).parent in later})
    core |= under(HOME, code | data)
    # Each resumed visit seeds `random`. See js/python.js.
    names = ["random", *(module_name(path) for path in app.core if path != "main.py")]
    write_tree(folder, {"core.bin": pack(core), "extras.bin": pack(extras)})
    write_tree(folder, {"imports.txt": " ".join(names).encode()})


def make_packs(sources: Tree) -> tuple[Tree, list[str]]:
    """The two packs of main.py and the package, and the modules that a snapshot has imported."""
    tools = read_tree(ROOT, "package-lock.json") | read_tree(on_pyodide.SCRIPTS, "*.py")
    tools["packs.py"] = Path(__file__).read_bytes()
    folder = cached("packs", sources | under("tools", tools), lambda to: write_packs(sources, to))
    return read_tree(folder, "*.bin"), (folder / "imports.txt").read_text("utf-8").split()
