"""Summaries, long and wide tables, and sorting."""

import numpy as np
import pandas as pd
import pytest

from tests.reshape.tables import column, table, walk
from workbench import Dataset, TrainingSet, WorkbenchError, classify, prepare
from workbench.data.cells import plain_rows
from workbench.evaluation.honesty import plan_test

ORDERS = "who,age,item,price,y a,30,tea,1,no b,40,jam,5,yes a,30,jam,3,no a,30,jam,,no ,50,tea,9,no"


def test_a_summary_has_counts_numbers_commonest_labels_and_what_never_varies(tmp_path):
    data = prepare(table(tmp_path, "a.csv", ORDERS), ["Summarise -K who -sum"]).data
    assert data.schema.names == ("who", "count", "age", "item", "price_mean", "price_sum", "y")
    assert plain_rows(data) == [["a", 3, 30, "jam", 2, 4, "no"], ["b", 1, 40, "jam", 5, 5, "yes"]]
    assert data.row_ids.tolist() == [5, 6] and data.schema.class_name == "y"


@pytest.mark.parametrize("name", ["price", "price_sum"])
def test_one_summary_of_the_class_does_not_give_another_away(tmp_path, name):
    schema = prepare(table(tmp_path, "a.csv", ORDERS), ["Summarise -K who -sum -max"], name).data.schema
    assert schema.class_name.startswith(name)
    assert not [j for j in schema.inputs if schema.names[j].startswith("price")]


@pytest.mark.parametrize(
    ("period", "rule"), [("week", "W-SUN"), ("month", "M"), ("quarter", "Q"), ("year", "Y")]
)
def test_dates_are_grouped_as_pandas_groups_them(period, rule):
    frame = walk().to_pandas()
    expected = frame.groupby(frame["date"].dt.to_period(rule).dt.start_time)["level"].mean()
    data = prepare(walk(), [f"Summarise -K date -period {period}"]).data
    assert data.to_pandas()["date"].tolist() == expected.index.tolist()
    assert np.allclose(data.class_values, expected) and data.schema.role("date") == "time"


def visits():
    random, rows = np.random.default_rng(0), np.arange(240)
    frame = {"patient": [f"P{n}" for n in rows // 12], "visit": rows // 3, "x": random.normal(size=240)}
    return Dataset.from_pandas(pd.DataFrame(frame | {"y": random.normal(size=240)}), text=["patient"])


@pytest.mark.parametrize("before", [[], ["Remove -R patient"]])
def test_a_group_holds_through_a_summary_even_if_its_column_was_removed(before):
    prepared = prepare(visits(), [*before, "Summarise -K visit", "Normalize"], roles={"patient": "group"})
    plan = plan_test(prepared)
    patients = plan.steps.base.column("patient")
    assert len(patients) == 80
    assert all(not set(patients[fold.test]) & set(patients[fold.train()]) for fold in plan.folds())
    assert len(classify(prepared, "IBk").predictions.actual) == 80
    assert len(classify(prepared, "IBk", as_weka=True).predictions.actual) == 80


def test_a_time_holds_where_each_group_is_brief():
    steps = [
        'AddExpression -E "floor(twice / 100000)" -N none',
        "AddID",
        'AddExpression -E "floor(ID / 7)" -N week',
    ]
    assert "date" in str(plan_test(prepare(walk(), [*steps, "Summarise -K week"])).test)


@pytest.mark.parametrize("earlier", ["Normalize", "EarlierValues"])
def test_a_step_that_would_leak_through_a_summary_cannot_come_before_it(earlier):
    with pytest.raises(WorkbenchError, match=f"Summarise must come before {earlier}"):
        prepare(walk(), [earlier, "Summarise -K date -period week"])


def test_new_rows_meet_the_rule_that_the_summarised_ones_met(tmp_path):
    data = table(tmp_path, "a.csv", "who,x,y a,1,1 a,2,1 a,-5,1 b,4,2 b,5,2")
    prepared = prepare(data, ['SubsetByExpression -E "x > 0"', "Summarise -K who"])
    model = classify(prepared, "IBk", TrainingSet()).model
    rows = model.align(table(tmp_path, "new.csv", "who,x c,4 c,-90 c,6")).shaped
    assert (column(rows, "who"), column(rows, "x_mean")) == (["c"], [5])


MARKS = "pupil,school,subject,mark Al,A,maths,1 Bo,B,art,4 Al,A,art,2"


def test_long_to_wide_and_back(tmp_path):
    wide = prepare(table(tmp_path, "a.csv", MARKS), ["LongToWide -K pupil -N subject -V mark"])
    assert wide.data.schema.names == ("pupil", "school", "maths", "art")
    assert plain_rows(wide.data) == [["Al", "A", 1, 2], ["Bo", "B", None, 4]]
    long = wide.adding("WideToLong -R maths,art -N subject -V mark").data
    assert [row[1:] for row in plain_rows(long)] == [
        ["Al", "A", "maths", 1],
        ["Al", "A", "art", 2],
        ["Bo", "B", "maths", None],
        ["Bo", "B", "art", 4],
    ]
    assert long.schema.class_name == "mark" and long.schema.role("original_row") == "group"


def test_two_rows_for_one_cell_are_asked_about(tmp_path):
    data, scheme = table(tmp_path, "a.csv", MARKS + " Bo,B,art,6"), "LongToWide -K pupil -N subject -V mark"
    with pytest.raises(WorkbenchError, match="Several rows are for 'Bo / art'"):
        prepare(data, [scheme])
    assert column(prepare(data, [f"{scheme} -repeats mean"]).data, "art") == [2, 5]


def test_years_that_were_names_become_numbers():
    data = Dataset.from_pandas(pd.DataFrame({"town": ["a", "b"], "2022": [1, 2], "2023": [3, 4]}))
    long = prepare(data, ["WideToLong -R 2,3 -N year"]).data
    assert (column(long, "year"), column(long, "value")) == ([2022, 2023, 2022, 2023], [1, 3, 2, 4])


def test_sorting_is_stable_by_the_alphabet_with_gaps_last(tmp_path):
    data = table(tmp_path, "a.csv", "k,n,y b,1,0 ,2,0 C,3,0 a,,0 b,5,0 a,6,0")
    assert prepare(data, ["Sort -R k"]).data.row_ids.tolist() == [3, 5, 0, 4, 2, 1]
    assert prepare(data, ["Sort -R k,n -D"]).data.row_ids.tolist() == [2, 4, 0, 5, 3, 1]
