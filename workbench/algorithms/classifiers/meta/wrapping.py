"""What all learners share that train other learners."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Protocol, runtime_checkable

import numpy as np

from workbench.algorithms.weighted_draws import WeightedDraws
from workbench.data import Array
from workbench.errors import WorkbenchError
from workbench.evaluation.folds import Fold
from workbench.evaluation.honesty import inner_folds
from workbench.evaluation.randomness import JavaRandom
from workbench.language import tr, translatable, trc
from workbench.plugins import (
    Capabilities,
    Classifier,
    Dataset,
    FittedClassifier,
    Integer,
    Kind,
    Objection,
    Progress,
    Schema,
    Scheme,
    SchemeOption,
    View,
    train,
)
from workbench.plugins.capabilities import FREE_FORM, class_objection
from workbench.threads import available_threads

MAX_MEMBERS = 100_000


class Wrapper(Classifier):
    """It handles the data that all of the wrapped classifiers handle."""

    capabilities = Capabilities(classes=[Kind.NOMINAL, Kind.NUMERIC, Kind.DATE])

    def wrapped(self) -> Sequence[Scheme]:
        """The classifiers that are given the data."""
        raise NotImplementedError

    def model_count(self) -> int:
        """How many models of each wrapped classifier it keeps."""
        return 1

    def fits_at_once(self) -> int:
        """How many models it could fit side by side."""
        return 1

    def handles(self) -> Capabilities:
        inner = [scheme.build().handles() for scheme in self.wrapped()]
        # Text is left out by those that cannot use it, so one that can is enough.
        attributes = [k for k in Kind if (any if k in FREE_FORM else all)(k in h.attributes for h in inner)]
        return Capabilities(
            attributes,
            [kind for kind in self.capabilities.classes if all(kind in h.classes for h in inner)],
            all(h.missing_values for h in inner),
            any(h.weights for h in inner),
            all(h.sparse for h in inner),
        )

    def objection(self, schema: Schema) -> Objection | None:
        inner = (scheme.build().objection(schema) for scheme in self.wrapped())
        return class_objection(self.title(), self.capabilities, schema) or next(filter(None, inner), None)

    def memory_needed(self, data: Dataset) -> float:
        copy = data.size_in_bytes(dense=not self.handles().sparse)
        fitting = copy + max(scheme.build().memory_needed(data) for scheme in self.wrapped())
        # A lazy learner's model is its training data. Trees, the largest of the rest, grow with the rows.
        kept = sum(copy if scheme.plugin.group == "Lazy" else 8 * len(data) for scheme in self.wrapped())
        return min(self.fits_at_once(), available_threads()) * fitting + self.model_count() * kept


class Delegating(FittedClassifier):
    """It answers by the one model that its learner settled on."""

    inner: FittedClassifier

    def predict(self, data: Dataset) -> Array:
        return self.inner.predict(data)

    def explain(self, row: Dataset) -> list[View]:
        return list(self.inner.explain(row))


@runtime_checkable
class Staged(Protocol):
    """A model that was built in rounds, and can answer as it stood after each."""

    def stages(self, data: Dataset) -> Iterator[Array]:
        """The answers after 0, 1, 2... rounds."""


MEMBERS_DONE = translatable("{done} of {count} members done")
INNER_FOLDS_DONE = translatable("{done} of {count} inner folds done")


def base_option(default: str, help: str) -> SchemeOption:
    return SchemeOption("-W", default, tr("Classifier"), help, trailing=True, weka="classifier")


def members_option(help: str) -> Integer:
    return Integer("-I", 10, trc("how many", "Members"), help, low=1, high=MAX_MEMBERS, weka="numIterations")


def takes_seed(scheme: Scheme) -> bool:
    return isinstance(scheme.plugin.options().get("seed"), Integer)


def reseeded(scheme: Scheme, random: JavaRandom) -> Scheme:
    """With a seed of its own where it takes one, so that members do not all make the same draws."""
    option = scheme.plugin.options().get("seed")
    if not isinstance(option, Integer):
        return scheme
    seed = max(random.next_seed(), 1 - 2**31)
    return scheme.with_options(seed=seed if seed >= option.low else -seed)


def sample_of(data: Dataset, rows: Array) -> Dataset:
    """The weights have steered the draw, so they must not count again."""
    return data.take(rows).with_weights(np.ones(len(rows)))


def drawn_by_weight(data: Dataset, random: JavaRandom) -> Dataset:
    return sample_of(data, WeightedDraws.of(data.weights).rows(len(data), random))


def train_by_weight(
    scheme: Scheme, data: Dataset, random: JavaRandom, progress: Progress, resample: bool = False
) -> FittedClassifier:
    """A classifier that ignores weights gets a sample that was drawn by them."""
    if resample or not scheme.build().handles().weights:
        data = drawn_by_weight(data, random)
    return train(scheme, data, progress)


def told_apart(*given: View) -> list[View]:
    """A view is numbered where its title is taken, as it is when wrappers of one kind nest."""
    views: list[View] = []
    for view in given:
        title, number = view.title, 1
        while title in (taken.title for taken in views):
            number += 1
            title = f"{view.title} {number}"
        views.append(replace(view, title=title))
    return views


def folds_within(
    wrapper: Wrapper, data: Dataset, count: int, seed: int, random: JavaRandom | None = None
) -> list[Fold]:
    """A cross-validation within the training data. With few rows it leaves one out at a time."""
    if len(data) < 2:
        raise WorkbenchError(
            tr("{title} cross-validates, which takes at least 2 instances.", title=wrapper.title())
        )
    return inner_folds(data, count, seed, random)
