from dataclasses import replace

import numpy as np
from pytest import approx

from tests.lessons.claims import Claims
from tests.lessons.explorer import explored
from workbench.lessons.trees.rounds import first_members, rounds
from workbench.plugins import train


def test_the_text_is_true():
    with Claims("crowds") as text:
        first = text.trial("round 1").facts
        run = first["run"]
        data, stumps = run.data, run.crowd.members
        wrong = np.array([each.predict(data).argmax(axis=1) != data.class_values for each in stumps])
        text.says("Go to round 1", first["alone"] == first["together"] and (first["weights"] == 1).all())
        text.says("the vote learns to bend", run.together[-1] < run.alone.min() / 2)
        shares = (run.weights * wrong).sum(axis=1) / len(data)
        text.says("Better members get more say", run.crowd.weights() == approx(np.log((1 - shares) / shares)))
        text.answer("got wrong", ((run.weights[1:] > run.weights[:-1]) == wrong[:-1]).all())
        text.says(
            "half of all the weight", (run.weights[1:] * wrong[:-1]).sum(axis=1) == approx(len(data) / 2)
        )

        bags = text.trial("Show bagging").facts["run"]
        text.says("never sees about a third", np.mean(bags.weights == 0) == approx(1 / 3, abs=0.05))
        others = [rounds("bagging", "points", seed) for seed in range(1, 6)]
        text.says("beats the average tree", all(each.together[14] < each.alone.mean() for each in others))

        labor = text.trial("Boost on labor").facts
        text.figure("57 wage contracts", len(labor["weights"]))
        text.says("may be poor alone", run.alone.max() > 50 and (shares < 0.5).all())
        text.says("A few hard contracts", np.sort(labor["weights"])[-6:].sum() > 0.4 * len(labor["weights"]))
        text.figure("falls from 19% to 11%", labor["run"].together[0], labor["together"])
        forest = text.trial("random forest").facts
        text.figure(
            "average 22% errors alone, and 14% together", forest["run"].alone.mean(), forest["together"]
        )

        tree = bags.crowd.members[0]
        text.answer(
            "Exactly", replace(bags.crowd, members=(tree,) * 20).predict(data) == approx(tree.predict(data))
        )


def test_each_round_is_the_model_that_the_explorer_fits():
    for show in ("boosting", "bagging", "forest"):
        scene = Claims("crowds").scene(show=show, round=4)
        run = scene.facts["run"]
        fitted = train(scene.example.scheme, run.data)
        assert first_members(run.crowd, 4).predict(run.data) == approx(fitted.predict(run.data))
    for show in ("boosting", "forest"):
        scene = Claims("crowds").scene(show=show, source="labor", round=4)
        assert 100 - explored(scene).metrics.accuracy == approx(scene.facts["together"])


def test_a_bagged_tree_learned_from_the_draw_that_is_shown():
    facts = Claims("crowds").scene(show="bagging", round=3).facts
    run = facts["run"]
    assert run.crowd.members[2].counts[0] == approx(np.bincount(run.data.class_values, facts["weights"]))
