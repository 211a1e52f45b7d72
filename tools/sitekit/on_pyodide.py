"""Running a script from tools/pyodide_scripts on the interpreter that browsers get."""

import json
from collections.abc import Mapping
from pathlib import Path

from sitekit import ROOT
from sitekit.runtimes import node, run_node

SCRIPTS = ROOT / "tools" / "pyodide_scripts"
RUNNER = Path(__file__).with_name("run_pyodide.mjs")


def command(script: str, *args: str, mounts: Mapping[str, Path], **options: Path) -> list[str]:
    """`mounts` shows our folders at paths inside Pyodide. `options` are for loadPyodide."""
    mounts = {"/tools": SCRIPTS.parent, **mounts}
    request = {"argv": [f"/tools/pyodide_scripts/{script}", *args], "mounts": mounts, **options}
    return [node(), str(RUNNER), json.dumps(request, default=str)]


def run(script: str, folder: Path, **options: Path) -> None:
    """Run one step of the build, with `folder` as its /job."""
    _, *args = command(script, mounts={"/job": folder}, **options)
    run_node(*args)
