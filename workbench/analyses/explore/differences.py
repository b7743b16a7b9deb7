"""Whether groups differ by more than chance, by the test whose assumptions hold."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from workbench.analyses.readings_switch import if_read
from workbench.data import Array
from workbench.language import localised, tr

from .cases import Cases
from .crosstab import Crosstab

_LEVEL, _LARGE_GROUP, _SHUFFLES = 0.05, 30, 1_999
# Where an effect begins to count as medium, and as large, after Cohen.
_OF_MEANS, _OF_CORRELATION, _OF_SHARE = (0.5, 0.8), (0.3, 0.5), (0.06, 0.14)


@dataclass(frozen=True)
class Difference:
    """`why` says why this `test` was chosen, and `chance` is its p-value."""

    test: str
    why: str
    chance: float
    effect_name: str
    effect: float
    sizes: tuple[float, float]

    def in_words(self) -> str:
        if self.chance >= _LEVEL:
            found = tr("The differences between the groups could be chance.")
        elif self.effect < self.sizes[0]:
            found = tr("The groups differ by more than chance, but only a little.")
        elif self.effect < self.sizes[1]:
            found = tr("The groups differ moderately, by more than chance.")
        else:
            found = tr("The groups differ greatly, by more than chance.")
        odds = localised("p < 0.001" if self.chance < 0.001 else f"p = {self.chance:.3f}")
        effect = localised(self.effect, ".2f")
        return f"{if_read(found)} {self.test}: {odds}, {self.effect_name} = {effect}. {self.why}".strip()


def verdict_on(cases: Cases, are_labels: bool = False) -> str:
    """Empty for a single group."""
    groups = cases.by_group()
    if len(groups) < 2:
        return cases.remark
    if np.ptp(cases.values) == 0:
        return tr("The values never vary, so the groups cannot differ.")
    if are_labels:
        labels = cases.values.astype(int)
        found = between_labels(Crosstab.of(cases.codes, labels, (max(groups) + 1, labels.max() + 1)).counts)
    else:
        found = between_numbers([*groups.values()])
    return f"{found.in_words()} {cases.remark}".strip()


def between_numbers(groups: Sequence[Array]) -> Difference:
    from scipy import stats

    sizes, everything = np.array([len(group) for group in groups]), np.concatenate(groups)
    # Squares of very large or very small numbers would leave the range of floats.
    scaled = [(group - np.median(everything)) / np.ptp(everything) for group in groups]
    if all(map(_has_a_steady_mean, scaled)):
        why = tr("It compares means, since each group is large or bell-shaped.")
        within = sum(len(group) * group.var() for group in scaled)
        if len(groups) == 2:
            gap = abs(scaled[0].mean() - scaled[1].mean()) / np.sqrt(within / (sizes.sum() - 2))
            chance = stats.ttest_ind(*scaled, equal_var=False).pvalue
            return Difference(tr("Welch's t-test"), why, chance, tr("Cohen's d"), gap, _OF_MEANS)
        share = 1 - within / (sizes.sum() * np.concatenate(scaled).var())
        chance = stats.f_oneway(*scaled, equal_var=False).pvalue
        return Difference(tr("Welch's ANOVA"), why, chance, tr("share of variance η²"), share, _OF_SHARE)
    why = tr("It compares ranks, since a group is too small or too skewed for means.")
    if len(groups) == 2:
        found = stats.mannwhitneyu(*groups)
        lead = abs(2 * found.statistic / sizes.prod() - 1)
        return Difference(
            tr("Mann-Whitney test"), why, found.pvalue, tr("rank-biserial r"), lead, _OF_CORRELATION
        )
    found = stats.kruskal(*groups)
    share = found.statistic / (sizes.sum() - 1)
    return Difference(
        tr("Kruskal-Wallis test"), why, found.pvalue, tr("share of variance ε²"), share, _OF_SHARE
    )


def between_labels(counts: Array) -> Difference:
    from scipy import stats

    counts = counts[counts.any(axis=1)][:, counts.any(axis=0)].astype(int)
    pearson = stats.chi2_contingency(counts, correction=False)
    why = tr("Some cells have too few instances for the usual chi-square test.")
    if (pearson.expected_freq < 5).mean() <= 0.2 and pearson.expected_freq.min() >= 1:
        test, why, chance = (
            tr("Chi-square test"),
            tr("The cells have enough instances for it."),
            pearson.pvalue,
        )
    elif counts.shape == (2, 2):
        test, chance = tr("Fisher's exact test"), stats.fisher_exact(counts).pvalue
    else:
        method = stats.MonteCarloMethod(n_resamples=_SHUFFLES, batch=200, rng=np.random.default_rng(0))
        test = tr("Chi-square test by shuffling")
        chance = stats.chi2_contingency(counts, correction=False, method=method).pvalue
    return Difference(
        test, why, chance, tr("Cramér's V"), stats.contingency.association(counts), _OF_CORRELATION
    )


def _has_a_steady_mean(values: Array) -> bool:
    """Whether its mean is near enough to normal: by Cochran's rule if it is large, or else by Shapiro and Wilk's test."""
    from scipy import stats

    if len(values) < 5 or np.ptp(values) == 0:
        return False
    values = (values - values.min()) / np.ptp(values)
    if len(values) >= _LARGE_GROUP:
        return bool(len(values) > 25 * stats.skew(values) ** 2)
    return bool(stats.shapiro(values).pvalue >= _LEVEL)
