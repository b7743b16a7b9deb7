import numpy as np
from pytest import approx

from tests.lessons.claims import Claims
from tests.lessons.explorer import explored
from workbench.evaluation.test_options import CrossValidation, PercentageSplit, TrainingSet


def test_the_text_is_true():
    with Claims("testing") as text:
        scene = text.scene()
        usual, memory = scene.facts, text.trial("remembers every").facts
        text.figure("draw 25 separate samples", len(usual["held"]))
        text.says("It flatters", usual["training"].mean() < usual["truth"] - 5)
        text.says("That is fair", usual["held"].mean() == approx(usual["truth"], abs=3))
        tested = len(explored(scene, PercentageSplit(80)).predictions.actual)
        miss = 100 * np.sqrt(0.2 * 0.8 / tested)
        text.figure(
            "an error of 20% tested on 20 instances, that is 9 percentage points",
            memory["truth"],
            tested,
            miss,
        )
        text.figure(
            "Two mistakes fewer or more, and it shows as 10% or 30%", 20 - 200 / tested, 20 + 200 / tested
        )
        assert np.mean([usual["held"].std(), memory["held"].std()]) == approx(miss, abs=1.5)
        text.figure("Its training error is always 0%", memory["training"].max())

        few = text.trial("only 10%").facts["held"]
        step = np.diff(np.unique(few.round(6))).min()
        text.figure(
            "Hold out only 10%. One instance now moves the verdict by 10 percentage points", 100 / step, step
        )
        starved = text.trial("90%").facts["held"]
        text.says("Hold out 90%. The test is large", starved.mean() > usual["truth"] + 5)
        large = text.trial("400")
        text.figure("Take 400 instances", len(large.example.data))
        shrunk = [large.facts[way].std() / usual[way].std() for way in ("held", "folded")]
        text.says("the folds shrink to about half", shrunk == approx([0.5, 0.5], abs=0.12))
        simple = text.trial("NaiveBayes").facts
        text.says(
            "its training error is near the truth", abs(simple["training"].mean() - simple["truth"]) < 2
        )

        text.says("the folds land near the truth", usual["folded"].mean() == approx(usual["truth"], abs=2))
        text.answer(
            "Every instance", all(f["folded"].std() < 0.7 * f["held"].std() for f in (usual, memory, simple))
        )
        text.answer("cannot tell", 100 / tested == 20 - 15 < usual["held"].std())


def test_the_explorer_gives_the_first_dot_of_each_row():
    scene = Claims("testing").scene()
    for way, test in {
        "training": TrainingSet(),
        "held": PercentageSplit(80),
        "folded": CrossValidation(5),
    }.items():
        assert 100 - explored(scene, test).metrics.accuracy == approx(scene.facts[way][0])
