"""Bins that follow the class."""

from workbench.algorithms.discretization import mdl_cuts
from workbench.data import Array
from workbench.language import tr
from workbench.plugins import Capabilities, Dataset, Kind, Switch

from .ranges import Binning


class SupervisedDiscretize(Binning):
    name = "weka.filters.supervised.attribute.Discretize"
    summary = tr("Turns numbers into ranges, cutting only where that helps to tell the classes apart.")
    paper = "Fayyad and Irani (1993). Multi-interval discretization of continuous-valued attributes."
    capabilities = Capabilities(attributes=tuple(Kind), classes=[Kind.NOMINAL], sparse=True)
    compiled = True

    kononenko = Switch(
        "-K",
        False,
        tr("Kononenko's criterion"),
        tr("Another way to judge whether a cut pays for itself."),
        advanced=True,
        weka="useKononenko",
    )
    charge_distinct = Switch(
        "-E",
        False,
        tr("Cheaper cuts"),
        tr("Price a cut by the number of distinct values, not of instances."),
        advanced=True,
        weka="useBetterEncoding",
    )

    def cuts(self, data: Dataset, index: int) -> Array:
        class_count = len(data.schema.class_attribute.labels)
        return mdl_cuts(
            data.column(index),
            data.class_values,
            data.weights,
            class_count,
            self.charge_distinct,
            self.kononenko,
        )
