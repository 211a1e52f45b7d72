"""The page's own pauses: for a move to be seen, or a double tap to end."""

import asyncio

from pyscript import window


async def pause(seconds: float) -> None:
    """Tests and benchmarks set `numberTableTempo` to shorten these, and no other timer."""
    await asyncio.sleep(seconds * getattr(window, "numberTableTempo", 1))
