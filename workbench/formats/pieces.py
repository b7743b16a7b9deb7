"""A long table is parsed by pandas a piece at a time, so that all cores work and an odd row slows only its piece."""

import io
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

import numpy as np

from workbench.data import Array
from workbench.threads import available_threads

Parsed = TypeVar("Parsed")

_MINUS_ZERO = re.compile(rb"-0++(?![.1-9])")


def read_ahead(parse: Callable[[str], Parsed], pieces: Iterable[str]) -> Iterator[tuple[str, Parsed]]:
    """Each piece in order, with what it parses to. Only a few wait at a time, so their memory is used again."""
    threads = min(available_threads(), 8)
    waiting: deque[Future[tuple[str, Parsed]]] = deque()
    with ThreadPoolExecutor(threads) as pool:
        for piece in pieces:
            waiting.append(pool.submit(lambda text: (text, parse(text)), piece))
            if len(waiting) > threads:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()


def count_of(mark: str, text: str) -> int:
    """Of one ASCII character. For a long text this is several times quicker than `str.count`."""
    return int(np.count_nonzero(np.frombuffer(text.encode(), np.uint8) == ord(mark)))


def parse_frame(content: bytes, **options: Any) -> Any:
    """Since pandas 3.1 its one converter gives the nearest double, as `float` does."""
    import pandas as pd

    return pd.read_csv(io.BytesIO(content), header=None, keep_default_na=False, low_memory=False, **options)


def restore_minus_zeros(numbers: dict[int, Array], content: bytes, **options: Any) -> None:
    """pandas reads a column of whole numbers as integers, among which -0 loses its sign."""
    whole = [j for j, values in numbers.items() if is_whole(values) and (values == 0).any()]
    if whole and _MINUS_ZERO.search(content):
        for j, series in parse_frame(content, dtype=np.float64, usecols=whole, **options).items():
            numbers[j] = series.to_numpy()


def is_whole(values: Array) -> bool:
    return not any((np.abs(part - np.rint(part)) > 0).any() for part in (values[:20], values))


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
