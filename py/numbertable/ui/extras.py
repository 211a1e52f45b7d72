"""All that Python asks of js/: the rest of its own code, and a worker. A plain page has no js/."""

import sys
from importlib import import_module
from types import ModuleType
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

_loaded = False


async def import_later(module: str) -> ModuleType:
    """The only way to a module that `main.py` does not import at once. Raises `OSError`.

    In the built site such modules, the *extras*, are a second download.
    """
    global _loaded
    if not _loaded and hasattr(window, "numberTable"):
        try:
            await window.numberTable.loadExtras()
        except JsException as error:
            raise OSError(error.message) from error
        sys.path_importer_cache.clear()  # It remembers what each folder held.
        _loaded = True
    return import_module(module)


def start_worker() -> Any:
    """A web worker with a Python of its own. Raises `OSError` if none can be had."""
    try:
        return window.numberTable.startWorker()
    except (AttributeError, JsException) as error:
        raise OSError("no worker") from error
