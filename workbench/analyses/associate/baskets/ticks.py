"""Columns that say whether something is there: yes and no, 1 and 0, a cross or a blank, or how many."""

from dataclasses import replace

import numpy as np

from workbench.data import MISSING_LABEL, Array, Attribute, Column, Dataset, Kind
from workbench.data.arrays import is_missing

# English on purpose, and other languages: these are looked for in the data.
_YES = frozenset(
    "yes|y|true|t|x|+|✓|✔|☑|bought|present|checked|selected|ja|j|wahr|waar|sant|oui|o|vrai|sí|si|sì|s|sim|"  # noqa: SIM905
    "verdadero|verdadeiro|vero|tak|prawda|ano|áno|da|igen|van|taip|kyllä|evet|ya|có|ναι|да|так|истина|نعم|כן|हाँ|"
    "是|有|はい|あり|○|〇|예|네".split("|")
)
_NO = frozenset(
    "no|n|false|f|-|–|☐|none|not bought|absent|unchecked|not selected|nein|falsch|nee|onwaar|nej|nei|falskt|"  # noqa: SIM905
    "non|faux|não|nao|falso|nie|fałsz|ne|nu|nem|nincs|ei|hayır|hayir|tidak|không|όχι|нет|не|ні|ложь|لا|לא|नहीं|"
    "否|不|无|無|没有|いいえ|なし|아니오|아니요".split("|")
)
_LEAST_ABSENT = 0.05


def _meaning(label: str) -> bool | None:
    word = label.strip().lower()
    if word.isdecimal():
        return bool(word.strip("0"))
    return True if word in _YES else False if word in _NO or not word else None


def ticked_rows(data: Dataset, name: str) -> Array:
    """Where the column says that its item is there. Any value but a word for no, or 0, does."""
    attribute, values = data.schema[name], data.column(name)
    if attribute.is_numeric:
        return values > 0
    if attribute.is_nominal:
        return np.array([*(_meaning(label) is not False for label in attribute.labels), False])[values]
    return np.array([isinstance(text, str) and _meaning(text) is not False for text in values], dtype=bool)


def is_ticked(data: Dataset, index: int) -> bool:
    attribute = data.schema[index]
    if attribute.kind is Kind.NUMERIC:
        values = data.column(index)
        return bool(((values == 0) | (values == 1) | np.isnan(values)).all())
    if not attribute.is_nominal:
        return False
    meanings = list(map(_meaning, attribute.labels))
    if None not in meanings:
        return all(label in "01" for label in attribute.labels if label.isdecimal())
    if len(meanings) == 1:
        return bool(is_missing(data.column(index)).any())
    # Beside m, an f is not false.
    return len(meanings) == 2 and any(
        meaning is False and len(label) > 1 for label, meaning in zip(attribute.labels, meanings, strict=True)
    )


def is_quantity(data: Dataset, index: int) -> bool:
    """Amounts that are often none, unlike an age or a total."""
    if data.schema[index].kind is not Kind.NUMERIC:
        return False
    values = data.column(index)
    absent = int(((values == 0) | np.isnan(values)).sum())
    return absent >= max(2, _LEAST_ABSENT * len(values)) and (values < 0).sum() <= absent / 10


def has_chosen_order(data: Dataset) -> bool:
    """Whether its labels were declared, as in ARFF, and do not just stand in the order that they came."""
    for attribute in data.schema:
        labels = attribute.labels
        if len(labels) > 1 and _meaning(labels[0]) is not False and not labels[0].isdecimal():
            values = data.column(attribute.name)
            codes, firsts = np.unique(values[values != MISSING_LABEL], return_index=True)
            if len(codes) < len(labels) or (np.diff(firsts) < 0).any():
                return True
    return False


def with_absent_first(data: Dataset, by_meaning: bool) -> Dataset:
    """Columns of 0 and 1 get labels. `by_meaning` puts each "no" first, and makes one up where there is none."""
    changes = {}
    for index, attribute in enumerate(data.schema):
        if attribute.is_nominal and by_meaning:
            changes[index] = [_no_first(attribute, data.column(index), is_ticked(data, index))]
        elif attribute.kind is Kind.NUMERIC:
            if not is_ticked(data, index):
                continue
            codes = np.nan_to_num(data.column(index), nan=MISSING_LABEL)
            changes[index] = [Column(Attribute.nominal(attribute.name, ["0", "1"]), codes)]
    return data.replacing(changes) if changes else data


def _no_first(attribute: Attribute, values: Array, is_tick: bool) -> Column:
    absent = [label for label in attribute.labels if _meaning(label) is False]
    absent = [label for label in absent if is_tick or len(label) > 1 or label == "0"]
    others = [label for label in attribute.labels if label not in absent]
    places = {label: code for code, label in enumerate(others, 1)}
    codes = np.array([*(places.get(label, 0) for label in attribute.labels), MISSING_LABEL])
    return Column(replace(attribute, labels=(absent[0] if absent else "", *others)), codes[values])
