"""Tables of instances and what describes them."""

from .alignment import Alignment, align
from .arrays import MISSING_LABEL, Array
from .dataset import INVENTED_ROW, Column, Dataset, SparseBlock, concatenate
from .notes import Note
from .schema import Attribute, Kind, Role, Schema

__all__ = [
    "INVENTED_ROW",
    "MISSING_LABEL",
    "Alignment",
    "Array",
    "Attribute",
    "Column",
    "Dataset",
    "Kind",
    "Note",
    "Role",
    "Schema",
    "SparseBlock",
    "align",
    "concatenate",
]
