"""What the build changes in Pyodide, and the switches of its tricks."""

import re

import pytest

from sitekit import ROOT, interpreter, runtimes, site, tricks
from sitekit.files import write_tree
from sitekit.interpreter import SCRIPT, WASM
from sitekit.tricks import Trick

EXPORTING = (
    "start();var _a,_b,_c,table;function assignWasmExports(wasmExports){"
    '_a=Module["_a"]=wasmExports["a"];_b=Module["_b"]=wasmExports["b"];'
    '_c=Module["_c"]=wasmExports["c"];table=wasmExports["functions"]}'
    "_a();table.get(1)"
)
IDLE_TRY = bytes.fromhex("0640 4100 0440 4100 0800 0b 19")


@pytest.fixture(scope="module")
def edited():
    return interpreter.pyodide(tricks.ALL, site.below("js", site.read_inputs()))


def test_an_export_stays_if_the_script_or_a_caller_names_it():
    script, kept = interpreter.cut_exports(EXPORTING, {"_c", "b"})
    assert kept & {"a", "b", "c", "functions"} == {"a", "c", "functions"}
    assert script == EXPORTING.replace("_b,", "").replace('_b=Module["_b"]=wasmExports["b"];', "")


def test_a_script_of_another_shape_stops_the_build_and_the_way_out_is_named():
    with pytest.raises(SystemExit, match=r"script no longer has .* --without dead_code"):
        interpreter.cut_exports("var a = 1;", set())


def test_a_runtime_that_lacks_a_private_interface_stops_the_build_unless_its_trick_is_off():
    runtime = runtimes.pyodide_files() | runtimes.pyscript_files()
    runtime["pyodide.js"] = runtime["pyodide.js"].replace(b"_loadSnapshot", b"resumeFrom")
    with pytest.raises(SystemExit, match=r"_loadSnapshot .* --without snapshot"):
        tricks.check_runtimes(tricks.ALL, runtime)
    tricks.check_runtimes(tricks.without([Trick.SNAPSHOT]), runtime)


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


def test_a_trick_goes_with_the_one_that_it_needs():
    assert tricks.ALL - tricks.without([Trick.DEAD_CODE]) == {Trick.DEAD_CODE, Trick.SHORT_SCRIPT}


def test_the_scripts_read_no_switch_that_does_not_exist_and_the_manual_has_each():
    scripts = b"".join(site.below("js", site.read_inputs()).values()).decode()
    assert set(re.findall(r"(?<!/)tricks\.(\w+)", scripts)) <= tricks.ALL
    manual = (ROOT / "docs" / "speed.md").read_text(encoding="utf-8")
    assert set(re.findall(r"^\| `(\w+)` \|", manual, re.M)) == tricks.ALL
