"""Targets for JSON, zip files, and Weka's formats other than ARFF."""

from functools import partial

from tests.formats.made_files import C45_DATA, C45_NAMES, XRFF_TEXT, zipped
from tests.fuzz.tables import check_as_arff
from tests.fuzz.target import Target
from workbench import open_table
from workbench.formats import preview


def _read(name, content, folder):
    (folder / name).write_bytes(content)
    preview(folder / name)
    check_as_arff(open_table(folder / name).data)


def _read_c45(content, folder):
    """The names, and after a form feed the rows."""
    names, _, rows = content.partition(b"\f")
    (folder / "f.data").write_bytes(rows)
    _read("f.names", names, folder)


def _json_seeds():
    return [
        b'[{"a": 1.5, "b": {"c": "x", "d": [1]}}, {"a": null, "e": true, "f": "2024-01-31"}]',
        b'{"a": 1}\n{"a": "2,5"}\n',
        b'{"one": [{"a": 1}], "two": {"columns": ["a"], "data": [[1]]}, "three": {"a": [1], "b": ["x"]}}',
    ]


_NUMBERS = ("1e999", "-0", "NaN", "nan", "inf", "9007199254740993", "99999999999", "?")
JSON = Target(
    partial(_read, "f.json"), _json_seeds, ("{}", "[]", '""', "\\ud800", "\\udfff", "\\u0000", *_NUMBERS)
)
C45 = Target(
    _read_c45, lambda: [f"{C45_NAMES}\f{C45_DATA}".encode()], ("\\", ". ", ":", "|", "label", *_NUMBERS)
)
LIBSVM = Target(
    partial(_read, "f.libsvm"),
    lambda: [b"+1 1:0.5 3:2 # why\n-1 2:1\n", b"2.5 qid:1 0:1 150:2\n3\n"],
    (":", "#", "\r", *_NUMBERS),
)
XRFF = Target(
    partial(_read, "f.xrff"),
    lambda: [XRFF_TEXT.encode()],
    ("<value/>", "<label/>", "<instance/>", ' missing="yes"', ' type="sparse"', "&#10;", *_NUMBERS),
)
ZIP = Target(
    partial(_read, "f.zip"), lambda: [zipped({"d/a.csv": "a,b\n1,x\n", "b.json": '{"a": 1}'})], ("/", "..")
)
