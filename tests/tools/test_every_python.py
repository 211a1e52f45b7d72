"""The computer's choice for a seed is the same on CPython and on Pyodide, whatever its tuning."""

import os
import subprocess
import sys

from sitekit import ROOT, on_pyodide, runtimes


def printed(command):
    environment = os.environ | {"PYTHONUTF8": "1"}
    return subprocess.check_output(command, encoding="utf-8", env=environment).splitlines()


def test_cpython_and_pyodide_play_hint_and_review_alike():
    runtimes.install()
    here = printed([sys.executable, on_pyodide.SCRIPTS / "play_games.py", ROOT / "py"])
    there = printed(on_pyodide.command("play_games.py", "/py", mounts={"/py": ROOT / "py"}))
    assert len(here) > 250
    assert here == there
