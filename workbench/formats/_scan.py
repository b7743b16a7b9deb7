"""Rows of separated values, split and read in one pass over their bytes.

Places are unsigned, which spares the check for negative indices.
"""

import numba
import numpy as np

from workbench.data import Array

_ONE, _TEN, _ZERO = np.uint64(1), np.uint64(10), np.uint64(ord("0"))
_FEED, _RETURN, _SPACE, _MINUS, _PLUS, _E, _CAPITAL_E = b"\n\r -+eE"
_POWERS = np.array([float(10**power) for power in range(23)])
"""All that a float holds exactly."""


@numba.njit(cache=True, nogil=True, error_model="numpy")
def long_quotient(digits: int, power: float) -> float:
    """The nearest float to a quotient whose top has more bits than a float, or NaN where that is in doubt."""
    top = np.float64(digits)
    rough = top / power
    # Dekker's product of halves gives what `rough * power` loses by rounding.
    first, second, product = rough * 134217729.0, power * 134217729.0, rough * power
    first, second = first - (first - rough), second - (second - power)
    lost = (first * second - product) + first * (power - second)
    lost = lost + (rough - first) * second + (rough - first) * (power - second)
    rest = ((top - product) - lost + (digits - np.int64(top))) / power
    value = rough + rest * (1 - 1e-9)
    return value if value == rough + rest * (1 + 1e-9) else np.nan


@numba.njit(cache=True, nogil=True, error_model="numpy")
def scan(
    content: Array,
    marks: tuple[int, int, int],
    numeric: Array,
    numbers: Array,
    codes: Array,
    words: Array,
    slots: Array,
) -> tuple[int, int]:
    """How many rows and words there are, with -1 rows unless all are plain and fit. `content` ends in a line feed.

    `marks` are the separator, the quote and the decimal mark. `numbers` and `codes` have a row per column.
    A cell that is not plainly a number gets NaN, and the code of its word within its column. Each of `words`
    is a column, a code, and where the word starts and stops. `slots` is an empty hash table for them.
    """
    separator, quote, point = marks
    counts = np.zeros(len(numeric), np.int64)
    at, row, found, mask = np.uint64(0), 0, 0, np.uint64(len(slots) - 1)
    while at < np.uint64(len(content)):
        if content[at] == _FEED or (content[at] == _RETURN and content[at + _ONE] == _FEED):
            at += _ONE
            continue
        if row == numbers.shape[1]:
            return -1, 0
        for column in range(len(numeric)):
            start, value = at, np.nan
            while content[at] == _SPACE:
                at += _ONE
            quoted = content[at] == quote
            if quoted:
                at += _ONE
            inside = at
            if numeric[column]:
                negative = content[at] == _MINUS
                at += np.uint64(negative)
                first, digits, shift = at, np.uint64(0), np.int64(0)
                while content[at] - _ZERO < _TEN:
                    digits, at = digits * _TEN + (content[at] - _ZERO), at + _ONE
                length = np.int64(at - first)
                # Leading zeros and long whole numbers may be codes, which is for the caller to say.
                plain = (length < 16) & ((length < 2) | (content[first] != _ZERO))
                if content[at] == point:
                    first = at = at + _ONE
                    while content[at] - _ZERO < _TEN and digits < np.uint64(10**17):
                        digits, at = digits * _TEN + (content[at] - _ZERO), at + _ONE
                    shift = np.int64(at - first)
                plain &= length + shift > 0
                if content[at] == _E or content[at] == _CAPITAL_E:
                    sign = content[at + _ONE]
                    first = at = at + _ONE + np.uint64((sign == _MINUS) | (sign == _PLUS))
                    exponent = np.int64(0)
                    while content[at] - _ZERO < _TEN and exponent < 1000:
                        exponent, at = exponent * 10 + np.int64(content[at] - _ZERO), at + _ONE
                    plain &= at > first
                    shift += exponent if sign == _MINUS else -exponent
                if plain and -len(_POWERS) < shift < len(_POWERS):
                    whole, power = np.int64(digits), _POWERS[abs(shift)]
                    # One operation on two exact floats is rounded correctly (Clinger, 1990).
                    if whole <= 2**53:
                        value = whole / power if shift >= 0 else whole * power
                    elif shift >= 0:
                        value = long_quotient(whole, power)
                    value *= 1.0 - 2.0 * negative
                ends = (content[at] == separator) | (content[at] == _FEED) | (content[at] == _RETURN)
                if not (content[at] == quote if quoted else ends):
                    value = np.nan
                numbers[column, row] = value
            is_word, key = value != value, np.uint64(column)
            if is_word:
                at = inside
                while content[at] != quote and content[at] != _FEED and content[at] != _RETURN:
                    if content[at] == separator and not quoted:
                        break
                    key, at = key * np.uint64(257) + content[at], at + _ONE
            if quoted:
                if content[at] != quote:
                    return -1, 0
                at += _ONE
            while is_word:
                key = key * np.uint64(0x9E3779B97F4A7C15) + _ONE
                slot = (key >> np.uint64(32)) & mask
                word = np.uint64(slots[slot])
                if not word:
                    if found == len(words):
                        return -1, 0
                    words[found, 0], words[found, 1] = column, counts[column]
                    words[found, 2], words[found, 3] = start, at
                    counts[column] += 1
                    found += 1
                    slots[slot] = word = np.uint64(found)
                word -= _ONE
                other, place = np.uint64(words[word, 2]), start
                if words[word, 0] == column and np.uint64(words[word, 3]) - other == at - start:
                    while place < at and content[place] == content[other]:
                        place, other = place + _ONE, other + _ONE
                    if place == at:
                        codes[column, row], is_word = words[word, 1], False
            if content[at] == _RETURN:
                at += _ONE
                if content[at] != _FEED:
                    return -1, 0
            if content[at] != (separator if column + 1 < len(numeric) else _FEED):
                return -1, 0
            at += _ONE
        row += 1
    return row, found
