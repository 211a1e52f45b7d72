"""The modules that the page does not need in order to start."""

import sys

from pyodide.ffi import JsException
from pyscript import window

_loaded = False


async def load_extras() -> None:
    """Make every module of the package importable, or raise OSError.

    In the built site, what main.py does not import at module level is in a second download.
    In the checkout it is all there from the start.
    """
    global _loaded
    if _loaded:
        return
    try:
        await window.numberTable.loadExtras()
    except JsException as error:
        raise OSError(error.message) from error
    sys.path_importer_cache.clear()  # It remembers what each folder held.
    _loaded = True
