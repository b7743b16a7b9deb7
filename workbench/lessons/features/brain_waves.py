"""Made-up signals with the rhythms that an EEG shows in each stage of sleep."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from workbench.data import Array, Attribute, Column, Dataset
from workbench.language import translatable

RATE, SECONDS = 100, 4
TIMES = np.arange(RATE * SECONDS) / RATE
BANDS = {
    translatable("delta"): 4,
    translatable("theta"): 8,
    translatable("alpha"): 13,
    translatable("beta"): 30,
}
"""The upper edge of each, in Hz."""
STAGES = {
    translatable("Awake"): ((10, 34), (20, 10), (2, 8)),
    translatable("Light sleep"): ((6, 32), (13.5, 16), (2, 12)),
    translatable("Deep sleep"): ((1.5, 46), (5, 10), (10, 5)),
}
"""Each rhythm's frequency in Hz, and its height in µV."""
_SIDE_WAVES = ((-0.5, 0.2), (-0.25, 0.35), (0, 1), (0.25, 0.35), (0.5, 0.2))


def noise_of(seed: int, size: float) -> Array:
    return size * np.random.RandomState(seed).normal(size=len(TIMES))


def recording(stage: str, seed: int, noise: float, start: float = 0, drift: float = 0) -> Array:
    """Weaker waves beside each rhythm make it swell and fade. `drift` is added to every frequency."""
    waves = [(f + shift + drift, size * share) for f, size in STAGES[stage] for shift, share in _SIDE_WAVES]
    frequencies, heights = np.array(waves).T
    phases = np.random.RandomState(seed).uniform(0, 2 * np.pi, len(waves))
    rhythms = np.sin(2 * np.pi * np.outer(TIMES + start, frequencies) + phases) @ heights
    return rhythms + np.roll(noise_of(seed, noise), -round(start * RATE))


@lru_cache(maxsize=16)
def night(noise: float) -> Dataset:
    """Thirty recordings of each stage, which differ a little in pitch and strength."""
    random, names, codes = np.random.RandomState(1), list(STAGES), np.arange(90) % len(STAGES)
    signals = [
        random.uniform(0.7, 1.2) * recording(names[code], seed, noise, drift=random.uniform(-0.4, 0.4))
        for seed, code in enumerate(codes)
    ]
    return as_table(signals).appending([Column(Attribute.nominal("stage", names), codes)]).with_class(-1)


def as_table(signals: Sequence[Array]) -> Dataset:
    columns = zip(TIMES, np.transpose(signals), strict=True)
    return Dataset.of(
        [Column(Attribute(f"at_{time:.2f}s"), values) for time, values in columns], "made-up EEG"
    )
