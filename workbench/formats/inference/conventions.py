"""How one file writes its numbers and its missing values."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from workbench.data.choices import are_numbered_choices

from ..settings import ImportSettings
from .numbers import OTHER_MARK, read_number, read_numbers
from .spelling import is_always_missing, is_missing_number, meaning, tidy


@dataclass
class Conventions:
    """`sure` says that the user or some column settles the decimal mark.

    `quoted_labels` names the columns whose whole numbers stand in quotes as labels do, and
    `units` has what a row of units says of each column. `has_decimal_commas` says that some
    column has them, though that may not settle the mark of the others.
    """

    settings: ImportSettings
    decimal: str = "."
    sure: bool = False
    quoted_labels: set[str] = field(default_factory=set)
    units: dict[str, str] = field(default_factory=dict)
    has_decimal_commas: bool = False

    @cached_property
    def types(self) -> dict[str, str]:
        return dict(self.settings.types or ())

    @cached_property
    def _column_missing(self) -> dict[str, tuple[str, ...]]:
        return dict(self.settings.column_missing or ())

    def chosen_missing(self, name: str) -> set[str] | None:
        """The user's spellings for this column, if any."""
        chosen = self._column_missing.get(name, self.settings.missing)
        return None if chosen is None else {"", *map(tidy, chosen)}

    def missing_among(self, texts: Iterable[str], name: str, numbers: bool) -> set[str]:
        if (chosen := self.chosen_missing(name)) is not None:
            return chosen.intersection(texts)
        return set(filter(is_missing_number if numbers else is_always_missing, texts))

    def missing_values(self, name: str) -> list[float]:
        """The user's spellings that are numbers, so that -999 stands for -999.0 as well."""
        numbers = (read_number(text, self.decimal) for text in self.chosen_missing(name) or ())
        return [number.value for number in numbers if number]


def guess_conventions(samples: Iterable[Sequence[str]], settings: ImportSettings) -> Conventions:
    """The decimal mark is the one that some column needs, or else the one that suits the separator."""
    if settings.decimal:
        return Conventions(settings, settings.decimal, sure=True)
    needed: set[str] = set()
    commas = False
    for cells in samples:
        joined = "".join(cells)
        if "," in joined or ("." in joined and "." not in needed):
            texts = [text for text in map(meaning, cells) if not is_missing_number(text)]
            fitting = [mark for mark in OTHER_MARK if read_numbers(texts, mark)]
            needed.update(fitting if len(fitting) == 1 and not are_numbered_choices(texts) else ())
            commas |= bool(fitting) and "," in joined
    # Between commas, a column of "1,2" may be lists, and says nothing of the other columns.
    if needed == {"."} or (needed == {","} and settings.separator != ","):
        return Conventions(settings, needed.pop(), sure=True)
    mark = "," if commas and not needed and settings.separator == ";" else "."
    return Conventions(settings, mark, has_decimal_commas="," in needed)
