"""The page's own pauses: for a move to be seen, or a double tap to end."""

import asyncio

from pyscript import window


def scale() -> float:
    """Tests and benchmarks set `numberTableTempo` to shorten these, and no other timer."""
    return float(getattr(window, "numberTableTempo", 1))


async def pause(seconds: float) -> None:
    await asyncio.sleep(seconds * scale())
