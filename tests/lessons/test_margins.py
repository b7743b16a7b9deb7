from dataclasses import replace

import numpy as np
import pytest

from tests.lessons.claims import Claims
from workbench.lessons.lesson import Gesture
from workbench.lessons.networks.machine import KERNELS
from workbench.plugins import train
from workbench.plugins.progress import SILENT


def dragged(lesson, row, by):
    start = lesson.points[row][0]
    for phase, place in (("press", start), ("move", start + by), ("release", start + by)):
        lesson = lesson.touched(Gesture(phase, place.real, place.imag, (0.1, 0.1)))
    return lesson


def test_the_text_is_true():
    with Claims("margins") as text:
        scene = text.scene()
        usual = scene.facts
        data, outputs, support = usual["data"], usual["outputs"], usual["pulls"] != 0
        text.says("Only those on its edge or past it count", (support == (np.abs(outputs) < 1.001)).all())
        text.says("above zero means B", ((outputs > 0) == (data.class_values == 1)).all())
        turns = np.exp(1j * np.radians(np.arange(0, 360, 0.1)))
        along = np.outer(data.numbers(0) + 1j * data.numbers(1), turns).real
        widest = (along[data.class_values == 1].min(axis=0) - along[data.class_values == 0].max(axis=0)).max()
        text.says("the widest margin", np.isclose(usual["width"], widest, atol=0.01))

        idle, held = np.abs(outputs).argmax(), np.abs(usual["pulls"]).argmax()
        after = [dragged(text.lesson, row, -0.2).scene(SILENT).facts["outputs"] for row in (idle, held)]
        changes = [np.abs(np.delete(each - outputs, [idle, held])).max() for each in after]
        text.says("nothing changes until it reaches the margin", changes[0] < 1e-3)
        text.says("the boundary follows", changes[1] > 0.1)
        alone = train(scene.example.scheme, data.take(support)).machines.outputs(data)[:, 0]
        text.answer("stays where it is", np.allclose(alone, outputs, atol=1e-3))

        cheap = text.trial("Lower C").facts
        text.says(
            "Lower C to 0.03. Points in the margin are cheap now, so it widens",
            cheap["width"] > 2 * usual["width"],
        )
        text.says("more of them become support vectors", np.count_nonzero(cheap["pulls"]) > support.sum())
        text.says("whose boundary is straight, fails", text.scene(shape="Rings").facts["wrong"] > 5)
        text.says(
            "near means alike, gets every point right", text.trial("Choose the Rings").facts["wrong"] == 0
        )

        for kernel in KERNELS:
            still, turned = (text.scene(show="gram", kernel=kernel, turn=turn).facts for turn in (0, 60))
            text.says("Every x and y changes", (still["data"].matrix() != turned["data"].matrix()).all())
            text.says("the matrix does not", np.allclose(still["gram"], turned["gram"]))
            text.answer("kernel of every pair", np.allclose(still["pulls"], turned["pulls"], atol=1e-3))
            text.says(
                "judged by how like the support vectors",
                np.isclose(turned["from row"], turned["outputs"][text.lesson.chosen]),
            )

        curved, flat = text.trial("Kernel trick").facts.values()
        text.says("the very same outputs", np.allclose(curved["outputs"], flat["outputs"], atol=1e-4))
        text.says("with no new attributes", np.allclose(curved["gram"], flat["gram"]) and not curved["wrong"])


def test_a_point_stays_in_the_picture_and_a_miss_moves_none():
    lesson = Claims("margins").lesson
    assert dragged(lesson, 0, 1e6).points[0][0] == 3
    missed = lesson.touched(Gesture("press", 50, 50, (0.1, 0.1))).touched(Gesture("move", 0, 0, (0.1, 0.1)))
    assert missed.points == lesson.points


@pytest.mark.parametrize("show", ["margin", "gram", "trick"])
def test_all_points_on_one_spot_give_a_scene(show):
    lesson = Claims("margins").lesson
    scene = replace(lesson, show=show, moved=tuple((0j, code) for _, code in lesson.points)).scene(SILENT)
    assert not {"nan", "inf"} & set(scene.figures.values()) and scene.reading
