"""What the commands in tools/, the browser tests and the benchmarks have in common."""

import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
if sys.version_info < OLDEST_PYTHON:
    sys.exit("Python 3.11 or later is needed, and this is " + sys.version.split()[0] + ".")

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / "build"
