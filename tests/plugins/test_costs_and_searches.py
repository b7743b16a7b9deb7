import pytest

from workbench import Scheme, WorkbenchError
from workbench.plugins.costs import CostMatrixOption
from workbench.plugins.searches import SearchList, ValueList, ValueRange, values_of

COSTS = CostMatrixOption("-cost-matrix", "Costs", "")
SEARCHES = SearchList("-P", "Vary", "", over="base")


@pytest.mark.parametrize(
    "text", ["[0.0 1.0; 5.0 0.0]", "0 1;5 0;", "[0, 1; 5, 0]", "[0,1;5,0]", "0\t1\n5\t0"]
)
def test_a_cost_matrix_reads_however_it_is_typed(text):
    assert COSTS.parse(text) == ((0, 1), (5, 0))
    assert COSTS.text(COSTS.parse(text)) == "[0 1; 5 0]"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("[0 1; 5]", "row 2 has 1 cost"), ("[0 1,5; 5 0]", "'1,5'"), ("[0 nan; 1 0]", "'nan'")],
)
def test_a_bad_cost_matrix_is_explained(text, cause):
    with pytest.raises(WorkbenchError, match=cause):
        COSTS.parse(text)


def test_searches_read_back():
    searches = (ValueRange("C", 0.1, 0.5, 5), ValueRange("M", 1, "A", 3, True), ValueList("x", ("a b c",)))
    assert SEARCHES.parse(SEARCHES.text(searches)) == searches
    assert SEARCHES.parse("-C 0.1, 0.2") == (ValueList("C", ("0.1", "0.2")),)


@pytest.mark.parametrize(
    "text", ["C", "C 1 2", "K 1 3 5 7", "C 0.5 0.1 3", "C 0.1 0.2 0.3", "C 0 1 1e9", "C ,"]
)
def test_a_bad_search_gets_an_example(text):
    with pytest.raises(WorkbenchError, match="for five values"):
        SEARCHES.parse(text)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("C 0.1 0.5 5", [0.1, 0.2, 0.3, 0.4, 0.5]),
        ("M 1 3 9", [1, 2, 3]),
        ("M 1 A 3", [1, 5, 9]),
        ("M 10 I 2", [10, 100]),
        ("U on,off", [True, False]),
    ],
)
def test_the_values_suit_the_option(text, values):
    assert values_of(SEARCHES.parse(text)[0], Scheme.parse("J48"), 9, 100) == values
