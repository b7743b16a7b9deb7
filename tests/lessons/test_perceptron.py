import numpy as np

from tests.lessons.claims import Claims
from workbench.lessons.networks.contours import contour
from workbench.lessons.plane import error_rate
from workbench.plugins import apply_filter, train


def test_the_text_is_true():
    with Claims("perceptron") as text:
        usual, slow = text.scene().facts, text.trial("0.005").facts
        (weight, bias), (x, t) = usual["path"][5], usual["data"].matrix([0, 1])[5]
        step = text.lesson.rate * (t - (weight * x + bias)) * np.array([x, 1])
        text.says("the weight takes a step", np.allclose(usual["path"][6] - usual["path"][5], step))
        text.says("winds down to the bottom", np.allclose(usual["path"][-1], usual["bottom"], atol=0.15))
        text.says("Set the rate to 0.005. The path is smooth", (np.diff(slow["errors"]) < 0.01).all())
        text.figure("60 steps", len(slow["path"]) - 1)
        text.says("do not get it there", slow["errors"][-1] > 10 * slow["least"])
        bouncing, flying = text.trial("bounces"), text.scene(rate=1.5).facts["errors"]
        late = bouncing.facts["errors"][-12:] / usual["least"]
        text.says(
            "At a rate of 0.5 it bounces", late.min() < 2 and late.max() > 5 and "bounce" in bouncing.reading
        )
        text.says("At 1.5 it overshoots further and further", (np.diff(flying[::12]) > 0).all())
        text.answer("A lower learning rate", flying[-1] > 1e6 and usual["errors"][-1] < 1)

        both, either = text.trial("For AND"), text.trial("exactly one input").facts
        text.says(
            "After a few corrections every point is right",
            both.facts["made"] < 15 and not both.facts["wrong"][-1],
        )
        whole = train(both.example.scheme, both.example.data)
        text.says("learning stops", np.allclose(whole.sums.of(both.example.data), both.facts["sums"]))
        text.says("sure to end up right", not text.scene(show="mistakes", problem="OR").facts["wrong"][-1])
        text.says("always leaves points on the wrong side", min(either["wrong"]) > 0)
        data = either["data"]
        text.says("after a thousand passes", train("Perceptron -E 1000", data).errors.min() > 0)
        text.says(
            "No rate helps", all(train(f"Perceptron -L {rate}", data).errors.min() > 0 for rate in (0.01, 10))
        )
        _, lifted = apply_filter("AddExpression -E x*y", data)
        text.says("such as x times y", error_rate(train("Perceptron", lifted), lifted) == 0)
        text.says(
            "or a layer of further units",
            error_rate(train("MultilayerPerceptron -H 4 -lbfgs", data), data) == 0,
        )
        # The classes' hulls cross, since their means are at one place.
        means = [data.matrix()[data.class_values == code].mean(axis=0) for code in (0, 1)]
        text.answer("No straight line", np.allclose(*means, atol=0.1) and min(either["wrong"]) > 0)


def test_a_contour_of_a_bowl_is_a_circle():
    side = np.linspace(-2, 2, 40)
    x, y = contour(side, side, side**2 + side[:, None] ** 2, 1)
    strokes = (x + 1j * y).reshape(-1, 3)
    assert np.allclose(np.abs(strokes[:, :2]), 1, atol=0.01)
    assert np.isclose(np.abs(strokes[:, 0] - strokes[:, 1]).sum(), 2 * np.pi, atol=0.02)
