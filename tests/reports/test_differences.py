"""Tests between groups are scipy's, are chosen by their assumptions, and count independent cases."""

import numpy as np
import pytest
from scipy import stats

from tests.tables import table
from workbench.analyses.explore.cases import Cases, cases_of
from workbench.analyses.explore.differences import between_labels, between_numbers, verdict_on
from workbench.analyses.explore.means import means_of
from workbench.data.ties import RowTies

_RANDOM = np.random.default_rng(1)
BELLS = [_RANDOM.normal(mean, 1 + mean, size) for mean, size in ((0, 20), (1, 60), (0.5, 40))]
SKEWED = [np.exp(2 * group) for group in BELLS]


def test_bells_are_compared_by_their_means():
    first, second, _ = BELLS
    two, three = between_numbers([first, second]), between_numbers(BELLS)
    assert (two.test, three.test) == ("Welch's t-test", "Welch's ANOVA")
    assert two.chance == pytest.approx(stats.ttest_ind(first, second, equal_var=False).pvalue)
    assert two.effect == pytest.approx(
        abs(stats.ttest_ind(first, second).statistic) * (1 / 20 + 1 / 60) ** 0.5
    )
    assert three.chance == pytest.approx(stats.f_oneway(*BELLS, equal_var=False).pvalue)
    plain = stats.f_oneway(*BELLS).statistic
    assert three.effect == pytest.approx(2 * plain / (2 * plain + 117))
    assert between_numbers([1e200 * group for group in BELLS]).chance == pytest.approx(three.chance)


def test_skewed_groups_are_compared_by_their_ranks():
    first, second, _ = SKEWED
    two, three = between_numbers([first, second]), between_numbers(SKEWED)
    assert (two.test, two.chance) == ("Mann-Whitney test", stats.mannwhitneyu(first, second).pvalue)
    assert two.effect == pytest.approx(abs(np.sign(first[:, None] - second).mean()))
    assert (three.test, three.chance) == ("Kruskal-Wallis test", stats.kruskal(*SKEWED).pvalue)


def test_labels_get_an_exact_or_a_shuffled_test_where_cells_are_thin():
    full, thin, wide = (
        np.array([[30, 15], [20, 33]]),
        np.array([[1, 6], [7, 2]]),
        np.array([[2, 3], [4, 0], [3, 2]]),
    )
    assert (
        between_labels(np.pad(full, 1))
        .in_words()
        .startswith(
            "The groups differ by more than chance, but only a little. Chi-square test: "
            f"p = {stats.chi2_contingency(full, correction=False).pvalue:.3f}, Cramér's V = 0.29."
        )
    )
    assert between_labels(thin).chance == stats.fisher_exact(thin).pvalue
    method = stats.PermutationMethod(rng=1)
    shuffled = stats.chi2_contingency(wide, correction=False, method=method).pvalue
    assert between_labels(wide).chance == pytest.approx(shuffled, abs=0.03)


def test_repeated_measures_of_a_patient_count_once():
    patients, data = np.repeat(np.arange(12), 20), table(x=range(240))
    values, codes = (
        patients + patients % 2 + np.tile([-0.1, 0.1], 120),
        patients % 2,
    )
    ties = RowTies(data.row_ids, patients, group_names=("patient",))
    assert "more than chance" in verdict_on(cases_of(data, values, codes, None))
    verdict = verdict_on(cases_of(data, values, codes, ties))
    assert "could be chance" in verdict and "Each 'patient' counts once, which leaves 12 cases." in verdict
    assert "not independent" in verdict_on(cases_of(data, values, np.arange(240) % 2, ties))
    assert "in time" in verdict_on(cases_of(data, values, codes, RowTies(data.row_ids, times=values)))
    assert "repeated" in verdict_on(cases_of(data.take(np.arange(240) // 2), values, codes, None))


def test_intervals_are_students_and_wilsons():
    [mean] = means_of(Cases(BELLS[0], np.zeros(20, int)), False)
    assert (mean.low, mean.high) == pytest.approx(tuple(stats.ttest_1samp(BELLS[0], 0).confidence_interval()))
    [rate] = means_of(Cases(1.0 * (np.arange(20) < 3), np.zeros(20, int)), True)
    assert (rate.low, rate.high) == pytest.approx(
        tuple(stats.binomtest(3, 20).proportion_ci(method="wilson")), abs=1e-4
    )
