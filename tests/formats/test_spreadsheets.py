"""xlsx, xls and ods."""

import io
from datetime import date, datetime, time
from zipfile import ZipFile

import pytest
import xlsxwriter
import xlwt
from odf import opendocument, table, text

from workbench.data.cells import plain_rows
from workbench.errors import FileError
from workbench.formats import ImportSettings, open_table, preview
from workbench.formats.spreadsheets.writer import write_sheet

SHEET = [
    [],
    [None, "Spring sales"],
    [],
    [None, "item", "price", None, "code", "day"],
    [None, "tea", 1.234, None, "007", date(2024, 1, 2)],
    [],
    [None, "jam", "NA", None, 12, date(2024, 3, 4)],
    [None, "tea", "2,5", None, 13],
    [],
    [None, "Source: the till"],
]
ROWS = [
    ["tea", 1.234, "007", "2024-01-02T00:00:00"],
    ["jam", None, "12", "2024-03-04T00:00:00"],
    ["tea", 2.5, "13", None],
]


def filled(rows):
    return [(i, j, cell) for i, row in enumerate(rows) for j, cell in enumerate(row) if cell is not None]


def write_xlsx(path, sheets):
    with xlsxwriter.Workbook(path, {"default_date_format": "yyyy-mm-dd hh:mm"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for place in filled(rows):
                sheet.write(*place)


def write_xls(path, sheets):
    book, day = xlwt.Workbook(), xlwt.easyxf(num_format_str="yyyy-mm-dd")
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for i, j, cell in filled(rows):
            sheet.write(i, j, cell, *[day] * isinstance(cell, date))
    book.save(str(path))


def write_ods(path, sheets):
    book = opendocument.OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        book.spreadsheet.addElement(sheet := table.Table(name=name))
        for cells in rows:
            sheet.addElement(row := table.TableRow())
            for cell in cells or [None]:
                row.addElement(ods_cell(cell))
    book.save(str(path))


def ods_cell(value):
    if isinstance(value, str):
        cell = table.TableCell(valuetype="string")
        cell.addElement(text.P(text=value))
        return cell
    if isinstance(value, date):
        return table.TableCell(valuetype="date", datevalue=value.isoformat())
    return table.TableCell() if value is None else table.TableCell(valuetype="float", value=value)


@pytest.fixture(params=[("xlsx", write_xlsx), ("xls", write_xls), ("ods", write_ods)], ids=lambda p: p[0])
def book(request, tmp_path):
    suffix, write = request.param
    path = tmp_path / f"book.{suffix}"
    write(path, {"Blank": [], "Cover": [["Read me"]], "Sales": SHEET, "Other": [["a", "b"], [1, 2]]})
    return path


def test_the_first_table_is_read_and_the_other_sheets_are_named(book):
    opened = open_table(book)
    assert opened.data.schema.names == ("item", "price", "code", "day")
    assert plain_rows(opened.data) == ROWS
    assert opened.sheets == ("Blank", "Cover", "Sales", "Other")
    assert (opened.settings.sheet, opened.settings.skip_rows, opened.doubts) == ("Sales", 3, ("sheet",))
    assert open_table(book, opened.settings).data.equals(opened.data)


@pytest.mark.parametrize("sheet", ["Other", "other", "4"])
def test_a_sheet_by_name_or_number(book, sheet):
    opened = open_table(book, ImportSettings(sheet=sheet))
    assert (plain_rows(opened.data), opened.notes) == ([[1, 2]], ())


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"sheet": "Nope"}, "no sheet called 'Nope'. It has 'Blank', 'Cover'"),
        ({"sheet": "Blank"}, "'Blank' is empty"),
        ({"types": {"item": "numeric"}}, "line 5, column 'item'"),
    ],
)
def test_faults(book, settings, message):
    with pytest.raises(FileError, match=message):
        open_table(book, ImportSettings(**settings))


def test_the_preview_has_the_rows_as_they_stand(book):
    shown = preview(book, rows=5)
    assert shown.rows[4] == ("", "tea", "1.234", "", "007", "2024-01-02")
    assert (shown.line_numbers, shown.settings.sheet) == ((1, 2, 3, 4, 5), "Sales")
    assert preview(book, ImportSettings(sheet="Blank")).sheets == shown.sheets


def test_a_damaged_workbook(book):
    book.write_bytes(book.read_bytes()[:700])
    with pytest.raises(FileError, match="damaged"):
        open_table(book)


def test_other_kinds_of_cell(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "kinds.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["group", "ok", "sum", "at", "when"])
        sheet.merge_range(1, 0, 2, 0, "north")
        sheet.write_column(1, 1, [True, False])
        sheet.write_formula(1, 2, "=1+1", None, 2)
        sheet.write_formula(2, 2, "=1/0", None, "#DIV/0!")
        sheet.write_datetime(1, 3, time(9, 30), book.add_format({"num_format": "hh:mm"}))
        sheet.write_datetime(
            1, 4, datetime(2024, 1, 2, 9, 30), book.add_format({"num_format": "d/m/yy h:mm"})
        )
    assert plain_rows(open_table(path).data) == [
        ["north", "TRUE", 2, "09:30:00", "2024-01-02T09:30:00"],
        ["north", "FALSE", None, None, None],
    ]


def test_a_stray_cell_far_away_is_refused_before_it_fills_the_memory(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "far.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write("A1", "a")
        sheet.write("XFD1048576", "b")
    with pytest.raises(FileError, match="reaches row 1,048,576 and column 16,384"):
        open_table(path)


def test_error_cells_are_missing_with_a_note_about_their_own_sheet(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "errors.xlsx") as book:
        for name in ("sound", "broken"):
            sheet = book.add_worksheet(name)
            for row, cells in enumerate([["sold", "margin"], [1, 0.5], [0], [3, 0.25]]):
                sheet.write_row(row, 0, cells)
        sheet.write_formula(2, 1, "=1/A3", None, "#DIV/0!")
    opened = open_table(path, ImportSettings(sheet="broken"))
    assert plain_rows(opened.data) == [[1, 0.5], [0, None], [3, 0.25]]
    assert [note.text for note in opened.notes] == [
        "In 'margin', cells with an error, such as '#DIV/0!' on line 3, are read as missing."
    ]
    assert not open_table(path, ImportSettings(sheet="sound")).notes


def test_error_cells_of_ods_are_noted(tmp_path):
    write_ods(plain := tmp_path / "plain.ods", {"one": [["sold", "margin"], [1, 0.5], [0, "#DIV/0!"]]})
    # As LibreOffice saves a formula that has failed.
    failed = (
        b'office:value-type="string" office:string-value="" calcext:value-type="error" '
        b'xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"><text:p>#'
    )
    with ZipFile(plain) as old, ZipFile(path := tmp_path / "errors.ods", "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b'office:value-type="string"><text:p>#', failed))
    opened = open_table(path)
    assert plain_rows(opened.data) == [[1, 0.5], [0, None]]
    assert "'margin', cells with an error, such as '#DIV/0!' on line 3" in opened.notes[0].text


def test_rows_are_written_as_xlsxwriter_would_write_them():
    """We write their XML ourselves, which is quicker, and Excel must still take it."""
    texts = ["a<b>&\"c'", " edges ", "", "\x01\r\n\t\uffff", "_x0041_", "=1+1", "ü😀"]
    rows = [[text, 0.25 * number, None, datetime(2020, 1, 2, 6)] for number, text in enumerate(texts, 1)]
    write_sheet(["t", "n", "none", "when"], [*rows[:3], [None], *rows[3:]], ours := io.BytesIO())
    with xlsxwriter.Workbook(theirs := io.BytesIO(), {"constant_memory": True}) as book:
        sheet, moment = book.add_worksheet("Data"), book.add_format({"num_format": "yyyy-mm-dd hh:mm:ss"})
        sheet.freeze_panes(1, 0)
        sheet.set_column(0, 2, 12)
        sheet.set_column(3, 3, 20)
        sheet.write_row(0, 0, ["t", "n", "none", "when"], book.add_format({"bold": True}))
        for line, (cell, number, _, when) in zip([1, 2, 3, 5, 6, 7, 8], rows, strict=True):
            sheet.write_string(line, 0, cell)
            sheet.write_number(line, 1, number)
            sheet.write_datetime(line, 3, when, moment)
    with ZipFile(ours) as one, ZipFile(theirs) as other:
        assert one.namelist() == other.namelist()
        for name in set(one.namelist()) - {"docProps/core.xml"}:
            assert one.read(name).replace(b".0</v>", b"</v>") == other.read(name)
