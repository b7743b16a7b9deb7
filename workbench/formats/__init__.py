"""Reading and writing the files that users have."""

from .opened import Opened
from .tables import open_table, save_table

__all__ = ["Opened", "open_table", "save_table"]
