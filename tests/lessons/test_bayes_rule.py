import numpy as np
import pytest

from tests.lessons.claims import Claims
from workbench import classify
from workbench.bayesnets.query import query
from workbench.lessons.lesson import Gesture, open_example
from workbench.plugins.progress import SILENT


def test_the_text_is_true():
    with Claims("bayes-rule") as text:

        def posterior(**settings):
            return 100 * text.scene(**settings).facts["posterior"]

        usual = text.scene()
        patient, test = (100 * node.table[:, 0] for node in usual.example.data.nodes)
        text.figure("finds 90% of the ill, and raises a false alarm for 20% of the healthy", *test)
        text.figure(
            "If 1% of people are ill, a positive test, one that says “ill”, means a chance of only 4.3%",
            *patient,
            posterior(),
        )
        text.says(
            "their false alarms swamp the rest", (usual.facts["found"], usual.facts["alarmed"]) == (9, 198)
        )
        chance = query(usual.example.data, usual.example.evidence).chance
        text.says(
            "the likelihood times the prior, divided by", posterior() == pytest.approx(90 * 0.01 / chance)
        )
        common, careful = (100 * text.trial(words).facts["posterior"] for words in ("symptoms", "Cut the"))
        text.figure("20% are ill. The same positive test now means 53%", 20, common)
        text.figure("false alarms to 1%. A positive test then means 48%", 1, careful)

        level = text.trial("A level of").facts
        text.figure(
            "A level of 6 is 7 times as likely in the ill, yet the posterior is 7%",
            *(text.lesson.level, level["ratio"], 100 * level["posterior"]),
        )
        even = text.scene(show="level", prevalence=0.5).facts
        text.says(
            "prevalence to 50%, and the two curves on the right agree", even["gap"] < 1e-9 < level["gap"]
        )

        words, chances = text.lesson.message.split(), text.trial("word by word").facts["chances"]
        text.says("It starts like a friend's", chances[4] < 0.05)
        text.says(
            "“claim” tips the verdict", words[(chances > 0.5).argmax() - 1] == "claim" and chances[-1] > 0.9
        )

        fewer, surer = posterior(false_alarms=0.1), posterior(hits=1.0)
        text.figure("That gives 8.3%, against 4.8%", fewer, surer)
        text.says("adds just one ill person", text.scene(hits=1.0).facts["found"] == usual.facts["found"] + 1)
        text.answer("Cutting the false alarms", fewer > surer)
        backwards = text.scene(show="spam", message=" ".join(words[::-1])).facts["chances"]
        text.says("The path changes", not np.allclose(backwards, chances))
        text.answer("Exactly the same", backwards[-1] == pytest.approx(chances[-1]))


@pytest.mark.parametrize(
    "message", ["", "zzz ?!", "FREE prize", "free " * 100, "free," * 100, "<b>you</b> win £5"]
)
def test_the_words_multiply_up_to_the_verdict(message):
    scene = Claims("bayes-rule").scene(show="spam", message=message, spam_share=0.1)
    odds = np.prod(scene.facts["ratios"]) / 9
    assert scene.facts["chances"][[0, -1]] == pytest.approx([0.1, odds / (1 + odds)])
    assert "nan" not in scene.reading


def test_the_counts_bear_out_the_chance_even_for_a_very_rare_illness():
    reading = Claims("bayes-rule").scene(prevalence=0.001, hits=0.5, false_alarms=0.001).reading
    assert "500 who are ill, and 999 who are healthy" in reading and f"{500 / 1499:.1%}" in reading


def test_the_level_follows_a_drag_and_stays_in_its_range():
    lesson = Claims("bayes-rule").lesson.changed("show", "level")
    dragged = [lesson.touched(Gesture("move", x, -7, (0.1, 0.1))) for x in (-50, 5.02, 50)]
    assert [each.level for each in dragged] == [2, 5, 9]
    assert [each.scene(SILENT).figures["The likelihood favours"] for each in dragged] == [
        "healthy",
        "neither",
        "ill",
    ]


@pytest.mark.parametrize("show", ["level", "spam"])
def test_the_examples_run(show):
    example = Claims("bayes-rule").scene(show=show, prevalence=0.5).example
    assert classify(open_example(example, SILENT).prepared, example.scheme).metrics.accuracy > 80
