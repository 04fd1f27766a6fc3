"""Chimes, as 16-bit mono WAV."""

import io
import struct
import wave
from math import exp, sin, tau

RATE = 22050


def coin() -> bytes:
    return _chimes(0.35, 13, [(0, 84), (0.05, 88), (0.1, 91)])


def jingle() -> bytes:
    tune = [(0, 72), (0.11, 76), (0.22, 79), (0.33, 81), (0.44, 79)]
    return _chimes(1.3, 5, tune + [(0.6, key) for key in (60, 76, 79, 84)])


def _chimes(seconds: float, decay: float, notes: list[tuple[float, int]]) -> bytes:
    """Strikes each MIDI key at its time."""

    def note(age: float, key: int) -> float:
        angle = tau * 440 * 2 ** ((key - 69) / 12) * age
        tone = sin(angle) + 0.3 * sin(2 * angle) + 0.2 * sin(4 * angle) * exp(-20 * age)
        return tone * min(1, age / 0.004) * exp(-decay * age)

    times = [i / RATE for i in range(round(seconds * RATE))]
    samples = [
        min(1, (seconds - now) / 0.1) * sum(note(now - at, key) for at, key in notes if now > at)
        for now in times
    ]
    gain = 0.7 * 32767 / max(map(abs, samples))
    out = io.BytesIO()
    with wave.open(out, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"={len(samples)}h", *(round(s * gain) for s in samples)))
    return out.getvalue()
