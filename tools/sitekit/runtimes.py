"""Fetching the pinned runtimes with npm, and copying them to where the page looks."""

import json
import shutil
import subprocess
import sys

from sitekit import ROOT
from sitekit.files import Tree, fingerprint, read_tree, under, write_tree
from sitekit.licences import notices

MODULES = ROOT / "node_modules"
PYODIDE = MODULES / "pyodide"
PYSCRIPT = MODULES / "@pyscript" / "core"
OLDEST_NODE = 20
LIBRARY_ZIP, LOCK = "python_stdlib.zip", "pyodide-lock.json"

# Some hosts do not know .mjs for JavaScript, and browsers then refuse to run it.
PYODIDE_FILES = {
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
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
    return {name: (PYODIDE / source).read_bytes() for name, source in PYODIDE_FILES.items()}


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


def set_up() -> None:
    """Make the checkout's own index.html work under any static server."""
    install()
    pyodide = pyodide_files() | stock_data()
    pyodide["pyodide.js"] = pyodide["pyodide.js"].replace(b"pyodide.asm.mjs", b"pyodide.asm.js")
    pyscript = read_tree(PYSCRIPT / "dist", "*.js*")
    write_tree(ROOT / "vendor", under("pyodide", pyodide) | under("pyscript", pyscript))
    write_tree(ROOT, {"licences.txt": notices(MODULES)})
