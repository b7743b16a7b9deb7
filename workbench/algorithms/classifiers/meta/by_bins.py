"""Numbers from a learner of labels."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from workbench.algorithms.discretization import bin_codes, equal_frequency_cuts, equal_width_cuts
from workbench.algorithms.numerics import shares
from workbench.data import Array
from workbench.language import in_english, tr
from workbench.plugins import (
    Attribute,
    Capabilities,
    Dataset,
    Integer,
    Kind,
    Progress,
    Schema,
    Scheme,
    Switch,
    TableView,
    View,
    train,
)

from ..trees.tree import threshold_text
from .recast import Recast, Recasting, with_target
from .wrapping import base_option, told_apart


def binned(data: Dataset, cuts: Array) -> Dataset:
    target = data.schema.class_attribute
    edges = [threshold_text(target, cut) for cut in cuts]
    edges = edges if len(set(edges)) == len(edges) else list(map(repr, cuts.tolist()))
    labels = [
        f"({low}-{high}{')' if high == 'inf' else ']'}" for low, high in pairwise(["-inf", *edges, "inf"])
    ]
    return with_target(data, Attribute.nominal(target.name, labels), bin_codes(data.class_values, cuts))


class BinnedClass(Recast, stored_as="RegressionByDiscretization"):
    """Its one member predicts a bin. `sizes` and `means` are those of the bins' training instances."""

    base: Scheme
    cuts: Array
    sizes: Array
    means: Array
    by_median: bool

    def check(self) -> None:
        super().check()
        if not self.sizes.shape == self.means.shape == (len(self.cuts) + 1,) == (len(self._labels()),):
            raise ValueError("the bins do not match")

    def _labels(self) -> Sequence[str]:
        return self.members[0].schema.class_attribute.labels

    def predict(self, data: Dataset) -> Array:
        chances = shares(self.outputs(data)[0] * (self.sizes > 0))
        if self.by_median:
            answers = self.means[(chances.cumsum(axis=1) >= 0.5 - 1e-12).argmax(axis=1)]
        else:
            answers = (chances * self.means).sum(axis=1)
        return np.where(chances.any(axis=1), answers, np.nan)

    def explain(self, row: Dataset) -> list[View]:
        table = self._table(tr("Probability"), self.outputs(row)[0][0])
        return told_apart(
            table, *self.members[0].explain(with_target(row, self.members[0].schema.class_attribute))
        )

    @in_english()
    def describe(self) -> str:
        count = f"Class attribute discretized into {len(self.means)} values"
        return "\n\n".join(
            [
                "Regression by discretization",
                count,
                f"Classifier spec: {self.base}",
                self.members[0].describe(),
            ]
        )

    def views(self, data: Dataset) -> list[View]:
        return told_apart(
            *self.members[0].views(binned(data, self.cuts)), self._table(tr("Instances"), self.sizes)
        )

    def _table(self, header: str, figures: Array) -> TableView:
        rows = [
            [label, mean if size else None, figure]
            for label, mean, size, figure in zip(
                self._labels(), self.means.tolist(), self.sizes, figures.tolist(), strict=True
            )
        ]
        caption = tr(
            "The classifier gives each bin a probability, and the answer is made from the bins' means."
        )
        return TableView(tr("Bins"), [tr("Bin"), tr("Mean"), header], rows, caption=caption)


class RegressionByDiscretization(Recasting):
    name = "weka.classifiers.meta.RegressionByDiscretization"
    group = "Wrappers"
    summary = tr("Predicts a number with a learner of labels, by cutting the number's range into bins.")
    paper = "Frank and Bouckaert (2009). Conditional density estimation with class probability estimators."
    capabilities = Capabilities(classes=[Kind.NUMERIC, Kind.DATE])
    weka_defaults = {"-K": "weka.estimators.UnivariateEqualFrequencyHistogramEstimator"}

    bins = Integer(
        "-B",
        10,
        tr("Bins"),
        tr("How many parts the range of the class is cut into."),
        low=1,
        high=1000,
        weka="numBins",
    )
    drop_empty = Switch(
        "-E",
        False,
        tr("Drop empty bins"),
        tr("Join a bin without instances to the next."),
        advanced=True,
        weka="deleteEmptyBins",
    )
    by_median = Switch(
        "-A",
        False,
        tr("Absolute error"),
        tr("Answer from the bin that holds the median, instead of averaging all bins."),
        advanced=True,
        weka="minimizeAbsoluteError",
    )
    equal_frequency = Switch(
        "-F",
        False,
        tr("Equal frequency"),
        tr("Put about as many instances in each bin. Otherwise the bins are equally wide."),
        weka="useEqualFrequency",
    )
    base = base_option("J48", tr("The learner of labels."))

    def target(self, schema: Schema) -> Attribute:
        return Attribute.nominal(schema.class_attribute.name, map(str, range(self.bins)))

    def fit(self, data: Dataset, progress: Progress) -> BinnedClass:
        values, weights = data.class_values, data.weights
        cuts = (
            equal_frequency_cuts(values, weights, self.bins)
            if self.equal_frequency
            else equal_width_cuts(values, self.bins)
        )
        if self.drop_empty:
            cuts = cuts[np.unique(bin_codes(values, cuts))[:-1]]
        task = binned(data, cuts)
        sizes, sums = (
            np.bincount(task.class_values, each, len(cuts) + 1) for each in (weights, weights * values)
        )
        means = np.divide(sums, sizes, out=np.zeros(len(sizes)), where=sizes > 0)
        return BinnedClass(
            data.schema, (train(self.base, task, progress),), self.base, cuts, sizes, means, self.by_median
        )
