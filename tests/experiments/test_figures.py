"""Expected figures are from Weka 3.9.7's Experiment and PairedCorrectedTTester."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import workbench as wb
from workbench.analyses.compare.reading import read_comparison
from workbench.analyses.compare.significance import corrected_t_test, critical_difference, holm, ranks_of
from workbench.analyses.compare.tables import average_ranks
from workbench.analyses.compare.verdicts import explain


def compare(names, schemes, *test, **settings):
    return wb.compare({name: wb.open_sample(name) for name in names}, schemes, *test, cores=1, **settings)


def table(comparison):
    return [(round(cell.mean, 2), round(cell.deviation, 2), cell.verdict) for cell in comparison.cells]


def notes(comparison):
    return " ".join(note.text for note in read_comparison(comparison).notes)


def test_ten_times_ten_fold_j48_gives_the_textbook_figures():
    assert table(compare(["iris", "diabetes"], ["J48"])) == [
        (94.73, 5.30, "baseline"),
        (74.49, 5.27, "baseline"),
    ]


def test_verdicts_are_wekas_and_can_be_asked_for_again_in_other_ways():
    result = compare(["labor"], ["J48", "NaiveBayes", "OneR"])
    assert table(result) == [(78.60, 16.58, "baseline"), (93.57, 10.27, "better"), (72.07, 13.81, "unclear")]
    # Weka's mark appears between these two levels.
    assert [result.judged(significance=p).cells[1].verdict for p in (0.01489, 0.0149)] == [
        "unclear",
        "better",
    ]
    turned = result.judged("error_rate", "NaiveBayes")
    assert table(turned) == [(21.40, 16.58, "worse"), (6.43, 10.27, "baseline"), (27.93, 13.81, "worse")]

    assert read_comparison(result).headline == "NaiveBayes is ahead, with 93.57% for 'class'"
    better, unclear = (explain(result, cell) for cell in result.cells[1:])
    assert "14.97 points better than J48" in better and "significant at the 5% level (p = 0.015)" in better
    assert "6.53 points worse" in unclear and "27% of the time" in unclear
    assert "does not show that they are equal" in unclear
    assert "makes 2 tests" in notes(result) and "1 of 1 mark would stay" in notes(result)
    assert "false marks" not in notes(result.judged(significance=0.001))
    strict = result.judged(significance=0.02)
    assert "could still be luck (p = 0.030)" in explain(strict, strict.cells[1])


def test_repeated_splits_keep_each_class_in_proportion_as_wekas_experimenter_does():
    result = compare(["diabetes"], ["J48", "NaiveBayes"], wb.PercentageSplit(66))
    assert table(result) == [(72.86, 3.33, "baseline"), (74.96, 2.71, "unclear")]
    assert 0.3386 < result.cells[1].difference.p_value < 0.3387
    assert read_comparison(result).headline == "No clear winner for 'class'"


def test_a_numeric_class_is_judged_by_its_error_and_a_failed_cell_says_why():
    result = compare(["cpu"], ["LinearRegression", "J48", "ZeroR"], wb.PercentageSplit(66))
    assert table(result)[::2] == [(40.60, 6.89, "baseline"), (99.71, 12.41, "worse")]
    assert "J48 predicts a label" in result.cells[1].failure.reason and result.cells[1].verdict is None
    assert "J48 on 'cpu' failed" in notes(result)
    with pytest.raises(wb.WorkbenchError, match="for a nominal class"):
        result.judged("accuracy")


@pytest.mark.parametrize("refit", ["class-aware", "none"])
def test_a_recipe_is_refitted_as_classify_does(refit):
    prepared = wb.prepare(wb.open_sample("glass"), ["supervised.attribute.Discretize"])
    test = wb.CrossValidation(2, seed=7)
    result = wb.compare(prepared, ["NaiveBayes"], test, runs=1, refit=refit, cores=1)
    assert result.cells[0].mean == pytest.approx(
        wb.classify(prepared, "NaiveBayes", test, refit).metrics.accuracy
    )
    assert ("does not hold" if refit == "none" else "on the training rows alone") in notes(result)


def test_the_reading_warns_of_few_runs_undefined_figures_and_few_data_sets():
    result = compare(["weather.nominal", "labor", "cpu"], ["ZeroR", "OneR"], runs=1, metric="auc")
    assert "With only 1 run" in notes(result) and "does not apply to the class of 'cpu'" in notes(result)
    assert "on 'weather.nominal' is undefined in 6 of 10 folds" in notes(result)
    assert "The lead could be chance" in read_comparison(result).text
    ranks = average_ranks(result.judged("accuracy"))
    assert "over 2 data sets" in ranks.caption and "Left out for lack of figures: 'cpu'" in ranks.caption
    assert sum(ranks.values) == 3


def test_one_split_gives_no_verdict():
    result = compare(["labor"], ["ZeroR", "OneR"], wb.PercentageSplit(), runs=1)
    assert result.cells[1].verdict is None and "There is no verdict" in explain(result, result.cells[1])


@given(st.lists(st.tuples(st.integers(0, 100), st.integers(0, 100)), min_size=2, max_size=30))
def test_the_test_is_symmetric_and_its_interval_agrees_with_it(pairs):
    ours, theirs = np.array(pairs, float).T
    forth, back = corrected_t_test(ours, theirs, 1 / 9), corrected_t_test(theirs, ours, 1 / 9)
    low, high = forth.interval(0.05)
    assert forth.p_value == back.p_value and (forth.p_value < 0.05) == (low > 0 or high < 0)


def test_rounding_error_is_no_difference():
    assert corrected_t_test(np.full(5, 0.1 + 0.2), np.full(5, 0.3), 1 / 9).p_value == 1
    assert ranks_of(np.array([[0.1 + 0.2, 0.9, 0.3, 0.0]])).tolist() == [[2.5, 1, 2.5, 4]]


def test_the_allowances_for_many_comparisons():
    from scipy.stats import studentized_range

    assert holm([0.04, 0.01, 0.03, 0.6]) == pytest.approx([0.09, 0.04, 0.09, 0.6])
    for schemes, level in ((2, 0.05), (7, 0.1), (100, 0.001)):
        wanted = studentized_range.ppf(1 - level, schemes, np.inf) * np.sqrt(
            schemes * (schemes + 1) / 6 / 14 / 2
        )
        assert critical_difference(schemes, 14, level) == pytest.approx(wanted, rel=1e-4)
