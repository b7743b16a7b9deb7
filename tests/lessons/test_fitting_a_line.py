import numpy as np
from pytest import approx

from tests.lessons.claims import Claims
from tests.lessons.explorer import explored
from workbench.lessons.lesson import Gesture


def test_the_text_is_true():
    with Claims("fitting-a-line") as text:
        scene, found = text.scene(), text.trial("Move Slope").facts
        data, (intercept, slope) = scene.example.data, found["best"]
        hours, marks = data.numbers(0), data.class_values
        text.figure("12 made-up students", len(data))
        text.figure(
            "slope of 0.6 and an intercept of 2, and its error is 0.39", slope, intercept, found["error"]
        )
        text.says("for which that is smallest", np.polyfit(hours, marks, 1) == approx([slope, intercept]))
        text.says("gives everyone the mean mark", found["flat"] == approx(marks.var()))

        pulled = text.trial("Drag the last").facts["best"]
        text.says("halves the slope", pulled[1] == approx(slope / 2, abs=0.02))
        lifted = text.scene(show="drag", moved=[[5, 4.5, 10]]).facts["best"]
        text.says("hardly turns it", abs(lifted[1] - slope) < 0.03 and lifted[0] > intercept + 0.5)
        robust = text.trial("robust").facts["robust"]
        text.says("stays with the other points", robust == approx(found["best"], abs=0.05))

        real = text.trial("real computers")
        errors = real.facts["errors"]
        text.figure(
            "misses by 52 on average, and from all six attributes by 41", real.facts["error"], errors["all"]
        )
        assert explored(real).metrics.mae == approx(real.facts["error"])
        cycles = text.scene(show="cpu", known="MYCT").facts["x"]
        speeds = explored(real).data.class_values
        text.says(
            "lie on a curve", np.corrcoef(1 / cycles, speeds)[0, 1] > 2 * -np.corrcoef(cycles, speeds)[0, 1]
        )

        text.answer("3 higher", round(5 * slope) == 3 and round(intercept + 5 * slope) == 5)
        text.answer("far outside", round(intercept + 20 * slope) == 14 and hours.max() < 10)


def test_a_point_follows_the_mouse_and_stays_in_the_picture():
    first = lesson = Claims("fitting-a-line").lesson.changed("show", "drag")
    for phase, x, y in [
        ("press", 9.4, 7.7),
        ("move", 9, 3),
        ("move", 12, -2),
        ("release", 12, -2),
        ("move", 5, 5),
    ]:
        lesson = lesson.touched(Gesture(phase, x, y, (0.3, 0.3)))
    assert lesson.points.tolist() == [*first.points[:-1].tolist(), [10, 0]]
    assert first.touched(Gesture("press", 1, 9, (0.3, 0.3))) == first
