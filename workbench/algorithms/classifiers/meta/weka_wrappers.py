"""Wrappers that Weka needs and courses name, whose work is done here by other means."""

from dataclasses import replace

from workbench.evaluation.randomness import JavaRandom
from workbench.language import tr
from workbench.plugins import (
    Capabilities,
    Dataset,
    FittedClassifier,
    Integer,
    Progress,
    Scheme,
    SchemeOption,
    Switch,
    train,
)

from .filtered import FilteredClassifier
from .multiclass import MultiClassClassifier
from .wrapping import Wrapper, base_option, train_by_weight


class InputMappedClassifier(Wrapper):
    name = "weka.classifiers.misc.InputMappedClassifier"
    group = "Wrappers"
    summary = tr(
        "Just trains its classifier. You do not need it, since every model here matches new rows by "
        "their names and labels."
    )
    # Capitals and spaces never keep a name from matching, and the notes on new rows say what did not match.
    weka_ignored = {"-I": False, "-trim": False, "-M": False}

    base = base_option("ZeroR", tr("The learner to train."))

    def wrapped(self) -> list[Scheme]:
        return [self.base]

    def fit(self, data: Dataset, progress: Progress) -> FittedClassifier:
        return train(self.base, data, progress)


class WeightedInstancesHandlerWrapper(Wrapper):
    name = "weka.classifiers.meta.WeightedInstancesHandlerWrapper"
    group = "Wrappers"
    summary = tr(
        "Lets a classifier that ignores weights follow them, by drawing heavier instances more often."
    )

    always = Switch(
        "-force-resample-with-weights",
        False,
        tr("Always draw"),
        tr("Draw a sample even for a classifier that can use the weights."),
        weka="forceResampleWithWeights",
    )
    seed = Integer("-S", 1, tr("Seed"), tr("Picks the sample."), weka="seed")
    base = base_option("ZeroR", tr("The learner to train."))

    def wrapped(self) -> list[Scheme]:
        return [self.base]

    def handles(self) -> Capabilities:
        return replace(super().handles(), weights=True)

    def fit(self, data: Dataset, progress: Progress) -> FittedClassifier:
        if not (data.is_weighted or self.always):
            return train(self.base, data, progress)
        return train_by_weight(self.base, data, JavaRandom(self.seed), progress, self.always)


class RandomizableFilteredClassifier(FilteredClassifier):
    name = "weka.classifiers.meta.RandomizableFilteredClassifier"
    summary = tr("FilteredClassifier, set up to find neighbours among random mixtures of the attributes.")

    filter = SchemeOption(
        "-F",
        "RandomProjection",
        tr("Filter"),
        tr("What prepares the instances."),
        kind="filter",
        weka="filter",
    )
    classifier = base_option("IBk", tr("What learns from the filtered instances."))


class MultiClassClassifierUpdateable(MultiClassClassifier):
    name = "weka.classifiers.meta.MultiClassClassifierUpdateable"
    summary = tr("MultiClassClassifier, set up to let SGD tell more than two classes apart.")

    base = base_option("SGD", tr("The learner that each member is trained with."))
