"""Scripts and style sheets for the oldest browsers that run Pyodide: esbuild and Lightning CSS."""

import json
from pathlib import Path

from sitekit import ROOT, runtimes
from sitekit.files import Tree, cached, read_tree, under, write_tree

OLDEST = {"safari": "16.4", "chrome": "112", "firefox": "112"}
MODULE = {"format": "esm"}
SCRIPTS: dict[str, object] = {
    "start.js": MODULE,
    "worker.js": MODULE,
    "gunzip.js": MODULE,
    "boot-check.js": {"format": "iife", "target": "es2017"},
    "service-worker.js": {"format": "iife"},
    # It tells still older browsers what they need, so they must be able to read it.
    "boot.js": {
        "format": "iife",
        "target": "es2017",
        "supported": {"dynamic-import": True},
    },
}
LOWER = Path(__file__).with_name("lower.mjs")


def lowered(scripts: Tree, sheets: Tree) -> Tree:
    """Each of `SCRIPTS` with what it imports, and each sheet, by name."""
    request = {"oldest": OLDEST, "scripts": SCRIPTS, "sheets": list(sheets)}
    job = under("in", scripts | sheets) | {"request.json": json.dumps(request).encode()}

    def make(folder: Path) -> None:
        write_tree(folder, job)
        runtimes.run_node(LOWER, folder)

    tools = read_tree(ROOT, "package-lock.json") | {LOWER.name: LOWER.read_bytes()}
    return read_tree(cached("lowered", job | tools, make) / "out")
