"""Which attributes are the pixels of a picture. It goes by their names, so that it holds in any file."""

import re
from typing import NamedTuple

from .schema import Kind, Schema

# English on purpose: they are parts of attributes' names.
GREY, COLOURS = ("grey",), ("red", "green", "blue")
_INK = ("pixel",)


class Pixels(NamedTuple):
    """`indices` go line by line through a square, with each pixel's `channels` side by side.

    A high value is light in a photo, and else is ink.
    """

    indices: list[int]
    side: int
    channels: tuple[str, ...]

    @property
    def is_photo(self) -> bool:
        return self.channels != _INK

    @property
    def shape(self) -> tuple[int, ...]:
        return (self.side, self.side, 3) if self.channels == COLOURS else (self.side, self.side)


def pixel_names(side: int, channels: tuple[str, ...], first: int = 1) -> list[str]:
    numbers = range(first, first + side)
    return [f"{channel}_{line}_{column}" for line in numbers for column in numbers for channel in channels]


def side_of(schema: Schema, channels: tuple[str, ...]) -> int | None:
    """The highest line or column that an attribute of these channels names."""
    pattern = re.compile(rf"(?:{'|'.join(channels)})_([0-9]{{1,3}})_([0-9]{{1,3}})")
    found = filter(None, map(pattern.fullmatch, schema.names))
    return max((int(number) for each in found for number in each.groups()), default=None)


def pixels_of(schema: Schema) -> Pixels | None:
    """Those of a folder of pictures, or of the digits sample, if all are there."""
    for channels, first in ((GREY, 1), (COLOURS, 1), (_INK, 0)):
        if f"{channels[0]}_{first}_{first}" not in schema:
            continue
        side = (side_of(schema, channels) or 0) + 1 - first
        if side > 1 and side * side <= len(schema):
            names = pixel_names(side, channels, first)
            if all(name in schema and schema[name].kind is Kind.NUMERIC for name in names):
                return Pixels([schema.index(name) for name in names], side, channels)
    return None
