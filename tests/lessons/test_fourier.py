import numpy as np

from tests.lessons.claims import Claims
from workbench.lessons.features.brain_waves import SECONDS, TIMES
from workbench.lessons.lesson import Gesture, open_example
from workbench.plugins.progress import SILENT


def test_the_text_is_true():
    with Claims("fourier") as text:
        awake, deep, later = (
            text.scene().facts,
            text.trial("Deep sleep").facts,
            text.trial("Move Start").facts,
        )
        text.figure("100 values a second, for 4 seconds", len(awake["signal"]) / SECONDS, TIMES[-1])
        text.figure("from 10 Hz down to 1.5 Hz", awake["peak"], deep["peak"])
        text.says("named delta, theta, alpha and beta", (deep["band"], awake["band"]) == ("delta", "alpha"))
        text.says("runs in a loop", np.allclose(np.roll(awake["signal"], -35), later["signal"]))
        text.says("Every value of the signal changes", (awake["signal"] != later["signal"]).all())
        text.says("the spectrum stays put", unmoved := np.allclose(awake["heights"], later["heights"]))

        clean, noisy = text.trial("without noise").facts, text.trial("noise larger").facts
        bars = clean["heights"] > 1e-9
        text.says("one bar, of just its own height", np.allclose(clean["heights"][bars], [30, 15]))
        *_, third, second, _ = np.sort(noisy["heights"])
        text.says("both bars still stand out", second == noisy["found"] > 1.8 * third)
        five = text.scene(show="waves", frequency=5.0, height=50, noise=0)
        signal = five.example.data.matrix()[0]
        tops = ((signal[1:-1] > signal[:-2]) & (signal[1:-1] > signal[2:])).sum()
        text.answer("At 5 Hz", tops == 20 and five.facts["frequencies"][five.facts["heights"].argmax()] == 5)

        stages = text.trial("Tell the stages").facts
        text.figure("4 bands than with 400 raw values", stages["count"], stages["values"])
        text.says("J48 does far better", better := stages["bands"] > 90 and stages["raw"] < 65)
        text.answer("when the recording starts", unmoved and better)
        quiet, loud = (
            open_example(text.scene(show="stages", noise=noise).example, SILENT).data.matrix().mean(axis=0)
            for noise in (10, 30)
        )
        text.says("Noise adds power to every band", (loud > quiet).all())


def test_a_drag_outside_the_spectrum_stays_within_the_sliders():
    lesson = Claims("fourier").lesson
    low, high = (lesson.touched(Gesture("move", at, at, (1, 1))) for at in (-9, 999))
    assert (low.frequency, low.height, high.frequency, high.height) == (0.5, 0, 29.5, 50)
