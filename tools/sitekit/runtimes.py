"""Fetching the pinned runtimes and typeface with npm, and copying them to where the page looks."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from sitekit import ROOT
from sitekit.files import Tree, fingerprint, read_tree, under, write_tree
from sitekit.licences import notices

MODULES = ROOT / "node_modules"
PYODIDE = MODULES / "pyodide"
PYSCRIPT = MODULES / "@pyscript" / "core"
NUNITO = MODULES / "@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2"
FONT = "nunito.woff2"
OLDEST_NODE = 20
LIBRARY_ZIP, LOCK = "python_stdlib.zip", "pyodide-lock.json"
SCRIPT, WASM = "pyodide.asm.js", "pyodide.asm.wasm"

# What each script in js/ expects to find in the runtimes' own, since no documentation promises it.
LEANS_ON = {
    "python.js": ["WebAssembly.instantiateStreaming(", '"pyodide.asm.wasm"'],
    "pyscript.js": ['("onReady")', '"Async":""', "indexedDB.open(", "getAllKeys"],
    "snapshot.js": [
        *("._loadSnapshot", "._snapshotDeserializer", ".restoreSnapshot("),
        *(".serializeHiwireState=", '["_sbrk"]', '["_emscripten_resize_heap"]'),
        *('["_emscripten_stack_get_base"]', '["_emscripten_stack_get_end"]'),
    ],
    "worker.js": [
        "Py_EmscriptenSignalBuffer[0]",
        *('navigator.platform==="MacIntel"', "navigator.maxTouchPoints"),
    ],
}


def node() -> str:
    """The path of Node.js, or an exit that says what is wrong with it."""
    advice = f"Install Node.js {OLDEST_NODE} or later from https://nodejs.org, and try again."
    path = shutil.which("node")
    if path is None:
        sys.exit(f"Node.js is missing. {advice}")
    version = subprocess.check_output([path, "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        sys.exit(f"Node.js {version} is too old. {advice}")
    return path


def run_node(*args: str | Path) -> None:
    """Run a step of the build. If it fails, exit with its words."""
    result = subprocess.run(
        [node(), *args], capture_output=True, encoding="utf-8", errors="replace"
    )
    if result.returncode:
        sys.exit(f"The build failed. {result.stderr[-3000:].strip()}")


def changed(runtime: str, lacking: str, ours: str) -> SystemExit:
    return SystemExit(
        f"The build failed. {runtime} has changed: it no longer has {lacking}, which {ours} relies"
        " on. Mend that file. Until then, tools/build.py --plain builds a slower site."
    )


def check_interfaces(runtime: Tree) -> None:
    scripts = b"".join(code for name, code in runtime.items() if name.endswith(".js"))
    for ours, texts in LEANS_ON.items():
        for text in texts:
            if text.encode() not in scripts:
                raise changed("The code of Pyodide or PyScript", text, f"js/{ours}")


def install() -> None:
    """Run `npm ci`, unless it has been run for this lock file."""
    stamp = MODULES / ".installed"
    wanted = fingerprint(read_tree(ROOT, "package-lock.json"))
    if stamp.is_file() and stamp.read_text() == wanted:
        return
    node()
    npm = shutil.which("npm")
    if npm is None:
        sys.exit("npm is missing. Install it (it comes with Node.js), and try again.")
    print("Fetching PyScript and Pyodide with npm…", flush=True)
    command = [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
    if subprocess.run(command, cwd=ROOT).returncode:
        sys.exit("npm could not fetch PyScript and Pyodide: its reason is above.")
    stamp.write_text(wanted)


def pyodide_files() -> Tree:
    """With .js for .mjs, which some hosts do not know for JavaScript. Browsers then refuse it."""
    loader = (PYODIDE / "pyodide.mjs").read_bytes()
    if b"pyodide.asm.mjs" not in loader:
        sys.exit(
            "Pyodide has changed: its loader no longer names pyodide.asm.mjs, which we rename."
        )
    return read_tree(PYODIDE, WASM) | {
        "pyodide.js": loader.replace(b"pyodide.asm.mjs", SCRIPT.encode()),
        SCRIPT: (PYODIDE / "pyodide.asm.mjs").read_bytes(),
    }


def stock_data() -> Tree:
    """Pyodide's library, and its list of the packages that it could install."""
    return read_tree(PYODIDE, LIBRARY_ZIP) | read_tree(PYODIDE, LOCK)


def about_pyodide() -> dict[str, str]:
    """Its version of Python, its ABI and so on."""
    info: dict[str, str] = json.loads((PYODIDE / LOCK).read_bytes())["info"]
    return info


def python_version() -> str:
    """Such as 3.14."""
    return ".".join(about_pyodide()["python"].split(".")[:2])


def pyscript_files() -> Tree:
    """The scripts that PyScript loads when its plugins are switched off."""
    scripts = read_tree(PYSCRIPT / "dist", "core*.js") | read_tree(PYSCRIPT / "dist", "error-*.js")
    # The source maps are not shipped, so developer tools should not ask for them.
    return {name: code.split(b"//# sourceMappingURL=")[0] for name, code in scripts.items()}


def pyscript_sources() -> Tree:
    """The Python package that PyScript carries inside its script."""
    script = (PYSCRIPT / "src" / "stdlib" / "pyscript.js").read_text(encoding="utf-8")
    package, _ = json.JSONDecoder().raw_decode(script, script.index("{"))
    return {f"pyscript/{name}": code.encode() for name, code in package["pyscript"].items()}


def typeface() -> Tree:
    return {FONT: NUNITO.read_bytes()}


def set_up() -> None:
    """Make the checkout's own index.html work under any static server."""
    install()
    pyodide = pyodide_files() | stock_data()
    pyscript = read_tree(PYSCRIPT / "dist", "*.js*")
    write_tree(ROOT / "vendor", under("pyodide", pyodide) | under("pyscript", pyscript))
    write_tree(ROOT / "vendor", typeface())
    write_tree(ROOT, {"licences.txt": notices(MODULES)})
