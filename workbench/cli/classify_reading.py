"""The flags of `classify` that question a result: costs, a threshold, curves and rivals."""

import argparse
import math
from typing import Any

import numpy as np

from workbench.analyses.classify.curves import CURVE_KINDS, class_of_interest, curve_of
from workbench.analyses.classify.key_figures import training_score
from workbench.analyses.classify.reading import read_classification
from workbench.analyses.classify.result import Classification
from workbench.analyses.classify.side_by_side import on_picking_the_best
from workbench.analyses.classify.thresholds import CostSettings, checked_sweep, with_threshold
from workbench.analyses.reading import amount, decimal
from workbench.data import Array, Attribute
from workbench.data.notes import note_lines
from workbench.errors import WorkbenchError
from workbench.evaluation.intervals import score_interval
from workbench.language import tr, trn
from workbench.models.threshold import Threshold
from workbench.plugins import TableView
from workbench.plugins.costs import CostMatrixOption
from workbench.plugins.text_tables import aligned
from workbench.wording import heading, listed, quoted, rounded

_BEST = "best"


def add_reading_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("reading the result")
    group.add_argument(
        "--versus", action="append", default=[], metavar="SCHEME",
        help=tr("another classifier to test alike and list side by side; may be repeated"),
    )  # fmt: skip
    group.add_argument("--costs", metavar="MATRIX", help=tr('a row per actual class, such as "[0 1; 5 0]"'))
    group.add_argument(
        "--label", metavar="LABEL",
        help=tr(
            "the outcome that matters, for the summary, --curve and --threshold "
            "(default: a label such as yes, or else the rarest)"
        ),
    )  # fmt: skip
    group.add_argument(
        "--curve", action="append", default=[], choices=CURVE_KINDS, help=tr("list a curve's points")
    )
    group.add_argument(
        "--threshold", metavar="P",
        help=tr("answer that class from this probability up, or `{best}` for the cheapest; --save keeps it", best=_BEST),
    )  # fmt: skip
    group.add_argument(
        "--tuned", type=float, nargs="?", const=1.0, metavar="COST",
        help=tr("P was chosen by looking at this test, with a miss worth COST false alarms (default: 1)"),
    )  # fmt: skip
    group.add_argument(
        "--prior",
        type=float,
        metavar="PERCENT",
        help=tr("with --threshold {best}: how common the class is in use", best=_BEST),
    )


class Questions:
    """What the flags ask, checked before anything slow is run."""

    def __init__(self, arguments: argparse.Namespace, target: Attribute) -> None:
        asked = [name for name in ("costs", "label", "curve", "threshold") if getattr(arguments, name)]
        if asked and not target.is_nominal:
            raise WorkbenchError(
                tr(
                    "--{flag} needs a class with labels, and {target} is a number.",
                    flag=asked[0],
                    target=quoted(target.name),
                )
            )
        self._curves, self._prior, self._is_best = (
            arguments.curve,
            arguments.prior,
            arguments.threshold == _BEST,
        )
        self.costs = _costs(arguments.costs, target) if arguments.costs else None
        self._probability = (
            None if arguments.threshold in (None, _BEST) else _probability(arguments.threshold)
        )
        self._miss_cost = arguments.tuned
        if self._miss_cost is not None and (self._probability is None or not 0 <= self._miss_cost < math.inf):
            raise WorkbenchError(tr("--tuned takes a cost from 0 up, and goes with --threshold P."))
        if self._prior is not None and not (self._is_best and 0 < self._prior < 100):
            raise WorkbenchError(
                f"--prior is a percentage between 0 and 100, and goes with --threshold {_BEST}."
            )

    def decided(self, result: Classification) -> Classification:
        """The result with the threshold that was asked for, if any."""
        if self._is_best:
            sweep = checked_sweep(result.predictions, class_of_interest(result))
            stakes = sweep.stakes(self.costs)
            if self._prior is not None:
                stakes = CostSettings(self._prior / 100, stakes.miss, stakes.false_alarm)
            best = Threshold(sweep.code, sweep.best(stakes).threshold)
            return with_threshold(result, best, True, sweep.miss_cost(stakes))
        if self._probability is not None:
            given = Threshold(class_of_interest(result), self._probability)
            if self._miss_cost is None:
                return with_threshold(result, given, tuned=False)
            return with_threshold(result, given, True, self._miss_cost)
        return result

    def figures(self, result: Classification) -> dict[str, Any]:
        reading, labels = read_classification(result), result.predictions.target.labels
        figures: dict[str, Any] = {
            "summary": f"{reading.headline}. {reading.text}",
            "interval": score_interval(result.predictions),
            "training_score": training_score(result),
            "warnings": [note.text for note in reading.notes],
        }
        if self.costs is not None:
            figures["total_cost"] = result.metrics.total_cost(self.costs)
        if (threshold := result.predictions.threshold) is not None:
            figures["threshold"] = {"label": labels[threshold.code], "probability": threshold.probability}
        if self._curves:
            figures["curves"] = {kind: self._curve(result, kind) for kind in self._curves}
        return figures

    def _curve(self, result: Classification, kind: str) -> dict[str, Any]:
        label = result.predictions.target.labels[code := class_of_interest(result)]
        if (curve := curve_of(result.predictions, kind, code)) is None:
            raise WorkbenchError(
                tr(
                    "A curve needs test instances both in the class {label} and outside it.",
                    label=quoted(label),
                )
            )
        points = {"x": curve.x, "y": curve.y, "thresholds": curve.thresholds, "weights": curve.weights}
        return {"label": label, "figure": curve.figure} | {k: v for k, v in points.items() if v is not None}


def reading_text(result: Classification, figures: dict[str, Any], rivals: TableView | None) -> str:
    """What follows the text report."""
    lines = ["", heading(tr("In plain words")), "", figures["summary"]]
    lines += note_lines(note for note in read_classification(result).notes if note.warning)
    if "mse" in figures:
        lines.append(
            tr(
                "The mean squared error is {mse}, and R squared is {r2}.",
                mse=amount(figures["mse"]),
                r2=decimal(figures["r2"]),
            )
        )
    if "total_cost" in figures:
        lines.append(tr("The total cost is {total_cost}.", total_cost=decimal(figures["total_cost"])))
    for name, curve in figures.get("curves", {}).items():
        kind, last = CURVE_KINDS[name], "thresholds" if "thresholds" in curve else "weights"
        rows = [[*map(rounded, point)] for point in zip(curve["x"], curve["y"], curve[last], strict=True)]
        lines += [
            "",
            heading(
                tr(
                    "{title} curve of {label} ({figure}: {value})",
                    title=kind.title,
                    label=curve["label"],
                    figure=kind.figure,
                    value=decimal(curve["figure"]),
                )
            ),
            "",
        ]
        lines.append(
            aligned(
                [[kind.x_label, kind.y_label, (tr("Threshold") if last == "thresholds" else tr("Weight"))]],
                rows,
            )
        )
    if rivals is not None:
        cells = [
            [c if isinstance(c, str) else "" if c is None else decimal(c) for c in row] for row in rivals.rows
        ]
        lines += ["", heading(tr("Side by side")), "", aligned([rivals.headers], cells)]
        lines += ["", on_picking_the_best(len(cells))]
    return "\n".join(lines)


def _costs(text: str, target: Attribute) -> Array:
    costs = CostMatrixOption("--costs", tr("Costs"), "").parse(text)
    if len(costs) != len(target.labels):
        labels = trn("{n} label", "{n} labels", len(target.labels))
        raise WorkbenchError(
            trn(
                "--costs has {n} row, but the class has {labels}.",
                "--costs has {n} rows, but the class has {labels}.",
                len(costs),
                labels=labels,
            ),
            tr(
                "Give it a row and a column for each of {labels}, in that order.",
                labels=listed(target.labels),
            ),
        )
    return np.array(costs)


def _probability(text: str) -> float:
    try:
        probability = float(text)
    except ValueError:
        probability = math.nan
    if not 0 <= probability <= 1:
        raise WorkbenchError(f"--threshold is a probability from 0 to 1, or `{_BEST}`, not {quoted(text)}.")
    return probability
