import numpy as np
from pytest import approx

from tests.lessons.claims import Claims
from tests.lessons.explorer import explored
from workbench.algorithms.numerics import entropy
from workbench.data import Attribute, Column
from workbench.lessons.lesson import Gesture, open_example
from workbench.lessons.trees.by_hand import LABELS, ROOT
from workbench.lessons.trees.pruning import CONFIDENCES
from workbench.lessons.trees.tables import gains, sample
from workbench.plugins.progress import SILENT


def test_the_text_is_true():
    with Claims("entropy") as text:
        top, weather = text.scene().facts, sample("weather.nominal")
        p, q = top["counts"] / len(weather)
        assert top["before"] == approx(-p * np.log2(p) - q * np.log2(q))
        text.figure("An even mix has 1 bit, and a pure group has 0", *entropy(np.array([[7.0, 7], [7, 0]])))
        text.says("the halvings from 1 down to", entropy(np.ones(8)) == approx(3))
        text.figure("These 14 days have 0.940 bits", top["counts"].sum(), top["before"])
        text.figure("gain of 0.247 bits, the best on offer", max(top["gains"].values()))
        assert top["gain"] == max(top["gains"].values())
        text.figure("the gain is only 0.048 bits", text.trial("windy").facts["gain"])
        windy = [text.scene(question="windy", node=node).facts["before"] for node in (0, 1)]
        text.says("Both groups stay mixed", min(windy) > 0.8)
        half = text.lesson.with_settings({"node": 0, "question": "humidity"})
        whole = half.with_settings({"node": 2, "question": "windy"}).scene(SILENT)
        text.says("gets the rest right", text.trial("sunny").facts["wrong"] > whole.facts["wrong"] == 0)
        (tree,) = explored(whole).views
        assert [name for name in tree.node_texts if name in LABELS] == ["outlook", "humidity", "windy"]

        iris, soybean = text.trial("OneR"), text.scene(show="oner", sample="soybean")
        text.figure("92% on iris, but only 40% on soybean", iris.facts["one"], soybean.facts["one"])
        text.figure("19 plant diseases", len(sample("soybean").schema.class_attribute.labels))
        assert explored(iris).metrics.accuracy == iris.facts["one"]

        three, thirty = text.trial("the bins"), text.scene(show="bins", bin_count=30).facts
        text.figure("With 3 you", len(open_example(three.example, SILENT).data.schema[2].labels))
        text.says("most of the gain", three.facts["gain"] > 0.9 * thirty["gain"])
        text.figure("With 30, even shuffled species gain 0.28 bits", thirty["bins"], thirty["chance"])

        *bounded, grown = (text.scene(show="pruning", confidence=each).facts for each in CONFIDENCES)
        pruned = text.trial("pruning")
        text.figure("Of 152 leaves 4 are kept", grown["leaves"], pruned.facts["leaves"])
        text.figure("falls from 30.4% to 24.5%", grown["unseen"], 100 - explored(pruned).metrics.accuracy)
        text.says("its confidence bound", all(f["seen"] < f["bound"] < f["whole bound"] for f in bounded))

        overcast = text.scene(node=1).facts
        text.answer("0 bits", overcast["counts"].tolist() == [4, 0] and overcast["before"] == 0)
        numbered = weather.appending([Column(Attribute.nominal("day", map(str, range(14))), np.arange(14))])
        text.answer("Everything", gains(numbered)["day"] == approx(top["before"]))
        text.says("marks down splits", gains(numbered, "GainRatioAttributeEval")["day"] < top["before"] / 3)
        leaves = [each["leaves"] for each in bounded]
        text.answer("shrink", leaves == sorted(leaves) and leaves[0] < leaves[-1])
        text.says(
            "the error rises again", leaves[0] == 1 and bounded[0]["unseen"] > pruned.facts["unseen"] + 3
        )


def test_cuts_by_entropy_gain_nothing_by_luck():
    facts = Claims("entropy").scene(show="bins", method="entropy").facts
    assert (facts["bins"], facts["chance"]) == (3, approx(0, abs=1e-9))


def test_the_controls_know_the_samples_labels():
    schema = sample("weather.nominal").schema
    assert {schema[index].name: schema[index].labels for index in schema.inputs} == LABELS


def test_a_click_anywhere_picks_a_group_that_can_be_split_any_way():
    for first in (*LABELS, ""):
        start = Claims("entropy").lesson.changed("question", first)
        last = len(LABELS.get(first, ())) - 1
        for x, y, node in ((-50, -99, min(0, last)), (500, -10, last), (50, 99, ROOT)):
            picked = start.touched(Gesture("press", x, y, (1, 1)))
            assert picked.node == node
            for question in picked.tree.questions(node):
                facts = picked.changed("question", question).scene(SILENT).facts
                assert 0 <= facts["gain"] <= facts["before"] + 1e-9
