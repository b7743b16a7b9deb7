import json
import re
from pathlib import Path

import pytest
import xlsxwriter

from workbench import cluster, open_table, save_table
from workbench.cli import main

SHARED = Path(__file__).parents[3] / "shared" / "files"
CODES = "code,size,kind\n" + "007,1,spy\n7,2,clerk\nNA,3,nomad\nNone,4,ghost\n" * 3
DATES = "when,half\n" + "".join(
    f"{m:02}/{d}/2024,{'early' if m < 7 else 'late'}\n" for m in range(1, 13) for d in (13, 25)
)


@pytest.fixture
def run(capsys):
    def run(*arguments):
        assert main([*map(str, arguments), "--json"]) == 0, capsys.readouterr().err
        return json.loads(capsys.readouterr().out)

    return run


@pytest.fixture
def predict(run, tmp_path):
    """Trains on one text and predicts another."""

    def predict(training, new, *flags, scheme="IBk", then=()):
        (tmp_path / "train.csv").write_text(training)
        (tmp_path / "new.csv").write_text(new)
        run("classify", tmp_path / "train.csv", scheme, "--train", "--save", tmp_path / "m", *flags)
        return run("predict", tmp_path / "m", tmp_path / "new.csv", *then)

    return predict


@pytest.mark.skipif(not SHARED.exists(), reason="needs the shared files")
def test_the_garden(run, tmp_path):
    run("classify", SHARED / "garden_train.csv", "J48", "--save", tmp_path / "m")
    assert run("predict", tmp_path / "m", SHARED / "garden_new_rows.csv")["predictions"] == ["yes", "no"]


@pytest.mark.parametrize(
    ("new", "expected"),
    [
        ("code,size\n007,2\n7,1\n", ["spy", "clerk"]),
        ("size,code\n1,NA\n1,NA\n", ["nomad", "nomad"]),
        ("code,size\nNone,2\n", ["ghost"]),
        ("who,kind, Size ,CODE\nAnn,,2,007\n", ["spy"]),
        ("Our new rows\n\ncode;size\n7;1,5\n", ["clerk"]),
        ("code,size\n7,002\n", ["clerk"]),
    ],
)
def test_a_short_file_is_read_with_what_the_model_knows(predict, new, expected):
    answer = predict(CODES, new)
    assert answer["predictions"] == expected
    assert not [text for text in answer["warnings"] if "missing" in text]


def test_a_header_that_looks_like_data(predict):
    training = "10,20,class\n" + "1,5,a\n9,5,b\n" * 3
    assert predict(training, "20,10\n5,9\n5,1\n", "--header")["predictions"] == ["b", "a"]


@pytest.mark.parametrize("new", ["007,1\nNA,3\n", "007,1,spy\nNA,3,nomad\n"])
def test_columns_without_a_header_go_by_position_with_a_warning(predict, new):
    answer = predict(CODES, new)
    assert answer["predictions"] == ["spy", "nomad"]
    assert "in this order" in answer["warnings"][0]


def test_an_empty_column_without_a_header_is_missing(predict):
    answer = predict(CODES, "007,\nNA,\n")
    assert answer["predictions"] == ["spy", "nomad"] and "no column 'size'" in answer["warnings"][0]


def test_the_sheet_that_has_the_columns_is_the_one_that_is_read(predict, run, tmp_path):
    predict(CODES, CODES)
    with xlsxwriter.Workbook(tmp_path / "new.xlsx") as book:
        for rows in ([["about", "by"], ["spies", "me"]], [["New rows"], [], ["code", "size"], ["007", 2]]):
            sheet = book.add_worksheet()
            for number, cells in enumerate(rows):
                sheet.write_row(number, 0, cells)
    answer = run("predict", tmp_path / "m", tmp_path / "new.xlsx")
    assert answer["predictions"] == ["spy"] and "named on line 3" in " ".join(answer["warnings"])


def test_a_first_row_of_labels_is_no_header(predict):
    training = "sky,wind,go\n" + "sun,calm,yes\nrain,gale,no\n" * 2
    assert predict(training, "sun,calm\nrain,gale\n")["predictions"] == ["yes", "no"]


def test_dates_keep_the_order_of_the_training_file_unless_they_prove_another(predict):
    assert predict(DATES, "when\n02/11/2024\n")["predictions"] == ["early"]
    assert predict(DATES, "when\n02/11/2024\n25/11/2024\n")["predictions"] == ["late", "late"]
    assert predict(DATES, "when\n02/11/2024\n", then=["--day-first"])["predictions"] == ["late"]


def test_the_training_files_missing_value_holds_for_new_rows(predict):
    training = "x,y\n1,2\n2,4\n3,6\n-999,4\n"
    answer = predict(training, "x\n-999\n4\n", "--missing=-999", scheme="LinearRegression")
    assert answer["predictions"] == pytest.approx([4, 8], abs=1e-4)


def test_what_does_not_match_is_named(predict):
    warnings = " ".join(predict(CODES, "code\n008\n7\n")["warnings"])
    assert "no column 'size'" in warnings and "'code' has values not seen in training" in warnings
    assert "'008'" in warnings
    answer = predict(CODES, 'code,size\n,big\n,"1,000"\n', scheme="J48 -M 1 -U")
    assert "'size' has values that are not numbers, which count as missing: 'big'." in answer["warnings"]


def test_rows_pass_through_the_recipe_and_are_saved_beside_their_answers(predict, tmp_path):
    training = "text,mood\n" + "what a fine day,glad\nwhat a grim day,sad\n" * 3
    flags, out = ["--type", "text=string", "--filter", "StringToWordVector"], tmp_path / "out.xlsx"
    answer = predict(
        training,
        "id,text\n01,so grim\n02,fine\n",
        *flags,
        scheme="NaiveBayesMultinomial",
        then=["--out", out],
    )
    assert answer["predictions"] == ["sad", "glad"]
    saved = open_table(out).data
    assert saved.schema.names == ("predicted mood", "P(glad)", "P(sad)", "id", "text")
    assert saved.schema["id"].labels == ("01", "02")
    assert saved.column("P(sad)") == pytest.approx([row[1] for row in answer["probabilities"]], abs=1e-4)


def test_a_supplied_test_set_is_read_alike(run, tmp_path):
    (tmp_path / "train.csv").write_text(DATES)
    (tmp_path / "test.csv").write_text("when,half\n02/11/2024,early\n12/01/2024,late\n")
    assert run("classify", tmp_path / "train.csv", "IBk", "--test", tmp_path / "test.csv")["accuracy"] == 100


def test_a_clusterer_predicts_clusters(run, iris, tmp_path):
    result = cluster(iris, "SimpleKMeans -N 3", include_class=True)
    result.model.save(tmp_path / "m")
    save_table(iris, tmp_path / "all.csv")
    assert run("predict", tmp_path / "m", tmp_path / "all.csv")["predictions"] == result.assignments.tolist()
    save_table(iris.without([4]), tmp_path / "some.csv")
    assert "no column 'class'" in run("predict", tmp_path / "m", tmp_path / "some.csv")["warnings"][0]


def test_saving_says_when_the_file_holds_training_rows(run, tmp_path):
    (tmp_path / "train.csv").write_text(CODES)
    for scheme, holds in (("IBk", True), ("J48", False)):
        answer = run("classify", tmp_path / "train.csv", scheme, "--train", "--save", tmp_path / "m")
        assert any("holds rows of the training data" in text for text in answer["warnings"]) is holds


@pytest.mark.parametrize(
    ("new", "message"), [("a,b\nx,y\n", "none of the columns"), ("code,size\n", "no rows"), ("", "empty")]
)
def test_the_report_and_the_refusals(predict, tmp_path, capsys, new, message):
    predict(CODES, "code,size\n007,1\n")
    command = ["predict", str(tmp_path / "m"), str(tmp_path / "new.csv")]
    assert main(command) == 0
    assert capsys.readouterr().out.splitlines()[-1].split()[:2] == ["1", "spy"]
    (tmp_path / "new.csv").write_text(new)
    assert main(command) == 1
    assert message in capsys.readouterr().err


LINE = "x,y\n" + "".join(f"{x},{2 * x + (-1) ** x * (1 + x % 3)}\n" for x in range(10, 70))


def test_a_range_and_reasons_are_listed_and_saved(predict, tmp_path):
    flags = ("--interval", 80, "--reasons", "--out", tmp_path / "out.csv")
    found = predict(LINE, "x\n60\n", scheme="LinearRegression", then=flags)
    assert (found["lower"], found["upper"]) == (pytest.approx([117], abs=0.6), pytest.approx([123], abs=0.6))
    assert re.fullmatch(r"\+4\d(\.\d)?: x = 60", found["reasons"][0][0])
    names = open_table(tmp_path / "out.csv").data.schema.names
    assert names[:4] == ("predicted y", "lower 80%", "upper 80%", "reason 1")


def test_a_rows_name_comes_before_its_reasons(predict, tmp_path):
    training = "id,x,y\n" + "".join(f"c{x},{x % 7},{2 * (x % 7) + x / 100}\n" for x in range(60))
    flags = ("--reasons", "--out", tmp_path / "out.csv")
    predict(training, "x,id\n3,new\n", scheme="LinearRegression", then=flags)
    names = open_table(tmp_path / "out.csv").data.schema.names
    assert names == ("predicted y", "id", "reason 1", "reason 2", "reason 3", "x")


@pytest.mark.parametrize(
    ("training", "percent", "message"),
    [(LINE, "99", "needs 99 tested rows"), (LINE, "100", "between 0 and 100"), (DATES, "90", "Only a")],
)
def test_a_range_that_cannot_be_had_is_refused(predict, tmp_path, capsys, training, percent, message):
    predict(training, training)
    assert main(["predict", str(tmp_path / "m"), str(tmp_path / "new.csv"), "--interval", percent]) == 1
    assert message in capsys.readouterr().err
