"""Quiet sounds, synthesised on the spot."""

from functools import cache
from typing import Literal

from core.web.runtime.browser import Js, window
from core.web.storage.local import store

Sound = Literal["tick", "click", "lift", "place", "mark", "good", "refuse", "win", "lose"]

VOLUME = 0.07
TUNES: dict[Sound, tuple[float, tuple[int, ...]]] = {  # seconds a note, and the pitches in hertz
    "tick": (0.03, (330,)),
    "click": (0.012, (1760, 880)),
    "lift": (0.05, (523,)),
    "place": (0.05, (392, 294)),
    "mark": (0.04, (659, 880)),
    "good": (0.06, (587, 784)),
    "refuse": (0.08, (196, 175)),
    "win": (0.11, (523, 659, 784, 1047)),
    "lose": (0.14, (311, 262, 196)),
}

muted = store.setting("setting/muted", False)


def play(sound: Sound) -> None:
    # Before the first click or key, the browser would refuse and complain.
    activation = getattr(window.navigator, "userActivation", None)
    if muted.get() or (activation and not activation.hasBeenActive) or not (audio := _audio()):
        return
    if audio.state != "running":  # After a call, Safari's is "interrupted".
        audio.resume()
    beat, pitches = TUNES[sound]
    start = audio.currentTime
    end = start + beat * (len(pitches) + 1.5)
    tone, loudness = audio.createOscillator(), audio.createGain()
    tone.type = "triangle"
    for index, pitch in enumerate(pitches):
        tone.frequency.setValueAtTime(pitch, start + index * beat)
    loudness.gain.setValueAtTime(0, start)
    loudness.gain.linearRampToValueAtTime(VOLUME, start + 0.005)
    loudness.gain.setTargetAtTime(0, end - 2 * beat, beat / 3)
    tone.connect(loudness).connect(audio.destination)
    tone.start()
    tone.stop(end)


@cache
def _audio() -> Js:
    return window.AudioContext.new() if hasattr(window, "AudioContext") else None
