from dataclasses import replace

import numpy as np
import pytest

from tests.lessons.claims import Claims
from workbench.lessons.controls import controls_of
from workbench.lessons.lesson import Gesture
from workbench.lessons.start.boundaries import Boundaries
from workbench.plugins.progress import SILENT


def answers(scene):
    return scene.pictures[0].layers[0].surface.answers


def answer_at(scene, x, y):
    surface = scene.pictures[0].layers[0].surface
    return surface.answers[np.abs(surface.y - y).argmin(), np.abs(surface.x - x).argmin()]


def test_the_text_is_true():
    with Claims("boundaries") as text:
        usual, one, many = text.scene().facts, text.trial("k to 1.").facts, text.trial("k to 81").facts
        text.figure("120 points suggest about 11", usual["count"], usual["rule"])
        text.says("Set k to 1. Every point gets its own class right", one["seen"] == 0)
        text.says("the error on unseen points goes up", one["unseen"] > usual["unseen"])
        text.says("Set k to 81. Most of the points vote", many["count"] < 2 * 81)
        text.says("both errors are worse", many["seen"] > usual["seen"] and many["unseen"] > usual["unseen"])

        line = text.trial("Logistic")
        text.says("one straight line", (np.abs(np.diff(answers(line))).sum(axis=1) <= 1).all())
        text.says("little better than a coin", line.facts["unseen"] > 35)
        text.says("its regions are rectangles", len(np.unique(answers(text.trial("J48")), axis=0)) < 10)

        stray = replace(text.lesson, brush=1).touched(Gesture("press", 2.5, 9.0, (0.2, 0.2)))
        island, outvoted = (answer_at(replace(stray, k=k).scene(SILENT), 2.5, 9.0) for k in (1, 9))
        text.says(
            "With k = 1 it makes an island, and with k = 9 it is outvoted", (island, outvoted) == (1, 0)
        )

        random = np.random.RandomState(1)
        dealt = np.column_stack([random.uniform(0, 10, (900, 2)), random.randint(0, 2, 900)]).tolist()
        noise = text.scene(painted=dealt, k=1).facts
        text.answer("Nothing: each point", noise["seen"] == 0 and noise["unseen"] > 40 and one["unseen"] > 5)
        text.answer("About 30", noise["rule"] == 30)


def test_painting_and_erasing():
    lesson = Claims("boundaries").lesson.changed("shape", "Blank")
    for phase, x in (("press", 1), ("move", 1.1), ("move", 2), ("move", 11), ("release", 3)):
        lesson = lesson.touched(Gesture(phase, x, 5, (0.2, 0.2)))
    assert lesson.points == ((1, 5, 0), (2, 5, 0))
    assert "Paint at least" in lesson.scene(SILENT).reading
    assert replace(lesson, brush=-1).touched(Gesture("press", 2, 5, (0.2, 0.2))).points == ((1, 5, 0),)


@pytest.mark.parametrize("classifier", controls_of(Boundaries())["classifier"].options(None))
def test_every_classifier_on_offer_divides_the_plane(classifier):
    few = Boundaries(shape="Blobs").points[:24]
    assert np.isfinite(answers(Boundaries(classifier=classifier, painted=few).scene(SILENT))).any()
