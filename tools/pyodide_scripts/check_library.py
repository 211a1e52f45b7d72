"""Run on the cut library: fail unless each name in /job/request.json can be imported."""

import importlib
import json
import sys


def main() -> None:
    with open("/job/request.json") as file:
        names = json.load(file)
    for name in names:
        try:
            importlib.import_module(name)
        except ImportError as error:
            sys.exit(f"The app imports {name}, which the page's library lacks: {error}")


if __name__ == "__main__":
    main()
