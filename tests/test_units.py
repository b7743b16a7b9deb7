import json

import numpy as np
import pandas as pd
import pytest

import workbench as wb
from workbench import Project
from workbench.analyses.classify import what_if
from workbench.cli import main
from workbench.data.units import convert
from workbench.errors import WorkbenchError
from workbench.formats import ImportSettings, open_pasted, open_table, save_table
from workbench.models.model import load_model
from workbench.models.recipe import prepare
from workbench.plugins.progress import SILENT
from workbench.project import opening, repeating
from workbench.project.editing import add_step
from workbench.project.using import Extras, predict_source

GUESS = ImportSettings()


def training(unit, low=1, high=10, units_row=False):
    """Sizes from `low` to `high`, which are small in the lower half."""
    sizes = np.linspace(low, high, 40).round(3)
    cell = "" if units_row or not unit else f" {unit}"
    rows = [f"{size}{cell},{'small' if size < (low + high) / 2 else 'large'}" for size in sizes]
    return "\n".join(["size,y", *[f"{unit},"] * units_row, *rows]) + "\n"


def model_of(text, *filters):
    opened = open_pasted(text)
    return wb.classify(
        prepare(opened.data, filters).read_with(opened.settings), "J48", wb.TrainingSet()
    ).model


def predict(model, text):
    predicted = predict_source(model, text, GUESS, Extras(), SILENT)
    answers = [predicted.table.schema[0].labels[code] for code in predicted.table.column(0)]
    return answers, " ".join(note.text for note in predicted.notes)


def typed(model, text):
    cell = what_if.typed_cell(model, model.input_schema["size"], text)
    return what_if.answer(model, what_if.typical_row(model), {"size": cell}, False, SILENT)


@pytest.mark.parametrize(
    ("value", "given", "wanted", "expected"),
    [(1.1, "kg", "g", 1100), (90, "min", "hours", 1.5), (1, "mi", "ft", 5280), (212, "°F", "°C", 100)],
)
def test_conversions_are_exact(value, given, wanted, expected):
    assert convert(np.array([value], float), given, wanted).tolist() == [expected]


@pytest.mark.parametrize("units_row", [False, True])
@pytest.mark.parametrize(
    ("unit", "rows"),
    [
        ("kg", "1500 g\n9000 g"),
        ("kg", "1500g\n9000g"),
        ("kg", "g\n1500\n9000"),
        ("kg", "1500 g\n9 kg"),
        ("kg", "9 lb\n19 lb"),
        ("h", "90 minutes\n540 min"),
        ("km", "(m)\n1500\n9000"),
    ],
)
def test_new_rows_are_converted(unit, rows, units_row):
    answers, notes = predict(model_of(training(unit, units_row=units_row)), f"size\n{rows}\n")
    assert answers == ["small", "large"]
    assert "converted" in notes


@pytest.mark.parametrize(
    ("unit", "rows", "other"),
    [
        ("€", "$5\n$6", "$"),
        ("€", "€5\n$6", "$"),
        ("kg", "5 km\n6 km", "km"),
        ("kg", "USD\n5\n6", "USD"),
        ("kg", "1 stone\n2 stone", "stone"),
        ("kg", "1500 g\n9.6", "g"),
    ],
)
def test_what_is_not_certain_is_refused_with_the_column_and_both_units(unit, rows, other):
    with pytest.raises(WorkbenchError) as fault:
        predict(model_of(training(unit)), f"size\n{rows}\n")
    assert all(f"'{word}'" in fault.value.message for word in ("size", unit, other))


def test_a_column_that_the_model_does_not_read_may_have_any_unit():
    rows = [f"€{n},{n} kg,{'small' if n < 10 else 'large'}" for n in range(20)]
    model = model_of("\n".join(["price,size,y", *rows]), "Remove -R 1")
    assert predict(model, "price,size\n$5,2 kg\n£6,18 kg\n")[0] == ["small", "large"]


def test_percentages_and_fractions():
    percent, fractions = model_of(training("%", 40, 100)), model_of(training("", 0.4, 1))
    assert predict(percent, "size\n0.45\n0.9\n")[0] == ["small", "large"]
    assert predict(percent, "size\n45\n90\n")[0] == ["small", "large"]
    assert predict(fractions, "size\n45%\n90%\n")[0] == ["small", "large"]
    assert predict(model_of(training("%", 0.1, 1)), "size\n0.2\n0.9\n")[0] == ["small", "large"]
    with pytest.raises(WorkbenchError, match=r"0\.9% or 90%"):
        predict(model_of(training("%", 0, 100)), "size\n0.45\n0.9\n")


def test_one_file_may_mix_units_that_convert():
    opened = open_pasted("size,y\n2 kg,a\n500 g,b\n3 kg,a\n")
    assert (opened.data.schema[0].unit, opened.data.column(0).tolist()) == ("kg", [2, 0.5, 3])
    assert "values in 'g' are converted to 'kg'" in opened.notes[-1].text


@pytest.mark.parametrize("cells", [["$2", "€3", "$4"], ["2 kg", "500 g", "3"], ["97%", "0.9", "85%"]])
def test_other_mixtures_are_not_read_as_numbers(cells):
    text = "size,y\n" + "".join(f"{cell},a\n" for cell in cells)
    opened = open_pasted(text)
    assert opened.data.schema[0].is_nominal
    assert opened.notes[-1].warning
    with pytest.raises(WorkbenchError, match="'size' is not read as numbers"):
        open_pasted(text, ImportSettings(types={"size": "numeric"}))


def test_the_unit_survives_saving_and_the_steps_that_keep_its_meaning(tmp_path):
    data = open_pasted(training("kg")).data
    assert prepare(data, ["ReplaceMissingValues", "Randomize"]).data.schema[0].unit == "kg"
    assert prepare(data, ["Normalize"]).data.schema[0].unit == ""
    assert save_table(data, tmp_path / "a.arff") == ()
    assert open_table(tmp_path / "a.arff").data.schema[0].unit == "kg"
    assert "without their units" in save_table(data, tmp_path / "a.csv")[0].text
    model_of(training("kg"), "Normalize").save(tmp_path / "a.model")
    rows = wb.Dataset.from_pandas(pd.DataFrame({"size": ["1500 g", "9 kg"]}))
    assert load_model(tmp_path / "a.model").predict(rows).argmax(axis=1).tolist() == [0, 1]


def test_a_test_set_is_converted(tmp_path, capsys):
    (tmp_path / "a.csv").write_text(training("kg"))
    (tmp_path / "b.csv").write_text("size,y\n1500 g,small\n2500 g,small\n9100 g,large\n")
    assert (
        main(["classify", str(tmp_path / "a.csv"), "J48", "--test", str(tmp_path / "b.csv"), "--json"]) == 0
    )
    assert json.loads(capsys.readouterr().out)["accuracy"] == 100


def test_steps_meet_other_data_in_the_units_that_they_were_made_for(tmp_path, capsys):
    old = add_step(
        opening.from_pasted(training("kg"), GUESS, SILENT), 'SubsetByExpression -E "size < 5"', SILENT
    )
    (tmp_path / "b.csv").write_text("size,y\n1500 g,small\n9100 g,large\n")
    repeated = repeating.on_file(old, tmp_path / "b.csv", (), SILENT)
    assert repeated.state.prepared.data.column("size").tolist() == [1.5]
    assert any("from 'g' to 'kg'" in note.text for note in repeated.notes)
    Project(repeated.state).save(tmp_path / "p.workbench")
    (tmp_path / "c.csv").write_text("size,y\n10 lb,small\n12 lb,large\n")
    assert main(["info", str(tmp_path / "c.csv"), "--recipe", str(tmp_path / "p.workbench"), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["attributes"][0]["unit"], found["data"]) == ("kg", [[4.5359237, "small"]])


def test_a_what_if_value_is_converted_or_refused():
    model = model_of(training("kg"))
    assert [typed(model, text).headline for text in ("1500 g", "1500g", "1,125", "9")] == [
        *["y: small"] * 3,
        "y: large",
    ]
    assert "from 'g' to 'kg'" in typed(model, "1500 g").notes[0].text
    with pytest.raises(WorkbenchError, match=r"'km'.*'kg'"):
        typed(model, "5 km")


@pytest.mark.parametrize("separator", [";", "\t"])
@pytest.mark.parametrize(("low", "high"), [(1, 10), (1000, 10_000)])
def test_a_doubtful_decimal_mark_gives_numbers_like_those_of_the_training_data(separator, low, high):
    text = f"size{separator}n\n1,125{separator}1\n9,500{separator}1\n"
    assert predict(model_of(training("", low, high)), text)[0] == ["small", "large"]


def test_far_values_and_unseen_codes_are_marked_row_by_row(tmp_path, capsys):
    rows = [f"{n % 3},{n},{'ab'[n % 2]},{'small' if n < 20 else 'large'}" for n in range(40)]
    model_of("\n".join(["code,size,kind,y", *rows]), "NumericToNominal -R 1").save(tmp_path / "a.model")
    (tmp_path / "b.csv").write_text("code,size,kind\n1,45,a\n1,400,a\n7,5,b\n2,-3,c\n")
    out = tmp_path / "c.csv"
    assert (
        main(["predict", str(tmp_path / "a.model"), str(tmp_path / "b.csv"), "--out", str(out), "--json"])
        == 0
    )
    found = json.loads(capsys.readouterr().out)["unfamiliar"]
    assert [[(mark["column"], mark["reason"]) for mark in row] for row in found] == [
        [],
        [("size", "far")],
        [("code", "unseen")],
        [("kind", "unseen"), ("size", "far")],
    ]
    assert pd.read_csv(out)["unfamiliar"][1] == "size: far outside the training range, 0 to 39"


def test_a_what_if_value_far_outside_is_marked():
    model = model_of(training("kg"))
    assert typed(model, "11").marks == {}
    assert typed(model, "1500").marks == {"size": "size: far outside the training range, 1 kg to 10 kg"}


@pytest.mark.parametrize(
    ("low", "high", "value"), [(1, 10, "1500 g"), (150, 190, "1.7 m"), (1, 2000, "1500 g")]
)
def test_a_unit_that_the_training_data_may_not_have_had_is_refused(low, high, value):
    with pytest.raises(wb.WorkbenchError, match="named no unit"):
        predict(model_of(training("", low, high)), f"size\n{value}\n")


def test_sizes_that_fit_the_training_data_in_one_unit_only_are_taken():
    assert predict(model_of(training("", 800, 3000)), "size\n1500 g\n")[0] == ["small"]


@pytest.mark.parametrize("name", ["size_kg", "Size (kg)"])
def test_a_unit_in_the_name_is_converted_to(name):
    model = model_of(training("").replace("size", name))
    assert predict(model, f"{name},day\n1500 g,a\n9000 g,b\n")[0] == ["small", "large"]
