"""Run pytest in /project, with the pure-Python packages in /packages and a cache in /bytecode."""

import os
import sys


def main() -> None:
    sys.path.append("/packages")
    sys.pycache_prefix, sys.dont_write_bytecode = "/bytecode", False
    os.chdir("/project")
    # Its table of Unicode takes seconds to make.
    os.environ["HYPOTHESIS_STORAGE_DIRECTORY"] = "/bytecode/hypothesis"
    import pytest

    # These need file descriptors, or threads, which Pyodide lacks.
    options = ["--capture=sys", "-p", "no:cacheprovider", "-p", "no:faulthandler"]
    options += ["--assert=plain", "--showlocals"]  # Rewriting the assertions is slow here.
    sys.exit(pytest.main([*options, *sys.argv[1:]]))


if __name__ == "__main__":
    main()
