"""The text report, laid out as Weka's Explorer prints it. English on purpose."""

from collections.abc import Iterator

import numpy as np

from workbench.analyses.run_information import run_information
from workbench.data import Array, Note
from workbench.evaluation.entropy import EntropyMeasures, entropy_measures
from workbench.evaluation.metrics import Metrics
from workbench.language import in_english
from workbench.plugins.text_tables import aligned
from workbench.wording import rounded, with_digits

from .cautions import learners_cautions
from .over_time import forecast_table
from .prediction_list import prediction_list
from .report_options import ReportOptions
from .result import Classification

_CLASS_COLUMNS = {
    "tp_rate": "TP Rate  ",
    "fp_rate": "FP Rate  ",
    "precision": "Precision  ",
    "recall": "Recall   ",
    "f_measure": "F-Measure  ",
    "mcc": "MCC      ",
    "roc_area": "ROC Area  ",
    "prc_area": "PRC Area  ",
}


@in_english()
def classification_report(result: Classification, options: ReportOptions, costs: Array | None = None) -> str:
    return "\n".join(_lines(result, options, costs)) + "\n"


def _lines(result: Classification, options: ReportOptions, costs: Array | None) -> Iterator[str]:
    test, target = result.test, result.predictions.target
    mode = test.report_line()
    notes = [*(Note(text, warning=True) for text in learners_cautions(result)), *result.notes]
    yield from run_information(
        {"Scheme": result.scheme}, result.data, result.recipe, notes, f"Test mode:    {mode}"
    )
    if options.model:
        yield from ["", "=== Classifier model (full training set) ===", "", result.model.learner.describe()]
    yield from ["", f"Time taken to build model: {rounded(result.build_seconds, 2)} seconds", ""]
    if options.predictions:
        yield from ["=== Predictions on test data ===", "", prediction_list(result, options)]
    yield f"=== {test.heading(target.is_nominal)} ==="
    entropy = entropy_measures(result.predictions) if options.entropy and target.is_nominal else None
    yield from ["=== Summary ===", "", *_summary(result.metrics, entropy, costs)]
    if target.is_nominal and options.by_class:
        yield from ["", "=== Detailed Accuracy By Class ===", "", *_by_class(result.metrics, target.labels)]
    if target.is_nominal and options.confusion:
        yield from ["", "=== Confusion Matrix ===", "", *_confusion(result.metrics.confusion, target.labels)]
    if result.forecast is not None:
        table = forecast_table(result.forecast, result.model)
        yield from [
            "",
            "=== Forecast ===",
            "",
            aligned([list(table.headers)], [[*map(str, row)] for row in table.rows]),
        ]


def _figure(text: str, width: int = 12, decimals: int = 4) -> str:
    """With the decimal points of a column in line."""
    whole, point, fraction = text.partition(".")
    return whole.rjust(width - decimals - 1) + (point + fraction).ljust(decimals + 1)


def _summary(metrics: Metrics, entropy: EntropyMeasures | None, costs: Array | None) -> Iterator[str]:
    def line(name: str, number: float, suffix: str = "") -> str:
        return f"{name:35}{_figure(rounded(number))}{suffix}".rstrip()

    def with_share(name: str, count: float) -> str:
        return line(
            name,
            count,
            f"     {_figure(rounded(100 * count / metrics.total if metrics.total else np.nan))} %",
        )

    if metrics.by_class:
        yield with_share("Correctly Classified Instances", metrics.correct)
        yield with_share("Incorrectly Classified Instances", metrics.incorrect)
        yield line("Kappa statistic", metrics.kappa)
    else:
        yield line("Correlation coefficient", metrics.correlation)
    if costs is not None:
        yield line("Total Cost", metrics.total_cost(costs))
        yield line("Average Cost", metrics.total_cost(costs) / (metrics.total or np.nan))
    if entropy is not None:
        yield line("K&B Relative Info Score", entropy.relative_information_score, " %")
        for name, bits in (
            ("K&B Information Score", entropy.information_score),
            ("Class complexity | order 0", entropy.prior_complexity),
            ("Class complexity | scheme", entropy.scheme_complexity),
            ("Complexity improvement     (Sf)", entropy.complexity_improvement),
        ):
            yield line(name, bits, f" bits{_figure(rounded(entropy.per_instance(bits)))} bits/instance")
    for name, error in (("Mean absolute error", metrics.mae), ("Root mean squared error", metrics.rmse)):
        # The error of a probability is measured against 1.
        yield f"{name:35}{_figure(with_digits(error, 4, 1 if metrics.by_class else 0))}".rstrip()
    yield line("Relative absolute error", metrics.rae, " %")
    yield line("Root relative squared error", metrics.rrse, " %")
    if metrics.unclassified:
        yield with_share("UnClassified Instances", metrics.unclassified)
    yield line("Total Number of Instances", metrics.total)
    if metrics.unknown_class:
        yield line("Ignored Class Unknown Instances", metrics.unknown_class)


def _by_class(metrics: Metrics, labels: tuple[str, ...]) -> Iterator[str]:
    def row(figures: list[float]) -> str:
        # The nudge rounds halves up, as Java does.
        cells = (
            "?" if np.isnan(figure) else f"{figure + np.copysign(1e-12, figure):.3f}" for figure in figures
        )
        return "".join(
            cell.ljust(len(title)) for cell, title in zip(cells, _CLASS_COLUMNS.values(), strict=True)
        )

    yield " " * 17 + "".join(_CLASS_COLUMNS.values()) + "Class"
    for code, label in enumerate(labels):
        yield " " * 17 + row([metrics.by_class[name][code] for name in _CLASS_COLUMNS]) + label
    yield "Weighted Avg.    " + row([metrics.weighted(name) for name in _CLASS_COLUMNS]).rstrip()


def _confusion(confusion: Array, labels: tuple[str, ...]) -> Iterator[str]:
    cells = [[rounded(count, 2) for count in row] for row in confusion.tolist()]
    letters = [_letters(code) for code in range(len(labels))]
    width = 1 + max(len(cell) for row in [letters, *cells] for cell in row)
    yield "".join(letter.rjust(width) for letter in letters) + "   <-- classified as"
    for row, letter, label in zip(cells, letters, labels, strict=True):
        yield "".join(cell.rjust(width) for cell in row) + f" |{letter.rjust(width)} = {label}"


def _letters(code: int) -> str:
    return (_letters(code // 26 - 1) if code >= 26 else "") + chr(ord("a") + code % 26)
