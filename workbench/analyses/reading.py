"""What a result means in plain words, and its key figures."""

import math
from dataclasses import dataclass, replace

from workbench.data import Note
from workbench.language import localised, tr, translated
from workbench.wording import roughly, without_remains

from .readings_switch import have_readings


@dataclass(frozen=True)
class Figure:
    """`name` is `translatable` English, by which the glossary knows it. `fuller_title` is shown in its place."""

    name: str
    value: str
    baseline: str
    explanation: str
    other_baseline: str = ""
    """With its name."""
    fuller_title: str = ""

    @property
    def title(self) -> str:
        return self.fuller_title or translated(self.name)


def percent(number: float) -> str:
    """'96%', '73.8%', or a dash where undefined. Near none or all, a second decimal says more."""
    return close_percent(number if min(abs(number), abs(100 - number)) < 1 else round(number, 1))


def close_percent(number: float) -> str:
    """'73.83%', for a list in which close results are told apart."""
    return "–" if math.isnan(number) else localised(f"{number:.2f}".rstrip("0").rstrip(".") + "%")


def amount(number: float) -> str:
    """A figure in a column's unit, such as an error, which can be of any size."""
    return "–" if math.isnan(number) else roughly(number)


def decimal(number: float) -> str:
    """A figure without a unit, such as a correlation."""
    return amount(without_remains(number, 10))


def marked_as_weka(name: str, result: object) -> str:
    """For a list of results. The mark goes first, where a long name cannot push it out of sight."""
    return tr("As in Weka: {name}", name=name) if getattr(result, "as_weka", None) else name


@dataclass(frozen=True)
class Reading:
    """`score` is the result in a word or two, for a list of results."""

    headline: str
    score: str
    text: str
    figures: tuple[Figure, ...]
    notes: tuple[Note, ...]
    baseline_name: str = ""

    def as_switched(self, own_notes: tuple[Note, ...] = ()) -> "Reading":
        """With readings off it keeps the figures, and of its notes those about the run itself."""
        if have_readings():
            return self
        figures = tuple(replace(figure, explanation="") for figure in self.figures)
        return replace(self, text="", figures=figures, notes=own_notes)
