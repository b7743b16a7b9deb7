"""How large input may be. docs/file-formats.md has the same figures as a table."""

MAX_FILE_BYTES = 2 * 1024**3
"""The largest table file or folder that is read, measured after unpacking."""
MAX_UNPACKED_BYTES = 8 * 1024**3
"""The same for a saved file."""
MAX_FILES = 200_000

MAX_CELLS = 500_000_000
"""The most values that are held densely at once: 4 GB of numbers."""
MAX_SHEET_CELLS = 50_000_000
"""Counted from A1 to the last filled row and column, since the reader holds that whole area."""
MAX_COLUMNS = 200_000
MAX_LINE_LENGTH = 100_000_000
"""One line of ARFF may hold a million labels, or a whole series."""
MAX_RELATIONAL_DEPTH = 16
MAX_DATE_PATTERN_LENGTH = 200

MAX_SCHEME_LENGTH = 2_000_000
MAX_SCHEME_DEPTH = 40
MAX_SCHEME_FLAGS = 1_000
MAX_EXPRESSION_LENGTH = 10_000
MAX_EXPRESSION_DEPTH = 100

MAX_XML_BYTES = 32 * 1024**2
MAX_XML_TAGS = 1_000_000
MAX_XML_DEPTH = 100
