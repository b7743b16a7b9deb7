import pytest

from tests.tables import table
from workbench import prepare
from workbench.data.cells import plain_rows


@pytest.mark.parametrize(
    ("cells", "choices"),
    [
        (["10", "2,10", None], ["2", "10"]),
        (["Yes, a dog;", "Cat;Yes, a dog;", None], ["Yes, a dog", "Cat"]),
        (["Bird (hen, duck)", "Cat, Bird (hen, duck)", None], ["Bird (hen, duck)", "Cat"]),
    ],
)
def test_each_choice_gets_a_column_and_no_answer_stays_missing(cells, choices):
    data = prepare(table(pets=cells, town=["a", "b", "a"], y=["p", "q", "p"]), ["SplitChoices"]).data
    assert data.schema.names == (*(f"pets={choice}" for choice in choices), "town", "y")
    first = ["no", "yes"] if choices[0] == "2" else ["yes", "no"]
    assert [row[:2] for row in plain_rows(data)] == [first, ["yes", "yes"], [None, None]]
