"""What evaluators, searches and associators promise. English on purpose: programmers read it."""

import numpy as np

from workbench import CrossValidation, select_attributes
from workbench.plugins import Attribute, AttributeEvaluator, Column, Kind, Progress, Scheme
from workbench.plugins.evaluators import Transformer

from .made_up_data import data_for, partly_sparse, unevenly_weighted
from .promises import FINDERS, expect, promise_of, refusal_about
from .running import outcome, selection_of


@promise_of(*FINDERS)
def text_is_left_out(scheme: Scheme) -> None:
    data = data_for(scheme)
    note = Column(Attribute("note", Kind.STRING), np.full(len(data), "hello", dtype=object))
    noted = data.select([note, *range(len(data.schema))])
    expect(outcome(scheme, noted) == outcome(scheme, data), "A column of text changes what it finds.")


@promise_of(*FINDERS)
def weights_count_exactly_where_it_says_so(scheme: Scheme) -> None:
    data = data_for(scheme)
    differs = outcome(scheme, data) != outcome(scheme, unevenly_weighted(data))
    expect(differs == scheme.build().handles().weights, f"Its capabilities should say `weights={differs}`.")


@promise_of("evaluator")
def it_prefers_a_telling_attribute_to_noise_wherever_the_class_is(scheme: Scheme) -> None:
    if isinstance(scheme.build(), Transformer):
        return
    data, random = data_for(scheme), np.random.default_rng(0)
    if "nominal 1" in data.schema:
        telling, noise = (
            "nominal 1",
            Column(Attribute.nominal("noise", "xy"), random.integers(0, 2, len(data))),
        )
    else:
        telling, noise = data.schema.names[0], Column(Attribute("noise"), random.random(len(data)))
    names, scores = outcome(scheme, data.select([noise, *map(data.schema.index, ("answer", telling))]))
    expect(names[np.argmax(scores)] == telling, "Noise gets the best score.")


@promise_of("evaluator")
def a_sparse_block_is_as_good_as_dense_columns(scheme: Scheme) -> None:
    data = data_for(scheme)
    if "numeric 1" in data.schema:
        expect(
            outcome(scheme, partly_sparse(data)) == outcome(scheme, data), "Sparse columns get other scores."
        )


@promise_of("search")
def it_works_with_the_evaluators_that_it_takes_and_refuses_the_others(scheme: Scheme) -> None:
    names = ["InfoGainAttributeEval", "CfsSubsetEval"]
    fitting, other = map(Scheme.parse, names if scheme.build().takes is AttributeEvaluator else names[::-1])
    data = data_for(fitting, missing=True)
    result = select_attributes(data, fitting, scheme, CrossValidation(3))
    expect(selection_of(result)[0], "It selected nothing.")
    expect(result.tally and 0 < result.tally.times_chosen.max() <= 3, "Its choices in 3 folds do not add up.")
    no_start = {
        name: ""
        for name, option in scheme.plugin.options().items()
        if option.flag == "-P" and option.default == ""
    }
    one_input = data.select([1, data.schema.index("answer")])
    selection_of(select_attributes(one_input, fitting, scheme.with_options(**no_start)))
    with refusal_about("Choose the search"):
        select_attributes(data, other, scheme)


@promise_of("associator")
def the_counts_of_its_rules_are_true(scheme: Scheme) -> None:
    data = data_for(scheme, missing=scheme.build().handles().missing_values)
    rules = outcome(scheme, data)
    expect(rules, "It found no rule.")
    mined = scheme.build().prepare(data, Progress())
    for rule in rules:
        holds, fails = rule.rows(mined)
        expect(
            (holds.sum(), fails.sum()) == (rule.count, rule.premise_count - rule.count),
            f"{rule} is miscounted.",
        )
        before, after = ({item.attribute for item in side} for side in (rule.premise, rule.consequence))
        expect(not before & after, f"{rule} has an attribute on both sides.")
