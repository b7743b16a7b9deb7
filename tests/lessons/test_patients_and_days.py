import numpy as np
from pytest import approx

from tests.lessons.claims import Claims
from tests.lessons.explorer import explored
from workbench.plugins import train


def test_the_text_is_true():
    with Claims("patients-and-days") as text:
        scene = text.scene()
        trial, patients = scene.facts["trial"], scene.example.data.column("patient")
        text.figure(
            "40 made-up patients, each recorded 5 times", len(set(patients)), *set(np.bincount(patients))
        )
        text.figure("is 94.5% accurate. On new patients it gets 59%", trial.scores[True], trial.truth)
        twins = sum(text.scene(fold=fold).facts["own"] for fold in range(1, 11))
        text.says("nearly every tested one has a twin", twins > 0.85 * len(patients))
        whole = [text.scene(shuffled=False, fold=fold).facts["own"] for fold in range(1, 11)]
        text.says("every line must reach to a stranger", not any(whole))
        text.figure("falls to 54.5%", text.trial("Turn off").facts["trial"].scores[False])
        text.says("close to the truth", trial.scores[False] == approx(trial.truth, abs=5))
        single = text.trial("1 recording").facts["trial"]
        text.says("1 recording, and shuffling does no harm", single.scores[True] < single.truth)
        text.figure(
            "With only 2, it already claims 92.5%", 2, text.scene(recordings=2).facts["trial"].scores[True]
        )

        days = text.trial("Show Days").facts["trial"]
        text.figure("missed by about 7. The days to come are missed by 18", days.scores[True], days.truth)
        text.figure("the error is 20", text.trial("Stop shuffling").facts["trial"].scores[False])
        text.says("from those before it", all(max(f.train()) < min(f.test) for f in days.folds[False]))
        level = text.trial("growth").facts["trial"].scores
        text.says("growth to 0. One day is now like any other", level[True] == approx(level[False], abs=1.5))

        result = explored(text.trial("in the Explorer"))
        text.says("you get the honest score", result.metrics.accuracy == approx(trial.scores[False]))
        text.says("with Weka's beside it", result.weka_score > 90)
        assert explored(text.scene(show="days")).metrics.mae == approx(days.scores[False])

        text.answer("still alike", "patient" not in trial.inputs.schema and trial.scores[True] > 90)
        sizes = [{len(fold.train()) for fold in folds} for folds in trial.folds.values()]
        text.says("just as many rows", sizes[0] == sizes[1])
        alone = train("IBk", trial.inputs).predict(trial.inputs)
        text.answer("only the test", result.model.learner.predict(trial.data) == approx(alone))
