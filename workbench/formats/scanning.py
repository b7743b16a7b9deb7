"""The plain rows of a large file through a kernel, which is several times faster than pandas' parser."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple, TypeVar

import numpy as np

from workbench.data import Array
from workbench.threads import available_threads

Piece = TypeVar("Piece")

WORTH_A_KERNEL = 5_000_000
"""For shorter texts, loading it takes longer than it saves."""
_MOST_WORDS = 2**16


class Scanned(NamedTuple):
    """One column. `words` are its distinct cells as they stand, quotes and all, in order of first appearance.

    In a numeric column only the cells that are NaN in `numbers` have a word, and so a code.
    """

    numbers: Array
    codes: Array
    words: list[str]

    def with_words_as(self, values: Array) -> Array:
        """The numbers, given what each word stands for."""
        if self.words:
            places = np.flatnonzero(np.isnan(self.numbers))
            self.numbers[places] = values[self.codes[places]]
        return self.numbers


def scan_rows(
    text: str, numeric: Sequence[bool], separator: str, quote: str, decimal: str
) -> list[Scanned] | None:
    """None unless each row has a cell per column, and quotes stand only around whole cells on one line."""
    from ._scan import scan

    content = np.frombuffer((text if text.endswith("\n") else f"{text}\n").encode(), np.uint8)
    shape = (len(numeric), min(int(np.count_nonzero(content == ord("\n"))), len(content) // len(numeric)))
    numbers, codes = np.empty(shape), np.empty(shape, np.int32)
    words, slots = np.empty((_MOST_WORDS, 4), np.int64), np.zeros(2 * _MOST_WORDS, np.int32)
    marks = (ord(separator), ord(quote), ord(decimal))
    rows, found = scan(content, marks, np.array(numeric, dtype=bool), numbers, codes, words, slots)
    if rows < 0:
        return None
    columns = [Scanned(*arrays, []) for arrays in zip(numbers[:, :rows], codes[:, :rows], strict=True)]
    raw = content.data
    for column, _, start, stop in words[:found].tolist():
        columns[column].words.append(str(raw[start:stop], "utf-8"))
    return columns


def load_scanner() -> None:
    scan_rows("1", [True], ",", '"', ".")


def read_ahead(read: Callable[[slice], Piece], spans: Sequence[slice]) -> Iterator[Piece]:
    """The pieces in order, read on all cores. Only a few wait at a time, so that their memory is used again."""
    threads = min(available_threads(), 8)
    waiting: deque[Future[Piece]] = deque()
    with ThreadPoolExecutor(threads) as pool:
        for span in spans:
            waiting.append(pool.submit(read, span))
            if len(waiting) > threads + 1:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()


class GrowingColumn:
    """Takes in a column's pieces as they are read, so that it is never held twice."""

    def __init__(self) -> None:
        self._values, self._length = np.empty(0), 0

    def add(self, piece: Array, share_read: float) -> None:
        """`share_read` of the text, with this piece, tells how much room to make. Unused room costs nothing."""
        length = self._length + len(piece)
        if length > len(self._values) or not self._length:
            larger = np.empty(max(length, int(1.1 * length / share_read)), piece.dtype)
            larger[: self._length] = self._values[: self._length]
            self._values = larger
        self._values[self._length : length] = piece
        self._length = length

    def finished(self) -> Array:
        self._values.resize(self._length, refcheck=False)
        return self._values
