"""What the build changes in Pyodide."""

import subprocess

import pytest

from sitekit import runtimes
from sitekit.exports import cut_exports
from sitekit.wasm import (
    CODE,
    IDLE_TRY,
    editing,
    exporting_only,
    number,
    optimised_once,
    read_number,
    read_sized,
    sized,
)

BEFORE = b"\0asm\1\0\0\0" + b"\1\4\1\x60\0\0"  # The header, and one type.
AFTER = b"\x0a\4\1\2\0\x0b"  # The code.
SCRIPT = (
    "start();var _a,_b,_c,table;function assignWasmExports(wasmExports){"
    '_a=Module["_a"]=wasmExports["a"];_b=Module["_b"]=wasmExports["b"];'
    '_c=Module["_c"]=wasmExports["c"];table=wasmExports["functions"]}'
    "_a();table.get(1)"
)


def module(*names):
    """Each export's index takes two bytes."""
    entries = (number(len(name)) + name.encode() + b"\0\x80\1" for name in names)
    section = number(len(names)) + b"".join(entries)
    return BEFORE + b"\7" + number(len(section)) + section + AFTER


@pytest.mark.parametrize(
    ("value", "written"), [(0, b"\0"), (127, b"\x7f"), (128, b"\x80\1"), (624485, b"\xe5\x8e\x26")]
)
def test_numbers_are_written_and_read_as_webassembly_has_them(value, written):
    assert number(value) == written
    assert read_number(b"\xff" + written + b"\xff", 1) == (value, 1 + len(written))


def test_only_the_exports_change():
    many = [f"export{index}" for index in range(200)]
    assert exporting_only(module(*many), {"export7", "absent"}) == module("export7")
    assert exporting_only(module(*many), many) == module(*many)


def test_an_export_stays_if_the_script_or_a_caller_names_it():
    script, wasm = cut_exports(SCRIPT, module("a", "b", "c", "functions"), "module._c(); _b")
    assert wasm == module("a", "c", "functions")
    assert script == SCRIPT.replace("_b,", "").replace('_b=Module["_b"]=wasmExports["b"];', "")


def test_the_build_fails_on_a_script_of_another_shape():
    with pytest.raises(SystemExit, match="Pyodide's script has changed"):
        cut_exports("var a = 1;", module("a"), "")


def test_pyodide_keeps_a_few_hundred_of_its_exports():
    files = runtimes.pyodide_files()
    script, wasm = cut_exports(files["pyodide.asm.js"].decode(), files["pyodide.asm.wasm"], "")
    assert 100 < script.count('=wasmExports["') < 500
    assert len(wasm) < len(files["pyodide.asm.wasm"]) - 200_000


def test_the_largest_function_gets_its_try_after_its_variables():
    def with_code(*functions):
        return BEFORE + b"\x0a" + sized(number(len(functions)) + b"".join(map(sized, functions)))

    small, variables, steps = b"\0\x0b", b"\2\x80\1\x7f\1\x7e", b"\1" * 115 + b"\x0b"
    marked = optimised_once(with_code(small, variables + steps, small))
    assert marked == with_code(small, variables + IDLE_TRY + steps, small)


def test_the_largest_function_of_pyodide_is_the_bytecode_loop_and_stays_valid():
    wasm = runtimes.pyodide_files()["pyodide.asm.wasm"]
    count_imported = """
        const module = new WebAssembly.Module(require("fs").readFileSync(0));
        const imported = WebAssembly.Module.imports(module).filter((it) => it.kind === "function");
        process.stdout.write(String(imported.length));"""
    marked = optimised_once(wasm)
    imported = int(subprocess.check_output([runtimes.node(), "-e", count_imported], input=marked))
    name = sized(b"_PyEval_EvalFrameDefault") + b"\0"
    index, _ = read_number(wasm, wasm.index(name) + len(name))

    def keep_the_loop(section, _, at):
        for _ in range(index - imported + 1):
            function, at = read_sized(section, at)
        return [function]

    assert marked.count(IDLE_TRY) == editing(marked, CODE, keep_the_loop).count(IDLE_TRY) == 1
