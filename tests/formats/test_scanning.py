"""The kernel for large files gives the very numbers that Python's float does."""

from unittest import mock

import numpy as np
import pytest

from workbench.data import Attribute, Schema
from workbench.formats import open_table, save_table
from workbench.formats.arff import reader
from workbench.formats.arff.plain_rows import scan_plain_rows
from workbench.formats.delimited import body
from workbench.formats.samples import open_sample
from workbench.formats.scanning import GrowingColumn, scan_rows


def test_numbers_agree_to_the_last_bit():
    random = np.random.default_rng(0)
    values = (random.normal(size=5_000) * 10.0 ** random.integers(-30, 14, 5_000)).tolist()
    cells = [f"{value:{style}}" for value in values for style in ("", ".4f", ".18g", ".6E", ".25f")]
    cells += ["-0", ".5", "5.", "+1", "1e22", "1e23", "900719925474099.3e1"]
    data = scan_plain_rows("\n".join(cells), Schema((Attribute("x"),)))
    assert data.column(0).tobytes() == np.array([float(cell) for cell in cells]).tobytes()


def test_full_precision_needs_no_help_from_python():
    values = np.random.default_rng(0).uniform(-100, 100, 1_000)
    (column,) = scan_rows("\n".join(map(repr, values.tolist())), [True], ",", '"', ".")
    assert not column.words and np.array_equal(column.numbers, values)


def test_other_cells_come_back_as_words():
    numbers, labels = scan_rows('1,5;é\r\n\r\n"2";"a;b"\r\n007;é\r\n-;\r\n', [True, False], ";", '"', ",")
    assert numbers.words == ["007", "-"]
    assert numbers.with_words_as(np.array([7, -1])).tolist() == [1.5, 2, 7, -1]
    assert (labels.words, labels.codes.tolist()) == (["é", '"a;b"', ""], [0, 1, 0, 2])


@pytest.mark.parametrize("text", ["1", "1,2,3", '1,"a', '1,a"', '1,"a"b', '1,"a\nb"', "1,a\rb"])
def test_it_gives_up_on_rows_that_are_not_plain(text):
    assert scan_rows(f"1,a\n{text}", [True, False], ",", '"', ".") is None


@pytest.mark.parametrize("suffix", [".arff", ".csv"])
@pytest.mark.parametrize("sample", ["labor", "credit-g"])
def test_a_file_reads_the_same_through_it(tmp_path, sample, suffix):
    save_table(open_sample(sample), path := tmp_path / f"table{suffix}")
    thorough = open_table(path)
    with (
        mock.patch.multiple(
            reader,
            WORTH_A_KERNEL=0,
            _WORTH_PANDAS=0,
            _PIECE_LENGTH=3_000,
            _LENGTH_PER_COLUMN=0,
            read_plain_rows=None,
        ),
        mock.patch.multiple(body, WORTH_A_KERNEL=0, PIECE_LENGTH=3_000, _LENGTH_PER_COLUMN=0),
    ):
        quick = open_table(path)
    assert quick.data.equals(thorough.data) and quick.notes == thorough.notes


def test_a_column_outgrows_its_first_estimate():
    column = GrowingColumn()
    for piece, share in [([], 0.5), ([1], 0.9), (range(2, 100), 1)]:
        column.add(np.array(piece, np.int32), share)
    assert column.finished().tolist() == list(range(1, 100))
