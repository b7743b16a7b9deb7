import numpy as np
import pytest

from tests.lessons.claims import Claims
from workbench.lessons.lesson import Gesture
from workbench.plugins import apply_filter, train
from workbench.plugins.progress import SILENT


def same_features(first, second, names=("right", "up", "turn", "bitmap")):
    return all(np.allclose(first[name], second[name], atol=1e-6) for name in names)


def test_the_text_is_true():
    with Claims("better-features") as text:
        rings = text.scene()
        text.says("No straight line parts two rings", rings.facts["before"] > 35)
        text.says("a flat cut does the job", rings.facts["after"] < 2)
        text.says("the error stays high", text.trial("x + y").facts["after"] > 35)
        text.says("another formula that works", text.scene(formula="abs(x) + abs(y)").facts["after"] < 10)
        text.says("both rings have high and low values", text.scene(formula="x * y").facts["after"] > 35)
        _, lifted = apply_filter(rings.example.steps[0], rings.example.data)
        z, outer = lifted.numbers("z"), lifted.class_values == 1
        text.says("squared distance from the centre", np.allclose(z, np.square(lifted.matrix([0, 1])).sum(1)))
        text.answer("low on one ring", z[~outer].max() < z[outer].min())

        euros, larger = text.trial("Show Scales"), text.trial("larger units").facts
        text.says("no better than a coin", euros.facts["raw"] > 42)
        text.says("The error as written falls", larger["raw"] < 10)
        text.says("the unit makes no difference", larger["scaled"] == euros.facts["scaled"] < 10)
        incomes, ringed = euros.example.data.numbers("income"), euros.pictures[0].layers[-2].y
        by_income = incomes[np.argsort(np.abs(incomes - text.lesson.newcomer[1]))[:5]]
        text.says("income alone picks the neighbours", set(ringed) == set(by_income))
        text.answer("earns most nearly the same", by_income[0] == ringed[0])
        text.says("A gap of a hundred euros", np.ptp(euros.example.data.numbers("age")) < 100)
        normal = euros.facts["table"].matrix()
        text.figure("each run from 0 to 1", normal.min(axis=0).max(), normal.max(axis=0).min())
        standard = text.scene(show="scales", scaling="Standardize").facts["table"].matrix()
        text.says("the same spread", np.ptp(standard.std(axis=0)) < 1e-9)
        answers = [train("IBk", data).predict(data) for data in (euros.example.data, euros.facts["table"])]
        text.says("IBk scales for you", np.allclose(*answers))

        text.says(
            "Its features stay the same",
            same_features(text.scene(show="pen").facts, text.trial("shrink").facts),
        )
        left, right = text.scene(show="pen", shape="Circle").facts, text.trial("two circles").facts
        text.says("the grids of squares, are the same", same_features(left, right, ["bitmap"]))
        text.says("one turns left and the other right", left["turn"].min() > 0 > right["turn"].max())


@pytest.mark.parametrize(
    "formula", ["", "x +", "z", "class", "x > 0", "log(x)", "1 / 0", "10^300 * x", "'a'"]
)
def test_a_formula_that_gives_no_numbers_is_explained(formula):
    scene = Claims("better-features").scene(formula=formula)
    assert "after" not in scene.facts and "Try x^2 + y^2" in scene.reading and len(scene.reading) < 230


def test_a_constant_formula_changes_nothing():
    facts = Claims("better-features").scene(formula="7").facts
    assert facts["after"] == pytest.approx(facts["before"], abs=2)


def test_any_stroke_and_any_place_give_a_scene():
    lesson = Claims("better-features").lesson
    dot = lesson.changed("show", "pen").touched(Gesture("press", 5, -5, (0.1, 0.1)))
    assert dot.drawn == (1,) and "A dot has no direction" in dot.scene(SILENT).reading
    line = dot.touched(Gesture("move", 1, 0.5, (0.1, 0.1))).scene(SILENT).facts
    assert np.allclose(line["up"], 1) and np.allclose(line["right"], 0) and np.allclose(line["turn"], 0)
    far = lesson.changed("show", "scales").touched(Gesture("press", -1, 1e9, (1, 1)))
    assert far.newcomer == (20, 80_000) and far.scene(SILENT).facts["ages"][1] < 15
