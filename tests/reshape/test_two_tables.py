"""Columns and rows from another table."""

import json

import pytest

from tests.reshape.tables import column, joining, shop, table
from workbench import Scheme, TrainingSet, WorkbenchError, classify, load_model, open_table, prepare
from workbench.cli import main
from workbench.models.shaping import shaping_notes


def said(prepared):
    return " ".join(note.text for note in shaping_notes(prepared.stages))


def test_rows_keep_their_order_and_the_matches_are_counted(tmp_path):
    own = table(tmp_path, "a.csv", "town,y Oslo,1 rome,2 Bern,3 ,4 Oslo,5")
    table(tmp_path, "b.csv", "Town,y,size Rome,7,28 Oslo,8,7 ,9,1")
    joined = prepare(own, [joining(tmp_path / "b.csv", keys="town")])
    assert joined.data.schema.names == ("town", "y_2", "size", "y")
    assert column(joined.data, "size") == [7, 28, None, None, 7]
    assert joined.data.row_ids.tolist() == own.row_ids.tolist()
    assert "3 of 5 rows found a match in b.csv" in said(joined) and "Bern" in said(joined)


def test_a_key_of_several_columns_matches_across_names_and_types(tmp_path):
    own = table(tmp_path, "a.csv", "id,day,y 1,2024-01-01,1 1,2024-01-02,2 2,2024-01-01,3")
    table(tmp_path, "b.csv", "code,on,z 2,2024-01-01,30 1,2024-01-02,20 x,2024-01-01,0 y,2024-01-01,0")
    scheme = joining(tmp_path / "b.csv", keys="id,day", other_keys="code,on")
    assert column(prepare(own, [scheme]).data, "z") == [None, 20, 30]


def test_a_repeated_key_is_asked_about(tmp_path):
    own = table(tmp_path, "a.csv", "k,y a,1 b,2 c,3")
    table(tmp_path, "b.csv", "k,z b,10 a,20 b,30")
    with pytest.raises(WorkbenchError, match=r"2 rows for 'b'.*3 rows into 4"):
        prepare(own, [joining(tmp_path / "b.csv")])
    answers = {"first": [20, 10, None], "last": [20, 30, None], "each": [20, 10, 30, None]}
    for answer, expected in answers.items():
        data = prepare(own, [joining(tmp_path / "b.csv", repeats=answer)]).data
        assert column(data, "z") == expected
    assert data.schema.role("k") == "group" and data.row_ids.tolist() == [3, 4, 5, 6]


def test_a_class_from_the_other_table_keeps_its_key_together(tmp_path):

    orders, customers = shop(tmp_path)
    prepared = prepare(open_table(orders).data, [joining(customers, added="left")], "left")
    assert "customer" in str(classify(prepared, "ZeroR").test)


def test_what_is_looked_up_by_the_class_is_not_learned_from(tmp_path):
    own = table(tmp_path, "a.csv", "x,kind 1,a 2,b 3,a")
    table(tmp_path, "b.csv", "kind,z a,10 b,20")
    assert prepare(own, [joining(tmp_path / "b.csv")]).data.schema.role("z") == "carried"


def test_a_saved_model_looks_up_keys_that_it_never_trained_on_without_the_file(tmp_path):
    own = table(tmp_path, "a.csv", "k,y a,2 b,4 c,6 a,2 b,4 c,6")
    table(tmp_path, "b.csv", "k,z a,1 b,2 c,3 d,10")
    prepared = prepare(own, [joining(tmp_path / "b.csv")], roles={"k": "carried"})

    classify(prepared, "LinearRegression", TrainingSet()).model.save(tmp_path / "m.model")
    (tmp_path / "b.csv").unlink()
    model = load_model(tmp_path / "m.model")
    assert model.predict(table(tmp_path, "new.csv", "k,note d,x a,y")).round(4).tolist() == [20, 2]
    with pytest.raises(WorkbenchError, match=r"no values of 'k'|none of the columns"):
        model.predict(table(tmp_path, "new.csv", "other,y 1,2 3,4"))


def test_rows_are_added_by_name_with_new_labels_and_ids(tmp_path):
    own = table(tmp_path, "a.csv", "x,c,y 1,a,no 2,b,yes 3,a,no")
    table(tmp_path, "b.csv", "y,X,more maybe,7,0 no,8,0")
    both = prepare(own, ["RemoveRows -I 2", Scheme.of("Append", table=tmp_path / "b.csv")])
    assert [column(both.data, name) for name in "xcy"] == [
        [1, 2, 7, 8],
        ["a", "b", None, None],
        ["no", "yes", "maybe", "no"],
    ]
    assert both.data.row_ids.tolist() == [0, 1, 3, 4]
    assert all(word in said(both) for word in ("Added 2 rows", "2 of the 3 columns", "'c'", "'more'"))


def test_words_are_not_added_to_numbers(tmp_path):
    own = table(tmp_path, "a.csv", "x,y 1,no 2,yes")
    table(tmp_path, "b.csv", "x,y low,no high,no")
    with pytest.raises(WorkbenchError, match="'x' is numeric here"):
        prepare(own, [Scheme.of("Append", table=tmp_path / "b.csv")])


def test_the_command_line_joins_summarises_and_predicts_for_new_customers(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shop(tmp_path)
    steps = ["--filter", "Join -T customers.csv", "--filter", "Summarise -K customer", "--class", "left"]
    assert main(["classify", "orders.csv", "J48", *steps, "--save", "m.model", "--json"]) == 0
    out = capsys.readouterr().out
    assert json.loads(out)["tested"] == 60 and json.loads(out)["accuracy"] > 90
    assert "300 of 300 rows found a match" in out
    table(tmp_path, "new.csv", "customer,channel,amount N1,web,20 C000,web,55 N1,web,26 N2,shop,60")
    assert main(["predict", "m.model", "new.csv", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert dict(zip(found["carried"]["customer"], found["predictions"], strict=True)) == {
        "C000": "no",
        "N1": "yes",
        "N2": "no",
    }
