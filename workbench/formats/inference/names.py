"""The names of the columns, and their descriptions, from the rows of a header."""

from collections import Counter
from collections.abc import Mapping, Sequence

from workbench.language import tr
from workbench.wording import listed

from .findings import Findings
from .grid import Row
from .spelling import column_name

Merged = Mapping[int, Sequence[range]]
"""By line, the columns that each merged cell spans."""

JOINT = " - "
# English on purpose: SurveyMonkey and Qualtrics write them below their questions.
ANSWER_KINDS = ("Response", "Open-Ended Response")
IMPORT_ID = ('{"ImportId"', "{'ImportId'")


def stacked_names(rows: Sequence[Row], merged: Merged, width: int) -> tuple[list[str | None], list[str]]:
    """A name is as much of a column's header as tells it from the others. The rest describes it."""
    given = [[*map(column_name, row.cells), *[None] * width][:width] for row in rows]
    if len(given) < 2:
        return given[0] if given else [None] * width, [""] * width
    for level in range(len(given) - 1):
        _spread(given, level, merged.get(rows[level].line))
    stacks = [[*dict.fromkeys(filter(_says_something, column))] for column in zip(*given, strict=True)]
    tops, bottoms = (Counter(stack[end] for stack in stacks if stack) for end in (0, -1))
    is_grouped = max(tops.values(), default=0) > 1
    lowest_names_all = all(_says_something(name) for name, s in zip(given[-1], stacks, strict=True) if s)
    names: list[str | None] = []
    descriptions = []
    for stack in stacks:
        if stack and is_grouped and lowest_names_all and bottoms[stack[-1]] == 1:
            name, rest = stack[-1], stack[:-1]
        elif stack and tops[stack[0]] == 1:
            name, rest = stack[0], stack[1:]
        else:
            name, rest = JOINT.join(stack), []
        names.append(name or None)
        descriptions.append(" ".join(JOINT.join(rest).split()))
    return names, descriptions


def _says_something(cell: str | None) -> bool:
    return bool(cell and cell not in ANSWER_KINDS and not cell.startswith(IMPORT_ID))


def _spread(given: list[list[str | None]], level: int, spans: Sequence[range] | None) -> None:
    """A group's name stands above its first column only. Without merged cells, it reaches to the next."""
    row, lower = given[level], given[level + 1 :]
    for j in range(1, len(row)):
        if spans:
            continues = any(j in span[1:] for span in spans)
        else:
            is_same_group = all(upper[j] == upper[j - 1] for upper in given[:level])
            continues = is_same_group and all(any(cells[k] for cells in lower) for k in (j - 1, j))
        if continues and row[j] is None:
            row[j] = row[j - 1]


def distinct_names(given: list[str | None], findings: Findings) -> list[str]:
    taken = set(given)
    names: dict[str, None] = {}
    numbers: dict[str, int] = {}
    renamed = []
    for position, name in enumerate(given, 1):
        stem = unused = f"column{position}" if name is None else name
        while unused in names or (unused != name and unused in taken):
            numbers[stem] = numbers.get(stem, 1) + 1
            unused = f"{stem}_{numbers[stem]}"
        names[unused] = None
        renamed += [unused] * (name is not None and unused != name)
    if renamed:
        findings.add(tr("Columns that repeat a name are called {renamed}.", renamed=listed(renamed)))
    return list(names)
