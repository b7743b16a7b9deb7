"""Input past each limit, read under a cap on memory. Run as a program, it prints each outcome as JSON."""

import gzip
import io
import json
import resource
import sys
import zipfile
from pathlib import Path

import psutil
import xlsxwriter
from odf import opendocument, table

from workbench import Scheme, WorkbenchError, limits, load_model, open_sample, open_table
from workbench.algorithms.expressions import parse
from workbench.bayesnets.xmlbif import open_network
from workbench.plugins.words import join_words

SPARE_MEMORY = 500 * 1024**2
_MEGABYTE = 1024**2


def _table(name, content):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return open_table(name)


def _network(text):
    Path("n.xml").write_text(text)
    return open_network(Path("n.xml"))


def _model(content):
    Path("m.model").write_bytes(content)
    return load_model("m.model")


def _zip(members, claimed_size=None):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
        archive.filelist[-1].file_size = claimed_size or archive.filelist[-1].file_size
    return packed.getvalue()


def _large_file():
    with Path("large.csv").open("wb") as stream:
        stream.truncate(limits.MAX_FILE_BYTES + 1)
    return open_table("large.csv")


def _xlsx_with_a_stray_cell():
    """It declares a small area, as the files of many programs do."""
    with xlsxwriter.Workbook("stray.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write("A1", 1)
        sheet.write("XFD1048576", 1)
    with zipfile.ZipFile("stray.xlsx") as archive:
        members = {name: archive.read(name).replace(b"A1:XFD1048576", b"A1") for name in archive.namelist()}
    return _table("stray.xlsx", _zip(members))


def _ods_with_a_repeated_cell():
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="s")
    row = table.TableRow(numberrowsrepeated=60_000)
    row.addElement(table.TableCell(valuetype="float", value=1, numbercolumnsrepeated=1000))
    sheet.addElement(row)
    book.spreadsheet.addElement(sheet)
    book.save("repeated.ods")
    return open_table("repeated.ods")


def _attributes(count):
    """Of two kinds in turn, so that sparse rows are held densely."""
    return "".join(f"@attribute a{n} {'real' if n % 2 else '{x}'}\n" for n in range(count))


def _nested_scheme():
    """Each level of quotes holds fewer than the limit."""
    text = "J48"
    for _ in range(8):
        text = "Bagging -W " + "Bagging -- -W " * 30 + join_words(["Vote", "--", "-B", text])
    return text


def _expression(text):
    return parse(text, open_sample("iris").schema)


def _manifest(content):
    start = '{"format": "explorer-workbench", "version": 1, "holds": "model", "arrays": 0, "content": '
    return {"manifest.json": f"{start}{content}}}"}


def _megabytes(count):
    return gzip.compress(b"a" * _MEGABYTE) * count


CASES = {
    "file": _large_file,
    "gz": lambda: _table("f.csv.gz", _megabytes(limits.MAX_FILE_BYTES // _MEGABYTE + 1)),
    "unpacked workbook": lambda: _table("f.xlsx", _zip({"content.xml": ""}, limits.MAX_FILE_BYTES + 1)),
    "xlsx cells": _xlsx_with_a_stray_cell,
    "ods cells": _ods_with_a_repeated_cell,
    "line": lambda: _table("f.csv.gz", gzip.compress(b"a\n") + _megabytes(96)),
    "columns": lambda: _table("f.csv", "a," * limits.MAX_COLUMNS),
    "padded cells": lambda: _table("f.csv", "a,b" + "," * 20_000 + "\n1,2,\n" + "1,2\n" * 30_000),
    "sparse cells": lambda: _table("f.arff", f"@relation r\n{_attributes(20_000)}@data\n" + "{}\n" * 30_000),
    "nested cells": lambda: _table(
        "f.arff",
        f"@relation r\n@attribute r relational\n{_attributes(20_000)}@end r\n@data\n"
        + ("'" + "{}\\n" * 1000 + "'\n") * 30,
    ),
    "relational": lambda: _table("f.arff", "@relation r\n" + "@attribute r relational\n" * 10_000),
    "date pattern": lambda: _table("f.arff", f"@relation r\n@attribute d date {'Ea' * 10_000}\n@data\n"),
    "scheme length": lambda: Scheme.parse("J48" + " " * limits.MAX_SCHEME_LENGTH),
    "scheme flags": lambda: Scheme.parse("Vote" + " -B J48" * 200_000),
    "scheme depth": lambda: Scheme.parse(_nested_scheme()),
    "expression length": lambda: _expression("1+" * limits.MAX_EXPRESSION_LENGTH),
    "expression depth": lambda: _expression("(" * 5000),
    "XML size": lambda: _network(" " * (limits.MAX_XML_BYTES + 1)),
    "XML tags": lambda: _network("<a/>" * (limits.MAX_XML_TAGS + 1)),
    "XML depth": lambda: _network("<a>" * 100_000),
    "XML namespace": lambda: _network(
        f'<a xmlns="{"x" * _MEGABYTE}">' + "".join(f"<a{n}/>" for n in range(2000))
    ),
    "XML default": lambda: _network(
        f'<!DOCTYPE a [<!ATTLIST a b CDATA "{"x" * _MEGABYTE}">]><a>' + "<a/>" * 2000 + "</a>"
    ),
    "unpacked model": lambda: _model(_zip(_manifest(0), limits.MAX_UNPACKED_BYTES + 1)),
    "JSON depth": lambda: _model(_zip(_manifest("[" * 100_000 + "]" * 100_000))),
}


def main():
    _table("warm.csv", "a,b\n" + "1,x\n" * 100_000)
    Scheme.parse("J48")
    cap = psutil.Process().memory_info().data + SPARE_MEMORY
    resource.setrlimit(resource.RLIMIT_DATA, (cap, cap))
    outcomes = {}
    for name, case in CASES.items():
        try:
            case()
            outcomes[name] = "It was read."
        except WorkbenchError as fault:
            outcomes[name] = fault.message
        except (MemoryError, RecursionError) as fault:
            outcomes[name] = repr(fault)
    json.dump(outcomes, sys.stdout)


if __name__ == "__main__":
    main()
