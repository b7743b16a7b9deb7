from pytest import approx

from tests.lessons.claims import Claims
from tests.lessons.explorer import explored
from workbench.analyses.classify.runner import classify
from workbench.evaluation.test_options import SuppliedTest, TrainingSet
from workbench.lessons.evaluation.screening import screening
from workbench.lessons.lesson import Gesture
from workbench.plugins.progress import SILENT


def test_the_text_is_true():
    with Claims("roc") as text:
        usual, low = text.scene().facts, text.trial("down to 35").facts
        text.says(
            "Lower the threshold, and both",
            all(low[rate] > usual[rate] for rate in ("hit rate", "alarm rate")),
        )
        perfect, coin = (text.scene(gap=gap).facts["area"] for gap in (60, 0))
        text.figure("1 is perfect, and a coin gets 0.5", perfect, coin)
        text.figure("You find 99% of the ill, and alarm 50%", low["hit rate"], low["alarm rate"])
        text.says("down to 35", low["area"] == usual["area"])
        text.says("Narrow the gap to 5. The groups overlap", coin < text.trial("Narrow").facts["area"] < 0.7)

        scene = text.trial("rare illness")
        rare, lazy = scene.facts, classify(scene.example.data, "ZeroR", TrainingSet()).metrics
        text.figure("which 0.6% have", 100 * scene.example.data.class_values.mean())
        text.figure("The test is 99.1% accurate", rare["accuracy"])
        text.says("misses half of the ill", rare["misses"] == rare["hits"])
        text.figure("Only 33% of its alarms are true", rare["precision"])
        text.figure("discounts such luck, is 0", lazy.kappa)
        text.figure("scores 99.4%", rare["baseline"])
        text.figure("never finds anyone can score 99%", lazy.accuracy)
        text.says("false alarms can outnumber the hits", rare["alarms"] > rare["hits"])
        text.answer("errs more often", round(rare["accuracy"]) == 99 and rare["accuracy"] < lazy.accuracy)

        cheap = text.trial("cheapest").facts
        text.figure("a miss counts as 100 false", (cheap["cost"] - cheap["alarms"]) / cheap["misses"])
        text.figure("threshold, 50. Accuracy drops to 93%", cheap["best"], cheap["accuracy"])
        text.says(
            "far more of the ill", cheap["cost"] == cheap["least"] and cheap["hits"] > 1.5 * rare["hits"]
        )
        best = {miss: text.scene(show="costs", miss=miss).facts["best"] for miss in (1, 10, 100)}
        text.answer("Down", best[1] > best[10] > best[100])
        chances = [text.scene(show="costs", threshold=each).facts["chance"] for each in best.values()]
        text.says("is high enough", chances == approx([1 / (1 + miss) for miss in best], rel=0.25))


def test_the_counts_are_those_of_the_scores():
    facts, people = Claims("roc").scene(show="rare", threshold=55).facts, screening(0.6, 25).tested
    called, ill = people.numbers(0) >= 55, people.class_values == 1
    assert (facts["hits"], facts["alarms"]) == ((called & ill).sum(), (called & ~ill).sum())


def test_the_explorer_minds_the_same_costs():
    scene = Claims("roc").scene(show="costs")
    (_, alarms), (misses, _) = explored(scene, SuppliedTest(screening(0.6, 25).tested)).metrics.confusion
    assert alarms + 100 * misses == approx(scene.facts["least"], rel=0.08)


def test_a_drag_past_either_end_stops_there():
    for show in ("curve", "rare", "costs"):
        for x, threshold, hit_rate in ((-40, 0, 100), (400, 100, 0)):
            lesson = Claims("roc").lesson.changed("show", show).touched(Gesture("move", x, 9, (1, 1)))
            assert (lesson.threshold, lesson.scene(SILENT).facts["hit rate"]) == (threshold, hit_rate)
