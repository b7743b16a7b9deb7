"""What a file holds, going by its first bytes and not only by its name."""

import re
from pathlib import Path

from workbench.errors import FileError, fault_at
from workbench.limits import MAX_LINE_LENGTH

from .fasta import FASTA_SUFFIXES
from .files import decode_as

SPREADSHEET_SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
_TEXT_SUFFIXES = (".arff", ".csv", ".tsv", ".tab", ".txt", ".data", ".dat", ".gz")
OPEN_SUFFIXES = (*_TEXT_SUFFIXES, *SPREADSHEET_SUFFIXES, *FASTA_SUFFIXES)
"""For a file dialog's filter. A file of any other name is opened by its content."""

_ADVICE = "Open an ARFF file, a CSV file or a spreadsheet, or export the data as one of those."
_SIGNATURES = {
    b"%PDF-": "a PDF document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"SQLite format 3\0": "a database",
    b"PAR1\x15": "a Parquet file",
    b"\xac\xed\0\5": "a model or data saved by Java",
    b"\x1f\x8b\x08": "packed with gzip, which needs a name that ends in .gz",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f\ue000-\uf8ff]")
_ARFF = re.compile(r"(?:\s*+%[^\r\n]*+)*+\s*+@relation\s", re.IGNORECASE)
_MARKUP = re.compile(
    r'\s*+(?:<(?:!doctype|html|\?xml|table)\b|(?P<json>(?:\[\s*+)?\{\s*+"[^"]*+"\s*:|\[\s*\[))', re.I
)


def format_suffix(path: Path) -> str:
    """'.csv' for both data.CSV and data.csv.gz."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def usual_separator(suffix: str) -> str:
    return "\t" if suffix in (".tsv", ".tab") else ","


def is_spreadsheet(content: bytes) -> bool:
    """True for any ZIP or Office container; the reader finds out whether it has sheets."""
    return content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def is_arff(text: str, suffix: str) -> bool:
    return suffix == ".arff" or bool(_ARFF.match(text))


def text_of(content: bytes, encoding: str | None) -> tuple[str, str]:
    """The text and its encoding, unless the content is plainly something else."""
    for signature, kind in _SIGNATURES.items():
        if content.startswith(signature):
            raise FileError(f"It is {kind}, and cannot be read as a table.", _ADVICE)
    binary = FileError(
        "It holds binary data, and not text or a table.", f"{_ADVICE} If it is text, choose its encoding."
    )
    try:
        text, encoding = decode_as(content, encoding)
    except FileError as fault:
        raise binary if encoding is None and b"\0" in content[:4096] else fault from None
    start = text[:4096]
    if len(_CONTROL.findall(start)) > max(8, len(start) // 20):
        raise binary
    return text, encoding


def refuse_endless_line(text: str) -> None:
    start = 0
    while (stop := start + MAX_LINE_LENGTH + 1) <= len(text):
        if (end := max(text.rfind("\n", start, stop), text.rfind("\r", start, stop))) < 0:
            line = (text.count("\n", 0, start) or text.count("\r", 0, start)) + 1
            raise fault_at(line, f"it is longer than the limit of {MAX_LINE_LENGTH:,} characters.")
        start = end + 1


def refuse_markup(text: str) -> None:
    if match := _MARKUP.match(text):
        raise FileError(
            f"It is {'JSON' if match['json'] else 'a web page or XML'}, and not a table.", _ADVICE
        )
