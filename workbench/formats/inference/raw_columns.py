"""One column of text on its way to a type."""

from collections.abc import Callable

import numpy as np

from workbench.data import Array
from workbench.errors import FileError, fault_at
from workbench.language import tr, trn
from workbench.wording import listed, quoted

from .conventions import Conventions
from .findings import COLUMNS, Findings
from .grid import Texts
from .spelling import VERBATIM, meaning


class RawColumn:
    """Holds the distinct texts, so that a long column of few values is quick.

    `missing` and `present` part them as a column of numbers or dates would. `wanted` is the type
    that the user chose, and `decimal` the mark that the column turned out to have.
    """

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

    @property
    def guesses_missing(self) -> bool:
        return self.conventions.chosen_missing(self.name) is None

    def note(self, text: str, warning: bool = False, doubt: str = "") -> None:
        self.findings.about(self.name, text, warning, doubt)

    def spread(self, values: Array) -> Array:
        """A value for each row, from one for each text that is present."""
        if self.guesses_missing:
            note_missing(self.findings, self.name, self.missing)
        distinct = np.full(len(self.texts), np.nan)
        distinct[[text not in self.missing for text in self.texts]] = values
        return distinct[self.codes]

    def first_stray(self, *tests: Callable[[str], object]) -> str | None:
        """The first text to fail the first test that any fails."""
        return next((text for fits in tests for text in self.present if not fits(text)), None)

    def line(self, text: str) -> int:
        code = next(n for n, other in enumerate(self.texts) if text in (other, other.removeprefix(VERBATIM)))
        return self.line_of(int(np.argmax(self.codes == code)))

    def misfit(self, *tests: Callable[[str], object]) -> FileError:
        """The fault of a column that is not of the type that the user chose."""
        stray = self.first_stray(*tests) or self.present[0]
        if self.wanted == "date":
            cause = tr("{text} is not a date.", text=quoted(stray))
        else:
            cause = tr("{text} is not a number.", text=quoted(stray))
        advice = tr("Correct it, list it as a missing value, or give the column another type.")
        return fault_at(self.line(stray), cause, quoted(self.name), advice)


def note_missing(findings: Findings, name: str, spellings: set[str]) -> None:
    if unusual := sorted(spellings - {"", "?"}):
        text = trn(
            "In {columns}, {words} is read as missing.",
            "In {columns}, {words} are read as missing.",
            len(unusual),
            columns=COLUMNS,
            words=listed(unusual),
        )
        findings.about(name, text)
