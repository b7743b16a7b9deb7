"""Give labels other names."""

from workbench.language import tr
from workbench.plugins import Dataset, Objection, Schema, Switch
from workbench.plugins.label_pairs import LabelPairs, read_pairs, unquoted

from ..rules import Recode
from .relabelling import LabelFilter, relabelled


class RenameNominalValues(LabelFilter):
    name = "weka.filters.unsupervised.attribute.RenameNominalValues"
    weka_renamed = {"attributes": "selectedAttributes"}
    summary = tr("Renames labels. Labels that get the same name become one.")

    attributes = LabelFilter.attributes
    pairs = LabelPairs(
        "-N",
        "",
        tr("New labels"),
        tr("Each label and its new name, as in m:male, f:female."),
        weka="valueReplacements",
    )
    ignore_case = Switch(
        "-I", False, tr("Ignore capitals"), tr("Match labels whatever their capitals."), weka="ignoreCase"
    )

    def objection(self, schema: Schema) -> Objection | None:
        if not self.pairs.strip():
            return Objection(
                tr("RenameNominalValues has nothing to rename."), tr("Type a name under New labels (-N).")
            )
        return super().objection(schema)

    def rule(self, data: Dataset, index: int) -> Recode | None:
        attribute = data.schema[index]
        names = {self._key(old): new for old, new in read_pairs(self.pairs).items()}
        changes = {}
        for code, label in enumerate(attribute.labels):
            # The quotes that Discretize puts round a range cannot be told from quoting.
            if new := names.get(self._key(label)) or names.get(self._key(unquoted(label))):
                changes[code] = new
        return relabelled(attribute, changes) if changes else None

    def _key(self, label: str) -> str:
        return label.casefold() if self.ignore_case else label
