"""The type and the values of one column."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from workbench.data import MISSING_LABEL, Array, Attribute, Column, Kind
from workbench.data.arrays import object_array
from workbench.data.schema import ISO_DATE_FORMAT
from workbench.errors import fault_at
from workbench.wording import exact, listed, quoted

from .conventions import Conventions
from .dates import has_order, is_date, read_date, read_dates
from .findings import Findings
from .grid import Texts
from .numbers import OTHER_MARK, Number, first_code, is_number, read_number, read_numbers
from .spelling import VERBATIM, meaning

MOST_LABELS = 20
"""A column of words with more distinct values than this is text, if most of its values are distinct."""

MARK_NAMES = {".": "point", ",": "comma"}
_DAY = 86_400_000
_STRAY_SAMPLE = 2000


def note_missing(findings: Findings, name: str, spellings: set[str]) -> None:
    if unusual := sorted(spellings - {"", "?"}):
        findings.about(name, f"{listed(unusual)} {'is' if len(unusual) == 1 else 'are'} read as missing.")


class ColumnReader:
    """Works on the distinct texts, so that a long column of few values is quick."""

    def __init__(
        self,
        name: str,
        cells: Texts,
        conventions: Conventions,
        findings: Findings,
        line_of: Callable[[int], int],
    ) -> None:
        self.name, self.codes, self.line_of = name, cells.codes, line_of
        self.conventions, self.findings = conventions, findings
        self.wanted = conventions.types.get(name)
        self.texts = list(map(meaning, cells.texts))
        self.missing = conventions.missing_among(self.texts, name, numbers=True)
        self.present = [text for text in self.texts if text not in self.missing]
        if self.wanted in ("numeric", "date"):
            self.present = [text.removeprefix(VERBATIM) for text in self.present]
        self.decimal: str | None = None

    @cached_property
    def date_readings(self) -> dict[bool, Array]:
        """The dates with the day first and with the month first, where they make sense so."""
        if self.wanted not in (None, "date") or not (self.present or self.wanted):
            return {}
        chosen = self.conventions.settings.day_first
        if self.present and not is_date(self.present[0]):
            return {}
        orders = [chosen] if chosen is not None else [True, False] if self.has_order else [True]
        readings = {order: read_dates(self.present, order) for order in orders}
        return {order: moments for order, moments in readings.items() if moments is not None}

    @cached_property
    def has_order(self) -> bool:
        return any(map(has_order, self.present))

    def as_dates(self, day_first: bool) -> Column:
        moments = self.date_readings[day_first]
        pattern = ISO_DATE_FORMAT if (moments % _DAY).any() else "yyyy-MM-dd"
        return Column(Attribute(self.name, Kind.DATE, date_format=pattern), self._spread(moments))

    def as_numbers_or_words(self) -> Column:
        if self.wanted == "date":
            raise self._misfit("date", self._is_date)
        if self.wanted in (None, "numeric") and (values := self._numbers()) is not None:
            return Column(Attribute(self.name), values)
        return self._words()

    def _numbers(self) -> Array | None:
        if not self.present:
            only_missing = self.missing == self.conventions.missing_among(
                self.texts, self.name, numbers=False
            )
            return (
                self._spread(np.empty(0))
                if self.wanted or only_missing or self.missing <= {"", "NA"}
                else None
            )
        usual, chosen = self.conventions.decimal, self.conventions.settings.decimal
        for mark in [usual] if chosen else [usual, OTHER_MARK[usual]]:
            if numbers := read_numbers(self.present, mark):
                break
        else:
            if not self.wanted:
                return None
            mark = usual
            numbers = list(filter(None, (read_number(text, mark) for text in self.present)))
            if len(numbers) < len(self.present):
                raise self._misfit("number", self._is_number)
        if not self.wanted and self._stays_text():
            return None
        self._note_numbers(numbers, mark)
        values = np.array([number.value for number in numbers])
        if (infinite := np.isinf(values)).any():
            self.findings.about(self.name, "infinite numbers are read as missing.", warning=True)
        values[infinite | np.isin(values, self.conventions.missing_values(self.name))] = np.nan
        return self._spread(values)

    def _stays_text(self) -> bool:
        if code := first_code(self.present):
            reason = "codes with leading zeros" if code[0] == "0" else "integers too long for a number"
            self.findings.about(self.name, f"{reason} are kept as text.")
            return True
        if self.name in self.conventions.quoted_labels and all(t.lstrip("-").isdigit() for t in self.present):
            self.findings.about(self.name, "the numbers stand in quotes, so they are read as labels.")
            return True
        return False

    def _note_numbers(self, numbers: list[Number], mark: str) -> None:
        conventions, about = self.conventions, self.findings.about
        marked = [
            (text, n) for text, n in zip(self.present, numbers, strict=True) if "," in text or "." in text
        ]
        self.decimal = mark if marked else None
        if marked and not conventions.sure and read_numbers(self.present, OTHER_MARK[mark]):
            separator = conventions.settings.separator
            if separator == ";" or (separator != "," and "," in marked[0][0]):
                example = f"{quoted(marked[0][0])} is read as {exact(marked[0][1].value)}"
                example = example if self.findings.has_room("decimal") else "the same holds"
                other = MARK_NAMES[OTHER_MARK[mark]]
                about(
                    self.name, f"{example}. If the decimal mark is a {other}, choose that.", doubt="decimal"
                )
                return
        if marked and mark != conventions.decimal:
            about(self.name, f"the decimal mark is a {MARK_NAMES[mark]}.")
        if any(number.grouped for number in numbers):
            about(self.name, "thousands separators are taken out of the numbers.")
        if unit := next((number.unit for number in numbers if number.unit), ""):
            about(self.name, f"the numbers are read without their {quoted(unit)}.")
        if any(number.bookkeeping for number in numbers):
            about(self.name, "a number in brackets, or with a minus after it, is read as negative.")

    def _spread(self, values: Array) -> Array:
        """A value for each row, from one for each text that is present."""
        if self.conventions.chosen_missing(self.name) is None:
            note_missing(self.findings, self.name, self.missing)
        distinct = np.full(len(self.texts), np.nan)
        distinct[[text not in self.missing for text in self.texts]] = values
        return distinct[self.codes]

    def _words(self) -> Column:
        missing = self.conventions.missing_among(self.texts, self.name, numbers=False)
        labels: dict[str, int] = {}
        distinct = [
            MISSING_LABEL if text in missing else labels.setdefault(text.removeprefix(VERBATIM), len(labels))
            for text in self.texts
        ]
        codes = np.array(distinct, dtype=np.int32)[self.codes]
        if self.conventions.chosen_missing(self.name) is None:
            note_missing(self.findings, self.name, missing)
            if "NA" in self.missing:
                # Beside EU and SA it is plainly North America.
                doubt = "" if self.present and all(map(str.isupper, self.present)) else "column_missing"
                text = "'NA' is kept as a label. If it means missing there, list it as a missing value."
                self.findings.about(self.name, text, doubt=doubt)
        if not self.wanted:
            self._note_strays()
        mostly_distinct = len(labels) > MOST_LABELS and len(labels) * 2 > np.count_nonzero(codes >= 0)
        if self.wanted == "string" or (not self.wanted and mostly_distinct):
            return Column(Attribute(self.name, Kind.STRING), object_array([*labels, None])[codes])
        return Column(Attribute.nominal(self.name, labels), codes)

    def _note_strays(self) -> None:
        """Say why a column of nearly all numbers or dates is neither."""
        sample = self.present[:_STRAY_SAMPLE]
        for noun, loosely, strictly in (
            ("number", is_number, self._is_number),
            ("date", is_date, self._is_date),
        ):
            fitting = sum(map(loosely, sample))
            if fitting < 2 or len(sample) - fitting > max(1, len(sample) // 10) or first_code(sample):
                continue
            stray = self._first_stray(loosely) or self._first_stray(strictly)
            if (
                stray is None
                and len({n.unit for text in sample if (n := read_number(text, self.conventions.decimal))}) < 2
            ):
                continue
            if stray is None:
                cause = "their units differ"
            elif self.findings.has_room("stray"):
                cause = f"{quoted(stray.removeprefix(VERBATIM))} on line {self._line(stray)} is not a {noun} like the others"
            else:
                cause = f"some are not {noun}s"
            self.findings.about(self.name, f"the values are read as words, because {cause}.", warning=True)

    def _is_number(self, text: str) -> bool:
        return read_number(text, self.conventions.decimal) is not None

    def _is_date(self, text: str) -> bool:
        return read_date(text, self.conventions.settings.day_first is not False) is not None

    def _first_stray(self, fits: Callable[[str], bool]) -> str | None:
        return next((text for text in self.present if not fits(text)), None)

    def _line(self, text: str) -> int:
        code = next(n for n, other in enumerate(self.texts) if text in (other, other.removeprefix(VERBATIM)))
        return self.line_of(int(np.argmax(self.codes == code)))

    def _misfit(self, noun: str, fits: Callable[[str], bool]) -> Exception:
        loosely = is_date if noun == "date" else is_number
        stray = self._first_stray(loosely) or self._first_stray(fits) or self.present[0]
        advice = "Correct it, list it as a missing value, or give the column another type."
        return fault_at(self._line(stray), f"{quoted(stray)} is not a {noun}.", quoted(self.name), advice)
