"""Pyodide as the built site has it: without what only packages written in C would use.

Its WebAssembly exports some 8,500 symbols for those to link to, and its script holds OpenGL, SDL
and the like for them to call. The page loads none, and yet each start would work through it all.
"""

import json
import re
import subprocess
from pathlib import Path

from sitekit import ROOT, on_pyodide, runtimes
from sitekit.files import Tree, cached, read_tree, write_tree
from sitekit.tricks import Trick, Tricks, give_up

SCRIPT, WASM = "pyodide.asm.js", "pyodide.asm.wasm"
EDITS = frozenset((Trick.DEAD_CODE, Trick.SHORT_SCRIPT, Trick.MARKED_LOOP))
BYTECODE_LOOP = "_PyEval_EvalFrameDefault"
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
# Each registers every function of the module, so that a package could take its address.
LINKING = {
    "updateGOT(origExports);": "",
    "var functionsInTableMap;": "var functionsInTableMap=new WeakMap;",
}


def found(pattern: re.Pattern[str], text: str, trick: Trick) -> re.Match[str]:
    if match := pattern.search(text):
        return match
    raise give_up(trick, f"Pyodide's script no longer has {pattern.pattern}.")


def cut_exports(script: str, callers: set[str]) -> tuple[str, set[str]]:
    """Keep each export that the script or a caller names. Also gives the names that may be used."""
    block = found(VARIABLES, script, Trick.DEAD_CODE)
    before, after = script[: block.start()], script[block.end() :]
    named = {*re.findall(r"\w+", before + after), *(name for name in callers if name[0] == "_")}

    used: dict[str, str] = {}
    unused = set()
    for statement in block[2].split(";"):
        variable, export = found(ASSIGNMENT, statement, Trick.DEAD_CODE).groups()
        if variable in named or export in named:
            used[export] = statement
        else:
            unused.add(variable)
    declared = ",".join(name for name in block[1].split(",") if name not in unused)
    middle = f"var {declared};function assignWasmExports(wasmExports){{{';'.join(used.values())}}}"
    return before + middle + after, named | used.keys()


def loosened(body: str, imports: set[str], callers: set[str]) -> str:
    """Without the lists that name every function, so that esbuild can tell which are unused."""
    offered = found(IMPORTS, body, Trick.SHORT_SCRIPT)
    wanted = (entry for entry in offered[0].split(",") if entry.partition(":")[0] in imports)
    body = body[: offered.start()] + ",".join(wanted) + body[offered.end() :]
    # `Module` offers each function to packages, and each has a signature for their sake.
    read = callers | set(re.findall(r"\.(\w+)", body))
    shared = r'(?<=[;}])Module\["(\w+)"\]=\1;'
    body = re.sub(shared, lambda line: line[0] if line[1] in read else "", body)
    body = re.sub(r'(?<=[;}])\w+\.(sig="\w+"|stub=true);', "", body)
    for old, new in LINKING.items():
        found(re.compile(re.escape(old)), body, Trick.SHORT_SCRIPT)
        body = body.replace(old, new)
    return re.sub(r"(?<![\w.])eval\(", "(0,eval)(", body)  # A direct one might use any name.


def run_tool(name: str, folder: Path, trick: Trick) -> None:
    result = subprocess.run([runtimes.node(), HERE / name, folder], capture_output=True, text=True)
    if result.returncode:
        raise give_up(trick, f"{name} says:\n{result.stderr[-1000:]}\n")


def edit(folder: Path, stock: Tree, tricks: Tricks, callers: set[str]) -> None:
    script = stock[SCRIPT].decode()
    request: dict[str, object] = {"marked": Trick.MARKED_LOOP in tricks and BYTECODE_LOOP}
    if Trick.DEAD_CODE in tricks:
        script, kept = cut_exports(script, callers)
        request["kept"] = sorted(kept)
    write_tree(folder, {WASM: stock[WASM], "request.json": json.dumps(request).encode()})
    run_tool("edit_wasm.mjs", folder, Trick.DEAD_CODE if "kept" in request else Trick.MARKED_LOOP)

    if Trick.SHORT_SCRIPT in tricks:
        opening, body, ending = found(FACTORY, script, Trick.SHORT_SCRIPT).groups()
        imports = set(json.loads((folder / "imports.json").read_bytes()))
        write_tree(folder, {"body.js": loosened(body, imports, callers).encode()})
        run_tool("shake.mjs", folder, Trick.SHORT_SCRIPT)
        script = f"{opening}{(folder / 'body.js').read_text('utf-8')}return moduleRtn{ending}"
    write_tree(folder, {SCRIPT: script.encode()})
    check(folder)


def check(folder: Path) -> None:
    """Exit unless the Pyodide in this folder starts, and works."""
    write_tree(folder, runtimes.stock_data() | {"pyodide.asm.mjs": (folder / SCRIPT).read_bytes()})
    on_pyodide.run(CHECK.name, folder, indexURL=folder)


def pyodide(tricks: Tricks, ours: Tree) -> Tree:
    """Its files. `ours` are the scripts in js/, which use parts of it that nothing else does."""
    stock = runtimes.pyodide_files()
    if not tricks & EDITS:
        return stock
    others = b"".join([stock["pyodide.js"], *runtimes.pyscript_files().values()]).decode()
    callers = set(re.findall(r"\w+", others))
    callers |= set(re.findall(r"\.(_\w+)", b"".join(ours.values()).decode()))
    job = read_tree(ROOT, "package-lock.json") | {tool.name: tool.read_bytes() for tool in TOOLS}
    job["request"] = " ".join(sorted(callers) + sorted(tricks & EDITS)).encode()
    folder = cached("pyodide", job, lambda folder: edit(folder, stock, tricks, callers))
    return stock | {name: (folder / name).read_bytes() for name in (SCRIPT, WASM)}
