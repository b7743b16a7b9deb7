"""A tree whose leaves may answer by naive Bayes on the rows that reached them."""

from collections.abc import Sequence

import numpy as np

from workbench.algorithms.numerics import class_counts, shares
from workbench.data import Array
from workbench.language import tr
from workbench.plugins import Dataset, View
from workbench.plugins.explaining import with_remark

from ...bayes.estimators import LEAST_LIKELIHOOD, Estimator, LabelCounts, Normal
from ...bayes.naive_bayes import NaiveBayesModel
from ..tree import DecisionTree

# English on purpose: a Choice's values.
MAJORITY, BAYES, ADAPTIVE = "commonest class", "naive Bayes", "the better one"


class StreamTree(DecisionTree, stored_as="HoeffdingTree"):
    """`models` has one for each node, or None where its counts answer."""

    models: tuple[NaiveBayesModel | None, ...] = ()
    prints: bool = False

    def check(self) -> None:
        super().check()
        if len(self.models) != len(self.branches) or any(m and m.schema != self.schema for m in self.models):
            raise ValueError("not a model for each leaf")

    def answers(self) -> Array:
        """A class that a node has not met counts as one. An empty leaf answers as its parent does."""
        counts = self.counts[np.where(self.weights > 0, np.arange(len(self.weights)), self.parents)]
        return shares(np.where(counts > 0, counts, 1))

    def descend(self, data: Dataset) -> tuple[Array, Array]:
        """A row stops at the first question that it cannot answer."""
        from .._descend import first_stops

        stops = first_stops(self.route(data)).astype(np.int64)
        return self.answers()[stops], stops

    def predict(self, data: Dataset) -> Array:
        answers, stops = self.descend(data)
        for node in np.unique(stops).tolist():
            if model := self.models[node]:
                answers[stops == node] = model.predict(data.take(stops == node))
        return answers

    def leaf_texts(self) -> list[str]:
        texts = zip(self.outcomes(), self.counts.max(axis=1), self.models, strict=True)
        numbers = np.cumsum([model is not None for model in self.models])
        return [
            f": {outcome} ({weight:.3f})" + (f" NB{number}" if model else "")
            for (outcome, weight, model), number in zip(texts, numbers, strict=True)
        ]

    def describe(self) -> str:
        printed = filter(None, self.models if self.prints else ())
        leaves = (f"NB{number}: {model.describe()}" for number, model in enumerate(printed, 1))
        return "\n\n".join([super().describe(), *leaves])

    def explain(self, row: Dataset) -> list[View]:
        if model := self.models[self.descend(row)[1][0]]:
            remark = tr("This leaf then decides by naive Bayes.")
            return [*model.explain(row), *with_remark(super().explain(row), remark)]
        return super().explain(row)

    def views(self, data: Dataset) -> list[View]:
        if not any(self.models):
            return super().views(data)
        tree = with_remark(
            super().views(data), tr("Leaves may decide by naive Bayes, and so give other classes too.")
        )
        return [*tree, *(self.models[0].views(data) if self.models[0] else ())]


def leaf_model(rows: Dataset, steps: Sequence[float]) -> NaiveBayesModel:
    """`steps` has the precision of each input, or 0 for a nominal one."""
    estimators: list[Estimator] = []
    for index, step in zip(rows.schema.inputs, steps, strict=True):
        if step:
            weights, means, deviations = _curves(_moments(rows, index, step).sum(axis=-1), rows, index, step)
            estimators.append(Normal(means, deviations, weights, step))
        else:
            estimators.append(LabelCounts.of(rows.column(index), len(rows.schema[index].labels), rows))
    return NaiveBayesModel(rows.schema, shares(class_counts(rows) + 1), tuple(estimators))


def bayes_does_better(rows: Dataset, steps: Sequence[float], inherited: Array) -> bool:
    """Whether it is right as often as the commonest class, with each row predicted from those before it."""
    from scipy.special import ndtr

    members = _members(rows)
    counts = _before(members)
    scores = np.log(counts + 1)
    for index, step in zip(rows.schema.inputs, steps, strict=True):
        values = rows.numbers(index)
        if step:
            _, means, deviations = _curves(_before(_moments(rows, index, step)), rows, index, step)
            offsets = np.rint(values / step) * step - means
            chances = ndtr((offsets + step / 2) / deviations) - ndtr((offsets - step / 2) / deviations)
        else:
            order = np.argsort(values, kind="stable")
            running, chances = _before(members[:, order]), np.empty(members.shape)
            chances[:, order] = running - running[:, np.searchsorted(values[order], values[order])] + 1
            chances /= _before(members * ~np.isnan(values)) + max(1, len(rows.schema[index].labels))
        scores += np.where(np.isnan(values), 0, np.log(np.maximum(chances, LEAST_LIKELIHOOD)))
    counts += inherited[:, None] + ((counts > 0) & (inherited[:, None] == 0))
    by_bayes, by_counts = (each.round(9).argmax(axis=0) == rows.class_values for each in (scores, counts))
    return bool(rows.weights[by_bayes].sum() >= rows.weights[by_counts & counts.any(axis=0)].sum())


def _members(rows: Dataset) -> Array:
    return (rows.class_values == np.arange(len(rows.schema.class_attribute.labels))[:, None]) * rows.weights


def _before(amounts: Array) -> Array:
    return np.cumsum(amounts, axis=-1) - amounts


def _origin(rows: Dataset, index: int, step: float) -> float:
    """In steps. Sums of squares start here, so that dates keep their digits."""
    return float(np.rint(np.nan_to_num(np.fmin.reduce(rows.column(index))) / step))


def _moments(rows: Dataset, index: int, step: float) -> Array:
    """Each row's part in its class's weight, sum and sum of squares, in steps."""
    offsets = np.rint(rows.column(index) / step) - _origin(rows, index, step)
    return np.array([~np.isnan(offsets), np.nan_to_num(offsets), np.nan_to_num(offsets) ** 2])[
        :, None
    ] * _members(rows)


def _curves(moments: Array, rows: Dataset, index: int, step: float) -> tuple[Array, Array, Array]:
    weights, divisors = moments[0], np.where(moments[0] > 0, moments[0], 1)
    means = moments[1] / divisors
    deviations = np.maximum(np.sqrt(np.abs(moments[2] / divisors - means * means)), 1 / 6)
    return weights, (means + _origin(rows, index, step)) * (weights > 0) * step, deviations * step
