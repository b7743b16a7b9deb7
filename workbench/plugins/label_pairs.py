"""An option that gives labels new names, written as in Weka: `m:male, f:female`."""

import re
from collections.abc import Mapping

from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.wording import quoted

from .options import Text

_LABEL = r"\s*+('(?:[^']|'')*+'|[^:,]*+)\s*+"
_PAIR = re.compile(rf"{_LABEL}:{_LABEL}(?:,\s*+|$)")


class LabelPairs(Text):
    """A form shows a table, with the labels of what the options `attributes` and `invert` pick."""


def read_pairs(text: str) -> dict[str, str]:
    """Each new label by the old one."""
    names, position = {}, 0
    while position < len(text):
        match = _PAIR.match(text, position)
        if not (match and unquoted(match[2])):
            raise WorkbenchError(
                tr("{pairs} is not a pair of labels.", pairs=quoted(text[position:])),
                tr("Write m:male, f:female. A label with a comma or colon goes in single quotes."),
            )
        names[unquoted(match[1])], position = unquoted(match[2]), match.end()
    return names


def pairs_text(pairs: Mapping[str, str]) -> str:
    return ", ".join(f"{_item(old)}:{_item(new)}" for old, new in pairs.items())


def unquoted(text: str) -> str:
    text = text.strip()
    return text[1:-1].replace("''", "'") if len(text) > 1 and text[0] == text[-1] == "'" else text


def _item(label: str) -> str:
    plain = label == label.strip() and not re.search("[,:']", label)
    return label if plain else "'" + label.replace("'", "''") + "'"
