"""Evaluators and searches. The figures are those of Weka 3.9.7."""

import numpy as np
import pytest

from tests.tables import table
from workbench import (
    CrossValidation,
    Scheme,
    WorkbenchError,
    classify,
    open_sample,
    prepare,
    select_attributes,
)
from workbench.analyses.select.reading import read_selection
from workbench.analyses.select.text import selection_report
from workbench.jobs import warm_up
from workbench.plugins import Progress
from workbench.plugins.registry import registry


@pytest.mark.parametrize(
    ("sample", "evaluator", "scores"),
    [
        ("iris", "InfoGainAttributeEval", [0.698262, 0.376050, 1.418003]),
        ("labor", "GainRatioAttributeEval", [0, 0.351584, 0.213544]),
        ("labor", "InfoGainAttributeEval -M", [0.011059, 0.31148, 0.253749]),
        ("labor", "InfoGainAttributeEval -B", [0.0, 0.0, 0.0]),
        ("labor", "GainRatioAttributeEval -M", [0.086795, 0.3275, 0.178304]),
        ("labor", "SymmetricalUncertAttributeEval", [0.0, 0.332456, 0.20788]),
        ("labor", "CorrelationAttributeEval", [0.169948, 0.605375, 0.535847]),
        ("glass", "CorrelationAttributeEval", [0.079312, 0.235497, 0.318617]),
        ("breast-cancer", "CorrelationAttributeEval", [0.034234, 0.050729, 0.070657]),
        ("labor", "OneRAttributeEval", [63.157895, 77.192982, 70.175439]),
        ("glass", "OneRAttributeEval -D -B 3", [64.953271, 64.018692, 59.813084]),
        ("labor", "ReliefFAttributeEval", [-0.028947, 0.164491, 0.119754]),
        ("glass", "ReliefFAttributeEval", [0.03973, 0.046944, 0.213518]),
        ("vote", "ReliefFAttributeEval", [0.108736, 0.122759, 0.254828]),
        ("breast-cancer", "ReliefFAttributeEval", [0.051049, 0.054895, 0.040909]),
        ("glass", "ReliefFAttributeEval -W -M 50", [0.058739, 0.043538, 0.158296]),
        ("diabetes", "ReliefFAttributeEval -W -K 5", [0.009098, 0.021854, 0.004749]),
    ],
)
def test_the_first_attributes_score_as_in_weka(sample, evaluator, scores):
    data = open_sample(sample)
    found = select_attributes(data, evaluator).scores
    assert [found[name] for name in data.schema.names[: len(scores)]] == pytest.approx(scores, abs=1e-6)
    assert list(found.values()) == pytest.approx(sorted(found.values(), reverse=True))


@pytest.mark.parametrize(
    ("sample", "evaluator", "search", "numbers", "merit"),
    [
        ("iris", "CfsSubsetEval", "BestFirst", "3,4", 0.887),
        ("glass", "CfsSubsetEval", "BestFirst", "1,2,3,4,6,7,8,9", 0.511),
        ("labor", "CfsSubsetEval", "BestFirst", "2,3,5,11,12,13,14", 0.363),
        ("labor", "CfsSubsetEval -M", "BestFirst", "2,4,7,8,11,13", 0.491),
        ("vote", "CfsSubsetEval -L", "BestFirst -D 0", "4", 0.729),
        ("ionosphere", "CfsSubsetEval", "BestFirst -D 2", "1,3,4,5,6,7,8,14,18,21,27,28,29,34", 0.523),
        ("ionosphere", "CfsSubsetEval", "BestFirst -D 0", "1,3,4,5,6,7,8,14,18,21,27,28,29,34", 0.523),
        (
            "ionosphere",
            "CfsSubsetEval",
            "BestFirst -P 1,2 -N 2",
            "1,2,3,4,5,6,7,8,9,12,13,14,16,18,20,21,22,24,25,27,28,29,31,32,33,34",
            0.44,
        ),
        ("cpu", "CfsSubsetEval -by-spread", "BestFirst", "2,3,4,5,6", 0.888),
        ("ionosphere", "CfsSubsetEval", "GreedyStepwise", "1,3,4,5,6,7,8,14,18,21,27,28,29,34", 0.523),
        (
            "ionosphere",
            "CfsSubsetEval",
            "GreedyStepwise -B",
            "1,3,4,5,6,7,8,16,18,20,21,24,27,28,29,31,34",
            0.522,
        ),
        ("ionosphere", "CfsSubsetEval -L", "GreedyStepwise -C", "1,3,4,5,6,7,8,14,18,21,27,28,29,34", 0.523),
        ("iris", "WrapperSubsetEval -B J48", "BestFirst -D 0", "4", 0.947),
        ("iris", "WrapperSubsetEval", "BestFirst", "", 0.333),
        ("iris", "WrapperSubsetEval", "GreedyStepwise -B", "", 0.333),
        ("cpu", "WrapperSubsetEval -B LinearRegression", "GreedyStepwise", "1,2,3,4,6", 67.389),
        ("iris", "WrapperSubsetEval -B J48", "BestFirst", "4", 0.947),
        ("iris", "WrapperSubsetEval -B J48", "GreedyStepwise -B", "4", 0.947),
    ],
)
def test_searches_find_wekas_sets(sample, evaluator, search, numbers, merit):
    found = select_attributes(open_sample(sample), evaluator, search).found
    assert ",".join(str(index + 1) for index in found.selected) == numbers
    assert abs(found.merit) == pytest.approx(merit, abs=6e-4)


def test_greedy_ranks_in_the_order_of_its_steps_either_way():
    for search in ("GreedyStepwise -R -N 4", "GreedyStepwise -B -R -N 4"):
        result = select_attributes(open_sample("glass"), "CfsSubsetEval", search)
        assert result.selected == ["Mg", "Al", "Ca", "Ba"]
        assert result.found.scores[:4] == pytest.approx([0.37, 0.441, 0.469, 0.493], abs=6e-4)


def test_ranker_keeps_by_count_or_threshold_and_leaves_out_what_it_is_told(iris):
    def kept(search):
        return select_attributes(iris, "GainRatioAttributeEval", search).selected

    assert kept("Ranker -T 0.3 -P 4") == ["petallength", "sepallength"]
    assert kept("Ranker -T -1.7976931348623157E308 -N 1") == ["petalwidth"]
    assert len(kept("Ranker -N 99")) == 4
    with pytest.raises(WorkbenchError, match="a number, or empty"):
        kept("Ranker -T high")


def test_cross_validation_counts_and_averages_as_weka_does():
    glass = open_sample("glass")
    chosen = select_attributes(glass, "CfsSubsetEval", test=CrossValidation())
    assert chosen.tally.times_chosen.tolist() == [10, 6, 10, 10, 0, 10, 10, 10, 2, 0]
    assert "           6( 60 %)    2 Na" in selection_report(chosen)
    assert "Of the 8 kept, 6 came up" in read_selection(chosen).text
    ranked = select_attributes(glass, "InfoGainAttributeEval", test=CrossValidation())
    assert " 0.571 +- 0.018     1.4 +- 0.66    4 Al" in selection_report(ranked)


@pytest.mark.parametrize(
    "text",
    [
        "CfsSubsetEval -P 1 -E 1",
        "BestFirst -D 1 -N 5",
        "GreedyStepwise -T -1.7976931348623157E308 -N -1 -num-slots 1",
        "ReliefFAttributeEval -M -1 -D 1 -K 10",
        "OneRAttributeEval -S 1 -F 10 -B 6",
        "WrapperSubsetEval -B weka.classifiers.rules.ZeroR -F 5 -T 0.01 -R 1 -E DEFAULT --",
    ],
)
def test_wekas_default_schemes_paste_in(text):
    assert Scheme.parse(f"weka.attributeSelection.{text}").changed == ()


def test_only_relief_and_the_wrapper_see_attributes_that_work_as_a_pair():
    bits = np.random.default_rng(0).integers(0, 2, (4, 120))
    columns = {name: map(str, values) for name, values in zip("abcd", bits, strict=True)}
    data = table(**columns, answer=map(str, bits[1] ^ bits[2]))
    assert set(select_attributes(data, "ReliefFAttributeEval", "Ranker -N 2").selected) == {"b", "c"}
    assert select_attributes(data, "WrapperSubsetEval -T -1 -B IBk", "GreedyStepwise -B").selected == [
        "b",
        "c",
    ]
    assert max(select_attributes(data, "InfoGainAttributeEval").scores.values()) < 0.05


def test_selecting_on_noise_only_looks_good_where_the_test_rows_leak():
    random = np.random.default_rng(0)
    noise = table(**{f"gene {n}": random.normal(size=80) for n in range(400)}, answer="ab" * 40)
    step = select_attributes(noise, "CorrelationAttributeEval").as_filter(keep=10)
    honest, leaky = (
        classify(prepare(noise, [step]), "NaiveBayes", refit=refit) for refit in ("class-aware", "none")
    )
    assert honest.metrics.accuracy < 60 < 70 < leaky.metrics.accuracy
    wrapped = Scheme.of("AttributeSelectedClassifier", classifier="NaiveBayes", **dict(step.changed))
    assert classify(noise, wrapped).metrics.accuracy == honest.metrics.accuracy


def test_the_filter_puts_the_best_first_and_the_class_last(iris):
    step = 'AttributeSelection -E InfoGainAttributeEval -S "Ranker -N 2"'
    assert prepare(iris.select([4, 0, 1, 3, 2]), [step]).data.schema.names == (
        "petallength",
        "petalwidth",
        "class",
    )


def test_an_identifier_is_called_out():
    data = table(name=[f"person {n}" for n in range(30)], age=range(30), answer="abc" * 10)
    notes = read_selection(select_attributes(data, "InfoGainAttributeEval", as_weka=True)).notes
    assert "its own label of 'name'" in notes[0].text


def test_warming_up_reaches_the_kernels(monkeypatch):
    from workbench.algorithms.selection import _tables
    from workbench.algorithms.selection.relief import _neighbours

    called = set()
    for module, name in (
        (_tables, "fill_bins"),
        (_tables, "fill_entropies"),
        (_neighbours, "add_differences"),
    ):
        monkeypatch.setattr(module, name, lambda *_, name=name: called.add(name) or 0.0)
    ours = [plugin for plugin in warm_up._compiled_plugins() if plugin in registry().plugins("evaluator")]
    monkeypatch.setattr(warm_up, "_compiled_plugins", lambda: ours)
    warm_up.compile_kernels(Progress())
    assert called == {"fill_bins", "fill_entropies", "add_differences"}


def test_as_in_weka_counts_by_spread_wherever_the_evaluator_stands():
    cpu, weka = open_sample("cpu"), "CfsSubsetEval -by-spread"
    merits = [select_attributes(cpu, *asked).found.merit for asked in ((weka,), ())]
    assert select_attributes(cpu, as_weka=True).found.merit == merits[0] != merits[1]
    assert "-by-spread" in str(Scheme.parse("Bagging -W AttributeSelectedClassifier").as_in_weka(cpu.schema))
    assert "-by-spread" in str(prepare(cpu, ["AttributeSelection"]).as_in_weka().stages[0].scheme)


def test_a_strong_negative_correlation_ranks_first_unless_as_in_weka():
    data = table(falls=[9, 7, 5, 3, 1], wobbles=[1, 3, 1, 3, 2], answer=[1, 2, 3, 4, 5])
    ours, theirs = (select_attributes(data, "CorrelationAttributeEval", as_weka=way) for way in (False, True))
    assert [*ours.scores] == ["falls", "wobbles"] == [*theirs.scores][::-1]
    assert (ours.scores["falls"], theirs.scores["falls"]) == pytest.approx((1, -1))
