import numpy as np
import pytest
from scipy import stats

from tests.lessons.claims import Claims
from workbench import classify, open_sample
from workbench.plugins.progress import SILENT


def gap_to_a_bell(values):
    return stats.kstest(values, "norm", (values.mean(), values.std())).statistic


def test_the_text_is_true():
    with Claims("bell-curve") as text:
        usual = text.scene().facts
        text.says("The values keep the shape of their source", gap_to_a_bell(usual["values"]) > 0.15)
        text.says("the means form a bell curve", gap_to_a_bell(usual["means"]) < 0.03)
        text.says(
            "Their spread is the standard error", usual["means"].std() == pytest.approx(usual["error"], 0.05)
        )
        score = classify(open_sample("iris"), "OneR").metrics
        text.says(
            "accuracy is a mean too", score.accuracy == pytest.approx(100 * np.trace(score.confusion) / 150)
        )

        pairs = np.histogram(
            text.trial("size to 2").facts["means"], [2, 3, 3.25, 4.25, 4.5, 5.5, 5.75, 6.75, 7, 8]
        )[0][::2]
        text.says(
            "Set the sample size to 2. The means have three humps", pairs[::2].min() > 2 * pairs[1::2].max()
        )
        halved = text.trial("20 to 80").facts["means"].std() / usual["means"].std()
        text.says(
            "from a size of 20 to 80. Four times as many values halve", halved == pytest.approx(0.5, 0.06)
        )

        loans = text.trial("bank loans").facts
        text.says("the loans stay lopsided", stats.skew(loans["values"]) > 1.5)
        text.says("their means are close to a bell", gap_to_a_bell(loans["means"]) < 0.05)
        raffle = text.trial("raffle").facts
        text.says("1 ticket in 50 wins", raffle["values"].mean() == pytest.approx(1 / 50, 0.1))
        text.says("Means of 30 tickets are still lopsided", stats.skew(raffle["means"]) > 1)
        text.says(
            "need larger samples", stats.skew(text.scene(source="raffle", size=500).facts["means"]) < 0.5
        )

        text.figure("Throw 5 dice once", len(text.trial("dice").facts["values"]))
        dice = text.scene(source="die", size=5).facts
        faces = np.unique(dice["values"], return_counts=True)[1]
        text.says(
            "The faces come up about equally often", len(faces) == 6 and faces.min() > 0.9 * faces.max()
        )
        text.says("pile up in the middle", np.mean(np.abs(dice["means"] - 3.5) < 1) > 0.75)

        many = text.scene(source="loans", size=200).facts["values"]
        text.answer("As lopsided", stats.skew(many) == pytest.approx(stats.skew(loans["values"]), 0.05))
        few, more, most = (text.scene(size=size).facts["means"].std() for size in (5, 50, 500))
        text.figure("only about 3 times smaller", few / more)
        text.answer("500", few / most == pytest.approx(10, 0.06))


@pytest.mark.parametrize("source", ["humps", "die", "loans", "raffle"])
def test_the_share_of_the_bell_that_is_filled_tells_means_from_values(source):
    facts = Claims("bell-curve").scene(source=source, size=500, samples=1_000).facts
    assert facts["single fit"] < 0.85 < facts["mean fit"] <= 1


def test_drawing_again_gives_other_means_and_the_example_has_them():
    lesson = Claims("bell-curve").lesson
    first, second = lesson.scene(SILENT), lesson.draw_again().scene(SILENT)
    assert (first.facts["means"] != second.facts["means"]).any()
    assert (second.example.data.column("mean of 20") == second.facts["means"]).all()
