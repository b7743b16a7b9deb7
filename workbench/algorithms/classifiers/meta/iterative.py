"""Choosing how many rounds a booster makes, by cross-validation."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from workbench.data import Array
from workbench.evaluation.folds import Fold
from workbench.evaluation.randomness import JavaRandom
from workbench.language import in_english, tr, translated, trc
from workbench.plugins import (
    Choice,
    CurvesView,
    Dataset,
    Integer,
    Objection,
    Progress,
    Schema,
    Scheme,
    Series,
    Switch,
    View,
    train,
)
from workbench.wording import with_digits

from .measures import CHOICES, is_loss, measure_objection, score
from .tuned import FLATTERS
from .wrapping import INNER_FOLDS_DONE, Delegating, Staged, Wrapper, base_option, folds_within, told_apart


class BestRounds(Delegating, stored_as="IterativeClassifierOptimizer"):
    """`scores` has the `measure` after each number of rounds in `tried`."""

    measure: str
    tried: Array
    scores: Array
    best: int

    @in_english()
    def describe(self) -> str:
        return (
            f"Best value found: {with_digits(self.scores[self.best])}\n"
            f"Best number of iterations found: {self.tried[self.best]}\n\n{self.inner.describe()}"
        )

    def views(self, data: Dataset) -> list[View]:
        curve = CurvesView(
            tr("Rounds tried"),
            tr("Number of rounds"),
            translated(self.measure),
            [Series(tr("Inner cross-validation"), self.tried, self.scores)],
            {tr("Chosen"): float(self.tried[self.best])},
            caption=FLATTERS,
        )
        return told_apart(curve, *self.inner.views(data))


class IterativeClassifierOptimizer(Wrapper):
    name = "weka.classifiers.meta.IterativeClassifierOptimizer"
    weka_renamed = {"base": "iterativeClassifier"}
    group = "Wrappers"
    summary = tr(
        "Finds by cross-validation how many rounds of boosting are best, up to the booster's own limit."
    )
    weka_ignored = {"-P": True, "-E": True}
    weka_defaults = {"-percentage": "0"}

    measure = Choice(
        "-metric",
        "RMSE",
        tr("Measure"),
        tr("What the rounds are judged by."),
        CHOICES,
        weka="evaluationMetric",
    )
    folds = Integer(
        "-F", 10, tr("Folds"), tr("How many parts the training data is cut into."), low=2, weka="numFolds"
    )
    runs = Integer(
        "-R",
        1,
        tr("Repeats"),
        tr("Cross-validate this often, with other folds."),
        low=1,
        high=100,
        advanced=True,
        weka="numRuns",
    )
    patience = Integer(
        "-L",
        50,
        tr("Patience"),
        tr("The search ends after this many rounds without a gain."),
        low=1,
        weka="lookAheadIterations",
    )
    step = Integer(
        "-I",
        1,
        trc("between the values tried", "Step"),
        tr("Try only the multiples of this number."),
        low=1,
        advanced=True,
        weka="stepSize",
    )
    by_fold = Switch(
        "-A", False, tr("Score each fold"), tr("Average the folds' scores, instead of pooling their answers."),
        advanced=True, weka="useAverage",
    )  # fmt: skip
    label = Integer(
        "-class-value-index", -1, tr("Label to judge"),
        tr("For a measure of one label, its place from 0. With -1, the mean over all labels."),
        low=-1, low_means=trc("classes", "all"), advanced=True, weka="classValueIndex",
    )  # fmt: skip
    seed = Integer("-S", 1, tr("Seed"), tr("Decides the inner folds."), weka="seed")
    base = base_option("LogitBoost", tr("A learner with rounds (-I), such as LogitBoost or AdaBoostM1."))

    def wrapped(self) -> list[Scheme]:
        return [self.base]

    def fits_at_once(self) -> int:
        return self.folds

    def _rounds(self) -> Integer | None:
        options = self.base.plugin.options().values()
        return next((each for each in options if each.flag == "-I" and isinstance(each, Integer)), None)

    def objection(self, schema: Schema) -> Objection | None:
        rounds = self._rounds()
        if rounds is None or self.base.value(rounds.name) < 1:
            return Objection(
                tr("{title} has no number of rounds to choose from.", title=self.base.title),
                tr("Choose LogitBoost or AdaBoostM1."),
            )
        return super().objection(schema) or measure_objection(self.measure, self.label, schema)

    def fit(self, data: Dataset, progress: Progress) -> BestRounds:
        rounds, random = self._rounds(), JavaRandom(self.seed)
        assert rounds
        tried = range(0 if rounds.low <= 0 else self.step, self.base.value(rounds.name) + 1, self.step)
        tried = tried or range(self.base.value(rounds.name), self.base.value(rounds.name) + 1)
        runs = [folds_within(self, data, self.folds, self.seed, random) for _ in range(self.runs)]
        folds = [fold for run in runs for fold in run]
        stages = progress.between(0, 0.7).map(
            lambda fold, part: self._stages(data, fold, rounds.name, tried, part), folds, INNER_FOLDS_DONE
        )
        ends = np.cumsum([1] * len(folds) if self.by_fold else [len(run) for run in runs])
        pools = [slice(start, end) for start, end in zip([0, *ends], ends, strict=False)]
        tested = [data.take(np.concatenate([fold.test for fold in folds[pool]])) for pool in pools]
        sign, scores, best = 1 if is_loss(self.measure) else -1, [], 0
        for at, outputs in enumerate(zip(*stages, strict=False)):
            parts = zip(pools, tested, strict=True)
            each = [
                score(self.measure, self.label, np.concatenate(outputs[pool]), rows) for pool, rows in parts
            ]
            scores.append(np.mean(each))
            if np.isnan(scores[best]) or sign * (scores[best] - scores[at]) > 1e-10 * abs(scores[best]):
                best = at
            elif tried[at] - tried[best] >= self.patience:
                break
            progress(0.7 + 0.2 * at / len(tried))
        inner = train(self.base.with_options(**{rounds.name: tried[best]}), data, progress.between(0.9, 1))
        return BestRounds(
            data.schema, inner, self.measure, np.array(tried[: len(scores)]), np.array(scores), best
        )

    def _stages(
        self, data: Dataset, fold: Fold, option: str, tried: range, progress: Progress
    ) -> Iterator[Array]:
        """The answers for the fold after each number of rounds. One fit serves if its model is `Staged`."""
        training, test = data.take(fold.train()), data.take(fold.test)
        model = train(self.base, training, progress)
        if isinstance(model, Staged):
            return islice(_then_the_last(model.stages(test)), tried.start, tried.stop, tried.step)
        return (train(self.base.with_options(**{option: count}), training).predict(test) for count in tried)


def _then_the_last(stages: Iterator[Array]) -> Iterator[Array]:
    """A booster that stopped early answers the same however many more rounds it is allowed."""
    for stage in stages:
        yield stage
    while True:
        yield stage
