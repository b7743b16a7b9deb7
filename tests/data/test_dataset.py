import numpy as np
import pytest
from scipy import sparse

from tests.tables import table
from workbench import Attribute, Column, Dataset, WorkbenchError
from workbench.data import SparseBlock, align
from workbench.data.cells import plain_rows
from workbench.data.ordering import matching_rows, sorted_rows
from workbench.data.statistics import histogram, summarise

POTS = table(height=[12, None, 9, 12], glaze=["matt", "Gloss", None, "matt"], sold=["yes", "no", "yes", "no"])


def test_derived_data_shares_columns_and_keeps_ids_and_class():
    narrowed = POTS.select([2, 0])
    assert narrowed.column("height") is POTS.column("height")
    assert narrowed.schema.class_name == "sold"
    assert POTS.take([3, 0]).row_ids.tolist() == [3, 0]
    assert POTS.without([2]).schema.class_index is None


def test_columns_cannot_be_changed():
    with pytest.raises(ValueError, match="read-only"):
        POTS.column(0)[0] = 1


def test_a_sparse_block_stays_sparse_and_is_refused_dense_past_the_limit():
    words = tuple(Attribute(f"w{number}") for number in range(30_000))
    data = Dataset.of([SparseBlock(words, sparse.eye_array(30_000, format="csc"))])
    part = data.take([5, 6]).select([6, 5, 9])
    assert part.is_sparse
    assert plain_rows(part) == [[0, 1, 0], [1, 0, 0]]
    with pytest.raises(WorkbenchError, match="more than the limit"):
        data.matrix()


def test_two_attributes_cannot_share_a_name():
    with pytest.raises(WorkbenchError, match="both be called 'height'"):
        POTS.appending([Column(Attribute("height"), np.zeros(4))])


def test_alignment_goes_by_name_and_label_and_reports_the_rest():
    new = table(extra=[1, 2, 3], Glaze=["gloss", "crackle", "matt"], height=["7", "tall", None])
    alignment = align(new, POTS.schema)
    assert plain_rows(alignment.data) == [[7, "Gloss", None], [None, None, None], [None, "matt", None]]
    assert alignment.unseen == {"height": ("tall",), "glaze": ("crackle",)}
    assert set(alignment.respelled) == {"Glaze", "gloss"}
    assert align(POTS.without([0]), POTS.schema).missing_columns == ("height",)


def test_numbers_in_new_rows_match_labels_that_are_numbers():
    trained = table(deck=["1", "2.0"], answer="ab")
    assert align(table(deck=[2, 1]), trained.schema).data.column("deck").tolist() == [1, 0]


def test_rows_with_no_matching_column_are_refused():
    with pytest.raises(WorkbenchError, match="none of the columns"):
        align(table(other=[1]), POTS.schema)


def test_statistics_are_wekas(iris):
    summary = summarise(iris, 0)
    assert (summary.missing, summary.distinct, summary.unique, summary.minimum, summary.maximum) == (
        0,
        35,
        9,
        4.3,
        7.9,
    )
    assert (summary.mean, summary.deviation) == pytest.approx((5.843, 0.828), abs=5e-4)


def test_a_histogram_counts_every_known_value_once_by_class(iris):
    bars = histogram(iris, 0)
    assert bars.edges.tolist() == [4, 4.5, 5, 5.5, 6, 6.5, 7, 7.5, 8]
    assert bars.weights.sum(axis=0).tolist() == [50, 50, 50, 0]
    assert bars.weights[0].tolist() == [4, 0, 0, 0]
    assert histogram(iris, 0, most_classes=1).weights.sum(axis=0).tolist() == [50, 100]


@pytest.mark.parametrize(
    "values", [[5, 5], [0, 1], [1e-300, 3e-300], [-1e300, 1e300], [1e15, 1e15 + 1], [0.1, None]]
)
def test_a_histogram_of_awkward_numbers(values):
    bars = histogram(table(x=values), 0)
    assert bars.weights.sum() == sum(value is not None for value in values)
    assert (np.diff(bars.edges) > 0).all()


def test_sorting_puts_missing_last_and_searching_finds_words_numbers_and_gaps():
    assert sorted_rows(POTS, 0, descending=True).tolist() == [0, 3, 2, 1]
    assert sorted_rows(POTS, 1).tolist() == [1, 0, 3, 2]
    assert [np.flatnonzero(matching_rows(POTS, text)).tolist() for text in ("gLO", "12", "?")] == [
        [1],
        [0, 3],
        [1, 2],
    ]
