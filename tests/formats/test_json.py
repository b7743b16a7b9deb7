import pytest

from tests.formats.made_files import cells, written
from workbench.data.cells import plain_rows
from workbench.formats import FileError, open_table
from workbench.formats.expected import open_expecting


@pytest.mark.parametrize(
    "text",
    [
        '[{"x": 1.234, "k": "a"}, {"k": "b", "x": null}]',
        '{"x": 1.234, "k": "a"}\r\n\n{"k": "b"}\n',
        '{"count": 2, "result": {"rows": [{"x": 1.234, "k": "a"}, {"x": NaN, "k": "b"}]}}',
        '{"x": [1.234, null], "k": ["a", "b"]}',
        '{"columns": ["x", "k"], "index": [0, 1], "data": [[1.234, "a"], [null, "b"]]}',
    ],
)
def test_the_usual_shapes(tmp_path, text):
    assert cells(written(tmp_path / "a.txt", text)) == [["x", "k"], [1.234, "a"], [None, "b"]]


def test_nested_records_lists_dates_and_long_numbers(tmp_path):
    text = """[{"at": null}, {"at": {"town": "Köln"}, "tags": ["a"], "on": true,
        "day": "2024-01-31T10:00:00+01:00", "id": 9007199254740993, "zip": "01067"}]"""
    names, _, row = cells(written(tmp_path / "a.json", text))
    assert names == ["at.town", "tags", "on", "day", "id", "zip"]
    assert row == ["Köln", '["a"]', "true", "2024-01-31T09:00:00", "9007199254740993", "01067"]


def test_of_several_lists_the_longest_is_a_guess(tmp_path):
    path = written(tmp_path / "a.json", '{"links": [{"a": 1}], "items": [{"b": 2}, {"b": 3}]}')
    assert (open_table(path).doubts, open_table(path).sheets) == (("sheet",), ("items", "links"))
    assert cells(path, sheet="links") == [["a"], [1]]


def test_one_new_record_is_read_as_the_training_data_was(tmp_path):
    schema = open_table(written(tmp_path / "a.csv", "room,x,k\n12b,1,a\n1.50,2,b\n")).data.schema
    new = open_expecting(written(tmp_path / "b.json", '{"x": 2, "room": "1.50"}'), schema)
    assert plain_rows(new.data) == [[2, "1.50"]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"a": 1}\n{"a": 2}\n{"a": }', "line 3"),
        ('[{"a": 1, "a": 2}]', "two values called 'a'"),
        ('[{"a.b": 1, "a": {"b": 2}}]', "two values called 'a.b'"),
        ('[{"a": 1}, 2]', "holds no table"),
        ('{"a": {"0": 1}, "b": {"0": 2}}', "holds no table"),
        pytest.param("[" * 100_000, "nest past the limit", id="deep"),
        pytest.param("".join(f'{{"k{n}": 1}}\n' for n in range(1_000)), "limit of 5,000 values", id="wide"),
    ],
)
def test_refusals(tmp_path, monkeypatch, text, message):
    monkeypatch.setattr("workbench.formats.records.check_size.__defaults__", (5_000,))
    with pytest.raises(FileError, match=message):
        open_table(written(tmp_path / "a.json", text))
