"""Choosing two options at once: a quick look at a grid of values, then a closer one around the best."""

from contextlib import suppress
from itertools import product
from typing import Any

import numpy as np

from workbench.data import Array
from workbench.evaluation.metrics import measure
from workbench.evaluation.predictions import Predictions
from workbench.evaluation.randomness import JavaRandom
from workbench.language import tr
from workbench.plugins import (
    Choice,
    Dataset,
    Integer,
    Number,
    Objection,
    Progress,
    Schema,
    Scheme,
    Switch,
    WorkbenchError,
    train,
)
from workbench.plugins.searches import searchable, with_value

from ..trials import first_least, predictions_of
from ..tuned import Axis
from ..wrapping import Wrapper, base_option, folds_within
from .axes import Side, axis_options
from .model import GridChoice

Point = tuple[int, int]
# English on purpose: the Choice's values.
_MEASURES = {
    "correlation": "CC", "RMSE": "RMSE", "relative squared error": "RRSE", "MAE": "MAE", "relative absolute error": "RAE",
    "combined error": "COMB", "accuracy": "ACC", "kappa": "KAP", "ROC area": "WAUC",
}  # fmt: skip
_FOR_LABELS = {"ACC": "accuracy", "KAP": "kappa", "WAUC": "auc"}
_HIGHER_IS_BETTER = {"CC": "correlation", **_FOR_LABELS}


class GridSearch(Wrapper):
    name = "weka.classifiers.meta.GridSearch"
    group = "Wrappers"
    summary = tr(
        "Tries pairs of values for two of a classifier's options, within the training data, and keeps the best pair."
    )
    paper = "Hsu, Chang and Lin (2003). A practical guide to support vector classification."
    weka_ignored = {"-log-file": True, "-traversal": True}

    measure = Choice(
        "-E",
        "correlation",
        tr("Judge by"),
        tr("What makes one pair better. For labels, accuracy stands in for correlation."),
        _MEASURES,
        weka="evaluation",
    )
    x_option, x_low, x_high, x_step, x_base, x_formula = axis_options(
        "x", "C", (tr("X option"), tr("X from"), tr("X to"), tr("X step"), tr("X base"), tr("X formula"))
    )
    y_option, y_low, y_high, y_step, y_base, y_formula = axis_options(
        "y",
        "kernel.gamma",
        (tr("Y option"), tr("Y from"), tr("Y to"), tr("Y step"), tr("Y base"), tr("Y formula")),
    )
    extend = Switch(
        "-extend-grid",
        False,
        tr("Extend the grid"),
        tr("Look past the edge when the best pair lies on it."),
        advanced=True,
        weka="gridIsExtendable",
    )
    extensions = Integer(
        "-max-grid-extensions", 3, tr("Steps past the edge"), tr("How far the grid may be extended."),
        low=-1, high=100, low_means=tr("no limit"), advanced=True, only_if=lambda search: search.extend,
        weka="maxGridExtensions",
    )  # fmt: skip
    sample_percent = Number(
        "-sample-size", 100, tr("Sample size (%)"), tr("How many of the instances the quick test of the whole grid uses."),
        above=0, high=100, advanced=True, weka="sampleSizePercent",
    )  # fmt: skip
    seed = Integer(
        "-S", 1, tr("Seed"), tr("Picks the inner folds, which are the same for all settings."), weka="seed"
    )
    base = base_option("SMOreg -K RBFKernel", tr("The learner whose options are chosen."))

    def wrapped(self) -> list[Scheme]:
        return [self.base]

    def fits_at_once(self) -> int:
        return 10

    def objection(self, schema: Schema) -> Objection | None:
        if objection := super().objection(schema):
            return objection
        if _MEASURES[self.measure] in _FOR_LABELS and not schema.class_attribute.is_nominal:
            return Objection(tr("That measure is for labels."), tr("Judge by correlation or by an error."))
        try:
            sides = self._sides()
            for side in sides:
                side.value(0), side.value(side.steps()[-1])
        except WorkbenchError as refusal:
            return Objection(refusal.message, refusal.advice)
        if sides[0].key == sides[1].key:
            return Objection(
                tr("The option {option} is varied twice.", option=self.x_option),
                tr("Choose two different options."),
            )
        return None

    def _sides(self) -> tuple[Side, Side]:
        return (
            Side(self.base, self.x_option, self.x_low, self.x_high, self.x_step, self.x_base, self.x_formula),
            Side(self.base, self.y_option, self.y_low, self.y_high, self.y_step, self.y_base, self.y_formula),
        )

    def fit(self, data: Dataset, progress: Progress) -> GridChoice:
        sides, name = self._sides(), self.measure
        if name == "correlation" and data.schema.class_attribute.is_nominal:
            name = "accuracy"
        values = [self._values(side) for side in sides]
        sign = -1 if _MEASURES[name] in _HIGHER_IS_BETTER else 1

        def scheme_at(point: Point) -> Scheme:
            first = with_value(self.base, sides[0].key, values[0][point[0]])
            return with_value(first, sides[1].key, values[1][point[1]])

        def scores(points: list[Point], rows: Dataset, count: int, part: Progress) -> dict[Point, float]:
            folds = folds_within(self, rows, count, self.seed)
            found = part.map(
                lambda at, step: _score(predictions_of(scheme_at(at), rows, folds, step), _MEASURES[name]),
                points,
            )
            return dict(zip(points, found, strict=True))

        def best_of(found: dict[Point, float]) -> Point:
            return list(found)[first_least(sign * np.array(list(found.values())))]

        rough = scores(
            list(product(sides[0].steps(), sides[1].steps())), self._sample(data), 2, progress.between(0, 0.4)
        )
        best, fine, done = best_of(rough), dict[Point, float](), 0.4
        while new := [
            at for at in _around(best) if at not in fine and at[0] in values[0] and at[1] in values[1]
        ]:
            fine |= scores(new, data, 10, progress.between(done, done := (done + 0.98) / 2))
            best = best_of(fine)
        steps = [sorted({at[side] for at in [*rough, *fine]}) for side in (0, 1)]
        options = [searchable(self.base)[side.key] for side in sides]
        axes = tuple(Axis.of(options[n], [values[n][step] for step in steps[n]]) for n in (0, 1))
        inner, place = (
            train(scheme_at(best), data, progress.between(done, 1)),
            tuple(best[n] - steps[n][0] for n in (0, 1)),
        )
        return GridChoice(
            data.schema, inner, scheme_at(best), axes, name, _grid(rough, steps), _grid(fine, steps), place
        )

    def _values(self, side: Side) -> dict[int, Any]:
        """By step. Past an edge they go on for as long as the option takes them."""
        values = {step: side.value(step) for step in side.steps()}
        beyond = range(1, (100 if self.extensions < 0 else self.extensions) * self.extend + 1)
        for edge, way in ((0, -1), (len(values) - 1, 1)):
            with suppress(WorkbenchError):
                for step in beyond:
                    values[edge + way * step] = side.value(edge + way * step)
        return values

    def _sample(self, data: Dataset) -> Dataset:
        size = max(2, int(len(data) * self.sample_percent / 100))
        return data.take(np.sort(JavaRandom(self.seed).shuffled(np.arange(len(data)))[:size]))


def _around(point: Point) -> list[Point]:
    """The point itself first, so that it wins a tie."""
    return [(point[0] + x, point[1] + y) for x, y in product((0, -1, 1), repeat=2)]


def _score(predictions: Predictions, word: str) -> float:
    metrics = measure(predictions)
    if word == "COMB":
        return 1 - abs(float(np.nan_to_num(metrics.correlation))) + metrics.rrse + metrics.rae
    return float(getattr(metrics, _HIGHER_IS_BETTER.get(word, word.lower())))


def _grid(scores: dict[Point, float], steps: list[list[int]]) -> Array:
    return np.array([[scores.get((x, y), np.nan) for y in steps[1]] for x in steps[0]])
