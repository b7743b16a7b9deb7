"""What every evaluator, search and associator promises, whoever wrote it."""

import pickle

import numpy as np
import pytest
from scipy import sparse

from tests.plugins.cases import data_for, schemes
from workbench import (
    Attribute,
    Column,
    CrossValidation,
    Kind,
    Scheme,
    WorkbenchError,
    associate,
    select_attributes,
)
from workbench.analyses.associate.reading import read_association
from workbench.analyses.associate.text import association_report
from workbench.analyses.select.pictures import fold_bars, score_bars, selection_table
from workbench.analyses.select.reading import read_selection
from workbench.analyses.select.text import selection_report
from workbench.data import SparseBlock
from workbench.data.cells import plain_rows
from workbench.plugins import AttributeEvaluator, Progress

evaluators = pytest.mark.parametrize("scheme", schemes("evaluator"))
searches = pytest.mark.parametrize("scheme", schemes("search"))
associators = pytest.mark.parametrize("scheme", schemes("associator"))
both = pytest.mark.parametrize("scheme", schemes("evaluator", "associator"))


def checked(result):
    """What a selection found, after everything that the window shows has been made of it."""
    found = result.found
    assert np.isfinite(found.scores).all()
    assert len(set(found.selected)) == len(found.selected)
    assert {*found.selected, *found.ranking} <= set(result.data.schema.inputs)
    assert found.ranking[: len(found.selected)] in (found.selected, ())
    assert len(score_bars(result).names) == len(found.ranking or found.selected)
    assert len(selection_table(result).rows) == len(result.candidates)
    assert (fold_bars(result) is None) == (result.tally is None)
    assert read_selection(result).headline and "Selected attributes" in selection_report(result)
    return result.selected, list(found.scores)


def outcome(scheme, data, progress=None):
    progress = progress or Progress()
    if scheme.plugin.kind == "evaluator":
        return checked(pickle.loads(pickle.dumps(select_attributes(data, scheme, progress=progress))))
    result = pickle.loads(pickle.dumps(associate(data, scheme, progress)))
    assert read_association(result).headline and association_report(result)
    return result.found.rules


@both
def test_it_handles_each_class_that_it_claims_and_refuses_the_others(scheme):
    claimed = scheme.build().handles().classes
    for kind in (Kind.NOMINAL, Kind.NUMERIC, Kind.DATE):
        if kind in claimed or (not claimed and kind is Kind.NOMINAL):
            assert outcome(scheme, data_for(scheme, target=kind))
        else:
            with pytest.raises(WorkbenchError, match=r"class|numbers"):
                outcome(scheme, data_for(scheme, target=kind))


@both
def test_text_is_left_out(scheme):
    data = data_for(scheme)
    note = Column(Attribute("note", Kind.STRING), np.full(len(data), "hello", dtype=object))
    assert outcome(scheme, data.select([note, *range(len(data.schema))])) == outcome(scheme, data)


@both
def test_the_result_is_the_same_on_any_number_of_threads_and_the_data_is_unchanged(scheme, monkeypatch):
    data, shares = data_for(scheme, missing=True), []
    before = pickle.dumps(plain_rows(data))
    monkeypatch.setenv("WORKBENCH_THREADS", "1")
    first = outcome(scheme, data, Progress(lambda share, _: shares.append(share)))
    monkeypatch.setenv("WORKBENCH_THREADS", "3")
    assert outcome(scheme, data) == first
    assert pickle.dumps(plain_rows(data)) == before
    assert all(0 <= share <= 1 for share in shares)


@both
def test_weights_count_exactly_where_it_says_so(scheme):
    data = data_for(scheme)
    weighted = data.with_weights(np.random.default_rng(2).choice([0.2, 1, 8], len(data)))
    assert (outcome(scheme, data) != outcome(scheme, weighted)) == scheme.build().handles().weights


@both
@pytest.mark.filterwarnings("error")
def test_odd_data_runs_or_gets_a_sentence(scheme):
    data = data_for(scheme)
    first, last, target = data.schema[0], data.schema.class_index, data.schema.class_attribute
    for odd in (
        data.take([]),
        data.take([0]),
        data.take(np.flatnonzero(data.class_values == 0)),
        data.replacing({0: [Column(first, data.column(0)[np.zeros(len(data), int)])]}),
        data.replacing({0: [Column(first, first.missing_column(len(data)))]}),
        data.replacing({0: [Column(Attribute.nominal("blank", []), np.full(len(data), -1))]}),
        data.replacing({last: [Column(target, target.missing_column(len(data)))]}),
        data.select([last]),
        data.with_class(None),
        data.with_weights(np.arange(len(data)) % 2),
    ):
        try:
            outcome(scheme, odd)
        except WorkbenchError as refusal:
            assert refusal.message.endswith(".")


@evaluators
def test_it_prefers_a_telling_attribute_to_noise_wherever_the_class_is(scheme):
    data, random = data_for(scheme), np.random.default_rng(0)
    noise = Column(Attribute.nominal("noise", "xy"), random.integers(0, 2, len(data)))
    data = data.select([noise, data.schema.class_index, data.schema.index("nominal 1")])
    names, scores = outcome(scheme, data)
    assert names[np.argmax(scores)] == "nominal 1"


@evaluators
def test_a_sparse_block_is_as_good_as_dense_columns(scheme):
    data = data_for(scheme)
    block = SparseBlock(data.schema.attributes[:2], sparse.csc_array(data.matrix([0, 1])))
    assert outcome(scheme, data.replacing({0: [block], 1: []})) == outcome(scheme, data)


@searches
def test_a_search_works_with_the_evaluators_that_it_takes_and_refuses_the_others(scheme):
    names = ["InfoGainAttributeEval", "CfsSubsetEval"]
    fitting, other = map(Scheme.parse, names if scheme.plugin.takes is AttributeEvaluator else names[::-1])
    data = data_for(fitting, missing=True)
    result = select_attributes(data, fitting, scheme, CrossValidation(3))
    assert checked(result)[0]
    assert 0 < result.tally.times_chosen.max() <= 3
    checked(
        select_attributes(
            data.select([1, data.schema.class_index]), fitting, scheme.with_options(**_no_start(scheme))
        )
    )
    with pytest.raises(WorkbenchError, match="Choose the search"):
        select_attributes(data, other, scheme)


def _no_start(scheme):
    return {name: "" for name, option in scheme.plugin.options().items() if option.flag == "-P"}


@associators
def test_the_counts_of_its_rules_are_true(scheme):
    data = data_for(scheme, missing=True)
    rules = outcome(scheme, data)
    assert rules
    for rule in rules:
        holds, fails = rule.rows(data)
        assert (holds.sum(), fails.sum()) == (rule.count, rule.premise_count - rule.count)
        assert not {item.attribute for item in rule.premise} & {item.attribute for item in rule.consequence}
