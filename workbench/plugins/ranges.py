"""Options that pick attributes, by Weka's positions (`1,3-5,last`) or by name."""

import re
from collections.abc import Iterable

from workbench.data import Role, Schema
from workbench.errors import WorkbenchError
from workbench.language import tr, trn
from workbench.wording import quoted

from .options import Text

ALL = "first-last"
_ITEM = re.compile(r"\s*+(?:'((?:[^']|'')*+)'\s*+|([^,]*+))(?:,|$)")
RANGE = re.compile(r"(first|last|[0-9]{1,9})(?:\s*-\s*(first|last|[0-9]{1,9}))?", re.IGNORECASE)


class Attributes(Text):
    """Positions count from 1. A name is in single quotes if it has a comma or looks like a position.

    Binding turns positions into names, so that a step keeps to its attributes when others come or
    go. `first-last` alone stays as it is, and means whatever attributes there are.

    >>> Attributes("-R", "last", "Attributes", "Those to change.").bound("1,3", wb.open_sample("iris").schema)
    'sepallength,petallength'
    """

    def bound(self, value: str, schema: Schema) -> str:
        return (
            ALL
            if value.strip() == ALL
            else by_name(schema.names[j] for j in pick(value, schema, strict=True))
        )


class Columns(Attributes):
    """A form says `blank` while none is picked. With a `role`, none stands for those that have it."""

    def __init__(
        self,
        flag: str,
        default: str,
        label: str,
        help: str,
        blank: str = "",
        role: Role | None = None,
        weka: str = "",
    ) -> None:
        super().__init__(flag, default, label, help, weka=weka)
        self.blank, self.role = blank, role

    def bound(self, value: str, schema: Schema) -> str:
        return super().bound(value, schema) or by_name(n for n in schema.names if schema.role(n) is self.role)


class OneColumn(Columns):
    """A form offers a list to choose one from."""


def by_name(names: Iterable[str]) -> str:
    """The text that picks exactly these attributes."""
    return ",".join(map(_item, names))


def pick(text: str, schema: Schema, strict: bool = False) -> list[int]:
    """Positions from 0, in the order given. A name that is absent is skipped, unless `strict`."""
    picked: dict[int, None] = {}
    taken = bytearray(len(schema))
    for match in _ITEM.finditer(text):
        exact_name, word = match.group(1), (match.group(2) or "").strip()
        if exact_name is None and (span := RANGE.fullmatch(word)):
            first, last = (_position(end, schema) for end in (span[1], span[2] or span[1]))
            low, stop = min(first, last), max(first, last) + 1
            # A long list of wide ranges must not cost their product.
            if taken.find(0, low, stop) >= 0:
                taken[low:stop] = b"\1" * (stop - low)
                picked |= dict.fromkeys(range(low, stop)[:: 1 if first <= last else -1])
        elif exact_name is not None or word:
            name = word if exact_name is None else exact_name.replace("''", "'")
            if strict or name in schema:
                picked[schema.index(name)] = None
    return list(picked)


def picked_names(text: str) -> list[str]:
    """The attributes that the text gives by name, as a bound option does."""
    items = ((match[1], (match[2] or "").strip()) for match in _ITEM.finditer(text))
    return [
        word if name is None else name.replace("''", "'")
        for name, word in items
        if name is not None or (word and not RANGE.fullmatch(word))
    ]


def _position(word: str, schema: Schema) -> int:
    number = {"first": 1, "last": len(schema)}.get(word.lower()) or int(word if word.isdigit() else 0)
    if not 1 <= number <= len(schema):
        advice = (
            tr("To pick it by name, write {item} with the quotes.", item=_item(word))
            if word in schema
            else ""
        )
        raise WorkbenchError(
            trn(
                "There is no attribute number {number}: the data has {n} attribute.",
                "There is no attribute number {number}: the data has {n} attributes.",
                len(schema),
                number=quoted(word),
            ),
            advice,
        )
    return number - 1


def _item(name: str) -> str:
    plain = name and name == name.strip() and not RANGE.fullmatch(name) and not re.search("[,']", name)
    return name if plain else "'" + name.replace("'", "''") + "'"
