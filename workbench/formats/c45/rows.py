"""The .data file: a row on each line, with commas between its values."""

from collections.abc import Sequence

from workbench.data import Attribute, Dataset, Note
from workbench.errors import fault_at
from workbench.language import tr
from workbench.wording import listed, quoted

from ..declared import CellError, declared_column
from ..opened import Opened
from ..records import check_size
from .names import Names, lines_of, values_in

_MISSING = ("?", "N/A", "")


def read_rows(text: str, names: Names) -> Opened:
    width, lines, rows = len(names.attributes), [], []
    for number, line in lines_of(text):
        cells = values_in(line if line.endswith("\\.") else line.removesuffix("."))
        if len(cells) != width:
            cause = tr(
                "the .names file declares {width} values, and this row has {count}.",
                width=width,
                count=len(cells),
            )
            raise fault_at(
                number, cause, advice=tr("To read it as a plain table, move the .names file away.")
            )
        lines.append(number)
        rows.append(cells)
        check_size(len(rows), width)
    columns = []
    for place, attribute in enumerate(names.attributes):
        if attribute.name not in names.ignored:
            absent = set(_MISSING) - set(attribute.labels)
            texts = [None if row[place] in absent else row[place] for row in rows]
            try:
                columns.append(declared_column(_with_labels(attribute, texts), texts))
            except CellError as fault:
                raise fault_at(lines[fault.row], fault.cause, quoted(attribute.name)) from fault
    notes = [Note(tr("The names and types of the columns are from the .names file."))]
    if names.ignored:
        notes.append(Note(tr("It says to ignore {names}.", names=listed(sorted(names.ignored)))))
    return Opened(Dataset.of(columns).with_class(names.class_name), tuple(notes))


def _with_labels(attribute: Attribute, texts: Sequence[str | None]) -> Attribute:
    if attribute.labels or not attribute.is_nominal:
        return attribute
    return Attribute.nominal(attribute.name, dict.fromkeys(text for text in texts if text is not None))
