"""Nearest neighbours."""

from dataclasses import replace

from workbench.language import tr
from workbench.plugins import Capabilities, Choice, Classifier, Dataset, Integer, Kind, Progress, Switch

from .metrics import METRICS, MetricChoice
from .model import ABSOLUTE, EQUAL, INVERSE, SIMILARITY, SQUARED, WRONG, StoredRows


class IBk(Classifier):
    name = "weka.classifiers.lazy.IBk"
    group = "Lazy"
    summary = tr("Remembers the training instances, and lets the k that are most like a new one vote.")
    paper = "Aha, Kibler and Albert (1991). Instance-based learning algorithms."
    capabilities = Capabilities(classes=[Kind.NOMINAL, Kind.NUMERIC, Kind.DATE])
    recommended = True
    memorises = True
    compiled = True
    weka_defaults = {"-W": "0"}

    k = Integer(
        "-K", 1, tr("Neighbours (k)"), tr("More neighbours smooth out noise, and blur fine detail."), low=1
    )
    choose_k = Switch(
        "-X",
        False,
        tr("Choose the best k"),
        tr("Tries each k from 1 up to the number above, by leave-one-out. Try 20."),
    )
    weighting = Choice(
        "",
        EQUAL,
        tr("Weight of a vote"),
        tr("Whether nearer neighbours count for more."),
        {EQUAL: "", INVERSE: "-I", SIMILARITY: "-F"},
    )
    metric = MetricChoice(
        "-A",
        "Euclidean",
        tr("Distance"),
        tr(
            "Euclidean is the straight line. Manhattan adds up the differences, and Chebyshev takes the largest."
        ),
        {name: name for name in METRICS},
    )
    squared_error = Switch(
        "-E",
        False,
        tr("By squared error"),
        tr("For a numeric class, chooses k by squared and not by absolute error."),
        advanced=True,
        only_if=lambda learner: learner.choose_k,
    )

    def fit(self, data: Dataset, progress: Progress) -> StoredRows:
        model = StoredRows(data.schema, data, self.k, self.weighting, self.metric)
        if self.choose_k:
            for_numbers = SQUARED if self.squared_error else ABSOLUTE
            measure = WRONG if data.schema.class_attribute.is_nominal else for_numbers
            errors = model.left_out_errors(measure, progress)
            best = (errors <= errors.min() * (1 + 1e-12)).argmax()
            model = replace(model, k=int(best) + 1, errors=errors, measure=measure)
        progress(1)
        return model
