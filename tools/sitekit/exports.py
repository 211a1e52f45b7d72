"""Pyodide without the exports that nothing calls.

Its WebAssembly exports some 8,500 symbols, so that packages written in C can link to it. The
page loads none, and yet each start would decode, wrap and register every one of them.
"""

import re
import sys
from collections.abc import Collection, Iterator

EXPORT_SECTION = 7
HEADER = 8  # Bytes before a module's first section.

# Emscripten's script gives each export a variable: all are declared, and then all are assigned.
VARIABLES = re.compile(r"(?<=;)var ([\w,]+);function assignWasmExports\(wasmExports\)\{([^}]+)\}")
ASSIGNMENT = re.compile(r'(\w+)=.*wasmExports\["(\w+)"\]')


def read_number(data: bytes, at: int) -> tuple[int, int]:
    """An unsigned LEB128 number, and the place after it."""
    value = shift = 0
    while True:
        value |= (data[at] & 0x7F) << shift
        at, shift = at + 1, shift + 7
        if data[at - 1] < 0x80:
            return value, at


def number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + number(value >> 7)


def entries(section: bytes) -> Iterator[tuple[str, bytes]]:
    """Each export's name, and its bytes: the name, a byte for its kind, and an index."""
    count, start = read_number(section, 0)
    for _ in range(count):
        length, at = read_number(section, start)
        _, end = read_number(section, at + length + 1)
        yield section[at : at + length].decode(), section[start:end]
        start = end


def exporting_only(wasm: bytes, names: Collection[str]) -> bytes:
    """The same module, with none of its code or data changed."""
    start = HEADER
    while True:
        size, body = read_number(wasm, start + 1)
        if wasm[start] == EXPORT_SECTION:
            break
        start = body + size
    kept = [entry for name, entry in entries(wasm[body : body + size]) if name in names]
    section = number(len(kept)) + b"".join(kept)
    return wasm[: start + 1] + number(len(section)) + section + wasm[body + size :]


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
