import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.tables import arff, table
from workbench import Scheme, SuppliedTest, TrainingSet, WorkbenchError, classify, prepare
from workbench.data.cells import plain_values

DATA = arff("""@relation t
@attribute a numeric
@attribute b numeric
@attribute s string
@attribute 'body mass' numeric
@attribute wage-rise numeric
@attribute day date yyyy-MM-dd
@attribute c {x,y,z}
@data
2,3,'Cat',10,1,2020-01-01,x
-2.5,?,'dog',20,2,2021-01-01,y
0,0,?,30,3,?,?
7,2,'a b',40,4,2022-01-01,z
""")


def step(name, text, data=DATA):
    return prepare(data, [Scheme.of(name, expression=text)])


def added(text, data=DATA):
    result = step("AddExpression", text, data).data
    return plain_values(result.schema[-1], result.column(len(result.schema) - 1))


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("-a1^2", [-4, -6.25, 0, -49]),
        ("2^3^2 + 2^-1 - 1 - 1", [510.5] * 4),
        ("A1 + ATT2", [5, None, 0, 9]),
        ("1 / a", [0.5, -0.4, None, 1 / 7]),
        ("sign(log(a))", [1, None, None, 1]),
        ("rint(a) * 10 + round(a)", [22, -23, 0, 77]),
        ("b^0", [1, None, 1, 1]),
        ("ifelse(a2>2,1,0)", [1, None, 0, 0]),
        ("ifelse(ismissing(b), 0, b)", [3, 0, 0, 2]),
        ("body mass/wage-rise", [10] * 4),
        ("[body mass] × 2 − wage-rise**2", [19, 36, 51, 64]),
        ("wage-rise-a", [-1, 4.5, 3, -3]),
        ("b > 2 or a < 0", ["true", "true", "false", "false"]),
        ("b > 2 and a < 0", ["false", None, "false", "false"]),
        ("ifelse(a > 1, 'big', 'small')", ["big", "small", "small", "big"]),
        ("+".join(["a"] * 4000), [8000, -10000, 0, 28000]),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_calculations(text, cells):
    assert added(text) == cells


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("true", [0, 1, 2, 3]),
        ("ATT2 > 2", [0]),
        ("not (ATT2 > 2)", [1, 2, 3]),
        ("b != 3", [2, 3]),
        ("CLASS is 'x'", [0]),
        ("not (CLASS is 'x')", [1, 2, 3]),
        ("c is not ‘x’", [1, 3]),
        ("ATT1 = 2 | ATT1=7 & ATT2=5", [0]),
        ("ismissing(CLASS)", [2]),
        ('s == "dog" OR contains(s, "cat")', [0, 1]),
        ("day >= '2021-01-01'", [1, 3]),
    ],
)
def test_conditions(text, rows):
    assert step("SubsetByExpression", text).data.row_ids.tolist() == rows


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "a + Body",
            "character 5 of the expression ('Body'): there is no attribute called 'Body'. Did you mean [body mass]?",
        ),
        ("a +", "At the end of the expression: a number"),
        ("(a + b", "character 1 of the expression ('(a + b'): this bracket is never closed"),
        ("a * 1,5", "decimals with a point"),
        ("2 a", "an operator"),
        ("a9", "there is no a9"),
        ("sqrt(a, b)", "takes 1 value, not 2"),
        ("__import__('os')", "no function called"),
        ("c + 1", "'c' is a label, and a number is needed"),
        ("c is 'w'", "has no label 'w'"),
        ("c is x", "A label goes in quotes"),
        ("'body mass' > 3", "write [body mass]"),
        ("'s' is 'dog'", "write s without the quotes"),
        ("1 < a < 5", "Join them with and"),
        ("a and b", "a condition"),
        ("day > '1/2/2020'", "is not a date"),
        ("s regexp 'a'", "contains("),
        ("1e999", "too large"),
        (" ", "is empty"),
        ("(" * 500 + "a" + ")" * 500, "limit of 100"),
        ("-" * 500 + "a", "limit of 100"),
        ("a+" * 6000 + "a", "limit of 10,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_pointed_at(text, message):
    with pytest.raises(WorkbenchError, match=re.escape(message)):
        added(text)


def test_names_that_look_like_something_else():
    data = table(
        **{"x": [5], "x-1": [9], "a1": [2], "2020": [7], "x^2": [0], "size [m]": [3], "not": [4], "y": [0]}
    )
    texts = ["[x-1]", "x - 1", "x-10", "a1", "[2020]", "x^2", "size [m]", "[not]"]
    assert [added(text, data)[0] for text in texts] == [9, 4, -5, 2, 7, 25, 3, 4]
    with pytest.raises(WorkbenchError, match="attribute or a subtraction"):
        added("x-1", data)
    with pytest.raises(WorkbenchError, match=r"write \[2020\]"):
        added("2020 * 2", data)


def test_positions_bind_to_names():
    prepared = step("AddExpression", "a4 / A1 + (CLASS is 'x')")
    assert prepared.recipe.steps[0].scheme.value("expression") == "[body mass] / a + (c is 'x')"
    assert prepared.data.schema.names[-1] == "body mass / a + (c is 'x')"


PIECES = [
    "a",
    "b",
    "c",
    "s",
    "day",
    "a4",
    "body mass",
    "'x'",
    "1",
    "true",
    "not ",
    " is ",
    " and ",
    "ifelse(",
    "log(",
    "contains(",
]


@given(
    st.lists(st.sampled_from([*PIECES, *"+-*/^()<=,[]'. !"]), max_size=9).map("".join) | st.text(max_size=8)
)
def test_any_text_gives_a_column_or_a_sentence(text):
    try:
        assert len(added(text)) == len(DATA)
    except WorkbenchError as fault:
        assert fault.message.endswith(".")


@pytest.mark.parametrize("how", ["folds", "training set", "supplied"])
def test_an_attribute_made_from_the_class_never_hands_over_the_answer(how):
    random = np.random.default_rng(0)
    data = table(noise=random.random(200), answer=["yes", "no"] * 100)
    test = {"folds": None, "training set": TrainingSet(), "supplied": SuppliedTest(data)}[how]
    result = classify(step("AddExpression", "CLASS is 'yes'", data), "J48", test)
    assert result.metrics.accuracy < 60
    assert any(note.warning and "calculated from the class" in note.text for note in result.notes)


def test_a_calculated_class_warns_while_its_source_is_an_input(iris):
    steps = ['AddExpression -E "petallength > 4" -N long']
    assert "'petallength'" in classify(prepare(iris, steps, "long"), "J48").notes[0].text
    assert not classify(prepare(iris, [*steps, "Remove -R petallength"], "long"), "J48").notes


def test_a_subset_needs_a_condition_that_some_row_meets():
    with pytest.raises(WorkbenchError, match="a condition is needed"):
        step("SubsetByExpression", "a + 1")
    with pytest.raises(WorkbenchError, match="every instance"):
        step("SubsetByExpression", "a > 99")


def test_polynomial_features():
    data = table(x=[2, 1e200, None], y=[3, 1, 1], target=[5, 6, 7])
    result = prepare(data, ["PolynomialFeatures"]).data
    assert result.schema.names == ("x", "y", "x^2", "x*y", "y^2", "target")
    assert plain_values(result.schema["x^2"], result.column("x^2")) == [4, None, None]
    assert prepare(data, ["PolynomialFeatures -I -D 3"]).data.schema.names == ("x", "y", "x*y", "target")
    assert len(prepare(data, ["PolynomialFeatures"] * 2).data.schema) == 5 + 15 + 1
    with pytest.raises(WorkbenchError, match="limit is 10,000"):
        prepare(table(**{f"x{n}": [1] for n in range(200)}), ["PolynomialFeatures"])


def test_only_a_condition_on_whole_classes_spares_rows_from_testing(iris):
    def tested(text):
        return len(classify(step("SubsetByExpression", text, iris), "ZeroR").predictions.actual)

    assert tested("CLASS is not 'Iris-setosa'") == 100
    assert tested("CLASS is 'Iris-setosa' or sepallength > 6") == 150
