"""Instances that repeat, or that lie far from the rest."""

import numpy as np

from workbench.data import Array, Dataset, Kind
from workbench.data.copies import copies_beyond_chance
from workbench.data.quartiles import quartiles
from workbench.language import tr, trn
from workbench.wording import listed, quoted, readable

from .finding import Finding, filter_on
from .profile import Profile

_FENCES = (6, 20, 100)
"""In interquartile ranges. A long tail can pass the nearer ones, and still have a typing slip beyond."""
_GAP = 3


def duplicate_rows(data: Dataset) -> list[Finding]:
    if (firsts := copies_beyond_chance(data)) is None:
        return []
    repeats = int(np.count_nonzero(firsts != np.arange(len(data))))
    text = trn(
        "{n} row repeats an earlier one, more than chance explains. Tests keep copies in the same fold. If "
        "they are a slip, remove them, so that each case counts once.",
        "{n} rows repeat an earlier one, more than chance explains. Tests keep copies in the same fold. If "
        "they are a slip, remove them, so that each case counts once.",
        repeats,
    )
    fix = "RemoveDuplicates -ignore-carried" if data.schema.carried else "RemoveDuplicates"
    return [Finding("duplicates", tr("Duplicate rows"), text, False, (), tr("Remove the copies"), fix)]


def outliers(inputs: list[Profile]) -> list[Finding]:
    by_fence: dict[int, list[tuple[str, float, Array]]] = {}
    for column in inputs:
        if column.attribute.kind is Kind.NUMERIC and column.count >= 8 and (found := _stragglers(column)):
            by_fence.setdefault(found[0], []).append((column.name, *found[1:]))
    findings = []
    for fence, columns in sorted(by_fence.items(), reverse=True):
        names = tuple(name for name, _, _ in columns)
        rows = len(np.unique(np.concatenate([rows for _, _, rows in columns])))
        # Across thousands of attributes, most rows are far out in one or another.
        if rows > max(2, len(inputs[0].values) // 20):
            continue
        value = readable(columns[0][1])
        example = value if len(names) == 1 else tr("{value} in {name}", value=value, name=quoted(names[0]))
        text = trn(
            "{n} row lies far from all the others in {names}, with a value such as {example}. It may be "
            "a slip, a code for missing, or real.",
            "{n} rows lie far from all the others in {names}, with a value such as {example}. It may be "
            "a slip, a code for missing, or real.",
            rows,
            names=listed(names, 3),
            example=example,
        )
        fix = filter_on("RemoveOutliers", names, "-O", str(fence))
        findings.append(
            Finding(
                "outliers",
                tr("Outliers"),
                text,
                False,
                names,
                trn("Remove {n} row", "Remove {n} rows", rows),
                fix,
            )
        )
    return findings


def _stragglers(column: Profile) -> tuple[int, float, Array] | None:
    """The nearest fence with a few rows beyond it and a wide gap before them; the farthest value; the rows."""
    values, (low, _, high) = column.values, quartiles(column.sample)
    reach = max(float(np.fmax.reduce(values)) - high, low - float(np.fmin.reduce(values)))
    if high == low or reach < 0.9 * _FENCES[0] * (high - low):
        return None
    with np.errstate(over="ignore", invalid="ignore"):
        if not _has_gap(np.fmax(values - high, low - values) / (high - low)):
            return None
        low, _, high = quartiles(values)
        distances = np.fmax(values - high, low - values) / ((high - low) or np.inf)
    for fence in _FENCES:
        rows = np.flatnonzero(distances > fence)
        few = 0 < len(rows) <= max(2, column.count // 50)
        if few and distances[rows].min() >= _GAP * distances[distances <= fence].max():
            return fence, float(values[rows[distances[rows].argmax()]]), rows
    return None


def _has_gap(distances: Array) -> bool:
    """A quick look, by rough quartiles, that spares sorting a column which only has a long tail."""
    tail = np.append(1.0, np.sort(distances[distances > 1]))
    return bool((tail[1:] >= 0.8 * _GAP * tail[:-1]).any())
