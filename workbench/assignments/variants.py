"""Each student's own seed or sample. Released hand-ins are marked by these rules, so they never change."""

import hashlib
import re
import unicodedata
from dataclasses import dataclass, replace

import numpy as np

from workbench.analyses.compare.subject import digest_of
from workbench.data import Dataset
from workbench.errors import WorkbenchError
from workbench.formats import Opened
from workbench.language import tr
from workbench.models.recipe import Prepared
from workbench.plugins import Progress
from workbench.project.coursework.assignment import ORIGIN_MARK, Assignment
from workbench.project.document import Origin, State
from workbench.project.opening import first_state

LONGEST_ID = 100
_SEEDS = 999_998


def plain_id(typed: str) -> str:
    """The same whatever the case, spaces, punctuation, accents, script of the digits, or leading zeros."""
    letters = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", typed).casefold())
    kept = (each for each in letters if unicodedata.category(each)[0] in "LMN")
    text = unicodedata.normalize("NFC", "".join(str(unicodedata.decimal(each, each)) for each in kept))
    return (text.lstrip("0") or "0") if text.isdecimal() else text


def checked_id(typed: str) -> str:
    if not 0 < len(typed) <= LONGEST_ID or not (student := plain_id(typed)):
        raise WorkbenchError(tr("A student id needs letters or digits, {most} at most.", most=LONGEST_ID))
    return student


@dataclass(frozen=True, eq=False)
class Variant:
    """`student` is a `plain_id`."""

    assignment: Assignment
    student: str

    @property
    def seed(self) -> int | None:
        """Never 1, which is what a forgotten field holds."""
        if self.assignment.variation != "seed":
            return None
        return 2 + int.from_bytes(self._drawn(8), "little") % _SEEDS

    @property
    def data(self) -> Dataset:
        if (data := self.assignment.data) is None:
            raise WorkbenchError(tr("The assignment has no data."))
        if self.assignment.variation != "sample":
            return data
        # A hash, unlike a library's generator, draws the same rows in every version.
        order = np.argsort(np.frombuffer(self._drawn(8 * len(data)), "<u8"), kind="stable")
        rows = np.sort(order[: max(1, len(data) * self.assignment.sample_percent // 100)])
        return replace(data.take(rows), row_ids=np.arange(len(rows)))

    @property
    def origin_key(self) -> str:
        """Of the data, once it is open."""
        own = self.student if self.assignment.variation == "sample" else ""
        return f"{ORIGIN_MARK}{self.assignment.name}-{own}"

    def _drawn(self, size: int) -> bytes:
        return hashlib.shake_256(f"{self.assignment.name} {self.student}".encode()).digest(size)


def rows_digest(data: Dataset) -> str:
    """The class and the roles do not count."""
    return digest_of(Prepared.unguessed(data.with_class(None).with_roles(())))


def open_variant(variant: Variant, progress: Progress) -> State:
    return first_state(Origin(variant.assignment.data_title, Opened(variant.data), key=variant.origin_key))
