"""Give labels other names."""

import re

from workbench.language import tr
from workbench.plugins import Dataset, Objection, Schema, Switch, Text, WorkbenchError
from workbench.wording import quoted

from ..rules import Recode
from .relabelling import LabelFilter, relabelled

_LABEL = r"\s*+('(?:[^']|'')*+'|[^:,]*+)\s*+"
_PAIR = re.compile(rf"{_LABEL}:{_LABEL}(?:,\s*+|$)")
_ADVICE = tr(
    "Set Old:new pairs (-N), as in m:male, f:female. A label with a comma or colon goes in single quotes."
)


class RenameNominalValues(LabelFilter):
    name = "weka.filters.unsupervised.attribute.RenameNominalValues"
    summary = tr("Renames labels. Labels that get the same name become one.")

    pairs = Text("-N", "", tr("Old:new pairs"), tr("Each label and its new name, as in m:male, f:female."))
    ignore_case = Switch("-I", False, tr("Ignore capitals"), tr("Match labels whatever their capitals."))

    def objection(self, schema: Schema) -> Objection | None:
        if not self.pairs.strip():
            return Objection(tr("RenameNominalValues has nothing to rename."), _ADVICE)
        return super().objection(schema)

    def rule(self, data: Dataset, index: int) -> Recode | None:
        attribute, names = data.schema[index], self._new_names()
        changes = {}
        for code, label in enumerate(attribute.labels):
            # The quotes that Discretize puts round a range cannot be told from quoting.
            if new := names.get(self._key(label)) or names.get(self._key(_unquoted(label))):
                changes[code] = new
        return relabelled(attribute, changes) if changes else None

    def _key(self, label: str) -> str:
        return label.casefold() if self.ignore_case else label

    def _new_names(self) -> dict[str, str]:
        names, position = {}, 0
        while position < len(self.pairs):
            match = _PAIR.match(self.pairs, position)
            if not (match and _unquoted(match[2])):
                raise WorkbenchError(
                    tr("{pairs} is not a pair of labels.", pairs=quoted(self.pairs[position:])), _ADVICE
                )
            names[self._key(_unquoted(match[1]))], position = _unquoted(match[2]), match.end()
        return names


def _unquoted(text: str) -> str:
    text = text.strip()
    return text[1:-1].replace("''", "'") if len(text) > 1 and text[0] == text[-1] == "'" else text
