"""What every registered plugin promises, whoever wrote it."""

import pickle
from dataclasses import replace

import numpy as np
import pytest
from scipy import sparse

from tests.plugins.cases import data_for, schemes
from workbench import (
    Attribute,
    Column,
    Kind,
    Model,
    Scheme,
    WorkbenchError,
    classify,
    cluster,
    load_model,
    prepare,
)
from workbench.data import SparseBlock
from workbench.data.cells import plain_rows
from workbench.evaluation.folds import TrainingSet
from workbench.plugins import Progress, RowFilter, View, apply_filter, train
from workbench.plugins.packing import Packer, Unpacker
from workbench.plugins.registry import registry
from workbench.storage.stored import STORED_TYPES

every = pytest.mark.parametrize("scheme", schemes())
runnable = pytest.mark.parametrize("scheme", schemes("classifier", "clusterer", "filter"))
learners = pytest.mark.parametrize("scheme", schemes("classifier", "clusterer"))
classifiers = pytest.mark.parametrize("scheme", schemes("classifier"))
filters = pytest.mark.parametrize("scheme", schemes("filter"))


def model_of(scheme, data):
    if scheme.plugin.kind == "classifier":
        return classify(data, scheme, TrainingSet()).model
    if scheme.plugin.kind == "clusterer":
        return cluster(data, scheme, ignore=["answer"]).model
    prepared = prepare(data, [scheme])
    return Model.of(prepared, Scheme.parse("ZeroR"), train("ZeroR", prepared.data))


def answers(scheme, model, data):
    """What comes out for new rows, checked for sense, in a form that compares with ==."""
    if scheme.plugin.kind == "filter":
        rows = model.align(data).data
        assert np.array_equal(rows.row_ids, data.row_ids)
        numeric = [j for j, attribute in enumerate(rows.schema) if attribute.is_numeric]
        assert not np.isinf(rows.matrix(numeric)).any()
        return [
            [pytest.approx(c) if isinstance(c, float) else c for c in row]
            for row in plain_rows(rows.with_class_hidden())
        ]
    output = model.predict(data)
    assert len(output) == len(data)
    assert np.isfinite(output).all()
    if scheme.plugin.kind == "clusterer":
        assert ((output >= -1) & (output < model.learner.cluster_count)).all()
    elif output.ndim == 2:
        assert output.shape[1] == len(model.learner.schema.class_attribute.labels)
        assert (output >= 0).all()
        assert np.isin(output.sum(axis=1).round(6), [0, 1]).all()
    return [pytest.approx(row, rel=1e-6, abs=1e-7) for row in output.tolist()]


def same(first, second):
    def plain(value):
        return (
            [plain(item) for item in value] if isinstance(value, list) else getattr(value, "expected", value)
        )

    return first == plain(second)


def runs_or_refuses(scheme, data, new_rows):
    try:
        model = model_of(scheme, data)
    except WorkbenchError as refusal:
        assert refusal.message.endswith(".")
    else:
        assert len(answers(scheme, model, new_rows)) == len(new_rows)
        assert isinstance(model.learner.describe(), str)


def test_no_built_in_plugin_fails_to_load():
    assert registry().faults == []


def test_saved_names_of_built_in_state_do_not_depend_on_where_the_code_lives():
    movable = [kind for name, kind in STORED_TYPES.items() if name.startswith("workbench.")]
    assert [kind for kind in movable if not kind.__subclasses__()] == []


@every
def test_it_explains_itself(scheme):
    plugin = scheme.plugin
    assert plugin.summary.endswith(".")
    assert plugin.group != "Other"
    assert all(option.label and option.help.endswith(".") for option in plugin.options().values())
    flags = [flag for option in plugin.options().values() for flag in option.flags]
    assert len(flags) == len(set(flags))


@every
def test_its_text_reads_back(scheme):
    assert Scheme.parse(str(scheme)) == scheme
    assert Scheme.parse(scheme.full_text) == scheme


@runnable
def test_it_handles_each_class_that_it_claims_and_refuses_the_others(scheme):
    claimed = scheme.build().handles().classes
    for kind in (Kind.NOMINAL, Kind.NUMERIC, Kind.DATE):
        data = data_for(scheme, target=kind)
        if kind in claimed or not claimed:
            assert len(answers(scheme, model_of(scheme, data), data)) == len(data)
        else:
            with pytest.raises(WorkbenchError, match="class"):
                model_of(scheme, data)


@learners
def test_other_kinds_of_attribute_are_left_out_or_refused(scheme):
    data = data_for(scheme, kinds=list(Kind))
    if {Kind.NUMERIC, Kind.NOMINAL, Kind.DATE} <= set(scheme.build().handles().attributes):
        assert len(answers(scheme, model_of(scheme, data), data)) == len(data)
    else:
        with pytest.raises(WorkbenchError, match="cannot use"):
            model_of(scheme, data)


@classifiers
def test_it_learns_at_least_as_well_as_guessing(scheme):
    result = classify(data_for(scheme), scheme, TrainingSet())
    if result.predictions.target.is_nominal:
        assert result.metrics.accuracy >= result.baseline.accuracy
    else:
        assert result.metrics.rmse <= result.baseline.rmse + 1e-9


@runnable
def test_missing_values(scheme):
    data = data_for(scheme, missing=True)
    if scheme.build().handles().missing_values:
        assert len(answers(scheme, model_of(scheme, data), data)) == len(data)
    else:
        with pytest.raises(WorkbenchError, match="missing"):
            model_of(scheme, data)
    assert len(answers(scheme, model_of(scheme, data_for(scheme)), data)) == len(data)


@learners
def test_weights_count_exactly_where_it_says_so(scheme):
    data = data_for(scheme)
    # Shuffled answers, so that no learner fits them perfectly whatever the weights.
    noisy = Column(data.schema["answer"], np.random.default_rng(1).permutation(data.class_values))
    data = data.replacing({data.schema.class_index: [noisy]})
    weighted = data.with_weights(np.random.default_rng(2).choice([0.2, 1, 8], len(data)))
    models = [model_of(scheme, rows) for rows in (data, weighted)]
    new_rows = data_for(scheme, seed=5)
    differs = not same(*(answers(scheme, model, new_rows) for model in models))
    differs |= models[0].learner.describe() != models[1].learner.describe()
    assert differs == scheme.build().handles().weights


@runnable
@pytest.mark.parametrize(
    "oddity", ["no rows", "one row", "one class", "constant", "all missing", "only the class", "zero weights"]
)
def test_odd_data_runs_or_gets_a_sentence(scheme, oddity):
    data = data_for(scheme)
    first, values = data.schema[0], data.column(0)
    odd = {
        "no rows": lambda: data.take([]),
        "one row": lambda: data.take([0]),
        "one class": lambda: data.take(
            np.repeat(np.flatnonzero(data.class_values == data.class_values[0]), 2)
        ),
        "constant": lambda: data.replacing({0: [Column(first, values[np.zeros(len(data), int)])]}),
        "all missing": lambda: data.replacing({0: [Column(first, first.missing_column(len(data)))]}),
        "only the class": lambda: data.select([data.schema.class_index]),
        "zero weights": lambda: data.with_weights(np.arange(len(data)) % 2),
    }[oddity]()
    runs_or_refuses(scheme, odd, data)


@runnable
def test_new_rows_are_matched_by_name_and_label(scheme):
    data = data_for(scheme)
    model = model_of(scheme, data)
    columns = []
    for index, attribute in reversed(list(enumerate(data.schema))):
        values = data.column(index)
        if attribute.is_nominal:
            attribute, values = (
                replace(attribute, labels=("new", *attribute.labels[::-1])),
                len(attribute.labels) - values,
            )
        columns.append(Column(attribute, values))
    assert same(answers(scheme, model, data.select(columns)), answers(scheme, model, data))


@runnable
def test_an_unseen_label_is_reported_and_counts_as_missing(scheme):
    data = data_for(scheme)
    if "nominal 2" not in data.schema:
        pytest.skip("takes no labels")
    model, index = model_of(scheme, data), data.schema.index("nominal 2")
    strange = data.replacing(
        {index: [Column(Attribute.nominal("nominal 2", ["mauve"]), np.zeros(len(data)))]}
    )
    blank = data.replacing({index: [Column(data.schema[index], np.full(len(data), -1))]})
    assert model.align(strange).unseen == ({} if "nominal 2" in model.unused else {"nominal 2": ("mauve",)})
    assert same(answers(scheme, model, strange), answers(scheme, model, blank))


@runnable
def test_an_answer_depends_on_neither_the_test_labels_nor_the_other_test_rows(scheme):
    model, new_rows = model_of(scheme, data_for(scheme)), data_for(scheme, seed=3)
    expected = answers(scheme, model, new_rows)
    assert same(answers(scheme, model, new_rows.with_class_hidden()), expected)
    assert same(answers(scheme, model, new_rows.take([7])), expected[7:8])
    assert answers(scheme, model, new_rows.take([])) == []


@runnable
def test_the_same_seed_gives_the_same_result_on_any_number_of_threads(scheme, monkeypatch):
    data = data_for(scheme, missing=scheme.build().handles().missing_values)
    before = pickle.dumps(plain_rows(data))
    monkeypatch.setenv("WORKBENCH_THREADS", "1")
    first = answers(scheme, model_of(scheme, data), data)
    monkeypatch.setenv("WORKBENCH_THREADS", "3")
    assert same(answers(scheme, model_of(scheme, data), data), first)
    assert pickle.dumps(plain_rows(data)) == before


@runnable
def test_a_sparse_block_is_as_good_as_dense_columns(scheme):
    data = data_for(scheme)
    if "numeric 1" not in data.schema:
        pytest.skip("takes no numbers")
    block = SparseBlock(data.schema.attributes[:2], sparse.csc_array(data.matrix([0, 1])))
    packed = data.replacing({0: [block], 1: []})
    assert len(answers(scheme, model_of(scheme, packed), data)) == len(data)
    model = model_of(scheme, data)
    assert same(answers(scheme, model, packed), answers(scheme, model, data))


@runnable
def test_it_predicts_the_same_after_saving_and_loading(scheme, tmp_path):
    data = data_for(scheme, missing=scheme.build().handles().missing_values)
    model = model_of(scheme, data)
    model.save(tmp_path / "saved.model")
    loaded = load_model(tmp_path / "saved.model")
    assert same(answers(scheme, loaded, data), answers(scheme, model, data))
    assert loaded.learner.describe() == model.learner.describe()
    assert loaded.scheme == model.scheme


@classifiers
def test_it_describes_itself_and_its_views_can_cross_to_the_window(scheme):
    data, shares = data_for(scheme), []
    fitted = train(scheme, data, Progress(lambda share, _: shares.append(share)))
    assert fitted.describe()
    assert all(0 <= share <= 1 for share in shares)
    views = pickle.loads(pickle.dumps(tuple(fitted.views(data))))
    assert all(isinstance(view, View) and view.title for view in views)
    assert len({view.title for view in views}) == len(views)


@filters
def test_a_filter_is_honest_about_looking_at_the_class(scheme):
    data = data_for(scheme)
    if scheme.build().uses_class(data.schema):
        pytest.skip("says that it looks")
    shuffled = data.replacing(
        {data.schema.class_index: [Column(data.schema["answer"], data.class_values[::-1])]}
    )
    first, second = (apply_filter(scheme, rows)[1].with_class_hidden() for rows in (data, shuffled))
    assert first.equals(second)


@filters
def test_a_filter_is_honest_about_rows_and_keeps_the_class(scheme):
    data, plugin = data_for(scheme), scheme.build()
    fitted, filtered = apply_filter(scheme, data)
    assert filtered.schema.class_index is not None
    assert fitted.transform(data).schema == filtered.schema
    if not isinstance(plugin, RowFilter):
        assert np.array_equal(filtered.row_ids, data.row_ids)
    elif not plugin.invents_rows(data.schema):
        assert len(set(filtered.row_ids) & set(data.row_ids)) == len(filtered)
    packer = Packer()
    packed = packer.pack(fitted)
    assert Unpacker(packer.arrays).unpack(packed).transform(data).equals(fitted.transform(data))
