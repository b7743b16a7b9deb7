"""Coefficients with their doubt, by statsmodels. It is slow to import, so that waits until a table is wanted."""

import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from workbench.data import Array
from workbench.errors import WorkbenchError
from workbench.language import tr

from .design import Design, amounts_of, label_sizes, reference_of

_MOST_ESTIMATES, _MOST_ROUNDS = 1_000, 60


@dataclass(frozen=True, eq=False)
class Equation:
    """Arrays have the intercept and then the kept terms. Those `separated` have no finite estimate, and are NaN.

    The odds are of `label` against `against`, or against all other labels where that is None.
    """

    label: str | None
    against: str | None
    coefficients: Array
    errors: Array
    lower: Array
    upper: Array
    p_values: Array
    separated: Array


@dataclass(frozen=True, eq=False)
class Fit:
    """`explained` is R squared, or McFadden's. It is NaN where labels were fitted in pairs, or separate."""

    equations: list[Equation]
    explained: float
    is_in_pairs: bool = False


def counts_rows(weights: Array) -> bool:
    """Whole weights say how often a row occurred. Others are taken for a survey's."""
    return bool((weights == weights.round()).all())


def fit_design(design: Design, outcome: str | None, references: Mapping[str, str]) -> Fit:
    rows, target = design.rows, design.rows.schema.class_attribute
    matrix, actual = np.column_stack([np.ones(len(rows)), design.standard]), rows.numbers(target.name)
    if not np.ptp(actual) or (outcome is not None and not (actual == target.codes[outcome]).any()):
        raise WorkbenchError(
            tr("The class does not vary in the complete rows, so there is no regression table.")
        )
    # Importing it turns its warnings on, so that has to come before they are turned off.
    import statsmodels.tools.sm_exceptions  # noqa: F401

    with warnings.catch_warnings(), np.errstate(all="ignore"):
        # It warns of separation, which the table tells term by term.
        warnings.simplefilter("ignore")
        if not target.is_nominal:
            return _linear(design, matrix, amounts_of(rows, target))
        present = [target.labels[code] for code in np.flatnonzero(label_sizes(rows, target))]
        if outcome is None:
            return _multinomial(
                design, matrix, present, target.labels[reference_of(rows, target, references)]
            )
        against = next(label for label in present if label != outcome) if len(present) == 2 else None
        return _logistic(design, matrix, outcome, against)


def _binomial(actual: Array, matrix: Array, weights: Array) -> Any:
    from statsmodels.genmod import families
    from statsmodels.genmod.generalized_linear_model import GLM

    family = families.Binomial()
    if counts_rows(weights):
        return GLM(actual, matrix, family, freq_weights=weights).fit(maxiter=_MOST_ROUNDS, tol=1e-10)
    model = GLM(actual, matrix, family, var_weights=weights / weights.mean())
    return model.fit(maxiter=_MOST_ROUNDS, tol=1e-10, cov_type="HC0")


def _linear(design: Design, matrix: Array, actual: Array) -> Fit:
    from statsmodels.regression.linear_model import WLS

    weights = design.rows.weights
    is_counted = counts_rows(weights)
    found = WLS(actual, matrix, weights).fit(cov_type="nonrobust" if is_counted else "HC1")
    freedom = weights.sum() - matrix.shape[1] if is_counted else found.df_resid
    covariance = found.cov_params() * found.df_resid / freedom
    return Fit([_equation(design, None, None, found.params, covariance, freedom)], float(found.rsquared))


def _logistic(design: Design, matrix: Array, label: str, against: str | None) -> Fit:
    codes, classes = design.rows.schema.class_attribute.codes, design.rows.class_values
    used = slice(None) if against is None else np.isin(classes, [codes[label], codes[against]])
    actual, weights, matrix = 1.0 * (classes[used] == codes[label]), design.rows.weights[used], matrix[used]
    found = _binomial(actual, matrix, weights)
    # What the rows can no longer tell once some of them are fitted with certainty has run away.
    free = _unspanned(matrix[np.abs(actual - found.mu) > 1e-7])
    equation = _equation(design, label, against, found.params, found.cov_params(), np.inf, free)
    share = np.average(actual, weights=weights)
    guessed = -2 * weights @ np.log(np.where(actual > 0, share, 1 - share))
    fitted = -2 * weights @ np.log(np.where(actual > 0, found.mu, 1 - found.mu))
    return Fit([equation], np.nan if len(free) else float(1 - fitted / guessed))


def _unspanned(matrix: Array) -> Array:
    """The directions along which no row has any length."""
    if not len(matrix):
        return np.eye(matrix.shape[1])
    _, sizes, directions = np.linalg.svd(np.linalg.qr(matrix, mode="r"))
    return directions[(sizes > 1e-9 * sizes[0]).sum() :]


def _multinomial(design: Design, matrix: Array, labels: list[str], base: str) -> Fit:
    """The joint fit takes no weights and fails under separation. Pairs give the same ratios, a little less surely."""
    from statsmodels.discrete.discrete_model import MNLogit

    others, width = [label for label in labels if label != base], matrix.shape[1]
    if len(others) * width > _MOST_ESTIMATES:
        raise WorkbenchError(
            tr("The class has too many labels for a regression table."),
            tr("Choose the outcome that matters."),
        )
    pairs = [_logistic(design, matrix, label, base).equations[0] for label in others]
    if design.rows.is_weighted or any(pair.separated.any() for pair in pairs):
        return Fit(pairs, np.nan, True)
    target = design.rows.schema.class_attribute
    places = np.array([others.index(label) + 1 if label in others else 0 for label in target.labels])
    found = MNLogit(places[design.rows.class_values], matrix).fit(disp=False, maxiter=_MOST_ROUNDS)
    if not (found.mle_retvals["converged"] and np.isfinite(found.bse).all()):
        return Fit(pairs, np.nan, True)
    blocks = found.cov_params().reshape(len(others), width, len(others), width)
    equations = [
        _equation(design, label, base, found.params[:, j], blocks[j, :, j], np.inf)
        for j, label in enumerate(others)
    ]
    return Fit(equations, float(found.prsquared))


def _equation(
    design: Design,
    label: str | None,
    against: str | None,
    standard: Array,
    covariance: Array,
    freedom: float,
    free: Array | None = None,
) -> Equation:
    """Back in the attributes' own units. The data does not pin the coefficients down along the `free` directions."""
    from scipy import stats

    back = np.diag(np.append(1, 1 / design.spreads))
    back[0, 1:] = -design.means / design.spreads
    separated = np.zeros(len(back), bool)
    if free is not None:
        separated = np.linalg.norm(back @ free.T, axis=1) > 1e-6 * np.linalg.norm(back, axis=1)
    values = np.where(separated, np.nan, back @ standard)
    errors = np.where(separated, np.nan, np.sqrt(np.diag(back @ covariance @ back.T)))
    law = stats.norm if np.isinf(freedom) else stats.t(freedom)
    reach, p_values = law.ppf(0.975) * errors, 2 * law.sf(np.abs(values / errors))
    return Equation(label, against, values, errors, values - reach, values + reach, p_values, separated)
