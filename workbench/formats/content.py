"""Telling text from what no format here reads, going by a file's first bytes and not by its name."""

import re
from pathlib import Path

from workbench.errors import FileError
from workbench.language import tr

from .files import PACKED_SUFFIX, decode_as

_PICTURE = tr("It is a picture, and cannot be read as a table.")
_SIGNATURES = {
    b"%PDF-": tr("It is a PDF document, and cannot be read as a table."),
    b"\x89PNG": _PICTURE,
    b"\xff\xd8\xff": _PICTURE,
    b"PAR1\x15": tr("It is a Parquet file, and cannot be read as a table."),
    b"\xac\xed\0\5": tr("It is a model or data saved by Java, and cannot be read as a table."),
    b"\x1f\x8b\x08": tr(
        "It is packed with gzip, which needs a name that ends in .gz, and cannot be read as a table."
    ),
}
_TELLING_LENGTH = 4096
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f\ue000-\uf8ff]")
_MARKUP = re.compile(r"\s*+<(?:!doctype|html|\?xml|table)\b", re.I)


class NotATableError(FileError):
    """The file is something else altogether, so the user is told which formats do open."""


def format_suffix(path: Path) -> str:
    """'.csv' for both data.CSV and data.csv.gz."""
    return Path(path.name.lower().removesuffix(PACKED_SUFFIX)).suffix


def text_of(content: bytes, encoding: str | None) -> tuple[str, str]:
    """The text and its encoding, unless the content is plainly something else."""
    refuse_by_signature(content)
    try:
        text, encoding = decode_as(content, encoding)
    except FileError as fault:
        raise _binary() if encoding is None and b"\0" in content[:_TELLING_LENGTH] else fault from None
    refuse_binary_text(text)
    return text, encoding


def refuse_by_signature(content: bytes) -> None:
    for signature, refusal in _SIGNATURES.items():
        if content.startswith(signature):
            raise NotATableError(refusal)


def refuse_binary_text(text: str) -> None:
    start = text[:_TELLING_LENGTH]
    if len(_CONTROL.findall(start)) > max(8, len(start) // 20):
        raise _binary()


def refuse_markup(text: str) -> None:
    if _MARKUP.match(text):
        raise NotATableError(tr("It is a web page or XML, and not a table."))


def _binary() -> FileError:
    return NotATableError(
        tr("It holds binary data, and not text or a table."), tr("If it is text, choose its encoding.")
    )
