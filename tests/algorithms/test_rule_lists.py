"""PART against Weka 3.9.7's output, and JRip against rules that are known."""

from dataclasses import replace

import numpy as np
import pytest

from tests.tables import table
from workbench import classify, open_sample
from workbench.plugins import train


def test_part_gives_wekas_rules_with_missing_values():
    data = open_sample("labor")
    fitted = train("PART", data)
    assert fitted.describe().split("\n\n")[1:] == [
        "wage-increase-first-year > 2.5 AND\nlongterm-disability-assistance = yes AND\n"
        "statutory-holidays > 10: good (25.67)",
        "wage-increase-first-year <= 4 AND\nworking-hours > 36: bad (19.4/1.58)",
        ": good (11.93/2.18)",
        "Number of Rules  : \t3",
    ]
    assert fitted.views(data)[0].rows[1:] == [
        (
            2,
            "wage-increase-first-year <= 4 and working-hours > 36",
            "bad",
            19.4,
            1.58,
            91.9,
        ),
        (3, "otherwise", "good", 11.93, 2.18, 81.7),
    ]


@pytest.mark.parametrize(
    ("name", "accuracy", "mae"), [("glass", 68.224299, 0.10134043), ("soybean", 91.947291, 0.01309804)]
)
def test_part_scores_as_weka_does(name, accuracy, mae):
    metrics = classify(open_sample(name), "PART").metrics
    assert (metrics.accuracy, metrics.mae) == pytest.approx((accuracy, mae), abs=1e-4)


def planted(noise=0.0):
    random = np.random.default_rng(0)
    size, other = random.integers(0, 10, (2, 900))
    colour = random.choice(["red", "green", "blue"], 900)
    rare = (((colour == "red") & (size >= 6)) | (size <= 0)) ^ (random.random(900) < noise)
    return table(other=other, size=size, colour=colour, answer=np.where(rare, "rare", "usual"))


@pytest.mark.parametrize(("scheme", "noise"), [("JRip", 0), ("JRip -P", 0), ("JRip", 0.05)])
def test_jrip_finds_planted_rules(scheme, noise):
    found = [
        (set(conditions), outcome) for conditions, outcome, *_ in train(scheme, planted(noise)).summaries()
    ]
    assert len(found) == 3
    assert ({"colour = red", "size >= 6"}, "rare") in found
    assert ({"size <= 0"}, "rare") in found
    assert found[-1] == (set(), "usual")


def test_each_of_jrips_rules_names_the_class_that_it_predicts():
    rules = train("JRip", planted(noise=0.5))
    assert len(rules.outcomes) > 1
    assert np.array_equal(rules.outcomes, rules.counts.argmax(axis=1))


def test_a_missing_value_fits_no_condition_of_jrips():
    fitted = train("JRip", table(x=[1] * 10 + [2] * 20, answer="a" * 10 + "b" * 20))
    assert "(x <= 1) => answer=a (10.0/0.0)\n => answer=b (20.0/0.0)" in fitted.describe()
    assert fitted.predict(table(x=[1, None], answer="ab")).tolist() == [[1, 0], [0, 1]]


@pytest.mark.parametrize("scheme", ["PART", "PART -B", "JRip"])
def test_the_table_accounts_for_every_instance_and_mistake(scheme):
    data = open_sample("credit-g")
    fitted = train(scheme, data)
    rows = fitted.views(data)[0].rows
    assert sum(row[3] for row in rows) == len(data)
    assert sum(row[4] for row in rows) == (fitted.predict(data).argmax(axis=1) != data.class_values).sum()


def test_damaged_rules_fail_their_check(iris):
    rules = train("PART", iris)
    for damage in ({"lengths": rules.lengths + 1}, {"conditions": rules.conditions + 9}):
        with pytest.raises(ValueError, match="rules"):
            replace(rules, **damage).check()
