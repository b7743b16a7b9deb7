import numpy as np
import pytest

from tests.lessons.claims import Claims
from workbench import open_sample
from workbench.lessons.lesson import Gesture


def test_the_text_is_true():
    with Claims("generative") as text:
        tilted, level = text.trial("Make up"), text.scene(correlation=0.0).facts["errors"]
        real = tilted.example.data.matrix([0, 1]).reshape(-1, 2, 2)
        tilts = [
            np.corrcoef((p - p.mean(axis=0)).reshape(-1, 2).T)[0, 1] for p in (real, tilted.facts["invented"])
        ]
        text.says("Those of naive Bayes have lost their tilt", tilts[0] > 0.7 and abs(tilts[1]) < 0.25)
        text.says(
            "With a correlation of 0 there is no tilt to lose, and it is as good as its rival",
            abs(level[0] - level[1]) < 1,
        )
        text.says("where it is false", tilted.facts["errors"][0] > 2 * tilted.facts["errors"][1])

        tables, by_class = text.trial("Read the").facts, text.scene(show="tables", given="class").facts
        joint, conditional = tables["joint"], tables["conditional"]
        text.figure(
            "is 14% of all days, and 40% of the sunny days", 100 * joint[0, 0], 100 * conditional[0, 0]
        )
        text.figure("it is 22% of the days of play", 100 * by_class["conditional"][0, 0])
        text.answer(
            "The conditional from", np.allclose(joint / joint.sum(axis=1, keepdims=True), conditional)
        )

        early, late = text.trial("Press Play").facts, text.scene(show="race").facts
        lead = early["errors"][1] - early["errors"][0]
        text.says("With 10 instances naive Bayes leads", early["size"] == 10 and lead[:3].min() > 1)
        text.says("With 1,000, logistic regression has passed it", late["size"] == 1_000 and lead[-1] < -1)
        text.says("more data will not mend it", np.ptp(early["errors"][0, 2:]) < 0.7)
        fair = text.trial("independent").facts["errors"]
        text.says("can at best draw level", (fair[1] > fair[0] - 0.2).all() and np.ptp(fair[:, -1]) < 0.5)
        bayes, logistic = (says[:3].sum() / says[3:].mean() for says in late["says"])
        text.says("That is what logistic regression does", logistic == pytest.approx(1, abs=0.15))
        text.answer("goes on counting", bayes == pytest.approx(3, abs=0.15))


def test_the_tables_names_are_the_samples():
    days = open_sample("weather.nominal").schema
    assert (days["outlook"].labels, days["play"].labels) == (("sunny", "overcast", "rainy"), ("yes", "no"))


@pytest.mark.parametrize(
    ("x", "y", "cell"), [(1.5, -2.5, (2, 1)), (0.5, -1.5, (1, 0)), (2.3, -1, (0, 0)), (1, 9, (0, 0))]
)
def test_a_click_picks_a_cell(x, y, cell):
    assert Claims("generative").lesson.touched(Gesture("press", x, y, (0.1, 0.1))).cell == cell
