"""Pyodide as the tuned site has it: without what only packages written in C would use.

Its WebAssembly exports some 8,500 symbols for those to link to, and its script holds OpenGL, SDL
and the like for them to call. The page loads none, and yet each start would work through it all.
"""

import json
import re
from collections.abc import Callable
from pathlib import Path

from sitekit import ROOT, on_pyodide, runtimes
from sitekit.files import Tree, cached, read_tree, write_tree
from sitekit.runtimes import SCRIPT, WASM

HERE = Path(__file__).parent
CHECK = on_pyodide.SCRIPTS / "check_interpreter.py"
TOOLS = (Path(__file__), HERE / "edit_wasm.mjs", HERE / "shake.mjs", CHECK)

# Emscripten's script gives each export a variable: all are declared, and then all are assigned.
VARIABLES = re.compile(r"(?<=;)var ([\w,]+);function assignWasmExports\(wasmExports\)\{([^}]+)\}")
ASSIGNMENT = re.compile(r'(\w+)=.*wasmExports\["(\w+)"\]')
FACTORY = re.compile(
    r"(async function \w+\(moduleArg=\{\}\)\{)(.*)return moduleRtn(\}export .*)", re.S
)
IMPORTS = re.compile(r"(?<=var wasmImports=\{)[^}]+")
# `Module` offers each function to packages.
OFFERED = re.compile(r'(?<=[;}])Module\["(\w+)"\]=\1;')
FOR_PACKAGES = {
    # Each function has a signature for their sake.
    re.compile(r'(?<=[;}])\w+\.sig="\w+";'): "",
    # These two register every function of the module, so that a package could take its address.
    re.compile(r"updateGOT\(origExports\);"): "",
    re.compile("var functionsInTableMap;"): "var functionsInTableMap=new WeakMap;",
    # A direct one might use any name.
    re.compile(r"(?<![\w.])eval\("): "(0,eval)(",
}


def found(pattern: re.Pattern[str], text: str) -> re.Match[str]:
    """Every edit goes through this, so that none can quietly stop applying."""
    if match := pattern.search(text):
        return match
    raise runtimes.changed("Pyodide's generated code", pattern.pattern, "sitekit/interpreter.py")


def replaced(pattern: re.Pattern[str], new: str | Callable[[re.Match[str]], str], text: str) -> str:
    found(pattern, text)
    return pattern.sub(new, text)


def cut_exports(script: str, callers: set[str]) -> tuple[str, set[str]]:
    """Keep each export that the script or a caller names. Also gives the names that may be used."""
    block = found(VARIABLES, script)
    before, after = script[: block.start()], script[block.end() :]
    named = {*re.findall(r"\w+", before + after), *(name for name in callers if name[0] == "_")}

    used: dict[str, str] = {}
    unused = set()
    for statement in block[2].split(";"):
        variable, export = found(ASSIGNMENT, statement).groups()
        if variable in named or export in named:
            used[export] = statement
        else:
            unused.add(variable)
    declared = ",".join(name for name in block[1].split(",") if name not in unused)
    middle = f"var {declared};function assignWasmExports(wasmExports){{{';'.join(used.values())}}}"
    return before + middle + after, named | used.keys()


def loosened(body: str, imports: set[str], callers: set[str]) -> str:
    """Without the lists that name every function, so that esbuild can tell which are unused."""

    def wanted(entries: re.Match[str]) -> str:
        return ",".join(each for each in entries[0].split(",") if each.partition(":")[0] in imports)

    body = replaced(IMPORTS, wanted, body)
    read = callers | set(re.findall(r"\.(\w+)", body))
    body = replaced(OFFERED, lambda line: line[0] if line[1] in read else "", body)
    for pattern, new in FOR_PACKAGES.items():
        body = replaced(pattern, new, body)
    return body


def edit_wasm(folder: Path, wasm: bytes, kept: set[str]) -> set[str]:
    """Write it with only these exports, and with its loop marked. Gives what it still imports."""
    write_tree(folder, {WASM: wasm, "kept.json": json.dumps(sorted(kept)).encode()})
    runtimes.run_node(HERE / "edit_wasm.mjs", folder)
    return set(json.loads((folder / "imports.json").read_bytes()))


def edit(folder: Path, stock: Tree, callers: set[str]) -> None:
    script, kept = cut_exports(stock[SCRIPT].decode(), callers)
    opening, body, ending = found(FACTORY, script).groups()
    imports = edit_wasm(folder, stock[WASM], kept)
    write_tree(folder, {"body.js": loosened(body, imports, callers).encode()})
    runtimes.run_node(HERE / "shake.mjs", folder)
    script = f"{opening}{(folder / 'body.js').read_text('utf-8')}return moduleRtn{ending}"
    write_tree(folder, {SCRIPT: script.encode()})
    check(folder)


def check(folder: Path) -> None:
    """Exit unless the Pyodide in this folder starts, and works."""
    write_tree(folder, runtimes.stock_data() | {"pyodide.asm.mjs": (folder / SCRIPT).read_bytes()})
    on_pyodide.run(CHECK.name, folder, indexURL=folder)


def pyodide(ours: Tree) -> Tree:
    """Its files. `ours` are the scripts in js/, which use parts of it that nothing else does."""
    stock = runtimes.pyodide_files()
    others = b"".join([stock["pyodide.js"], *runtimes.pyscript_files().values()]).decode()
    callers = set(re.findall(r"\w+", others))
    callers |= set(re.findall(r"\.(_\w+)", b"".join(ours.values()).decode()))
    job = read_tree(ROOT, "package-lock.json") | {tool.name: tool.read_bytes() for tool in TOOLS}
    job["callers"] = " ".join(sorted(callers)).encode()
    folder = cached("pyodide", stock | job, lambda folder: edit(folder, stock, callers))
    return stock | {name: (folder / name).read_bytes() for name in (SCRIPT, WASM)}
