"""Set up, then run every check: style, types, the tests, and the engine's tests on Pyodide."""

import os
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from sitekit import CACHE, ROOT, chromium, on_pyodide, runtimes, site
from sitekit.files import cached
from sitekit.get_chromium import get_chromium

VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
PIP = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]

# Three processes keep two cores busy, since a browser's test often waits.
PYTEST = [PYTHON, "-m", "pytest", "-q", "-rsfE", "-n", "3", "--dist", "worksteal"]
NO_BROWSER = ["--ignore-glob=*/test_browser*.py", "--ignore=tests/tools"]
THINKING = ("computer", "hints", "puzzles", "review", "search", "styles")
NO_THINKING = [f"--ignore-glob=*/games/*/test_{name}.py" for name in THINKING]
THOROUGH = (
    "test_secrets",
    "engine/test_limits",
    "features/test_writes",
    "features/by_link/test_two_devices",
    "games/factor_friends/test_sealed_hands",
)


def passes(*command: str, aside: bool = False) -> bool:
    """A command that runs aside keeps its output until it ends, so as not to mix with others'."""
    output = subprocess.PIPE if aside else None
    result = subprocess.run(command, cwd=ROOT, stdout=output, stderr=subprocess.STDOUT)
    if aside:
        print(f"\n{result.stdout.decode(errors='replace')}", end="", flush=True)
    return result.returncode == 0


def dev_requirements() -> list[str]:
    import tomllib  # Not before sitekit has checked Python's version.

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return list(project["optional-dependencies"]["dev"])


def install_tools() -> None:
    stamp, wanted = VENV / "installed.txt", "\n".join(dev_requirements())
    if Path(PYTHON).exists() and stamp.is_file() and stamp.read_text() == wanted:
        return
    print("Installing the test tools in .venv…", flush=True)
    if not passes(sys.executable, "-m", "venv", str(VENV)):
        sys.exit("Python's venv module is missing. On Debian: apt install python3-venv")
    if not passes(*PIP, *dev_requirements()):
        sys.exit("pip could not install the test tools: its reason is above.")
    stamp.write_text(wanted)


def style() -> bool:
    ruff = [PYTHON, "-m", "ruff"]
    return all([passes(*ruff, "check", "."), passes(*ruff, "format", "--check", ".")])


def types() -> bool:
    return passes(PYTHON, "-m", "mypy")


def pytest() -> bool:
    if "NUMBER_TABLE_SITE" not in os.environ:
        site.make_site(site.read_inputs())  # Once, so that each process finds it cached.
    return passes(*PYTEST)


def quick() -> bool:
    """Style, and the tests that need no browser, less those that play thousands of games."""
    thorough = [f"--ignore=tests/{name}.py" for name in THOROUGH]
    return all([style(), passes(*PYTEST, *NO_BROWSER, *NO_THINKING, *thorough)])


def pyodide() -> bool:
    wanted = [name for name in dev_requirements() if name.startswith(("pytest=", "hypothesis="))]
    version = runtimes.python_version()

    def install(folder: Path) -> None:
        pure = ["--only-binary", ":all:", "--platform", "any", "--python-version", version]
        if not passes(*PIP, *pure, "--no-compile", "--target", str(folder), *wanted):
            sys.exit("pip could not fetch pure-Python wheels for Pyodide: its reason is above.")

    packages = cached("pyodide_packages", dict.fromkeys(wanted, version.encode()), install)
    # tests/tools/test_every_python.py compares the two Pythons' thinking.
    engine = ["-q", "-m", "not cpython_only", "--ignore=tests/ui", *NO_BROWSER, *NO_THINKING]
    slow = ("secrets", "secrets_drawn", "sealed_hands", "taught_in_time")
    engine += [f"--ignore-glob=*/test_{name}.py" for name in slow]
    bytecode = CACHE / "pyodide_bytecode"
    bytecode.mkdir(exist_ok=True)
    mounts = {"/project": ROOT, "/packages": packages, "/bytecode": bytecode}
    return passes(*on_pyodide.command("run_tests.py", *engine, mounts=mounts), aside=True)


CHECKS: dict[str, Callable[[], bool]] = {
    check.__name__: check for check in (style, types, pyodide, pytest, quick)
}


def run(name: str) -> bool:
    started = time.monotonic()
    passed = CHECKS[name]()
    verdict = "passed" if passed else "FAILED"
    print(f"== {name} {verdict} in {time.monotonic() - started:.0f} s\n", flush=True)
    return passed


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("checks", nargs="*", help=f"only some of: {', '.join(CHECKS)}")
    names = parser.parse_args().checks or [name for name in CHECKS if name != "quick"]
    if unknown := [name for name in names if name not in CHECKS]:
        parser.error(f"there is no check called {unknown[0]!r}: choose from {', '.join(CHECKS)}")
    # Or else each process of each run compiles every module, and rewrites every assertion.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    runtimes.node()
    if "pytest" in names:
        chromium.executable()  # A wrong CHROMIUM is told before anything is installed.
    runtimes.set_up()
    install_tools()
    if "pytest" in names:
        get_chromium(PYTHON)

    # Pyodide uses one core, so the other checks go on beside it.
    with ThreadPoolExecutor(1) as aside:
        waiting = {name: aside.submit(run, name) for name in names if name == "pyodide"}
        failed = [name for name in names if name not in waiting and not run(name)]
    failed += [name for name, passed in waiting.items() if not passed.result()]
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")
    print("All checks passed.")


if __name__ == "__main__":
    main()
