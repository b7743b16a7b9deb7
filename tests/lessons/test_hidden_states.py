from itertools import product

import numpy as np
import pytest

from tests.lessons.claims import Claims
from workbench.lessons.lesson import Gesture


def likeliest_of_all(tables, seen):
    stories = np.array(list(product((0, 1), repeat=len(seen))))
    chances = tables.transitions[stories[:, :-1], stories[:, 1:]].prod(1) * tables.outputs[
        stories, 1 - seen
    ].prod(1)
    return stories[chances.argmax()], chances.max() / chances.sum()


def test_the_text_is_true():
    with Claims("hidden-states") as text:

        def rain(scene, kind="filtered"):
            return 100 * getattr(scene.facts["decoding"], kind)[:, 0]

        usual, story = text.scene(), text.scene(show="viterbi")
        tables, seen, expected = (usual.facts[name] for name in ("tables", "seen", "expected"))
        text.figure("on 90% of rainy days and 20% of dry ones", *100 * tables.outputs[:, 0])
        text.figure("stays the same 70% of the time", 100 * tables.transitions[0, 0])
        weighed = np.array([expected[:-1], 1 - expected[:-1]]) * tables.outputs[:, 1 - seen]
        text.says(
            "applies Bayes' rule to today's clue", np.allclose(100 * weighed[0] / weighed.sum(0), rain(usual))
        )
        best, chance = likeliest_of_all(tables, seen)
        text.says("the one likeliest story", (story.facts["decoding"].path == best).all())
        assert story.figures["Chance of the likeliest"] == f"{chance:.1%}"

        text.figure(
            "One umbrella gives rain a chance of 82%, and a second gives 88%",
            *rain(text.trial("first day and")),
            rain(usual)[1],
        )
        (forgetful,) = set(rain(text.trial("stay 50%"))[seen].round(6))
        text.figure(
            "stay 50% of the time. Yesterday now tells nothing, and every umbrella gives the same 82%",
            50,
            forgetful,
        )
        text.figure("lifts the first day to 88% too", rain(text.trial("smoothing"), "smoothed")[0])
        ninth, tenth = text.trial("On day 9"), text.scene(show="viterbi", day=10)
        before, after = (scene.facts["decoding"].path for scene in (ninth, tenth))
        text.says("On day 9, Viterbi's story ends in rain", len(before) == 9 and before[8] == 0)
        text.says("Step on to day 10: it changes its mind", after[8] == 1 and "from day 9" in tenth.reading)
        lasting = text.trial("stay 90%").facts["decoding"].path
        text.says(
            "stay 90% of the time. Viterbi now says that it rained on day 3",
            (best[2], lasting[2], seen[2]) == (1, 0, 0),
        )

        wet = rain(text.scene(swapped=(np.flatnonzero(~seen) + 1).tolist()))
        text.answer("About 90%", wet[-1] == pytest.approx(90, abs=0.5) and wet[-1] - wet[-2] < 1e-3)
        stands = np.allclose(rain(ninth), rain(tenth)[:9])
        text.answer(
            "smoothing and Viterbi", stands and rain(ninth, "smoothed")[8] > rain(tenth, "smoothed")[8]
        )


def test_only_a_press_on_a_day_that_has_come_swaps_its_umbrella():
    lesson = Claims("hidden-states").lesson.changed("day", 5)
    for phase, x in (("press", 2.2), ("move", 3), ("release", 3), ("press", 5), ("press", -30)):
        lesson = lesson.touched(Gesture(phase, x, 1, (0.1, 0.1)))
    assert lesson.swapped == (3,) == lesson.swap_today().swap_today().swapped
    assert lesson.swap_today().swapped == (3, 5)
