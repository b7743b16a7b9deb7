from datetime import date, datetime

import pandas as pd
import pyreadstat
import pytest

from tests.formats.made_files import cells, written
from workbench.data.cells import plain_rows
from workbench.formats import FileError, ImportSettings, open_table
from workbench.formats.expected import open_expecting
from workbench.formats.statistics import loading

SURVEY = pd.DataFrame(
    {"age": [31, 99, 58.5], "mood": [1, 3, 5], "smokes": [2, 1, -9], "town": ["Köln", "", "Graz"]}
)
LABELS = {"mood": {1: "low", 5: "high"}, "smokes": {1: "no", 2: "yes", 3: "quit", -9: "refused"}}


def survey(path, frame=SURVEY, **more):
    missing = {"age": [99], "smokes": [{"lo": -9, "hi": -1}]}
    pyreadstat.write_sav(frame, path, **{"variable_value_labels": LABELS, "missing_ranges": missing} | more)
    return path


@pytest.mark.parametrize("compress", [False, True])
def test_spss_has_its_labels_and_not_its_missing_codes(tmp_path, compress):
    opened = open_table(
        survey(
            tmp_path / "any name.txt",
            compress=compress,
            file_label="Wave 1",
            column_labels={"smokes": "Do you smoke?"},
        )
    )
    assert plain_rows(opened.data) == [[31, 1, "yes", "Köln"], [None, 3, "no", None], [58.5, 5, None, "Graz"]]
    assert opened.data.schema["smokes"].labels == ("no", "yes", "quit")
    assert opened.data.description == "Wave 1"
    assert [each.description for each in opened.data.schema] == ["", "", "Do you smoke?", ""]
    [warning] = [note.text for note in opened.notes if note.warning]
    assert "'mood'" in warning and "1 = low" in warning


def test_the_user_chooses_codes_or_labels_and_more_missing_values(tmp_path):
    path = survey(tmp_path / "a.sav")
    rows = cells(path, types={"mood": "nominal", "smokes": "numeric", "town": "skip"}, missing=["31", "high"])
    assert rows[1:] == [[None, "low", 2], [None, "3", 1], [58.5, None, None]]


def test_two_codes_with_one_label_stay_apart(tmp_path):
    path = survey(tmp_path / "a.sav", variable_value_labels={"mood": {1: "other", 3: "other", 5: "high"}})
    assert open_table(path).data.schema["mood"].labels == ("other (1)", "other (3)", "high")


def test_new_rows_keep_numbers_even_if_all_theirs_have_labels(tmp_path):
    training = open_table(survey(tmp_path / "a.sav")).data
    new = open_expecting(survey(tmp_path / "b.sav", SURVEY[:1]), training.schema)
    assert plain_rows(new.data) == [[31, 1, "yes", "Köln"]]
    assert not [note for note in new.notes if note.warning]


def test_stata_has_labels_dates_and_lettered_missing_values(tmp_path):
    frame = pd.DataFrame(
        {"born": [date(1950, 2, 1), None], "seen": [None, datetime(2024, 1, 31, 8, 30)], "smokes": [1, "a"]}
    )
    labels = {"smokes": {1: "no", 2: "yes", "a": "refused"}}
    pyreadstat.write_dta(
        frame, tmp_path / "a.dta", variable_value_labels=labels, missing_user_values={"smokes": ["a"]}
    )
    assert cells(tmp_path / "a.dta")[1:] == [
        ["1950-02-01T00:00:00", None, "no"],
        [None, "2024-01-31T08:30:00", None],
    ]
    assert open_table(tmp_path / "a.dta").data.schema["smokes"].labels == ("no", "yes")


@pytest.mark.parametrize("version", [114, 118])
def test_stata_as_another_program_writes_it(tmp_path, version):
    frame = pd.DataFrame(
        {"n": [1, 2], "x": pd.Series([5.1, None], dtype="float32"), "kind": pd.Categorical(["b", "a"])}
    )
    frame.to_stata(tmp_path / "a.dta", write_index=False, version=version)
    assert cells(tmp_path / "a.dta") == [["n", "x", "kind"], [1, 5.1, "b"], [2, None, "a"]]


@pytest.mark.parametrize(
    ("name", "write"), [("a.xpt", pyreadstat.write_xport), ("a.por", pyreadstat.write_por)]
)
def test_transport_files(tmp_path, name, write):
    write(pd.DataFrame({"X": [1.5, None], "KIND": ["a", "b"]}), tmp_path / name)
    assert cells(tmp_path / name) == [["X", "KIND"], [1.5, "a"], [None, "b"]]


@pytest.mark.parametrize("end", [30, 400, -20])
def test_a_file_that_is_cut_short_is_refused(tmp_path, end):
    path = survey(tmp_path / "a.sav")
    with pytest.raises(FileError, match="damaged, or is not a file of SPSS"):
        open_table(written(path, path.read_bytes()[:end]))


def test_too_many_values_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(loading, "MAX_STATISTICS_CELLS", 11)
    with pytest.raises(FileError, match="limit of 11 values"):
        open_table(survey(tmp_path / "a.sav"), ImportSettings())
