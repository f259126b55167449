"""Synthesizes the cues in resources/sounds. Run: python -m tools.make_sounds"""

import math
import struct
import wave
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from tictac_desktop.assets import resource

RATE = 44_100
PEAK = 0.5
ATTACK = 0.004  # Seconds. A note that starts at once would click.


class Note(NamedTuple):
    """A struck bar, like a marimba's: its overtone lies two octaves up and dies first."""

    start: float
    pitch: float
    fade: float  # The time in which it falls to about a third.
    level: float = 1.0
    attack: float = ATTACK

    @property
    def end(self) -> float:
        return self.start + 7 * self.fade

    def samples(self) -> Iterator[float]:
        for n in range(int(7 * self.fade * RATE)):
            age = n / RATE
            phase, left = 2 * math.pi * self.pitch * age, math.exp(-age / self.fade)
            tone = math.sin(phase) + 0.2 * math.sin(4 * phase) * left**3
            yield self.level * tone * left * min(1.0, age / self.attack)


class Scrape(NamedTuple):
    """Noise around a pitch, which swells and dies away like a stroke of the hand."""

    start: float
    pitch: float
    length: float
    ring: float  # From 0 for a hiss, to nearly 1 for a squeak.

    @property
    def end(self) -> float:
        return self.start + self.length + 0.01

    def samples(self) -> Iterator[float]:
        chance, count, last, before = Random(round(self.pitch)), int(self.length * RATE), 0.0, 0.0
        feedback = 2 * self.ring * math.cos(2 * math.pi * self.pitch / RATE)
        for n in range(count):
            last, before = chance.uniform(-1, 1) + feedback * last - self.ring**2 * before, last
            yield last * (1 - self.ring) * math.sin(math.pi * (n / count) ** 0.6) ** 2


# The first six are the tables' own. A win is a rising C major chord, which grows into a fanfare
# for a match. A draw is a falling third, and a loss steps softly down to rest on a major chord.
CUES: dict[str, list[Note | Scrape]] = {
    "tock": [
        Note(0, 440, 0.024, attack=0.001),
        Note(0, 1130, 0.008, 0.5),
        Note(0.07, 466, 0.012, 0.2),
    ],
    "pencil": [Scrape(0, 3400, 0.075, 0.8), Scrape(0.095, 3900, 0.085, 0.8)],
    "chalk": [
        Note(0, 900, 0.005, 0.7, 0.001),
        Scrape(0.005, 1900, 0.08, 0.92),
        Scrape(0.1, 2250, 0.09, 0.92),
    ],
    "knock": [Note(0, 247, 0.03, attack=0.001), Note(0, 610, 0.014, 0.6, 0.001)],
    "stone": [
        Note(0, 2350, 0.005, attack=0.0003),
        Note(0, 1180, 0.009, 0.7, 0.0005),
        Note(0, 330, 0.022, 0.45),
    ],
    "drop": [  # It strikes, and bounces twice.
        Note(start, pitch, fade, level * share, 0.0006)
        for start, level in ((0, 1.0), (0.15, 0.45), (0.23, 0.18))
        for pitch, fade, share in ((392, 0.018, 1.0), (1480, 0.007, 0.7))
    ],
    "claim": [
        Note(0, 440, 0.024, attack=0.001),
        Note(0.2, 659.3, 0.05, 0.7),
        Note(0.32, 987.8, 0.09, 0.8),
    ],
    "choose": [Note(0, 587.3, 0.018), Note(0.055, 784.0, 0.024)],
    "win": [
        Note(0.1 * step, pitch, 0.14) for step, pitch in enumerate((523.3, 659.3, 784.0, 1046.5))
    ],
    "match": [
        Note(start, pitch, fade)
        for start, fade, pitches in (
            (0, 0.06, (523.3,)),
            (0.12, 0.06, (659.3,)),
            (0.24, 0.06, (784.0,)),
            (0.36, 0.1, (1046.5, 659.3)),
            (0.6, 0.06, (784.0,)),
            (0.72, 0.16, (1046.5, 784.0, 659.3, 523.3)),
        )
        for pitch in pitches
    ],
    "draw": [Note(0, 523.3, 0.1), Note(0.16, 440.0, 0.13)],
    "loss": [
        Note(0, 392.0, 0.1, attack=0.02),
        *(Note(0.2, pitch, 0.14, 0.6, 0.03) for pitch in (329.6, 261.6)),
    ],
    "star": [
        Note(0.07 * step, pitch, 0.1)
        for step, pitch in enumerate((784.0, 1046.5, 1318.5, 1568.0, 2093.0))
    ],
    "tick": [Note(0, 1250, 0.007, attack=0.001)],
}
SOFTER = {"pencil": 0.45, "chalk": 0.55, "loss": 0.55, "tick": 0.4, "star": 0.8}


def write(path: Path, cue: str) -> None:
    samples = [0.0] * (int(max(sound.end for sound in CUES[cue]) * RATE) + 2)
    for sound in CUES[cue]:
        for n, sample in enumerate(sound.samples(), int(sound.start * RATE)):
            samples[n] += sample
    scale = PEAK * SOFTER.get(cue, 1) * 32767 / max(map(abs, samples))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(b"".join(struct.pack("<h", round(sample * scale)) for sample in samples))


if __name__ == "__main__":
    resource("sounds").mkdir(exist_ok=True)
    for name in CUES:
        write(resource("sounds", f"{name}.wav"), name)
