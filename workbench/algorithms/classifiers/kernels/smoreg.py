"""Support vector regression."""

import numpy as np

from workbench.data import Array
from workbench.language import tr
from workbench.plugins import (
    Capabilities,
    Dataset,
    FittedClassifier,
    Kind,
    Number,
    Plugin,
    Progress,
    ScatterView,
    SchemeOption,
    View,
)
from workbench.wording import quoted

from ..linear.evidence import contributions, number_evidence
from .kernel import PACKAGE
from .learner import SCALED_AS, KernelLearner
from .machines import Machines
from .views import sample, support_table, weight_label


class RegressionMachine(FittedClassifier, stored_as="SMOreg"):
    """The machine predicts the class less `offset`, in units of `scale`."""

    machines: Machines
    offset: float
    scale: float
    scaled_as: str

    def predict(self, data: Dataset) -> Array:
        return self.machines.outputs(data)[:, 0] * self.scale + self.offset

    def explain(self, row: Dataset) -> list[View]:
        if self.machines.sums is None:
            return []
        parts, start = contributions(self.machines.sums, row, np.array([self.scale]))
        return [number_evidence(row, parts, start + self.offset)]

    def describe(self) -> str:
        kernel = self.machines.kernel.build().formula()
        unit = f"\n\nThe class is {self.scaled_as} too." if self.scaled_as else ""
        return f"SMOreg\n\nKernel used:\n  {kernel}\n\n{self.machines.describe(0, self.scaled_as)}{unit}"

    def views(self, data: Dataset) -> list[View]:
        target, rows = self.schema.class_attribute.name, sample(data, self.machines)
        fit = ScatterView(
            tr("Fit"),
            tr("Actual {target}", target=target),
            tr("Predicted {target}", target=target),
            rows.class_values,
            self.predict(rows),
            rows.row_ids,
            marked=np.isin(rows.row_ids, self.machines.row_ids),
            marked_label=tr("Support vector"),
            caption=tr(
                "Training instances. Those that it predicts to within epsilon are not support vectors."
            ),
        )
        caption = tr("Only these instances shape the model: those that it misses by epsilon or more.")
        return [*self.weight_views(data), fit, support_table(self.machines, data, caption)]

    def weight_views(self, data: Dataset) -> list[View]:
        if self.machines.sums is None:
            return []
        target = self.schema.class_attribute.name
        caption = tr(
            "Higher values raise the predicted {target} where the bar points right.", target=quoted(target)
        )
        label = weight_label(self.scaled_as)
        return [self.machines.sums.bars(0, tr("Weights"), label, caption, data)]


class RegSMOImproved(Plugin):
    """Weka nests these two options of SMOreg under -I, so they are a plugin here too."""

    kind = "optimizer"
    name = f"{PACKAGE}.RegSMOImproved"
    group = "Kernels"
    summary = tr("Says how closely SMOreg has to fit the training instances.")
    weka_ignored = {"-V": False, "-P": True, "-W": True}

    epsilon = Number(
        "-L",
        1e-3,
        tr("Epsilon"),
        tr("Errors up to this size are free. When normalized, 0.1 is a tenth of the class's range."),
        low=0,
        weka="epsilonParameter",
    )
    tolerance = Number(
        "-T",
        1e-3,
        tr("Tolerance"),
        tr("How near the best answer the solver must get."),
        above=0,
        advanced=True,
        weka="tolerance",
    )


class SMOreg(KernelLearner):
    name = "weka.classifiers.functions.SMOreg"
    summary = tr(
        "A support vector machine for predicting a number. A few wild values sway it less than most."
    )
    paper = "Smola and Schölkopf (2004). A tutorial on support vector regression."
    capabilities = Capabilities(classes=[Kind.NUMERIC, Kind.DATE])

    optimizer = SchemeOption(
        "-I",
        RegSMOImproved.name,
        tr("Fitting"),
        tr("Holds the size of error that is free."),
        kind="optimizer",
        weka="regOptimizer",
    )

    def fit(self, data: Dataset, progress: Progress) -> RegressionMachine:
        data = data.without_weightless()
        (targets, offset, scale), settings = self.scaled_class(data), self.optimizer.build()
        preparing, solving = self.stages(progress)
        encoder, problem = self.problem(data, targets, settings.tolerance, preparing)
        solving(0)
        machine = problem._replace(epsilon=settings.epsilon).solve()
        solving(1)
        machines = Machines.of(self.kernel, encoder, data, problem.inputs, [machine])
        return RegressionMachine(data.schema, machines, offset, scale, SCALED_AS[self.scaling])
