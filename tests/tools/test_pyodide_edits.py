"""What the build changes in Pyodide, and how it stops when Pyodide itself changes."""

import re

import pytest

from sitekit import interpreter, runtimes, site
from sitekit.files import write_tree
from sitekit.runtimes import SCRIPT, WASM

EXPORTING = (
    "start();var _a,_b,_c,table;function assignWasmExports(wasmExports){"
    '_a=Module["_a"]=wasmExports["a"];_b=Module["_b"]=wasmExports["b"];'
    '_c=Module["_c"]=wasmExports["c"];table=wasmExports["functions"]}'
    "_a();table.get(1)"
)
IDLE_TRY = bytes.fromhex("0640 4100 0440 4100 0800 0b 19")
# Each edit, and a part of the code that it looks for.
EDITS = {
    interpreter.VARIABLES: "assignWasmExports",
    interpreter.ASSIGNMENT: 'wasmExports["a"]',
    interpreter.FACTORY: "moduleRtn",
    interpreter.IMPORTS: "wasmImports",
    interpreter.OFFERED: 'Module["f"]',
    **dict(zip(interpreter.FOR_PACKAGES, (".sig", "updateGOT", "InTable", "eval"), strict=True)),
}
# The least script that has something for each edit.
SMALL_SCRIPT = (
    "async function make(moduleArg={}){var functionsInTableMap;updateGOT(origExports);eval(a);"
    'f.sig="v";Module["f"]=f;var wasmImports={f:f};'
    + EXPORTING
    + ";return moduleRtn}export default make"
)
# A module with one empty function, exported under this name.
LOOP = b"_PyEval_EvalFrameDefault"
SMALL_WASM = b"\0asm\1\0\0\0\1\4\1\x60\0\0\3\2\1\0\7\x1c\1\x18" + LOOP + b"\0\0\n\4\1\2\0\x0b"


@pytest.fixture(scope="module")
def edited():
    return interpreter.pyodide(site.below("js", site.read_inputs()))


def test_an_export_stays_if_the_script_or_a_caller_names_it():
    script, kept = interpreter.cut_exports(EXPORTING, {"_c", "b"})
    assert kept & {"a", "b", "c", "functions"} == {"a", "c", "functions"}
    assert script == EXPORTING.replace("_b,", "").replace('_b=Module["_b"]=wasmExports["b"];', "")


@pytest.mark.parametrize("pattern", EDITS, ids=EDITS.values())
def test_each_edit_of_the_script_stops_the_build_when_its_code_changes(
    pattern, tmp_path, monkeypatch
):
    monkeypatch.setattr(interpreter, "edit_wasm", lambda *_: {"f"})
    changed = SMALL_SCRIPT.replace(EDITS[pattern], EDITS[pattern].upper())
    message = f"generated code has changed: it no longer has {pattern.pattern}, "
    with pytest.raises(SystemExit, match=re.escape(message) + ".* --plain"):
        interpreter.edit(tmp_path, {SCRIPT: changed.encode(), WASM: b""}, set())


@pytest.mark.parametrize(
    ("name", "lacking"), [(LOOP.upper(), LOOP.decode()), (LOOP, "an exception's tag")]
)
def test_the_edit_of_the_loop_stops_the_build_when_its_code_changes(name, lacking, tmp_path):
    with pytest.raises(SystemExit, match=f"code has changed: it no longer exports {lacking}"):
        interpreter.edit_wasm(tmp_path, SMALL_WASM.replace(LOOP, name), set())


def test_a_changed_pyodide_is_edited_afresh_and_not_taken_from_the_cache(edited, monkeypatch):
    changed = runtimes.pyodide_files() | {SCRIPT: b"var a = 1;"}
    monkeypatch.setattr(runtimes, "pyodide_files", lambda: changed)
    with pytest.raises(SystemExit, match="generated code has changed"):
        interpreter.pyodide(site.below("js", site.read_inputs()))


def test_a_loader_that_names_its_script_otherwise_stops_the_build(tmp_path, monkeypatch):
    write_tree(tmp_path, {"pyodide.mjs": b"import('./interpreter.mjs')"})
    monkeypatch.setattr(runtimes, "PYODIDE", tmp_path)
    with pytest.raises(SystemExit, match="Pyodide has changed: its loader no longer names"):
        runtimes.pyodide_files()


def test_a_runtime_that_lacks_a_private_interface_stops_the_tuned_build(monkeypatch):
    changed = runtimes.pyodide_files()
    changed["pyodide.js"] = changed["pyodide.js"].replace(b"_loadSnapshot", b"resumeFrom")
    monkeypatch.setattr(runtimes, "pyodide_files", lambda: changed)
    with pytest.raises(SystemExit, match=r"has changed: .*_loadSnapshot, which js/snapshot\.js"):
        site.tuned_start(site.read_inputs())


def test_pyodide_loses_its_dead_code_and_its_loop_is_marked_once(edited):
    stock = runtimes.pyodide_files()
    assert len(edited[WASM]) < len(stock[WASM]) - 800_000
    assert len(edited[SCRIPT]) < len(stock[SCRIPT]) / 3
    assert b"emscripten_glClear" not in edited[WASM] + edited[SCRIPT]
    assert (stock[WASM].count(IDLE_TRY), edited[WASM].count(IDLE_TRY)) == (0, 1)


def test_an_edit_that_breaks_pyodide_stops_the_build(edited, tmp_path):
    broken = edited[SCRIPT].replace(b"function JsvArray_New(){", b"function JsvArray_New(){gone();")
    assert broken != edited[SCRIPT]
    write_tree(tmp_path, edited | {SCRIPT: broken})
    with pytest.raises(SystemExit, match=r"(?s)The build failed.*gone is not defined"):
        interpreter.check(tmp_path)
