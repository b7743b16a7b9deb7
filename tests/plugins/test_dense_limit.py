"""On sparse data past the limit of dense values, everything stays sparse or refuses before it allocates."""

import tracemalloc
from contextlib import suppress

import numpy as np
import pytest
from scipy import sparse

from tests.plugins.cases import schemes
from workbench import Attribute, Column, Dataset, WorkbenchError, open_table, save_table
from workbench.data import SparseBlock, arrays
from workbench.plugins import apply_filter, train
from workbench.plugins.progress import Progress
from workbench.plugins.training import suitable_columns

ROWS, COLUMNS, LIMIT = 4000, 250, 400_000


def table(rows, columns):
    counts = sparse.random_array((rows, columns), density=5 / rows, rng=np.random.default_rng(0)).tocsc()
    counts.data[::9] = np.nan
    block = SparseBlock(tuple(Attribute(f"w{j}") for j in range(columns)), counts)
    answer = Column(Attribute.nominal("answer", "ab"), np.arange(rows) % 3 // 2)
    return Dataset.of([block, answer]).with_class(-1)


DATA, SMALL = table(ROWS, COLUMNS), table(30, 4)


@pytest.fixture(autouse=True)
def low_limit(monkeypatch):
    monkeypatch.setattr(arrays, "MAX_CELLS", LIMIT)


def peak_bytes(work):
    tracemalloc.start()
    try:
        with suppress(WorkbenchError):
            work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("scheme", schemes("filter", "classifier"))
def test_no_filter_or_classifier_holds_more_than_the_limit(scheme):
    def run(data):
        return (
            apply_filter(scheme, data)
            if scheme.plugin.kind == "filter"
            else train(scheme, data).predict(data)
        )

    if "kernel" in scheme.plugin.options() or scheme.title == "BestModel":
        pytest.skip("the matrix of a kernel has its own bound, which is above this test's limit")
    with suppress(WorkbenchError):
        suitable_columns(scheme.build(), DATA)
        # What is imported on first use is not counted.
        run(SMALL)
    assert peak_bytes(lambda: run(DATA)) < 8 * LIMIT


@pytest.mark.parametrize("scheme", schemes("clusterer", "evaluator", "associator"))
def test_the_other_plugins_are_refused_before_they_start(scheme):
    plugin = scheme.build()
    if plugin.handles().sparse:
        assert peak_bytes(lambda: plugin.fit(DATA.with_class(None), Progress())) < 8 * LIMIT
        return
    with pytest.raises(WorkbenchError):
        suitable_columns(plugin, DATA)


def test_standardize_refuses_after_a_few_columns(monkeypatch):
    seen, column = set(), Dataset.column
    monkeypatch.setattr(Dataset, "column", lambda data, key: seen.add(key) or column(data, key))
    with pytest.raises(WorkbenchError, match="limit of 400,000 values"):
        apply_filter("Standardize", DATA)
    assert len(seen) < COLUMNS / 10


def test_new_rows_are_held_to_the_limit_too():
    fitted, _ = apply_filter("Standardize", table(30, COLUMNS))
    with pytest.raises(WorkbenchError, match="limit of"):
        fitted.transform(DATA)


@pytest.mark.parametrize("scheme", ["Normalize", "ReplaceMissingValues", "Standardize -R 1-90"])
def test_what_fits_is_not_refused(scheme):
    assert len(apply_filter(scheme, DATA)[1].schema) == COLUMNS + 1


def test_a_plugin_of_anyone_cannot_return_too_many_columns():
    with pytest.raises(WorkbenchError, match="limit of"):
        DATA.select(Column(DATA.schema[j], DATA.column(j)) for j in range(COLUMNS))


def test_only_a_sparse_format_saves_it(tmp_path):
    for name in ("a.csv", "a.xlsx"):
        with pytest.raises(WorkbenchError, match="Save it as ARFF"):
            save_table(DATA, tmp_path / name)
    save_table(DATA, tmp_path / "a.arff")
    assert open_table(tmp_path / "a.arff").data.equals(DATA)
