"""What a report is made of, whatever its format. All text in them is plain."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from workbench.analyses.reading import Figure
from workbench.language import closed_up

PICTURE_WIDTH = 720
"""In the window's pixels. It fills the width of the page."""


@dataclass(frozen=True)
class Heading:
    """Level 1 is the report's title, 2 a data set or a result, and 3 a part of one. `above` is a small line."""

    level: int
    text: str
    above: str = ""


@dataclass(frozen=True)
class Paragraph:
    text: str
    style: Literal["plain", "lead", "muted", "note", "warning"] = "plain"

    def __post_init__(self) -> None:
        object.__setattr__(self, "text", closed_up(self.text))


@dataclass(frozen=True)
class Facts:
    pairs: Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Cards:
    figures: Sequence[Figure]
    baseline_name: str

    def beside(self, figure: Figure) -> str:
        return f"{self.baseline_name}: {figure.baseline}" if figure.baseline else ""


@dataclass(frozen=True)
class Grid:
    """A table that fits the page's width. `shares` are its columns' parts of that width."""

    title: str
    headers: Sequence[str]
    rows: Sequence[Sequence[str]]
    is_number: Sequence[bool]
    shares: Sequence[float]
    caption: str = ""


@dataclass(frozen=True)
class Picture:
    """`width` and `height` are in the window's pixels, of which `png` has several times as many."""

    title: str
    caption: str
    png: bytes
    width: int
    height: int


@dataclass(frozen=True)
class Listing:
    """Text in a fixed-width font."""

    title: str
    text: str
    caption: str = ""


Block = Heading | Paragraph | Facts | Cards | Grid | Picture | Listing
