from dataclasses import replace

import numpy as np
from pytest import approx

from tests.lessons.claims import Claims
from tests.lessons.explorer import explored
from workbench.evaluation.test_options import CrossValidation


def test_the_text_is_true():
    with Claims("leakage") as text:
        scene, honest = text.scene(), text.trial("Select inside each").facts
        leaky, data = scene.facts, scene.example.data
        text.figure("60 instances with 500 attributes", len(data), len(data.schema.inputs))
        text.figure("the best 10 using all the data", len(np.unique(leaky["picks"])))
        text.figure("then reports 80%", leaky["claimed"])
        text.figure("pure noise score 80%", leaky["claimed"])
        text.says("On new data the luck is gone", leaky["new"] == approx(50, abs=4))
        text.says("no longer agree on the attributes", len(np.unique(honest["picks"])) > 25)
        text.says("falls to a coin's, give or take luck", honest["claimed"] == approx(50, abs=12))

        few = text.trial("only 10").facts
        text.says("only 10 attributes. With nothing to choose", few["before"] == few["inside"])
        text.says(
            "the worse it gets", few["before"] < text.scene(attributes=100).facts["before"] < leaky["before"]
        )
        draws = [leaky, text.trial("New noise").facts, *(text.scene(seed=seed).facts for seed in (2, 4, 5))]
        text.says("wobbles around 50%", np.mean([each["inside"] for each in draws]) == approx(50, abs=5))
        text.says("stays well above it", min(each["before"] for each in draws) > 70)
        clue = text.trial("real clue").facts
        text.says("Every fold finds the first attribute", (clue["picks"] == 0).any(axis=1).all())
        text.says("the high score holds on new data", 80 < clue["claimed"] < clue["new"] + 5)

        text.answer("The selection saw", all(each["before"] > each["inside"] + 15 for each in draws))
        singly = explored(scene, CrossValidation(None), "none")
        text.says("Even leaving out one instance at a time leaks", singly.metrics.accuracy > 70)
        wekas_way = explored(scene, refit="none")
        assert wekas_way.metrics.accuracy == approx(leaky["claimed"])
        text.says("the result carries a warning", any(note.warning for note in wekas_way.notes))
        text.answer("selects again", explored(scene).metrics.accuracy == approx(honest["claimed"]))
        chosen = ",".join(str(index + 1) for index in leaky["picks"][0])
        by_hand = replace(scene, example=replace(scene.example, steps=[f"Remove -V -R {chosen},last"]))
        text.answer("your choice saw", explored(by_hand).metrics.accuracy == approx(leaky["claimed"]))
