"""Running a script from tools/pyodide_scripts on the interpreter that browsers get."""

import json
import subprocess
from collections.abc import Mapping
from pathlib import Path

from sitekit import ROOT
from sitekit.runtimes import node

SCRIPTS = ROOT / "tools" / "pyodide_scripts"


def command(
    script: str, *args: str, mounts: Mapping[str, Path], stdlib: Path | None = None
) -> list[str]:
    """`mounts` shows our folders at paths inside Pyodide. `stdlib` replaces its library's zip."""
    mounts = {"/tools": SCRIPTS.parent, **mounts}
    request: dict[str, object] = {
        "argv": [f"/tools/pyodide_scripts/{script}", *args],
        "mounts": {inside: str(path) for inside, path in mounts.items()},
    }
    if stdlib:
        request["stdLibURL"] = str(stdlib)
    return [node(), str(Path(__file__).with_name("run_pyodide.mjs")), json.dumps(request)]


def run(script: str, folder: Path, stdlib: Path | None = None) -> None:
    """Run one step of the build, with `folder` as its /job. If it fails, exit with its words."""
    step = command(script, mounts={"/job": folder}, stdlib=stdlib)
    result = subprocess.run(step, capture_output=True, encoding="utf-8", errors="replace")
    if result.returncode:
        raise SystemExit(f"The build failed. {result.stderr[-3000:].strip()}")
