"""Numbers that stand for a missing value, and so lie apart from the real ones."""

import re

import numpy as np

from workbench.data import Array, Kind
from workbench.language import tr, trn
from workbench.wording import joined, quoted

from .finding import Finding, filter_on
from .profile import Profile

# The farthest first, since one column may have several.
_CODES = (-99999, -9999, -999, -99, -9, -1, 999999, 99999, 9999, 999, 99)
_AMOUNT = re.compile(
    r"(?<![a-z])(amount|balance|bonus|charge|cost|count|debt|discount|fare|fee|hour|income|loan|paid|pay|payment"
    r"|price|rent|revenue|salary|sale|spend|spent|tax|tip|wage)s?(?![a-z])"
)
_CURRENCY = re.compile(r"[$€£¥₹₩₽₺]|USD|EUR|GBP|CHF|kr|zł")
_MOST_NAMED = 6
_FEWEST_ROWS = 12


def missing_codes(columns: list[Profile]) -> list[Finding]:
    """A finding for each code."""
    numeric = [c for c in columns if c.attribute.kind is Kind.NUMERIC and c.count >= _FEWEST_ROWS]
    by_code: dict[int, list[Profile]] = {}
    for column in numeric:
        for code in _codes_in(column):
            by_code.setdefault(code, []).append(column)
    if zeros := _with_false_zeros(numeric):
        by_code[0] = zeros
    return [_finding(code, found) for code, found in by_code.items()]


def _finding(code: int, columns: list[Profile]) -> Finding:
    names = tuple(column.name for column in columns)
    places = [
        trn("{name} ({n} row)", "{name} ({n} rows)", int((c.values == code).sum()), name=quoted(c.name))
        for c in columns[:_MOST_NAMED]
    ]
    if len(columns) > _MOST_NAMED:
        places.append(trn("{n} more", "{n} more", len(columns) - _MOST_NAMED))
    text = tr(
        "The value {code} lies apart from all the others in {places}. "
        "If it means “not known”, a learner is misled by taking it for a measurement.",
        code=code,
        places=joined(places),
    )
    fix = filter_on("CodeToMissing", names, "-N", str(code))
    title, button = tr("A code for missing"), tr("Make {code} missing", code=code)
    return Finding("missing_code", title, text, True, names, button, fix)


def _codes_in(column: Profile) -> list[int]:
    values, found = column.known, []
    low, high = values.min(), values.max()
    for code in _CODES:
        if code in (low, high) and low < high:
            rest = values[values != code]
            # The real values may lie behind a second code.
            real = rest[~np.isin(rest, [other for other in _CODES if abs(other) > 9 and other != code])]
            if len(real) and _lies_apart(code, len(values) - len(rest), real):
                values, low, high = rest, rest.min(), rest.max()
                found.append(code)
    return found


def _lies_apart(code: int, count: int, rest: Array) -> bool:
    distinct, counts = np.unique(rest, return_counts=True)
    gap, width = max(distinct[0] - code, code - distinct[-1]), distinct[-1] - distinct[0]
    # Prices end in 9.
    if len(distinct) < 2 or (code > 0 and np.mean(distinct % 10 == 9) > 0.5):
        return False
    if abs(code) > 9 and gap > 3 * width:
        return True
    if count < 3 or len(distinct) < 5:
        return False
    if code < 0 <= distinct[0]:
        # On a scale that runs on from it, -1 is a step like any other, unless far more rows have it.
        return bool(gap > np.median(np.diff(distinct)) or count > 3 * counts[:2].max())
    # Values may pile up at the end of a scale, as at -1 for a correlation.
    return bool(abs(code) > 9 and len(distinct) >= 10 and gap > width / 4)


def _with_false_zeros(columns: list[Profile]) -> list[Profile]:
    apart = [column for column in columns if _has_zero_apart(column)]
    # Where many columns are mostly zero, zero is how this table says "none".
    if sum(np.mean(column.sample == 0) > 0.6 for column in apart) > 2:
        return []
    sure = [column for column in apart if _is_measurement(column)]
    return [c for c in apart if c in sure or (len(sure) > 1 and any(_follows(c, other) for other in sure))]


def _has_zero_apart(column: Profile) -> bool:
    """Counts run on from zero, and amounts of money or work may well be zero."""
    rest = column.sample[column.sample != 0]
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", column.name).lower()
    if len(column.sample) - len(rest) < 2 or _AMOUNT.search(words) or _CURRENCY.search(column.attribute.unit):
        return False
    distinct = np.unique(rest[~np.isin(rest, [code for code in _CODES if code < 0])])
    return len(distinct) >= 10 and bool(distinct[0] > 2.5 * np.median(np.diff(distinct)))


def _is_measurement(column: Profile) -> bool:
    """Its values gather round a middle far from zero, where an amount's would trail off to the right."""
    least, low, middle, high = np.quantile(column.sample[column.sample > 0], [0.002, 0.05, 0.5, 0.95])
    most_zeros = 0.6 if low > 0.65 * middle else 1 / 3
    is_gathered = least > 0.2 * middle and low > 0.4 * middle and high < 1.8 * middle
    return bool(is_gathered and np.mean(column.sample == 0) <= most_zeros)


def _follows(column: Profile, sure: Profile) -> bool:
    """Whether it is zero nearly wherever the other was not measured, which chance does not explain."""
    zeros = column.values == 0
    there = zeros[sure.values == 0]
    return bool(there.mean() >= 0.9 and zeros.mean() ** there.sum() < 1e-4)
