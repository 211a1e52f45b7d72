"""Run pytest in /project, with the pure-Python packages in /packages."""

import os
import sys


def main() -> None:
    sys.path.append("/packages")
    os.chdir("/project")
    os.environ["HYPOTHESIS_STORAGE_DIRECTORY"] = "/tmp/hypothesis"
    import pytest

    # These need file descriptors, or threads, which Pyodide lacks.
    options = ["--capture=sys", "-p", "no:cacheprovider", "-p", "no:faulthandler"]
    sys.exit(pytest.main([*options, *sys.argv[1:]]))


if __name__ == "__main__":
    main()
