"""A large file is streamed through pandas, and reads as Python reads it, to the last bit."""

import gzip
import os
import threading
import tracemalloc
from decimal import Decimal
from unittest import mock

import numpy as np
import psutil
import pytest

from tests.formats.large import as_if_large
from workbench.data import Attribute, Schema
from workbench.data.cells import plain_rows
from workbench.formats import FileError, ImportSettings, TableSource, open_table, save_table
from workbench.formats.arff import plain_rows as arff_rows
from workbench.formats.arff.rows import RowReader
from workbench.formats.delimited import plain_rows as delimited_rows
from workbench.formats.delimited.body import BodyReader
from workbench.formats.delimited.rows import Dialect
from workbench.formats.pieces import GrowingColumn
from workbench.formats.samples import open_sample


def hard_numbers():
    random = np.random.default_rng(0)
    values = (random.normal(size=2_000) * 10.0 ** random.integers(-30, 14, 2_000)).tolist()
    cells = [f"{value:{style}}" for value in values for style in ("", ".4f", ".18g", ".6E", ".25f")]
    halfway = [f"{(Decimal(value) + Decimal(np.nextafter(value, 0))) / 2:e}" for value in values]
    return [*cells, *halfway, "-0", ".5", "5.", "+1", "5e-324", "2.2250738585072011e-308", "1e-400"]


@pytest.mark.parametrize(
    "cells", [hard_numbers(), ["1", "-0", "0"], ["-0", "?", "3"]], ids=["hard", "whole", "gap"]
)
def test_numbers_agree_to_the_last_bit(cells):
    expected = np.array([np.nan if cell == "?" else float(cell) for cell in cells]).tobytes()
    lines = "".join(f"{cell},1\n" for cell in cells)
    data = arff_rows.read_plain_rows(lines, Schema((Attribute("x"), Attribute("y"))))
    assert data.column(0).tobytes() == expected
    for separator, decimal in (",.", ";,"):
        text = lines.replace(",", separator).replace(".", decimal)
        columns = delimited_rows.read_plain_rows(text, Dialect(separator), 2, decimal, {0: {"?"}, 1: {"?"}})
        assert columns[0].tobytes() == expected


@pytest.mark.parametrize("cells", [["1e22", "1e23", "1.7976931348623157e308"], ["9007199254740993", "1"]])
def test_large_numbers_in_arff(cells):
    data = arff_rows.read_plain_rows("\n".join(cells), Schema((Attribute("x"),)))
    assert data.column(0).tolist() == [float(cell) for cell in cells]


@pytest.mark.parametrize("suffix", [".arff", ".csv", ".csv.gz"])
@pytest.mark.parametrize("sample", ["labor", "credit-g"])
def test_a_plain_file_reads_the_same_with_no_help_from_python(tmp_path, sample, suffix):
    save_table(open_sample(sample), path := tmp_path / f"table{suffix}")
    thorough = open_table(path)
    with (
        as_if_large(5_000),
        mock.patch.object(RowReader, "read", None),
        mock.patch.object(BodyReader, "_read_slowly", None),
    ):
        quick = open_table(path)
    assert quick.data.equals(thorough.data) and quick.notes == thorough.notes


def test_quoted_labels_with_commas_stay_on_the_quick_way():
    schema = Schema((Attribute.nominal("l", ["a, b", "c"]), Attribute("x")))
    assert plain_rows(arff_rows.read_plain_rows("'a, b', 1\nc,?\n", schema)) == [["a, b", 1], ["c", None]]
    assert arff_rows.read_plain_rows("c,1\n'a, b'\n", schema) is None


@pytest.mark.parametrize("chosen", [False, True])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_only_accent_may_come_last(tmp_path, encoding, chosen):
    (path := tmp_path / "a.csv").write_bytes(("dish,n\n" + "soup,1\n" * 30 + "pâté,2\n").encode(encoding))
    settings = ImportSettings(encoding=encoding.removesuffix("-sig") if chosen else None)
    whole = open_table(path, settings)
    with as_if_large(8):
        streamed = open_table(path, settings)
    assert (streamed.data.schema.names, plain_rows(streamed.data)[-1]) == (("dish", "n"), ["pâté", 2])
    assert (streamed.notes, streamed.settings) == (whole.notes, whole.settings)


def test_a_late_fault_in_the_encoding_names_its_line(tmp_path):
    (path := tmp_path / "a.csv").write_bytes(b"a,b\n" + b"x,1\n" * 30 + b"\xe9,2\n")
    with as_if_large(8), pytest.raises(FileError, match="line 32: this is not text in utf-8"):
        open_table(path, ImportSettings(encoding="utf-8"))


def test_a_quoted_value_may_span_many_pieces(tmp_path):
    letter = "Dear Sir,\n" + 'a ""line""\n' * 300
    (path := tmp_path / "a.csv").write_bytes(f'a,b\n5" nail,1\n"{letter}",2\nx,3\n'.encode())
    with as_if_large(20):
        assert plain_rows(open_table(path).data) == [
            ['5" nail', 1],
            [letter.replace('""', '"').strip(), 2],
            ["x", 3],
        ]
        path.write_bytes(path.read_bytes() + b"y\n")
        with pytest.raises(FileError, match="line 306, column 2"):
            open_table(path)


@pytest.mark.parametrize(
    ("content", "first"),
    [
        (b">long one\n" + b"ACGT" * 300_000, "id"),
        (("@relation r\n@attribute s string\n@data\n" + "上上上\n" * 200_000).encode("utf-16"), "s"),
    ],
    ids=["one long line", "utf-16"],
)
def test_a_long_file_is_known_by_its_start(tmp_path, content, first):
    (path := tmp_path / "a.txt").write_bytes(content)
    assert TableSource(path).first_text[:1] in ">@"
    assert open_table(path).data.schema.names[0] == first


@pytest.mark.parametrize("name", ["a.csv", "a.arff", "a.csv.gz"])
def test_the_text_is_not_held_beside_the_table(tmp_path, name, monkeypatch):
    monkeypatch.setenv("WORKBENCH_THREADS", "1")
    monkeypatch.setattr("workbench.formats.text.PIECE_LENGTH", 300_000)
    head = (
        "x,l\n" if "csv" in name else f"@relation r\n@attribute x real\n@attribute l {{{'a' * 400}}}\n@data\n"
    )
    content = (head + f"1.5,{'a' * 400}\n" * 50_000).encode()
    (path := tmp_path / name).write_bytes(gzip.compress(content, 1) if name.endswith("gz") else content)
    open_table(path)
    tracemalloc.start()
    try:
        assert len(open_table(path).data) == 50_000
        assert tracemalloc.get_traced_memory()[1] < len(content) / 2
    finally:
        tracemalloc.stop()


def test_a_refused_file_is_closed_and_one_that_shrinks_is_refused(tmp_path):
    (path := tmp_path / "a.csv").write_bytes(b"a,b\n" + b"1,2\n" * 300 + b"3\n" + b"1,2\n" * 300)
    with as_if_large(40):
        with pytest.raises(FileError, match="line 302") as held:
            open_table(path)
        assert held.value and str(path) not in [file.path for file in psutil.Process().open_files()]
        text = TableSource(path).text()
        path.write_bytes(b"a,b\n")
        with pytest.raises(FileError, match="changed while it was being read"):
            text.read()


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_read_once(tmp_path):
    os.mkfifo(path := tmp_path / "a.csv")
    threading.Thread(target=path.write_bytes, args=[b"a,b\n1,2\n"], daemon=True).start()
    assert plain_rows(open_table(path).data) == [[1, 2]]


def test_a_column_outgrows_its_first_estimate():
    column = GrowingColumn()
    for piece, share in [([], 0.5), ([1], 0.9), (range(2, 100), 1)]:
        column.add(np.array(piece, np.int32), share)
    assert column.finished().tolist() == list(range(1, 100))
