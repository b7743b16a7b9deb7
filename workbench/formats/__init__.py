"""Reading and writing the files that users have."""

from workbench.data import Note
from workbench.errors import FileError, fault_at

from .contract import Format
from .delimited.writer import rows_as_text
from .inference.spelling import MISSING_AMONG_NUMBERS, USUAL_MISSING
from .opened import Opened, Preview
from .previews import preview, preview_pasted
from .registry import formats
from .saving import save_rows, save_table
from .settings import COLUMN_TYPES, LEAVE_OUT, SEPARATORS, ImportSettings
from .source import TableSource
from .tables import open_pasted, open_table

__all__ = [
    "COLUMN_TYPES",
    "LEAVE_OUT",
    "MISSING_AMONG_NUMBERS",
    "SEPARATORS",
    "USUAL_MISSING",
    "FileError",
    "Format",
    "ImportSettings",
    "Note",
    "Opened",
    "Preview",
    "TableSource",
    "fault_at",
    "formats",
    "open_pasted",
    "open_table",
    "preview",
    "preview_pasted",
    "rows_as_text",
    "save_rows",
    "save_table",
]
