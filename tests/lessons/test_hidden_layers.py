import numpy as np

from tests.lessons.claims import Claims
from workbench.algorithms.neural.layers import sigmoid
from workbench.lessons.lesson import Gesture
from workbench.plugins.progress import SILENT


def test_the_text_is_true():
    with Claims("hidden-layers") as text:
        learned, new = text.scene().facts, text.trial("At first").facts
        text.figure("between 0 and 1", *sigmoid(np.array([-99.0, 99.0])))
        text.figure("about 2.72", 1 / (1 / sigmoid(np.array(1.0)) - 1))
        text.figure("which of 8 inputs is on through only 3 units", learned["copied"], learned["sizes"][1])
        text.says("all inputs look alike", np.ptp(new["hidden"], axis=0).max() < 0.1)
        text.says("each has its own pattern", len(set(learned["codes"])) == 8)
        text.says("1 hidden unit. It can no longer tell all 8", text.trial("Leave it").facts["copied"] < 8)
        two = text.scene(narrow=2).facts
        text.says(
            "With 2 it can, but only by using values between", two["copied"] == 8 > len(set(two["codes"]))
        )
        patterns = [len(set(text.scene(narrow=units).facts["codes"])) for units in (1, 2, 3)]
        text.answer("4", patterns == [2, 4, 8])

        wave, flat = text.trial("Fit a curve").facts, text.scene(show="curve", units=0).facts
        text.says("With none it is a straight line", np.allclose(np.diff(flat["answer"], 2), 0))
        text.says(
            "with 6 it follows the wave", wave["steps"].shape[1] == 6 and wave["error"] < flat["error"] / 4
        )
        text.says("Enough such steps add up", np.ptp(wave["answer"] - wave["steps"].sum(axis=1)) < 1e-9)
        others = (text.scene(show="curve", curve=name).facts["error"] for name in ("Hill", "Stairs", "Vee"))
        text.says("any curve", max(others) < 0.15)

        courses = [text.trial("Stop early").facts, text.scene(show="stopping", sample=4).facts]
        text.says("keeps falling", all((np.diff(each["seen"]) <= 0).all() for each in courses))
        rises = all(each["unseen"][-1] > 1.1 * each["unseen"].min() and each["best"] > 0 for each in courses)
        text.says("the held-back error turns and rises", rises)
        text.answer("held-back error is lowest", rises)


def test_a_quick_drag_leaves_no_gaps_and_stays_in_the_picture():
    lesson = Claims("hidden-layers").lesson.changed("show", "curve")
    for phase, x, y in (("press", -99, -9), ("move", 99, 9), ("release", 0, 0)):
        lesson = lesson.touched(Gesture(phase, x, y, (0.1, 0.1)))
    assert np.allclose(lesson.heights, np.linspace(-1, 1, 41))
    assert lesson.scene(SILENT).facts["error"] < 0.05
    level = Claims("hidden-layers").scene(show="curve", curve="Your own", drawn=[1.0] * 41)
    assert level.facts["error"] < 0.01
