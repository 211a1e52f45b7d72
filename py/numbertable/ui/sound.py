"""Quiet sounds, made from a few sine tones."""

import asyncio
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window

from numbertable.draw.scene import Sound

# Each tone: its pitch in hertz, and its start and length in seconds.
TONES: dict[Sound, tuple[tuple[float, float, float], ...]] = {
    "tick": ((330, 0.2, 0.09), (165, 0.2, 0.12)),
    "cross": ((392, 0, 0.14), (494, 0.75, 0.14)),
    "knock": ((247, 0, 0.18),),
    "flip": ((440, 0, 0.1), (494, 0.14, 0.1), (587, 0.28, 0.16)),
    "refuse": ((147, 0, 0.14),),
    "win": ((392, 0.1, 0.3), (494, 0.24, 0.3), (587, 0.38, 0.3), (784, 0.52, 0.6)),
}
VOLUME = 0.06
LATEST = 500  # Milliseconds by which a sound may be late.


class Speaker:
    def __init__(self) -> None:
        self._audio: Any = None

    def wake(self) -> None:
        """Start the browser's audio service aside. The first sound would wait 100 ms for it."""
        with suppress(AttributeError):  # Only secure pages have this.
            window.navigator.mediaDevices.enumerateDevices().catch(window.Boolean)

    async def play(self, sound: Sound) -> None:
        if document.hidden:
            return
        # The first sound holds the page still while the audio device opens, so a frame goes first.
        await window.Promise.new(window.requestAnimationFrame.bind(window))
        await asyncio.sleep(0.02)
        with suppress(AttributeError, JsException):  # A device without sound plays on in silence.
            activation = getattr(window.navigator, "userActivation", None)  # Firefox 120 and on.
            if activation and not activation.hasBeenActive:
                return
            audio = self._audio = self._audio or window.AudioContext.new()
            if audio.state != "running":
                # Safari may keep this waiting until a later tap, when the sound would be wrong.
                asked = window.performance.now()
                await audio.resume()
                if window.performance.now() - asked > LATEST:
                    return
            for pitch, delay, length in TONES[sound]:
                start = audio.currentTime + delay
                tone, volume = audio.createOscillator(), audio.createGain()
                tone.frequency.value = pitch
                volume.gain.setValueAtTime(0, start)
                volume.gain.linearRampToValueAtTime(VOLUME, start + 0.008)
                volume.gain.exponentialRampToValueAtTime(0.0001, start + length)
                tone.connect(volume).connect(audio.destination)
                tone.start(start)
                tone.stop(start + length)
