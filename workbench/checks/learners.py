"""What classifiers and clusterers promise. English on purpose: programmers read it."""

import numpy as np

from workbench import TrainingSet, classify
from workbench.plugins import Column, Kind, Progress, Scheme, View, train
from workbench.plugins.capabilities import TABULAR

from .made_up_data import data_for, unevenly_weighted
from .promises import LEARNERS, expect, promise_of, refusal_about, same
from .running import answers, model_of, outcome, sent_to_the_window


@promise_of(*LEARNERS)
def other_kinds_of_attribute_are_left_out_or_refused(scheme: Scheme) -> None:
    data = data_for(scheme, kinds=list(Kind))
    if set(TABULAR) <= set(scheme.build().handles().attributes):
        outcome(scheme, data)
    else:
        with refusal_about("cannot use"):
            model_of(scheme, data)


@promise_of("classifier")
def it_learns_at_least_as_well_as_guessing(scheme: Scheme) -> None:
    data = data_for(scheme)
    result = classify(data, scheme, TrainingSet())
    if data.schema.class_attribute.is_nominal:
        expect(result.metrics.accuracy >= result.baseline.accuracy, "Guessing gets more training rows right.")
    else:
        expect(result.metrics.rmse <= result.baseline.rmse + 1e-9, "The mean is nearer to the training rows.")


@promise_of(*LEARNERS)
def weights_count_exactly_where_it_says_so(scheme: Scheme) -> None:
    data = data_for(scheme)
    # Shuffled answers, so that no learner fits them perfectly whatever the weights.
    noisy = Column(data.schema["answer"], np.random.default_rng(1).permutation(data.class_values))
    data = data.replacing({data.schema.index("answer"): [noisy]})
    plain, weighted = (model_of(scheme, rows) for rows in (data, unevenly_weighted(data)))
    new_rows = data_for(scheme, seed=5)
    differs = not same(answers(scheme, plain, new_rows), answers(scheme, weighted, new_rows))
    differs |= plain.learner.describe() != weighted.learner.describe()
    expect(differs == scheme.build().handles().weights, f"Its capabilities should say `weights={differs}`.")


@promise_of("classifier")
def it_describes_itself_and_its_views_can_cross_to_the_window(scheme: Scheme) -> None:
    data, shares = data_for(scheme), []
    fitted = train(scheme, data, Progress(lambda share, _: shares.append(share)))
    expect(fitted.describe(), "What `fit` returns needs a `describe`, for the text report.")
    expect(all(0 <= share <= 1 for share in shares), "Its progress is not between 0 and 1.")
    views = sent_to_the_window(tuple(fitted.views(data)))
    expect(
        all(isinstance(view, View) and view.title for view in views), "Each view must be a View with a title."
    )
    expect(len({view.title for view in views}) == len(views), "Two views have the same title.")
