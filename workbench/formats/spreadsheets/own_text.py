"""Text cells in the workbooks that we write, where text is text even if it looks like a number.

A workbook has no empty text, keeps no trailing row without cells and has no date before 1900. So
"?" marks a row with nothing in it, an early date is written in ISO form, and the rare text that
looks like one of these three, or is only blanks, gets an apostrophe in front.
"""

import re

from ..inference.spelling import VERBATIM

# English on purpose: it is saved, and looked for on opening.
OWN_PROPERTY = "Explorer Workbench text"
"""The custom document property that marks such a workbook."""

_RESERVED = re.compile(r"'*(?:\?|\s*|\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{3})?)")


def written_text(text: str) -> str:
    return f"'{text}" if _RESERVED.fullmatch(text) else text


def read_text(cell: str) -> str:
    if not _RESERVED.fullmatch(cell):
        return VERBATIM + cell
    return VERBATIM + cell[1:] if cell.startswith("'") else cell
