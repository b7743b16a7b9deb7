"""Refuses a file by the name of its kind, so that nobody takes it for a damaged one."""

import re

from workbench.language import tr

from ..content import NotATableError
from ..contract import Format
from ..opened import Opened, Preview
from ..settings import ImportSettings
from ..source import TableSource

# English on purpose: they are the names of products and formats.
_BY_SIGNATURE = {
    rb"ARROW1\0|FEA1\0": "Arrow",
    rb"Obj\x01": "Avro",
    rb"\x89HDF\r\n": "HDF5",
    rb"CDF[\x01\x02\x05]": "NetCDF",
    rb"MATLAB \d\.\d MAT-file": "MATLAB",
    rb"\x93NUMPY": "NumPy",
    rb"RD[XA][23]\n": "R",
    rb"\0\x01\0\0Standard (?:Jet|ACE) DB": "Access",
    rb".{8}DUCK.\0\0\0": "DuckDB",
    rb".{12}\xc2\xea\x81\x63": "SAS catalog",
    rb"7z\xbc\xaf": "7-Zip",
    rb"Rar!\x1a": "RAR",
    rb"BZh[1-9]1AY&SY": "bzip2",
    rb"\xfd7zXZ\0": "xz",
    rb"\x28\xb5\x2f\xfd": "Zstandard",
    rb".{257}ustar[\0 ]": "tar",
    rb"\{\\rtf1": "RTF",
}
# English on purpose: they are the names of products and formats.
_BY_ENDING = {
    "R": (".rds", ".rda", ".rdata"),
    "Python pickle": (".pkl", ".pickle", ".joblib"),
    "NumPy": (".npz",),
    "Word": (".doc", ".docx"),
    "PowerPoint": (".ppt", ".pptx"),
    "OpenDocument Text": (".odt",),
    "Apple Numbers": (".numbers",),
    "dBase": (".dbf",),
    "ORC": (".orc",),
    "JMP": (".jmp",),
    "Minitab": (".mtw", ".mwx", ".mpx"),
    "SPSS Viewer": (".spv",),
    "jamovi": (".omv",),
    "JASP": (".jasp",),
    "tar": (".tgz",),
}
# English on purpose: they are among those names.
_ARCHIVES = ("7-Zip", "RAR", "bzip2", "xz", "Zstandard", "tar")


class Unread(Format):
    name = "unread"
    precedence = -6

    def recognises(self, source: TableSource) -> bool:
        return _kind_of(source) is not None

    def read(self, source: TableSource, settings: ImportSettings) -> Opened:
        raise _refusal(source)

    def preview(self, source: TableSource, settings: ImportSettings, rows: int) -> Preview:
        raise _refusal(source)


def _refusal(source: TableSource) -> NotATableError:
    kind = _kind_of(source)
    advice = tr("Unpack it first.") if kind in _ARCHIVES else ""
    return NotATableError(tr("Its format is {kind}, which is not read.", kind=kind), advice)


def _kind_of(source: TableSource) -> str | None:
    """Text is opened whatever its ending."""
    start = source.first_bytes[:512]
    if found := [kind for sign, kind in _BY_SIGNATURE.items() if re.match(sign, start, re.DOTALL)]:
        return found[0]
    found = [kind for kind, endings in _BY_ENDING.items() if source.suffix in endings]
    return found[0] if found and (b"\0" in start or not source.first_text) else None
