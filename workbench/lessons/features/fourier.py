"""Fourier: a made-up recording of a sleeper's brain waves, and its spectrum."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

import numpy as np

from workbench.analyses.classify.runner import classify
from workbench.data import Array
from workbench.evaluation.test_options import CrossValidation
from workbench.language import localised, tr, translated, trc
from workbench.plugins import Progress, apply_filter
from workbench.views.sketch import Boxes, Layer, Line, Points, SketchView, Text

from ..controls import by_name, choice, slider
from ..lesson import Example, Gesture, Lesson, Scene
from ..plane import class_points
from .brain_waves import BANDS, RATE, SECONDS, STAGES, TIMES, as_table, night, noise_of, recording

_SHOWS = {"sleep": tr("A sleeper"), "waves": tr("Add two waves"), "stages": tr("Tell the stages")}
_MAGNITUDES = f"FourierTransform -rate {RATE}"
_BAND_POWERS = f"{_MAGNITUDES} -O bands -E {','.join(f'{edge:g}' for edge in (0.5, *BANDS.values()))}"
_HIGHEST, _SLOW_WAVE, _STRONGEST = 30, (2, 30), 50
_DRAGGED = tr("Its spectrum (drag the second wave)")


@dataclass(frozen=True)
class Fourier(Lesson):
    show: str = choice(tr("Show"), "sleep", _SHOWS, tr("Which experiment."))
    stage: str = choice(
        tr("Stage"),
        "Awake",
        by_name(STAGES),
        tr("Each stage has its own rhythms. The sleeper's eyes are closed."),
        when=lambda it: it.show == "sleep",
    )
    start: float = slider(
        trc("the beginning", "Start"),
        0.0,
        [step / 20 for step in range(21)],
        tr("Begins the recording a little later."),
        "{:g} s".format,
        when=lambda it: it.show == "sleep",
    )
    frequency: float = slider(
        tr("Frequency"),
        12.0,
        [step / 2 for step in range(1, 2 * _HIGHEST)],
        tr("How many times a second the second wave repeats."),
        lambda hertz: tr("{frequency:g} Hz", frequency=hertz),
        when=lambda it: it.show == "waves",
    )
    height: int = slider(
        tr("Height"),
        15,
        range(_STRONGEST + 1),
        tr("How far the second wave swings, in millionths of a volt."),
        "{} µV".format,
        when=lambda it: it.show == "waves",
    )
    classifier: str = choice(
        tr("Classifier"),
        "J48",
        {name: name for name in ("J48", "SMO", "OneR")},
        tr("It learns once from the raw values, and once from the bands."),
        when=lambda it: it.show == "stages",
    )
    noise: int = slider(tr("Noise"), 10, range(0, 61, 5), tr("Random error in each value."), "{} µV".format)

    def touched(self, gesture: Gesture) -> Self:
        frequency = min(max(round(2 * gesture.x) / 2, 0.5), _HIGHEST - 0.5)
        return replace(self, frequency=frequency, height=min(max(round(gesture.y), 0), _STRONGEST))

    def scene(self, progress: Progress) -> Scene:
        if self.show == "stages":
            return _stages(self.classifier, self.noise)
        return self._sleeper() if self.show == "sleep" else self._two_waves()

    def _sleeper(self) -> Scene:
        signal = recording(self.stage, 1, self.noise, self.start)
        frequencies, heights = _spectrum(signal)
        powers = apply_filter(_BAND_POWERS, as_table([signal]))[1].matrix()[0]
        band, share, peak = (
            list(BANDS)[powers.argmax()],
            100 * powers.max() / powers.sum(),
            frequencies[heights.argmax()],
        )
        bands: list[Layer] = []
        for number, (low, (name, high)) in enumerate(
            zip((0.5, *BANDS.values()), BANDS.items(), strict=False)
        ):
            bands += [
                Boxes(low, high, 0, 100, colour="muted", opacity=0.04 if number % 2 else 0.14),
                Text(high - 0.1, 60, translated(name), (1, 0), colour="muted"),
            ]
        return Scene(
            [
                [
                    _signal_view(tr("A made-up EEG"), [Line(TIMES, signal, width=1.5)], signal),
                    _spectrum_view(tr("Its spectrum"), signal, bands),
                ]
            ],
            tr(
                "Each bar is the height of one wave that the signal is made of. The tallest is at {frequency:g} "
                "Hz, and the {band} band holds {share:.0f}% of the power.",
                frequency=peak,
                band=translated(band),
                share=share,
            ),
            figures={
                tr("Tallest wave"): tr("{frequency:g} Hz", frequency=peak),
                tr("Strongest band"): translated(band),
            },
            example=Example(night(self.noise), steps=[_MAGNITUDES], tab="preprocess"),
            facts={"peak": peak, "band": band, "signal": signal, "heights": heights},
        )

    def _two_waves(self) -> Scene:
        slow = _SLOW_WAVE[1] * np.sin(2 * np.pi * _SLOW_WAVE[0] * TIMES)
        signal = slow + self.height * np.sin(2 * np.pi * self.frequency * TIMES) + noise_of(1, self.noise)
        frequencies, heights = _spectrum(signal)
        found = heights[frequencies == self.frequency][0]
        waves: list[Layer] = [Line(TIMES, slow, colour=4), Line(TIMES, signal, width=1.5)]
        marks = [
            Text(_SLOW_WAVE[0], _SLOW_WAVE[1] + 3, tr("first wave"), (0.5, 1), colour=4),
            Points(self.frequency, self.height, 18, rings=True),
        ]
        return Scene(
            [
                [
                    _signal_view(tr("Two waves and noise, added up"), waves, signal),
                    _spectrum_view(_DRAGGED, signal, marks),
                ]
            ],
            tr(
                "You put in a wave of {height} µV at {frequency:g} Hz. From the sum alone, the transform "
                "finds {found:.1f} µV there. Noise is spread thinly over all the frequencies.",
                height=self.height,
                frequency=self.frequency,
                found=found,
            ),
            figures={tr("Put in"): f"{self.height} µV", tr("Found"): localised(f"{found:.1f} µV")},
            touchable=_DRAGGED,
            example=Example(as_table([signal]), steps=[_MAGNITUDES], tab="preprocess"),
            facts={"found": found, "frequencies": frequencies, "heights": heights},
        )


def _spectrum(signal: Array) -> tuple[Array, Array]:
    heights = apply_filter(_MAGNITUDES, as_table([signal]))[1].matrix()[0, 1:]
    return np.arange(1, len(heights) + 1) / SECONDS, heights


def _signal_view(title: str, layers: list[Layer], signal: Array) -> SketchView:
    # The axis is short, and would show nothing but 0 with a reach in between.
    reach = next(each for each in (50, 100, 200, 500) if each >= np.abs(signal).max() / 1.1)
    return SketchView(title, tr("time (s)"), "µV", layers, (0, SECONDS), (-1.1 * reach, 1.1 * reach))


def _spectrum_view(title: str, signal: Array, marks: list[Layer]) -> SketchView:
    frequencies, heights = _spectrum(signal)
    bars = Boxes(frequencies - 0.1, frequencies + 0.1, 0, heights, colour="accent")
    return SketchView(
        title, tr("frequency (Hz)"), "µV", [bars, *marks], (0, _HIGHEST), (-6, max(60, heights.max()))
    )


@lru_cache(maxsize=64)
def _stages(classifier: str, noise: int) -> Scene:
    raw = night(noise)
    _, bands = apply_filter(_BAND_POWERS, raw)
    before, after = (classify(data, classifier, CrossValidation(5)).metrics.accuracy for data in (raw, bands))
    values, powers = raw.select([100, 300, len(TIMES)]), bands.select([0, 2, len(BANDS)])
    reach, (across, up) = 1.1 * np.abs(values.matrix()).max(), 1.1 * powers.matrix().max(axis=0)
    side = (-reach, reach)
    return Scene(
        [
            SketchView(
                tr("Two of the raw values"),
                tr("value at 1 s (µV)"),
                tr("value at 3 s (µV)"),
                class_points(values),
                side,
                side,
            ),
            SketchView(
                tr("Two of the bands"),
                tr("delta power (µV²)"),
                tr("alpha power (µV²)"),
                class_points(powers),
                (-across / 20, across),
                (-up / 20, up),
            ),
        ],
        tr(
            "Each point is one of {count} recordings. A raw value depends on where the waves happened to "
            "be, and a band's power does not. {classifier} goes from {before:.0f}% right to {after:.0f}%.",
            count=len(raw),
            classifier=classifier,
            before=before,
            after=after,
        ),
        figures={
            tr("Right with {count} raw values", count=len(TIMES)): f"{before:.0f}%",
            tr("Right with {count} bands", count=len(BANDS)): f"{after:.0f}%",
        },
        example=Example(raw, classifier, [_BAND_POWERS]),
        facts={
            "raw": before,
            "bands": after,
            "values": len(raw.schema.inputs),
            "count": len(bands.schema.inputs),
        },
    )
