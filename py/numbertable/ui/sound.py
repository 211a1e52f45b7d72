"""Cards on a table, made from noise and a few tones, and a buzz in the hand."""

import asyncio
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window

from numbertable.draw.scene import Sound

# Each voice: its wave, its pitch in hertz, its loudness, the seconds in which it swells and fades,
# and then each time at which it is struck. A card lands after 0.2 s, and a swap takes 0.9 s.
Voice = tuple[str, float, float, float, float, *tuple[float, ...]]
VOICES: dict[Sound, list[Voice]] = {
    "tick": [("noise", 1900, 0.35, 0.002, 0.09, 0.2), ("sine", 170, 0.12, 0.004, 0.1, 0.2)],
    "cross": [("noise", 2800, 0.1, 0.14, 0.3, 0, 0.45), ("noise", 1500, 0.4, 0.002, 0.08, 0.9)],
    "knock": [("noise", 520, 0.8, 0.002, 0.06, 0, 0.15), ("sine", 210, 0.15, 0.002, 0.1, 0, 0.15)],
    "flip": [("noise", 2400, 0.35, 0.002, 0.037, 0, 0.08, 0.15, 0.21, 0.26, 0.3, 0.34, 0.38)],
    "refuse": [("noise", 300, 0.8, 0.01, 0.16, 0), ("triangle", 130, 0.14, 0.01, 0.22, 0)],
    "win": [("triangle", 131 * n, 0.08, 0.01, 1.6, n / 10 - 0.1) for n in (2, 3, 4, 5, 6, 8)],
}
# Milliseconds on, off, on and so on. Any other sound is one short buzz.
BUZZES = {"tick": (0, 200, 12), "knock": (15, 135, 15), "refuse": (45,), "win": (20, 680, 70)}
LATEST = 500  # Milliseconds by which a sound may be late.


def _strike(audio: Any, voice: Voice, now: float) -> None:
    wave, pitch, loudness, swell, fade, *times = voice
    if wave == "noise":
        samples = window.crypto.getRandomValues(window.Int8Array.new(2**14))  # Python is too slow.
        source, noise = audio.createBufferSource(), audio.createBuffer(1, samples.length, 48000)
        noise.getChannelData(0).set(samples)
        tuned = source.connect(audio.createBiquadFilter())
        source.buffer, source.loop, tuned.type = noise, True, "bandpass"
        loudness /= 128  # The samples are bytes.
    else:
        source = tuned = audio.createOscillator()
        source.type = wave
    volume = audio.createGain()
    tuned.connect(volume).connect(audio.destination)
    tuned.frequency.value, volume.gain.value = pitch, 0
    for at in times:
        volume.gain.setValueAtTime(0, now + at)
        volume.gain.linearRampToValueAtTime(loudness, now + at + swell)
        volume.gain.exponentialRampToValueAtTime(loudness / 500, now + at + swell + fade)
    source.start(now + times[0])
    source.stop(now + times[-1] + swell + fade)


class Speaker:
    _audio: Any = None  # Made at the first sound.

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
            if hasattr(window.navigator, "vibrate"):
                window.navigator.vibrate(window.Array.of(*BUZZES.get(sound, (12,))))
            audio = self._audio = self._audio or window.AudioContext.new()
            if audio.state != "running":
                # Safari may keep this waiting until a later tap, when the sound would be wrong.
                asked = window.performance.now()
                await audio.resume()
                if window.performance.now() - asked > LATEST:
                    return
            for voice in VOICES[sound]:
                _strike(audio, voice, audio.currentTime)
