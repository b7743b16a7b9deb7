"""Scores an attribute by the accuracy of one rule on it."""

import numpy as np

from workbench.algorithms.classifiers.rules import oner
from workbench.data import Array
from workbench.evaluation.folds import Fold
from workbench.language import tr, translatable
from workbench.plugins import (
    AttributeEvaluator,
    Capabilities,
    Dataset,
    Integer,
    Kind,
    Progress,
    Schema,
    Switch,
)

from .testing import folds_option, repeated_folds, seed_option, threads_worth_using


class OneRAttributeEval(AttributeEvaluator):
    name = "weka.attributeSelection.OneRAttributeEval"
    summary = tr("Scores each attribute by how often a rule on it alone gets the class right.")
    paper = oner.OneR.paper
    capabilities = Capabilities(classes=[Kind.NOMINAL], weights=False)
    measure = tr("Accuracy (%)")
    meaning = tr("The score is the percentage of instances that OneR gets right with that attribute alone.")

    on_training_set = Switch(
        "-D",
        False,
        tr("Use training set"),
        tr("Test each rule on the instances that it was made from."),
        advanced=True,
        weka="evalUsingTrainingData",
    )
    seed = seed_option("-S")
    folds = folds_option(10)
    bucket_size = Integer(
        "-B",
        6,
        tr("Least bucket size"),
        oner.OneR.bucket_size.help,
        low=1,
        advanced=True,
        weka="minimumBucketSize",
    )

    def scores(self, data: Dataset, progress: Progress) -> Array:
        learner, inputs = oner.OneR(bucket_size=self.bucket_size), data.schema.inputs

        def right(fold: Fold, progress: Progress) -> Array:
            train, test, counts = data.take(fold.train()), data.take(fold.test), []
            actual = test.class_values
            for done, index in enumerate(inputs):
                progress(done / len(inputs))
                counts.append(
                    np.count_nonzero(learner.rule_on(train, index).predict(test).argmax(axis=1) == actual)
                )
            return np.array(counts)

        everything = np.arange(len(data))
        folds = (
            [Fold(everything, lambda: everything)]
            if self.on_training_set
            else next(repeated_folds(self, data, self.folds, self.seed))
        )
        counts = progress.map(
            right, folds, translatable("{done} of {count} folds done"), threads_worth_using(self, data)
        )
        return 100 * np.sum(counts, axis=0) / len(data)

    def describe(self, schema: Schema) -> list[str]:
        test = "training data" if self.on_training_set else f"{self.folds} fold cross validation"
        return [
            "OneR feature evaluator.",
            f"Using {test} for evaluating attributes.",
            f"Minimum bucket size for OneR: {self.bucket_size}",
        ]
