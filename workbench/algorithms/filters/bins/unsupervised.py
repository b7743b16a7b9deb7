"""Bins of equal width or equal frequency."""

import numpy as np

from workbench.algorithms.discretization import (
    equal_frequency_cuts,
    equal_width_cuts,
    likeliest_bins,
    suggested_bins,
)
from workbench.data import Array
from workbench.language import tr
from workbench.plugins import Dataset, Integer, Number, Switch

from ..picking import ColumnFilter, InputFilter
from .ranges import Binning

MAX_BINS = 10_000


class Discretize(Binning, InputFilter):
    name = "weka.filters.unsupervised.attribute.Discretize"
    summary = tr("Turns numbers into ranges that are equally wide, or that hold equally many instances.")
    recommended = True

    bins = Integer(
        "-B",
        10,
        tr("Bins"),
        tr("How many ranges to make of each attribute."),
        low=1,
        high=MAX_BINS,
        only_if=lambda plugin: not plugin.suggest,
        weka="bins",
    )
    suggest = Switch(
        "-suggest",
        False,
        tr("Suggest the bin count"),
        tr("Use the cube root of twice the number of known values."),
    )
    equal_frequency = Switch(
        "-F",
        False,
        tr("Equal frequency"),
        tr("Put about as many instances in each bin, however wide it gets."),
        weka="useEqualFrequency",
    )
    attributes = ColumnFilter.attributes
    weight_per_bin = Number(
        "-M",
        -1.0,
        tr("Instances per bin"),
        tr("If above 0, this decides the number of equal-frequency bins."),
        advanced=True,
        only_if=lambda plugin: plugin.equal_frequency,
        weka="desiredWeightOfInstancesPerInterval",
    )
    optimise = Switch(
        "-O",
        False,
        tr("Find the best count"),
        tr("Try each number of equal-width bins up to Bins, and keep the one that fits the values best."),
        advanced=True,
        only_if=lambda plugin: not plugin.equal_frequency,
        weka="findNumBins",
    )

    def cuts(self, data: Dataset, index: int) -> Array:
        values, weights = data.column(index), data.weights
        known = ~np.isnan(values)
        bins = suggested_bins(int(known.sum())) if self.suggest else self.bins
        if not self.equal_frequency:
            return equal_width_cuts(values, likeliest_bins(values, weights, bins) if self.optimise else bins)
        if self.weight_per_bin > 0:
            bins = int(min(float(weights[known].sum()) / self.weight_per_bin + 1, MAX_BINS))
            return equal_frequency_cuts(values, weights, bins, self.weight_per_bin)
        return equal_frequency_cuts(values, weights, bins)


class PKIDiscretize(Binning, InputFilter):
    name = "weka.filters.unsupervised.attribute.PKIDiscretize"
    summary = tr(
        "Turns numbers into equally full ranges, with more of them for more data. It suits NaiveBayes."
    )
    paper = "Yang and Webb (2001). Proportional k-interval discretization for naive-Bayes classifiers."
    weka_defaults = {"-M": "-1"}
    weka_ignored = {"-F": False, "-B": True}

    attributes = ColumnFilter.attributes

    def cuts(self, data: Dataset, index: int) -> Array:
        values = data.column(index)
        bins = int(np.sqrt(data.weights[~np.isnan(values)].sum()))
        return equal_frequency_cuts(values, data.weights, min(bins, MAX_BINS))
