from itertools import product

import numpy as np
import pytest

from tests.lessons.claims import Claims
from workbench.lessons.lesson import Gesture
from workbench.plugins.progress import SILENT

BOTH = (("JohnCalls", "true"), ("MaryCalls", "true"))


def click(lesson, x=7.8, y=8.8):
    for phase in ("press", "move", "release"):
        lesson = lesson.touched(Gesture(phase, x, y, (0.2, 0.2)))
    return lesson


def added_up(network):
    """The chance of a burglary when both call, from the product for each possible day."""
    totals = [0, 0]
    for burglary, quake, alarm in product((0, 1), repeat=3):
        cells = [(0, burglary), (0, quake), (2 * burglary + quake, alarm), (alarm, 0), (alarm, 0)]
        totals[burglary] += np.prod([node.table[at] for node, at in zip(network.nodes, cells, strict=True)])
    return totals[0] / sum(totals)


def test_the_text_is_true():
    with Claims("causes") as text:
        usual = text.scene()
        prior, _, both, quake = 100 * np.array(usual.facts["chances"])
        text.figure("a burglary has a chance of 28%. News of an earthquake cuts that to 0.3%", both, quake)
        text.says("adds up all the days that fit", both == pytest.approx(100 * added_up(usual.example.data)))
        ringing = (
            click(text.lesson.with_settings(text.text.trials[0].settings)).scene(SILENT).facts["chances"]
        )
        text.figure(
            "jumps to 37%. Now click Earthquake, and it falls to 0.3%", *(100 * np.array(ringing[1:]))
        )
        alone = 100 * text.trial("Know only").facts["chances"][-1]
        text.figure("A burglary stays at 0.1%", alone)
        text.says("the causes are unrelated", alone == pytest.approx(prior))

        few, many = (
            text.trial("Both neighbours").facts,
            text.scene(show="sampled", known=BOTH, samples=10_000).facts,
        )
        text.figure("the exact answer is 28.4%", 100 * few["exact"])
        misses = [np.abs(each["estimates"] - each["exact"]).mean() for each in (few, many)]
        text.says("the sampled runs close in on it", misses[1] < min(misses[0], 0.02))
        text.answer("Take more", np.ptp(many["estimates"]) < np.ptp(few["estimates"]))
        rare = text.trial("nothing known").facts
        text.says("Among 100 days there is seldom any burglary", np.mean(rare["estimates"] > 0) <= 0.5)
        heard = text.scene(known=[["Alarm", "true"], BOTH[0]]).facts["chances"]
        text.answer("Nothing.", heard[2] == pytest.approx(heard[1]))


def test_clicks_go_round_yes_no_and_unknown():
    nothing = Claims("causes").lesson.changed("known", ())
    assert click(nothing).known == (("Earthquake", "true"),)
    assert click(click(nothing)).known == (("Earthquake", "false"),)
    assert click(click(click(nothing))) == click(nothing, 5, 8.8) == click(nothing, -40, 90) == nothing


@pytest.mark.parametrize("show", ["exact", "sampled"])
def test_everything_can_be_known(show):
    known = [[name, "true"] for name in ("Earthquake", "JohnCalls", "MaryCalls", "Burglary")] + [
        ["Alarm", "false"]
    ]
    assert next(iter(Claims("causes").scene(show=show, known=known).figures.values())) == "100%"
