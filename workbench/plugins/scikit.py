"""Any scikit-learn estimator as a classifier, for plugins that need only say how to make it."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from workbench.data import Array, Dataset, Schema
from workbench.errors import WorkbenchError
from workbench.language import in_english, tr, trn
from workbench.views.kinds import BarsView, View

from .contracts import Classifier, FittedClassifier
from .encoding import Encoder, Scaling, encoded_width
from .progress import Progress
from .scheme import Scheme

TRUSTED_TYPES = (
    "sklearn.calibration._CalibratedClassifier",
    "sklearn.calibration._SigmoidCalibration",
    "sklearn.gaussian_process._gpc._BinaryGaussianProcessClassifierLaplace",
    "sklearn.gaussian_process.kernels.ConstantKernel",
    "sklearn.gaussian_process.kernels.Matern",
    "sklearn.gaussian_process.kernels.Product",
    "sklearn.gaussian_process.kernels.RBF",
    "sklearn.gaussian_process.kernels.Sum",
    "sklearn.gaussian_process.kernels.WhiteKernel",
    "sklearn.neural_network._stochastic_optimizers.AdamOptimizer",
    "sklearn.neural_network._stochastic_optimizers.SGDOptimizer",
)
"""Loaded beside skops' own list. Trees are not, since scikit-learn follows their indices unchecked."""
_MOST_BARS = 25


class ScikitModel(FittedClassifier, stored_as="ScikitModel"):
    """`saved` is the estimator as skops' bytes, from scikit-learn `version`.

    Where that is absent, untrusted or from another version, it is fitted again on `rows`.
    The estimator learns a numeric class in multiples of `class_unit`.
    """

    scheme: Scheme
    encoder: Encoder
    rows: Dataset
    saved: Array | None = None
    version: str = ""
    class_unit: float = 1.0

    @cached_property
    def estimator(self) -> Any:
        import sklearn

        plugin: ScikitClassifier = self.scheme.build()
        estimator = self._guesser() or plugin.seeded_estimator(self.schema)
        if self.saved is not None and self.version == sklearn.__version__:
            import skops.io

            # Whatever is wrong with the bytes, the rows give the same model.
            with suppress(Exception):
                loaded = skops.io.loads(self.saved.tobytes(), trusted=list(TRUSTED_TYPES))
                if type(loaded) is type(estimator):
                    return loaded
        rows, weights = self.rows, {}
        if rows.is_weighted and plugin.capabilities.weights:
            from sklearn.utils.validation import has_fit_parameter

            if has_fit_parameter(estimator, "sample_weight"):
                weights["sample_weight"] = rows.weights.copy()
            else:
                rows = _drawn_by_weight(rows)
        is_nominal = self.schema.class_attribute.is_nominal
        targets = rows.class_values.copy() if is_nominal else rows.class_values / self.class_unit
        try:
            estimator.fit(self._inputs(rows), targets, **weights)
        except ValueError as fault:
            raise self._refusal(
                tr("{title} could not learn from this data.", title=self.scheme.title), fault
            ) from fault
        return estimator

    def to_save(self) -> ScikitModel:
        import sklearn
        import skops.io

        # An estimator that skops cannot write, or that would not be trusted, is saved as its rows alone.
        with suppress(Exception):
            content = skops.io.dumps(self.estimator)
            if set(skops.io.get_untrusted_types(data=content)) <= set(TRUSTED_TYPES):
                return replace(self, saved=np.frombuffer(content, np.uint8), version=sklearn.__version__)
        return replace(self, saved=None, version="")

    def predict(self, data: Dataset) -> Array:
        labels = self.schema.class_attribute.labels
        answers = np.zeros((len(data), len(labels)) if labels else len(data))
        if not len(data):
            return answers
        estimator, inputs = self.estimator, self._inputs(data)
        try:
            if not labels:
                answers[:] = np.ravel(estimator.predict(inputs)) * self.class_unit
            elif hasattr(estimator, "predict_proba"):
                answers[:, estimator.classes_] = np.nan_to_num(
                    estimator.predict_proba(inputs)[:, : len(estimator.classes_)]
                )
            else:
                answers[np.arange(len(data)), estimator.predict(inputs)] = 1
        except ValueError as fault:
            raise self._refusal(tr("{title} could not predict.", title=self.scheme.title), fault) from fault
        return answers

    @in_english()
    def describe(self) -> str:
        rows = trn("{n} training instance", "{n} training instances", len(self.rows))
        return (
            f"{self.estimator!r}\n\nA saved model holds its {rows}, so that later versions can fit it again."
        )

    def views(self, data: Dataset) -> list[View]:
        importances = getattr(self.estimator, "feature_importances_", None)
        if importances is None or len(importances) != len(self.encoder.sources):
            return []
        totals = np.bincount(self.encoder.sources, importances)
        order = [index for index in np.argsort(-totals, kind="stable")[:_MOST_BARS] if totals[index] > 0]
        names = [self.schema.names[index] for index in order]
        caption = tr("The attributes that the model leans on most, as scikit-learn measures it.")
        return [BarsView(tr("Importances"), tr("Importance"), names, totals[order], caption=caption)]

    def _guesser(self) -> Any:
        """Many estimators fail without inputs or on a single label, as a small fold may have."""
        from sklearn.dummy import DummyClassifier, DummyRegressor

        if not self.schema.class_attribute.is_nominal:
            return None if len(self.encoder.sources) else DummyRegressor()
        can_learn = len(self.encoder.sources) and np.ptp(self.rows.class_values) > 0
        return None if can_learn else DummyClassifier()

    def _inputs(self, data: Dataset) -> Any:
        keep_sparse = self.rows.is_sparse and self.scheme.plugin.capabilities.sparse
        return self.encoder.matrix(data) if keep_sparse else self.encoder.encode(data)

    def _refusal(self, message: str, fault: ValueError) -> WorkbenchError:
        return WorkbenchError(message, tr("scikit-learn says: {fault}", fault=fault))


class ScikitClassifier(Classifier):
    """Give it a `name`, a `summary`, options and `estimator`. The estimator gets plain numbers.

    It takes a nominal class unless `capabilities` say otherwise. Where the estimator's `fit` takes
    no weights, weighted rows are resampled.

    >>> class Ridge(ScikitClassifier):
    ...     name, group, summary = "mine.Ridge", "Linear", "Least squares with small weights."
    ...     def estimator(self, nominal_class):
    ...         from sklearn.linear_model import RidgeClassifier
    ...         return RidgeClassifier()
    >>> Ridge().estimator(nominal_class=True)
    RidgeClassifier()
    """

    scaling: ClassVar[Scaling] = "standard"

    def estimator(self, nominal_class: bool) -> Any:
        """A new, unfitted estimator. Import scikit-learn in here, so that listing plugins stays quick."""
        raise NotImplementedError

    def seeded_estimator(self, schema: Schema) -> Any:
        """With every seed that was left open set, so that fitting again gives the same model."""
        estimator = self.estimator(schema.class_attribute.is_nominal)
        parameters = estimator.get_params().items()
        open_seeds = [name for name, value in parameters if name.endswith("random_state") and value is None]
        return estimator.set_params(**dict.fromkeys(open_seeds, 1))

    def memory_needed(self, data: Dataset) -> float:
        if data.is_sparse and self.capabilities.sparse:
            return 6.0 * data.size_in_bytes()
        return 24.0 * len(data) * encoded_width(data.schema)

    def fit(self, data: Dataset, progress: Progress) -> ScikitModel:
        scheme = Scheme.of(self.name, **{name: getattr(self, name) for name in self.options()})
        model = ScikitModel(
            data.schema,
            scheme,
            Encoder.of(data, self.scaling, self.capabilities.sparse),
            data,
            class_unit=_class_unit(data),
        )
        progress(0.1)
        _ = model.estimator
        progress(1)
        return model


def _class_unit(data: Dataset) -> float:
    """scikit-learn's tolerances suit everyday sizes. Those stay as they are, for options in the class's unit."""
    spread = 1.0 if data.schema.class_attribute.is_nominal else float(data.class_values.std())
    return spread if 0 < spread < 1e-3 or spread > 1e6 else 1.0


def _drawn_by_weight(data: Dataset) -> Dataset:
    """As many rows, each repeated in proportion to its weight, to the nearest that whole copies allow."""
    reached = np.cumsum(data.weights)
    return data.take(np.searchsorted(reached, (np.arange(len(data)) + 0.5) * reached[-1] / len(data)))
