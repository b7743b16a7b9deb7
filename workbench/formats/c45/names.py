"""The .names file: the classes, and then a line for each attribute."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from workbench.data import Attribute, Kind
from workbench.errors import FileError, fault_at
from workbench.language import tr
from workbench.wording import quoted

from ..records import check_size
from ..text import LINE

_BEFORE_COMMENT = re.compile(r"(?:[^\\|]++|\\.?)*+")
_ENTRY = re.compile(r"(?:[^\\.]++|\\.?|\.(?=\S))++")
_DECLARATION = re.compile(r"((?:[^\\:]++|\\.)++):(.*)")
_VALUE = re.compile(r"(?:^|,)((?:[^\\,]++|\\.?)*+)")
_ESCAPE = re.compile(r"\\(.)")


class Names(NamedTuple):
    """`attributes` are in the order of a row's values. A nominal one without labels takes any."""

    attributes: list[Attribute]
    ignored: set[str]
    class_name: str


def lines_of(text: str) -> Iterator[tuple[int, str]]:
    """Those that say something, with their numbers and without their comments."""
    for number, line in enumerate(LINE.finditer(text), 1):
        if (found := _BEFORE_COMMENT.match(line[1])) and (said := found[0].strip()):
            yield number, said


def values_in(text: str) -> list[str]:
    if "\\" not in text:
        return [value.strip() for value in text.split(",")]
    return [_ESCAPE.sub(r"\1", value.strip()) for value in _VALUE.findall(" " + text)]


def read_names(text: str) -> Names:
    entries = _entries(text)
    line, first = next(entries, (1, ""))
    classes = values_in(first)
    attributes: dict[str, Attribute] = {}
    ignored = set()
    for number, entry in entries:
        if not (found := _DECLARATION.fullmatch(entry)) or not (kind := found[2].strip()) or kind[0] == "=":
            raise _not_names(number, tr("expected a name, a colon, and 'continuous' or the values."))
        if (name := _ESCAPE.sub(r"\1", found[1].strip())) in attributes:
            raise _not_names(number, tr("{name} is declared twice.", name=quoted(name)))
        attributes[name] = _attribute(name, kind)
        ignored |= {name} if kind.lower() == "ignore" else set()
        check_size(0, len(attributes))
    if len(classes) == 1 and classes[0] in set(attributes) - ignored:
        # As C5.0 has it, the first line names the attribute that is the class.
        return Names(list(attributes.values()), ignored, classes[0])
    if len(classes) < 2 or not attributes or _DECLARATION.fullmatch(first):
        raise _not_names(line, tr("expected the classes, and then the attributes."))
    name = "class"
    while name in attributes:
        name += "_"
    return Names([*attributes.values(), Attribute.nominal(name, dict.fromkeys(classes))], ignored, name)


def _entries(text: str) -> Iterator[tuple[int, str]]:
    """An entry ends at a full stop, or with its line unless that ends in a comma or a colon."""
    waiting: list[str] = []
    for number, line in lines_of(text):
        waiting.append(line)
        if not line.endswith((",", ":")):
            yield from ((number, each.strip()) for each in _ENTRY.findall(" ".join(waiting)) if each.strip())
            waiting = []
    if waiting:
        raise _not_names(number, tr("the list of values breaks off."))


def _attribute(name: str, kind: str) -> Attribute:
    if kind.lower() == "continuous":
        return Attribute(name)
    if kind.lower() in ("ignore", "label"):
        return Attribute(name, Kind.STRING)
    if re.fullmatch(r"discrete\s+\d+|date|time|timestamp", kind.lower()):
        return Attribute.nominal(name, ())
    return Attribute.nominal(name, dict.fromkeys(values_in(kind.removeprefix("[ordered]"))))


def _not_names(line: int, cause: str) -> FileError:
    return fault_at(line, cause, advice=tr("If this file only describes the data, open the .data file."))
