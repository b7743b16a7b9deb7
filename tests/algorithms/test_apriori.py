"""Apriori, against Weka 3.9.7 and against trying every rule."""

from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.tables import table
from workbench import Scheme, WorkbenchError, associate, open_sample, prepare
from workbench.algorithms.associations.apriori import itemsets, rules
from workbench.analyses.associate.reading import read_association, sentence
from workbench.analyses.associate.runner import association_objection
from workbench.analyses.associate.text import association_report
from workbench.plugins import Item, Rule


def report(sample, scheme="Apriori"):
    return association_report(associate(open_sample(sample), scheme))


def test_the_weather_report_is_wekas():
    text = report(
        "weather.nominal", "weka.associations.Apriori -N 10 -T 0 -C 0.9 -D 0.05 -U 1.0 -M 0.1 -S -1.0 -c -1"
    )
    for line in (
        "Minimum support: 0.15 (2 instances)",
        "Number of cycles performed: 17",
        "Size of set of large itemsets L(2): 47",
        " 1. outlook=overcast 4 ==> play=yes 4    <conf:(1)> lift:(1.56) lev:(0.1) [1] conv:(1.43)",
        "10. temperature=hot play=no 2 ==> outlook=sunny 2    <conf:(1)> lift:(2.8) lev:(0.09) [1] conv:(1.29)",
    ):
        assert line in text.splitlines()


@pytest.mark.parametrize(
    ("sample", "flags", "line"),
    [
        (
            "weather.nominal",
            "-N 1000 -C 1 -M 0.14",
            "58. temperature=cool windy=FALSE 2 ==> humidity=normal play=yes 2",
        ),
        (
            "weather.nominal",
            "-T 1 -C 1.1",
            "humidity=normal 7 ==> temperature=cool 4    conf:(0.57) < lift:(2)>",
        ),
        (
            "weather.nominal",
            "-T 2 -C 0.1",
            "play=no 4    conf:(0.57) lift:(1.6) < lev:(0.11) [1]> conv:(1.13)",
        ),
        ("weather.nominal", "-T 3 -C 1.1", " 7. play=no 5 ==> outlook=sunny humidity=high 3"),
        ("weather.nominal", "-A", " 4. outlook=rainy windy=FALSE 3 ==> play=yes 3"),
        ("weather.nominal", "-A", "L(2): 27"),
        ("weather.nominal", "-Z -N 3", "2. outlook=rainy temperature=cool 2 ==> humidity=normal 2"),
        ("weather.nominal", "-I -N 4", "\nhumidity=normal windy=FALSE play=yes 4\n"),
        (
            "vote",
            "-U 0.5 -N 3",
            "2. physician-fee-freeze=n aid-to-nicaraguan-contras=y 211 ==> Class=democrat 210",
        ),
        ("supermarket", "", "10. frozen foods=t fruit=t total=high 969 ==> bread and cake=t 877"),
    ],
)
def test_options_work_as_in_weka(sample, flags, line):
    assert line in report(sample, f"Apriori {flags}")


@settings(max_examples=25)
@given(
    st.integers(0, 10_000),
    st.sampled_from(["confidence", "lift", "leverage", "conviction"]),
    st.integers(1, 40),
)
def test_it_finds_the_best_of_all_possible_rules(seed, metric, wanted):
    cells = np.random.default_rng(seed).choice(np.array(["x", "y", None]), (70, 4), p=[0.6, 0.3, 0.1])
    baskets = [{Item(name, label) for name, label in zip("abcd", row, strict=True) if label} for row in cells]

    def count(items):
        return sum(set(items) <= basket for basket in baskets)

    sets = {
        items
        for basket in baskets
        for size in (2, 3, 4)
        for items in combinations(sorted(basket, key=tuple), size)
    }
    possible = [
        Rule(count(premise), count(set(items) - set(premise)), both, 70, premise, ())
        for items in sets
        if (both := count(items)) >= 7
        for size in range(1, len(items))
        for premise in combinations(items, size)
    ]
    scheme = Scheme.of("Apriori", metric=metric, count=wanted, least_score=-1, support_step=1)
    found = associate(table(**dict(zip("abcd", cells.T, strict=True))), scheme).found.rules
    ours, everything = ([(getattr(rule, metric), rule.count) for rule in each] for each in (found, possible))
    assert ours == sorted(everything, reverse=True)[:wanted]


@pytest.mark.parametrize(
    ("module", "limit"),
    [(itemsets, "MAX_ITEMSETS"), (itemsets, "MAX_CANDIDATES"), (rules, "MAX_RULES_TRIED")],
)
def test_a_search_that_would_explode_is_bounded_and_says_so(module, limit, monkeypatch):
    monkeypatch.setattr(module, limit, 300)
    data = table(**{f"good {number}": ["no"] * 20 for number in range(14)})
    result = associate(data)
    assert len(result.found.rules) == 10
    assert "cut short" in result.notes[0].text and "more than 2 values" in result.notes[0].text
    assert "Lift is about 1" in read_association(result).notes[1].text
    assert associate(data, "Apriori -max-items 2").notes == ()


def test_numbers_get_a_fix_that_takes_in_the_class_and_reads_well():
    cpu = open_sample("cpu")
    fix = association_objection(Scheme.parse("Apriori"), cpu.schema).fix
    assert len(associate(prepare(cpu, [fix])).found.rules) == 10
    premise = (Item("age", "'(-5.5--1]'"), Item("salt and pepper", "t"))
    rule = Rule(1, 1, 1, 1, premise, (Item("pay", "'(7-inf)'"),))
    assert sentence(rule) == "If age is -5.5 to -1 and “salt and pepper”, then pay is over 7."


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("-T 2", "highest possible is 0.25"),
        ("-C 90", "highest possible is 1"),
        ("-A -c 9", "no attribute number 9"),
    ],
)
def test_settings_that_can_find_nothing_are_refused(flags, words):
    with pytest.raises(WorkbenchError, match=words):
        report("weather.nominal", f"Apriori {flags}")
