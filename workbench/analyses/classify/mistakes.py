"""Where a classifier's mistakes lie: by class, on two attributes, and for numbers against the truth."""

import numpy as np

from workbench.analyses.explore.first_pair import most_telling
from workbench.analyses.explore.relevance import plottable
from workbench.analyses.reading import amount, decimal
from workbench.data import Array, Kind
from workbench.language import tr
from workbench.plugins import ScatterView
from workbench.views.mistakes import ConfusionView, ErrorsView, Look

from .answers import error_bands, tested_table
from .result import Classification

_ANSWER_COLUMNS, _MOST_CANDIDATES, _MOST_CLASSES = 3, 200, 40
# English on purpose: keys.
_BANDS: tuple[Look, ...] = ("far too low", "too low", "right", "too high", "far too high")
Groups = list[tuple[str, Look]]


def confusion_view(result: Classification) -> ConfusionView:
    caption = tr("Right answers lie on the diagonal.")
    labels = result.predictions.target.labels
    return ConfusionView(tr("Confusion matrix"), labels, result.metrics.confusion, caption=caption)


def errors_view(result: Classification) -> ErrorsView:
    rows, actual = tested_table(result), result.predictions.actual
    if result.predictions.target.is_nominal:
        (codes, groups), classes = _by_missed_class(result), np.nan_to_num(actual, nan=-1).astype(int)
        caption = tr(
            "Grey dots are right, and coloured marks are mistakes, by their real class. "
            "Mistakes gather where the classes meet."
        )
    else:
        codes, groups = _by_band(result)
        quartiles = np.nanquantile(actual, [0.25, 0.5, 0.75])
        classes = np.where(np.isnan(actual), -1, np.searchsorted(quartiles, actual))
        caption = tr("A patch of one colour is a kind of instance that the model gets wrong in the same way.")
    if (codes == len(groups)).any():
        groups.append((tr("no class or no answer"), "unscored"))
    candidates = plottable(rows)[_ANSWER_COLUMNS:][:_MOST_CANDIDATES]
    # Labels that tell the classes apart would heap all mistakes on one spot, so those go by the mistakes.
    has_numbers = any(rows.schema[index].is_numeric for index in candidates)
    pair = most_telling(rows, classes if has_numbers else np.minimum(codes, 1), candidates)
    return ErrorsView(tr("Errors on two attributes"), rows, pair, codes, groups, caption=caption)


def _by_missed_class(result: Classification) -> tuple[Array, Groups]:
    """The right answers come first, so that the mistakes are drawn over them."""
    predictions, labels = result.predictions, result.predictions.target.labels
    wrong = predictions.scored & (predictions.actual != predictions.predicted)
    missed = np.minimum(predictions.actual[wrong].astype(int), _MOST_CLASSES)
    used, places = np.unique(missed, return_inverse=True)
    codes = np.where(predictions.scored, 0, len(used) + 1)
    codes[wrong] = places + 1
    groups: Groups = [(tr("right"), "right")]
    for code in used.tolist():
        is_named = code < _MOST_CLASSES
        groups.append((tr("missed {label}", label=labels[code]), code) if is_named else (tr("(others)"), -1))
    return codes, groups


def _by_band(result: Classification) -> tuple[Array, Groups]:
    bands, names = error_bands(result)
    drawn = np.array([2, 1, 3, 0, 4])
    codes = np.where(bands < 0, len(drawn), drawn.argsort()[bands])
    return codes, [(names[band], _BANDS[band]) for band in drawn]


def against_actual(result: Classification) -> ScatterView:
    predictions = result.predictions
    return ScatterView(
        tr("Predicted against actual"),
        tr("Actual {name}", name=predictions.target.name),
        tr("Predicted"),
        predictions.actual,
        predictions.predicted,
        predictions.row_ids,
        ideal_slope=1,
        dates=(predictions.target.kind is Kind.DATE,) * 2,
        caption=tr("The nearer the points lie to the line, the better.") + " " + _fit(result),
    )


def residuals(result: Classification) -> ScatterView:
    predictions = result.predictions
    caption = tr(
        "A residual is the actual value less the prediction. An even band round the line is good. "
        "A bend means a pattern that the model misses, and a funnel means errors that grow with the value."
    )
    return ScatterView(
        tr("Residuals"),
        tr("Predicted {name}", name=predictions.target.name),
        tr("Residual"),
        predictions.predicted,
        predictions.actual - predictions.predicted,
        predictions.row_ids,
        ideal_slope=0,
        dates=(predictions.target.kind is Kind.DATE, False),
        caption=f"{caption} {_fit(result)}",
    )


def _fit(result: Classification) -> str:
    return tr("MSE is {mse}, and R² is {r2}.", mse=amount(result.metrics.mse), r2=decimal(result.metrics.r2))
