"""Reading and writing the files that users have."""

from .content import OPEN_SUFFIXES
from .delimited.writer import rows_as_text
from .inference.spelling import MISSING_AMONG_NUMBERS, USUAL_MISSING
from .opened import Opened, Preview
from .previews import preview, preview_pasted
from .saving import SAVE_SUFFIXES, save_rows, save_table
from .settings import COLUMN_TYPES, LEAVE_OUT, SEPARATORS, ImportSettings
from .tables import open_pasted, open_table

__all__ = [
    "COLUMN_TYPES",
    "LEAVE_OUT",
    "MISSING_AMONG_NUMBERS",
    "OPEN_SUFFIXES",
    "SAVE_SUFFIXES",
    "SEPARATORS",
    "USUAL_MISSING",
    "ImportSettings",
    "Opened",
    "Preview",
    "open_pasted",
    "open_table",
    "preview",
    "preview_pasted",
    "rows_as_text",
    "save_rows",
    "save_table",
]
