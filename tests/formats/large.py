"""Sends a small file the way of a large one."""

from contextlib import contextmanager
from unittest import mock

from workbench.formats import source, text
from workbench.formats.arff import reader
from workbench.formats.delimited import body


@contextmanager
def as_if_large(piece_length):
    """Streamed in blocks that end anywhere, and parsed by pandas in pieces."""
    with (
        mock.patch.multiple(text, PIECE_LENGTH=piece_length, BLOCK_LENGTH=piece_length // 2 + 1),
        mock.patch.object(source, "_LONGEST_HELD", 0),
        mock.patch.multiple(body, WORTH_PANDAS=0, _LENGTH_PER_COLUMN=0),
        mock.patch.multiple(reader, _WORTH_PANDAS=0, _LENGTH_PER_COLUMN=0),
    ):
        yield
