"""Zip files and databases."""

import sqlite3
from contextlib import closing

import pytest

from tests.formats.made_files import C45_DATA, C45_NAMES, cells, written, zipped
from workbench import open_sample, save_table
from workbench.data.cells import plain_rows
from workbench.formats import FileError, ImportSettings, open_table, preview
from workbench.formats.archives import members
from workbench.formats.expected import open_expecting
from workbench.formats.sqlite import database


def test_a_zip_gives_its_table_with_the_settings_and_without_its_notes(tmp_path):
    files = {
        "README.txt": "Words. " * 50,
        "../d/a.csv": "x;k\n1,5;a\n",
        "__MACOSX/._a.csv": "\0",
        "b.tsv": "y\n2\n",
    }
    path = written(tmp_path / "a.zip", zipped(files))
    assert cells(path) == [["x", "k"], [1.5, "a"]]
    assert open_table(path).doubts == ("sheet",) and preview(path).sheets == (
        "../d/a.csv",
        "b.tsv",
        "README.txt",
    )
    assert cells(path, sheet="b.tsv", types={"y": "nominal"}) == [["y"], ["2"]]
    assert list(tmp_path.iterdir()) == [path]


def test_a_zip_may_hold_a_workbook_or_a_pair_of_files(tmp_path):
    save_table(open_sample("iris"), tmp_path / "a.xlsx")
    assert (
        len(cells(written(tmp_path / "a.zip", zipped({"a.xlsx": (tmp_path / "a.xlsx").read_bytes()})))) == 151
    )
    path = written(tmp_path / "b.zip", zipped({"d/p.names": C45_NAMES, "d/p.data": C45_DATA}))
    assert cells(path)[0] == ["height", "soil", "pot", "class"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (zipped({"a.csv": "x\n1\n"})[:-30], "damaged"),
        (zipped({"a.csv": "x,y\n1,2\n1,2\n1,2,3\n"}), "a.csv: line 4"),
        (zipped({"a.csv": zipped({"a.csv": "x\n1\n"})}), "another zip"),
        (zipped({"cat/1.png": "", "dog/1.png": ""}), "unpack it and open the folder"),
        (zipped({"a.csv": "1\n" * 1_000}), "over the limit"),
    ],
    ids=range(5),
)
def test_zips_that_are_refused(tmp_path, monkeypatch, content, message):
    monkeypatch.setattr(members, "MAX_FILE_BYTES", 1_000)
    with pytest.raises(FileError, match=message):
        open_table(written(tmp_path / "a.zip", content))


@pytest.fixture(params=["delete", "wal"])
def shop(tmp_path, request):
    path = tmp_path / "shop #1 100%.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(f'''
            PRAGMA journal_mode = {request.param};
            CREATE TABLE "the ""sales""" (price, day, photo);
            INSERT INTO "the ""sales""" VALUES (1.5, '2024-01-31', x'00'), (NULL, NULL, NULL);
            CREATE TABLE towns (name, size); INSERT INTO towns VALUES ('Köln', 3);
        ''')
    return path


def test_a_table_or_a_query_of_a_database(shop):
    assert cells(shop) == [["price", "day"], [1.5, "2024-01-31T00:00:00"], [None, None]]
    assert open_table(shop).doubts == ("sheet",) and "binary data: 'photo'" in open_table(shop).notes[1].text
    assert cells(shop, sheet="Towns") == [["name", "size"], ["Köln", 3]]
    assert cells(shop, query="SELECT size, size * 2 AS size FROM towns") == [["size", "size_2"], [3, 6]]
    schema = open_table(shop, ImportSettings(sheet="towns")).data.schema
    assert plain_rows(open_expecting(shop, schema).data) == [["Köln", 3]]


def test_rows_that_another_program_has_just_committed_are_read(shop):
    with closing(sqlite3.connect(shop, isolation_level=None)) as connection:
        connection.execute("INSERT INTO towns VALUES ('Graz', 1)")
        assert len(cells(shop, sheet="towns")) == 3


@pytest.mark.parametrize(
    "query",
    [
        "DELETE FROM towns RETURNING name",
        "ATTACH '{}' AS b",
        "VACUUM INTO '{}'",
        "PRAGMA user_version = 1",
        "SELECT 1; DROP TABLE towns",
    ],
)
def test_nothing_is_written(shop, query):
    before = shop.read_bytes()
    with pytest.raises(FileError, match=r"may only read|one statement"):
        cells(shop, query=query.format(shop.with_name("copy.db")))
    assert shop.read_bytes() == before and list(shop.parent.iterdir()) == [shop]


def test_an_endless_query_a_wrong_one_and_a_damaged_database(shop, monkeypatch):
    with pytest.raises(FileError, match="no such column: colour"):
        cells(shop, query="SELECT colour FROM towns")
    monkeypatch.setattr(database, "MAX_QUERY_SECONDS", 0.05)
    with pytest.raises(FileError, match="longer than the limit"):
        cells(
            shop, query="WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n"
        )
    with pytest.raises(FileError, match="damaged"):
        cells(written(shop, shop.read_bytes()[:5_000]))
