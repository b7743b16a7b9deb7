"""What the evaluators that try a classifier out share."""

from dataclasses import replace
from itertools import islice

import numpy as np

from workbench.algorithms.filters.picking import pick_labels
from workbench.algorithms.filters.scaling import mean_and_deviation
from workbench.data import Array
from workbench.evaluation.folds import Fold
from workbench.evaluation.metrics import measure
from workbench.evaluation.predictions import Predictions
from workbench.language import tr
from workbench.plugins import (
    AttributeEvaluator,
    Capabilities,
    Choice,
    Dataset,
    Evaluator,
    Kind,
    Number,
    Objection,
    Progress,
    Schema,
    Scheme,
    SchemeOption,
    SubsetMerits,
    Text,
    WorkbenchError,
    train,
)
from workbench.plugins.evaluators import Subset
from workbench.plugins.words import join_words

from .testing import folds_option, repeated_folds, seed_option, threads_worth_using

_MOST_REPEATS = 5
_USUAL = "accuracy or RMSE"
# English on purpose: the Choice's values.
_BY_CLASS = {"F-measure": "f_measure", "ROC area": "roc_area", "PRC area": "prc_area"}
_MEASURES = {
    _USUAL: "DEFAULT",
    "accuracy": "ACC",
    "RMSE": "RMSE",
    "MAE": "MAE",
    "F-measure": "F-MEAS",
    "ROC area": "AUC",
    "PRC area": "AUPRC",
    "correlation": "CORR-COEFF",
}
_WORST = -1e300


class Trying(Evaluator):
    classifier = SchemeOption(
        "-B",
        "ZeroR",
        tr("Classifier"),
        tr("What the attributes are chosen for, such as J48."),
        trailing=True,
        weka="classifier",
    )
    score = Choice(
        "-E",
        _USUAL,
        tr("Judge by"),
        tr("What makes one set better than another."),
        _MEASURES,
        advanced=True,
        weka="evaluationMeasure",
    )
    label = Text(
        "-IRclass",
        "",
        tr("For the class"),
        tr("The label, or its number, whose F-measure or area counts. Empty means the average of all."),
        advanced=True,
        only_if=lambda plugin: plugin.score in _BY_CLASS,
    )

    def handles(self) -> Capabilities:
        classes = [Kind.NUMERIC, Kind.DATE] if self.score == "correlation" else list(Kind)
        classes = [Kind.NOMINAL] if self.score in ("accuracy", *_BY_CLASS) else classes
        inner = self.classifier.build().handles()
        shared = [kind for kind in inner.classes if kind in classes]
        return replace(inner, classes=shared or classes, weights=True)

    def objection(self, schema: Schema) -> Objection | None:
        return self.classifier.build().objection(schema) or super().objection(schema)

    def memory_needed(self, data: Dataset) -> float:
        return float(self.classifier.build().memory_needed(data))

    def measure_for(self, schema: Schema) -> str:
        usual = "accuracy" if schema.class_attribute.is_nominal else "RMSE"
        return usual if self.score == _USUAL else self.score

    def describe(self, schema: Schema) -> list[str]:
        return [
            f"Learning scheme: {self.classifier.name}",
            f"Scheme options: {join_words(self.classifier.words(full=True)[1:])}",
            f"Subset evaluation: {self.measure_for(schema).replace('accuracy', 'classification accuracy')}",
        ]

    def caution(self, schema: Schema) -> str:
        if self.classifier.title == "ZeroR":
            return tr(
                "ZeroR uses no attributes, so all sets look alike to it. Choose a classifier such as J48."
            )
        if isinstance(self, AttributeEvaluator):
            return ""
        return tr(
            "The merit is too hopeful as a score, since it is the best of many tries. Test the set in Classify."
        )


class CrossValidating(Trying):
    folds = folds_option(5)
    threshold = Number(
        "-T",
        0.01,
        tr("Repeat above"),
        tr(
            "Cross-validate again, up to five times, while the errors deviate by more than this share of "
            "their mean. Below 0, it runs once."
        ),
        advanced=True,
        weka="threshold",
    )
    seed = seed_option("-R")

    def trials(self, data: Dataset) -> "Trials":
        repeats = list(islice(repeated_folds(self, data, self.folds, self.seed), _MOST_REPEATS))
        return Trials(self, data, repeats, self.threshold)

    def describe(self, schema: Schema) -> list[str]:
        return [*super().describe(schema), f"Number of folds for accuracy estimation: {self.folds}"]


class Trials(SubsetMerits):
    """It goes on to the next of `repeats` while the scores deviate by more than `threshold`."""

    def __init__(self, options: Trying, data: Dataset, repeats: list[list[Fold]], threshold: float) -> None:
        self._options, self._data, self._measure = options, data, options.measure_for(data.schema)
        self._repeats, self._threshold = repeats, threshold
        wanted = options.label if self._measure in _BY_CLASS else ""
        self._labels = pick_labels(wanted, data.schema.class_attribute)
        # Training rows are shuffled on demand, which is too slow to do again for every set.
        if len(data) * len(repeats[0]) <= 5_000_000:
            self._repeats = [[Fold(f.test, f.train().copy) for f in folds] for folds in self._repeats]
        self._known: dict[Subset, float] = {}
        if data.schema.class_attribute.is_numeric and self._measure != "correlation":
            self.unit = mean_and_deviation(data, data.schema.index(data.schema.class_attribute.name))[1]

    def merit(self, subset: Subset) -> float:
        if subset not in self._known:
            schema = self._data.schema
            kept = [*(schema.inputs[j] for j in subset), schema.index(schema.class_attribute.name)]
            data, scheme = (
                self._data.select(sorted(kept)),
                self._options.classifier if subset else Scheme.of("ZeroR"),
            )
            scores: list[float] = []
            for folds in self._repeats:
                scores.append(self._score(scheme, data, folds))
                if self._is_settled(scores):
                    break
            self._known[subset] = float(np.nan_to_num(np.mean(scores), nan=_WORST))
        return self._known[subset]

    def after_switching(self, subset: Subset, attributes: Array, progress: Progress) -> Array:
        at_once = threads_worth_using(self._options, self._data)
        return np.array(
            progress.map(lambda j, _: self.merit(subset ^ {j}), attributes.tolist(), at_once=at_once)
        )

    def _is_settled(self, scores: list[float]) -> bool:
        typical = 1 - np.mean(scores) if self._measure == "accuracy" else abs(np.mean(scores))
        threshold = self._threshold
        return threshold < 0 or (len(scores) > 1 and bool(np.std(scores) <= threshold * typical))

    def _score(self, scheme: Scheme, data: Dataset, folds: list[Fold]) -> float:
        hidden = data.with_class_hidden()
        try:
            outputs = [train(scheme, data.take(f.train())).predict(hidden.take(f.test)) for f in folds]
        except WorkbenchError as fault:
            raise WorkbenchError(
                tr("While trying out {title}: {message}", title=scheme.title, message=fault.message),
                fault.advice,
            ) from fault
        tested, output = data.take(np.concatenate([fold.test for fold in folds])), np.concatenate(outputs)
        predictions = Predictions.of_one_fold(tested, output)
        if self._measure == "accuracy":
            return float(np.average(predictions.predicted == predictions.actual, weights=tested.weights))
        metrics = measure(predictions)
        if name := _BY_CLASS.get(self._measure):
            score = metrics.by_class[name][self._labels].mean() if self._labels else metrics.weighted(name)
            return float(np.nan_to_num(score))
        return {"RMSE": -metrics.rmse, "MAE": -metrics.mae, "correlation": metrics.correlation}[self._measure]
