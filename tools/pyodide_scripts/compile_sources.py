"""Compile /job/in/**/*.py into /job/out, since bytecode belongs to one version of Python.

/job/request.json maps each source to the name that tracebacks give it and its level of -O.
"""

import json
import py_compile
import sys
from pathlib import Path

JOB = Path("/job")


def main() -> None:
    for name, (shown, optimize) in json.loads((JOB / "request.json").read_bytes()).items():
        try:
            py_compile.compile(
                str(JOB / "in" / name),
                str(JOB / "out" / f"{name}c"),
                shown,
                doraise=True,
                optimize=optimize,
                invalidation_mode=py_compile.PycInvalidationMode.CHECKED_HASH,
            )
        except py_compile.PyCompileError as error:
            sys.exit(f"{shown} does not compile.\n{error.msg}")


if __name__ == "__main__":
    main()
