"""How large input may be. docs/file-formats.md has the same figures as a table."""

MAX_FILE_BYTES = 2 * 1024**3
"""The largest table file or folder that is read, measured after unpacking."""
MAX_UNPACKED_BYTES = 8 * 1024**3
"""The same for a saved file."""
MAX_HAND_IN_BYTES = 32 * 1024**2
"""Of a student's hand-in, packed or unpacked."""
MAX_ANSWER_LENGTH = 50_000
MAX_RERUN_SECONDS = 30
MAX_RERUN_BYTES = 2 * 1024**3
"""The time and the memory for reading a hand-in, or for running one of its results again."""
MAX_FILES = 200_000

MAX_CELLS = 500_000_000
"""The most values that are held densely at once: 4 GB of numbers."""
MAX_SHEET_CELLS = 50_000_000
"""Counted from A1 to the last filled row and column, since the reader holds that whole area."""
MAX_STATISTICS_CELLS = 200_000_000
"""Of SPSS, Stata and SAS, whose library holds the values beside ours."""
MAX_JSON_LENGTH = 250_000_000
MAX_JSON_DEPTH = 32
MAX_QUERY_SECONDS = 60
MAX_PICTURE_SIZE = 100
"""The side of the square that a picture becomes."""
MAX_PICTURE_PIXELS = 64_000_000
"""Of a picture as it is in its file."""
MAX_SILENT_SECONDS = 30
MAX_DOWNLOAD_SECONDS = 3600
MAX_COLUMNS = 200_000
MAX_LINE_LENGTH = 100_000_000
"""One line of ARFF may hold a million labels, or a whole series."""
MAX_RELATIONAL_DEPTH = 16
MAX_DATE_PATTERN_LENGTH = 200

MAX_SCHEME_LENGTH = 2_000_000
MAX_SCHEME_DEPTH = 40
MAX_SCHEME_FLAGS = 1_000
MAX_DRAWN_REGIONS = 500
MAX_DRAWN_CORNERS = 200
MAX_EXPRESSION_LENGTH = 10_000
MAX_EXPRESSION_DEPTH = 100
MAX_PATTERN_SECONDS = 2
MAX_PATTERN_SIZE = 1_000_000
"""A regular expression's length, times the counts of its repeats."""

MAX_XML_BYTES = 32 * 1024**2
MAX_XML_TAGS = 1_000_000
MAX_XML_DEPTH = 100
