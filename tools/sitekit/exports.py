"""Pyodide without the exports that nothing calls.

Its WebAssembly exports some 8,500 symbols, so that packages written in C can link to it. The
page loads none, and yet each start would decode, wrap and register every one of them.
"""

import re
import sys

from sitekit.wasm import exporting_only

# Emscripten's script gives each export a variable: all are declared, and then all are assigned.
VARIABLES = re.compile(r"(?<=;)var ([\w,]+);function assignWasmExports\(wasmExports\)\{([^}]+)\}")
ASSIGNMENT = re.compile(r'(\w+)=.*wasmExports\["(\w+)"\]')


def cut_exports(script: str, wasm: bytes, callers: str) -> tuple[str, bytes]:
    """Keep each export that the rest of the script names, or that `callers` reads as a member."""
    found = VARIABLES.search(script)
    if not found:
        sys.exit("The build failed. Pyodide's script has changed: see tools/sitekit/exports.py.")
    before, after = script[: found.start()], script[found.end() :]
    named = {*re.findall(r"\w+", before + after), *re.findall(r"\.(_\w+)", callers)}

    used: dict[str, str] = {}
    unused = set()
    for statement in found[2].split(";"):
        parts = ASSIGNMENT.match(statement)
        assert parts, statement
        variable, export = parts.groups()
        if variable in named or export in named:
            used[export] = statement
        else:
            unused.add(variable)
    declared = ",".join(name for name in found[1].split(",") if name not in unused)
    middle = f"var {declared};function assignWasmExports(wasmExports){{{';'.join(used.values())}}}"
    return before + middle + after, exporting_only(wasm, named | used.keys())
