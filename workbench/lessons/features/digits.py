"""Handwritten digits of 8 by 8 pixels (Alpaydin and Kaynak, UCI), for the lessons that show them."""

from functools import cache

from workbench.data import Array, Dataset
from workbench.formats.samples import open_sample
from workbench.language import tr

DARKEST = 16
EVERY_DIGIT = -1
DIGIT_CHOICES = {EVERY_DIGIT: tr("All digits")} | {
    digit: tr("Only {digit}s", digit=digit) for digit in range(10)
}


@cache
def digits(only: int = EVERY_DIGIT) -> Dataset:
    if only == EVERY_DIGIT:
        return open_sample("digits")
    every = digits(EVERY_DIGIT)
    return every.take(every.class_values == only)


def one_of_each(data: Dataset, number: int) -> list[int]:
    """The rows of the 0, 1, 2 and so on that come in this place, counted from 0."""
    return [int((data.class_values == digit).nonzero()[0][number]) for digit in range(10)]


def images(rows: Array) -> Array:
    return rows.reshape(-1, 8, 8)
