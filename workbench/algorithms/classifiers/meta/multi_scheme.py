"""Choosing one of several learners."""

import numpy as np

from workbench.data import Array
from workbench.evaluation.folds import MAX_FOLDS
from workbench.evaluation.randomness import JavaRandom
from workbench.language import in_english, tr
from workbench.plugins import BarsView, Dataset, Integer, Progress, Scheme, SchemeList, View, train
from workbench.wording import with_digits

from .scoring import error_name, error_of
from .trials import errors_of, first_least, shuffled_alike
from .tuned import FLATTERS, Choosing
from .wrapping import MEMBERS_DONE, Wrapper, folds_within, told_apart


class Winner(Choosing, stored_as="MultiScheme"):
    """`errors` has an entry for each of the `candidates`."""

    candidates: tuple[Scheme, ...]
    errors: Array
    cross_validated: bool

    @in_english()
    def describe(self) -> str:
        way = "cross validation error" if self.cross_validated else "error on training data"
        lines = [
            f"\t{scheme} ({with_digits(error)})"
            for scheme, error in zip(self.candidates, self.errors, strict=True)
        ]
        heading = f"MultiScheme selection using {way} from the following:"
        return "\n".join([heading, *lines, f"Selected scheme: {self.chosen}", "", self.inner.describe()])

    def views(self, data: Dataset) -> list[View]:
        remark = (
            FLATTERS
            if self.cross_validated
            else tr(
                "Errors on the training data favour learners that memorise. Set the inner folds to compare fairly."
            )
        )
        caption = tr("{title} has the lowest error, and was chosen.", title=self.chosen.title) + " " + remark
        bars = BarsView(
            tr("Candidates"),
            error_name(self.schema),
            list(map(str, self.candidates)),
            self.errors,
            caption=caption,
        )
        return told_apart(bars, *self.inner.views(data))


class MultiScheme(Wrapper):
    name = "weka.classifiers.meta.MultiScheme"
    group = "Wrappers"
    summary = tr("Tries several learners within the training data, and keeps the one with the lowest error.")
    paper = "Schaffer (1993). Selecting a classification method by cross-validation."

    folds = Integer(
        "-X", 0, tr("Inner folds"),
        tr("Each learner is cross-validated with this many folds. With 0 it is scored on its training data."),
        low=0, high=MAX_FOLDS, low_means=tr("none"), weka="numFolds",
    )  # fmt: skip
    seed = Integer("-S", 1, tr("Seed"), tr("Picks the inner folds."), weka="seed")
    bases = SchemeList(
        "-B", ["ZeroR"], tr("Classifiers"), tr("The learners to choose from."), weka="classifiers"
    )

    def wrapped(self) -> tuple[Scheme, ...]:
        return self.bases

    def fits_at_once(self) -> int:
        return self.folds if self.folds > 1 else len(self.bases)

    def fit(self, data: Dataset, progress: Progress) -> Winner:
        if self.folds < 2:
            data = data.take(JavaRandom(self.seed).shuffled(np.arange(len(data))))
            models = progress.map(lambda base, part: train(base, data, part), self.bases, MEMBERS_DONE)
            errors = np.array([error_of(model.predict(data.with_class_hidden()), data) for model in models])
            best = first_least(errors)
            return Winner(data.schema, models[best], self.bases[best], self.bases, errors, False)
        folds = folds_within(self, data, self.folds, self.seed)
        errors = errors_of(self.bases, data, shuffled_alike(folds, data), progress.between(0, 0.9))
        chosen = self.bases[first_least(errors)]
        ordered = data if data.ties else data.take(np.concatenate([fold.test for fold in folds]))
        return Winner(
            data.schema, train(chosen, ordered, progress.between(0.9, 1)), chosen, self.bases, errors, True
        )
