"""Find the files of the standard library that the app can reach.

/job/request.json lists module names under "core", "extras", "unwanted" and "optional".
/job/answer.json gets the files for "core", and the further files for "extras".

What a module imports at once is found by importing it. What its functions may import later is
found by reading it, and is followed unless it is unwanted. Optional packages are left out.
"""

import contextlib
import json
import sys
import zipimport
from importlib.machinery import FrozenImporter

from pyodide_scripts.imports import imports_of, module_name


def import_quietly(name: str) -> None:
    # The name may be a function's, or a module's for another system.
    with contextlib.suppress(ImportError):
        __import__(name)


def needs_file(path: str) -> bool:
    """A few modules are frozen into the interpreter."""
    name = module_name(path)
    return not (name.startswith("importlib._bootstrap") or FrozenImporter.find_spec(name))


def main() -> None:
    with open("/job/request.json") as file:
        request = json.load(file)
    archive = next(path for path in sys.path if path.endswith(".zip"))
    read = zipimport.zipimporter(archive).get_data
    files: dict[str, None] = {}

    def is_wanted(name: str) -> bool:
        return not any(f"{name}.".startswith(f"{other}.") for other in request["unwanted"])

    def reach(names: list[str]) -> list[str]:
        before = len(files)
        while names:
            for name in names:
                import_quietly(name)
            names = []
            for module in list(sys.modules.values()):
                path = getattr(module, "__dict__", {}).get("__file__") or ""
                member = path.removeprefix(f"{archive}/")
                optional = module_name(member).split(".")[0] in request["optional"]
                if member != path and member not in files and not optional:
                    files[member] = None
                    names += filter(is_wanted, imports_of(member, read(path)).later)
        return sorted(filter(needs_file, list(files)[before:]))

    answer = {"core": reach(request["core"]), "extras": reach(request["extras"])}
    with open("/job/answer.json", "w") as file:
        json.dump(answer, file)


if __name__ == "__main__":
    main()
