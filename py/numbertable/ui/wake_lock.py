"""Keeps the screen lit while there is something to watch and nothing to touch."""

import asyncio
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window


async def stay_awake() -> None:
    """Until cancelled. A browser may have no such lock, or refuse it to save its battery."""
    if not hasattr(window.navigator, "wakeLock"):
        return
    with suppress(JsException):
        asked = asyncio.ensure_future(window.navigator.wakeLock.request("screen"))
        try:
            await asyncio.Event().wait()
        finally:
            (await asked).release()
