"""A lookup table on the few attributes that predict best."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from workbench.algorithms.discretization import equal_width_cuts, mdl_cuts
from workbench.data import Array
from workbench.language import tr, trc
from workbench.plugins import (
    Capabilities,
    Choice,
    Classifier,
    Dataset,
    Found,
    Integer,
    Kind,
    Objection,
    Progress,
    Schema,
    SchemeOption,
    SubsetEvaluator,
    SubsetMerits,
    Switch,
    train,
)

from .merits import ACCURACY, AUC, MEASURE_WORDS, RMSE, USUAL, TableMerits
from .model import LookupTable, binned, cells_of, first_classes, sums_by_cell

_BINS_FOR_NUMBERS = 10


class _Given(SubsetEvaluator):
    def __init__(self, merits: SubsetMerits) -> None:
        self._merits = merits

    def merits(self, data: Dataset, progress: Progress) -> SubsetMerits:
        return self._merits


class DecisionTable(Classifier):
    name = "weka.classifiers.rules.DecisionTable"
    group = "Rules"
    summary = tr(
        "Picks the few attributes that predict best, and makes a table with an answer for each combination "
        "of their values."
    )
    paper = "Kohavi (1995). The power of decision tables."
    capabilities = Capabilities(classes=[Kind.NOMINAL, Kind.NUMERIC, Kind.DATE])

    folds = Integer(
        "-X", 1, tr("Folds"), tr("Each set of attributes is judged by a cross-validation with this many folds."),
        low=1, high=1000, low_means=tr("leave one out"), weka="crossVal",
    )  # fmt: skip
    measure = Choice(
        "-E", USUAL, tr("Judge by"), tr("The usual is accuracy for labels, and RMSE for numbers."), MEASURE_WORDS,
        advanced=True, weka="evaluationMeasure",
    )  # fmt: skip
    by_neighbour = Switch(
        "-I", False, tr("Ask the nearest row"),
        tr("Where the table has no such combination, use the nearest instance and not the overall answer."),
        weka="useIBk",
    )  # fmt: skip
    prints_rules = Switch(
        "-R",
        False,
        tr("Print the table"),
        tr("List its rows in the text report too."),
        advanced=True,
        weka="displayRules",
    )
    search = SchemeOption(
        "-S",
        "BestFirst",
        trc("a method", "Search"),
        tr("How to look for the best attributes."),
        "search",
        weka="search",
    )

    weka_counts = Switch(
        "-weka-counts", False, tr("Counts as in Weka"),
        tr("Count the first instance of each row of the table one short, so that the order of the data matters."),
        advanced=True,
    )  # fmt: skip

    def as_in_weka(self, schema: Schema) -> Mapping[str, Any]:
        return (
            {"weka_counts": True}
            if schema.class_index is not None and schema.class_attribute.is_nominal
            else {}
        )

    def objection(self, schema: Schema) -> Objection | None:
        if objection := super().objection(schema):
            return objection
        if self.search.plugin.takes is not SubsetEvaluator:  # type: ignore[attr-defined]
            return Objection(
                tr("DecisionTable needs a search that tries sets of attributes, such as BestFirst.")
            )
        if self.measure in (ACCURACY, AUC) and not schema.class_attribute.is_nominal:
            return Objection(tr("A numeric class is judged by RMSE or MAE."))
        return None

    def fit(self, data: Dataset, progress: Progress) -> LookupTable:
        data, nominal = data.without_weightless(), data.schema.class_attribute.is_nominal
        inputs = data.schema.inputs
        cuts = [_cuts(data, index) for index in inputs]
        codes = binned(data, inputs, cuts).matrix()
        codes = np.nan_to_num(codes + 1).astype(np.int64).T
        measure = self.measure if self.measure != USUAL else ACCURACY if nominal else RMSE
        merits, found = (
            TableMerits(data, codes, measure, self.folds, self.weka_counts and nominal),
            Found((), (), ()),
        )
        if inputs:
            found = self.search.build().search(_Given(merits), data, progress)
        chosen = sorted(found.selected)
        cells, count = cells_of(codes[chosen])
        keys = codes[chosen][:, np.unique(cells, return_index=True)[1]]
        attributes, own_cuts = tuple(inputs[j] for j in chosen), tuple(cuts[j] for j in chosen)
        nearest = train("IBk", binned(data, attributes, own_cuts)) if self.by_neighbour else None
        # English on purpose: the text report.
        lines = [
            f"Number of training instances: {len(data)}",
            f"Number of Rules : {count}",
            f"Non matches covered by {'IB1' if self.by_neighbour else 'Majority class'}.",
            *(f"\t{line}" for line in found.description),
            f"\tMerit of best subset found: {abs(merits.merit(frozenset(chosen))):8.3f}",
            f"Evaluation (for feature selection): CV ({merits.how})",
            f"Feature set: {','.join(str(j + 1) for j in [*attributes, data.schema.class_index or 0])}",
        ]
        progress(1)
        sums = sums_by_cell(data, cells, count)
        unsmoothed = np.zeros(sums.shape, dtype=bool)
        if self.weka_counts and nominal:
            unsmoothed = first_classes(cells, data.class_values, len(sums))
        return LookupTable(
            data.schema,
            attributes,
            own_cuts,
            keys,
            sums,
            unsmoothed,
            nearest,
            tuple(lines),
            self.prints_rules,
        )


def _cuts(data: Dataset, index: int) -> Array:
    if data.schema[index].is_nominal:
        return np.zeros(0)
    if labels := data.schema.class_attribute.labels:
        return mdl_cuts(
            data.column(index), data.class_values, data.weights, len(labels), charge_distinct=True
        )
    return equal_width_cuts(data.column(index), _BINS_FOR_NUMBERS)
