"""What data an algorithm handles, and the sentence for data that it does not."""

from collections.abc import Collection
from dataclasses import dataclass

from workbench.data import Kind, Schema
from workbench.errors import WorkbenchError
from workbench.language import tr, translated, trc
from workbench.wording import listed, quoted

from .ranges import by_name
from .words import join_words

TABULAR = (Kind.NUMERIC, Kind.NOMINAL, Kind.DATE)
FREE_FORM = (Kind.STRING, Kind.RELATIONAL)


@dataclass(frozen=True)
class Capabilities:
    """The kinds of `attributes` and `classes` that a plugin takes. `classes` is empty where no class is needed.

    `missing_values` says that it learns with gaps, and `weights` that it heeds those of instances. Without
    `sparse`, the data must fit densely.

    >>> class Line(Classifier):
    ...     name = "mine.Line"
    ...     capabilities = Capabilities(classes=[Kind.NUMERIC])
    >>> Line().objection(wb.open_sample("iris").schema).reason
    "Line predicts a number, but the class 'class' is nominal."
    """

    attributes: Collection[Kind] = TABULAR
    classes: Collection[Kind] = ()
    missing_values: bool = True
    weights: bool = True
    sparse: bool = False

    def usable_inputs(self, schema: Schema) -> list[int]:
        """Text and relational attributes that it cannot use are left out rather than refused."""
        left_out = set(FREE_FORM) - set(self.attributes)
        if left_out.isdisjoint(schema.kinds):
            return list(schema.inputs)
        return [index for index in schema.inputs if schema[index].kind not in left_out]


@dataclass(frozen=True)
class Objection:
    """The `reason` why an algorithm does not suit the data, with `advice`.

    `fix` is the scheme of a filter that mends it.

    >>> Scheme.parse("Id3").build().objection(wb.open_sample("iris").schema).fix
    'unsupervised.attribute.Discretize'
    """

    reason: str
    advice: str = ""
    fix: str = ""

    def as_error(self) -> WorkbenchError:
        return WorkbenchError(self.reason, self.advice)


def class_objection(name: str, handles: Capabilities, schema: Schema) -> Objection | None:
    if not handles.classes:
        return None
    if schema.class_index is None:
        return Objection(
            tr("{name} needs a class to predict, and the data has none.", name=name), tr("Choose the class.")
        )
    target = schema.class_attribute
    if target.kind in handles.classes:
        return None if target.labels or not target.is_nominal else Objection(tr("The class has no labels."))
    actual = trc("kind of attribute", "text") if target.kind is Kind.STRING else translated(target.kind)
    parts = {"name": name, "target": quoted(target.name), "kind": actual}
    reason = (
        tr("{name} predicts a label, but the class {target} is {kind}.", **parts)
        if Kind.NOMINAL in handles.classes
        else tr("{name} predicts a number, but the class {target} is {kind}.", **parts)
    )
    advice = tr("Choose another class, or another algorithm.")
    converter = {Kind.NUMERIC: "NumericToNominal", Kind.STRING: "StringToNominal"}.get(target.kind)
    if converter and Kind.NOMINAL in handles.classes:
        advice = tr("If its values stand for groups, make it nominal with {converter}.", converter=converter)
        if target.is_numeric:
            advice = tr("Choose a learner for numbers, such as LinearRegression.") + " " + advice
        return Objection(reason, advice, join_words([converter, "-R", by_name([target.name])]))
    return Objection(reason, advice)


def attribute_objection(name: str, handles: Capabilities, schema: Schema) -> Objection | None:
    if schema.kinds.issubset(handles.attributes):
        return None
    unsuitable = [
        schema[j] for j in handles.usable_inputs(schema) if schema[j].kind not in handles.attributes
    ]
    if not unsuitable:
        return None
    kind = unsuitable[0].kind
    names = listed([attribute.name for attribute in unsuitable if attribute.kind is kind], 3)
    reason = tr(
        "{name} cannot use {kind} attributes, such as {names}.", name=name, kind=translated(kind), names=names
    )
    if kind is Kind.NUMERIC and Kind.NOMINAL in handles.attributes:
        return Objection(
            reason, tr("Turn them into bins with Discretize."), "unsupervised.attribute.Discretize"
        )
    if kind is Kind.NOMINAL and Kind.NUMERIC in handles.attributes:
        advice = tr("Turn them into columns of 0 and 1 with NominalToBinary.")
        return Objection(reason, advice, "unsupervised.attribute.NominalToBinary")
    return Objection(reason, tr("Remove them, or choose another algorithm."))
