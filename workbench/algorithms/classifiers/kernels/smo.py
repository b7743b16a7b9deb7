"""Support vector classification."""

from itertools import combinations

import numpy as np

from workbench.algorithms.numerics import class_counts
from workbench.data import Array
from workbench.language import tr, translatable, trc
from workbench.plugins import Capabilities, Dataset, Integer, Kind, Number, Progress, Switch, WorkbenchError

from .calibration import sigmoid_of
from .learner import SCALED_AS, KernelLearner
from .machines import Machines
from .smo_model import PairwiseMachines
from .solver import Machine, Problem

MAX_CLASSES = 300
_LOGISTIC = "weka.classifiers.functions.Logistic"


class SMO(KernelLearner):
    name = "weka.classifiers.functions.SMO"
    summary = tr(
        "A support vector machine: finds the boundary that leaves the widest gap between the classes."
    )
    paper = "Platt (1998). Fast training of support vector machines using sequential minimal optimization."
    capabilities = Capabilities(classes=[Kind.NOMINAL])
    weka_ignored = {"-P": True, "-no-checks": False}
    weka_defaults = {
        "-calibrator": (
            _LOGISTIC,
            f"{_LOGISTIC} -R 1.0E-8 -M -1",
            f"{_LOGISTIC} -R 1.0E-8 -M -1 -num-decimal-places 4",
        )
    }

    calibrate = Switch(
        "-M",
        False,
        tr("Calibrate probabilities"),
        tr("Gives real probabilities, as ROC curves need, in place of votes."),
        weka="buildCalibrationModels",
    )
    folds = Integer(
        "-V",
        -1,
        tr("Calibration folds"),
        tr(
            "With -1 it calibrates on the training instances, which is too sure of itself. With 5 it is fairer."
        ),
        low=-1,
        low_means=trc("calibration folds", "none"),
        only_if=lambda learner: learner.calibrate,
        weka="numFolds",
    )
    seed = Integer(
        "-W",
        1,
        tr("Seed"),
        tr("Decides the calibration folds."),
        advanced=True,
        only_if=lambda learner: learner.calibrate,
        weka="randomSeed",
    )
    tolerance = Number(
        "-L",
        1e-3,
        tr("Tolerance"),
        tr("How near the best answer the solver must get."),
        above=0,
        advanced=True,
        weka="toleranceParameter",
    )

    def fit(self, data: Dataset, progress: Progress) -> PairwiseMachines:
        data = data.without_weightless()
        sizes, scaled_as = class_counts(data), SCALED_AS[self.scaling]
        present = np.flatnonzero(sizes)
        if len(present) > MAX_CLASSES:
            raise WorkbenchError(
                tr(
                    "SMO needs a machine for each pair of classes. There are {count:,} classes, and the "
                    "limit is {limit}.",
                    count=len(present),
                    limit=MAX_CLASSES,
                ),
                tr("Merge rare classes, or choose another algorithm."),
            )
        if len(present) == 1:
            return PairwiseMachines(data.schema, None, sizes, None, scaled_as)
        preparing, solving = self.stages(progress)
        encoder, whole = self.problem(data, data.class_values, self.tolerance, preparing)
        if isinstance(whole.inputs, np.ndarray) and len(present) > 2:
            # Each pair takes its rows, which is quicker where they lie together.
            whole = whole._replace(inputs=np.ascontiguousarray(whole.inputs))
        members = [np.flatnonzero(data.class_values == code) for code in present]
        solved = solving.map(
            lambda pair, _: self._solve(whole, *pair),
            list(combinations(members, 2)),
            translatable("{done} of {count} machines done"),
        )
        machines = Machines.of(self.kernel, encoder, data, whole.inputs, [machine for machine, _ in solved])
        sigmoids = np.array([sigmoid for _, sigmoid in solved]) if self.calibrate else None
        return PairwiseMachines(data.schema, machines, sizes, sigmoids, scaled_as)

    def _solve(self, whole: Problem, first: Array, second: Array) -> tuple[Machine, Array | None]:
        rows = np.concatenate([first, second])
        pair = whole.take(rows)._replace(targets=np.repeat([-1.0, 1.0], [len(first), len(second)]))
        machine = pair.solve()
        sigmoid = sigmoid_of(pair, machine, self.folds, self.seed) if self.calibrate else None
        return machine._replace(support=rows[machine.support]), sigmoid
