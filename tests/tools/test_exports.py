import pytest

from sitekit import runtimes
from sitekit.exports import cut_exports, exporting_only, number, read_number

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
