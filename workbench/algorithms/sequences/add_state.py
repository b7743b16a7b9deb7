"""Each step's likeliest hidden state as a new attribute."""

from dataclasses import replace

from workbench.data import Role
from workbench.language import tr
from workbench.models.sequences.fitting import fit_model, state_column
from workbench.models.sequences.layout import READINGS, Layout, guess_layout
from workbench.models.sequences.sources import from_table
from workbench.plugins import (
    Attributes,
    Choice,
    Column,
    Dataset,
    Filter,
    FittedFilter,
    Progress,
    Schema,
    SchemeOption,
    Switch,
    WorkbenchError,
)
from workbench.plugins.ranges import pick
from workbench.plugins.sequences import SEQUENCE_MODEL, FittedSequenceModel
from workbench.wording import quoted

# English on purpose: an attribute's name.
_NAME = "decoded state"


class StateColumn(FittedFilter, stored_as="AddDecodedState"):
    model: FittedSequenceModel
    layout: Layout
    name: str
    looks_ahead: bool = True
    carried: bool = False

    def transform(self, data: Dataset) -> Dataset:
        return self.added_to(data, data.with_class_hidden())

    def added_to(self, data: Dataset, source: Dataset) -> Dataset:
        table = data.appending([self.column(source)])
        return table.with_roles((*table.schema.roles, (self.name, Role.CARRIED))) if self.carried else table

    def column(self, data: Dataset) -> Column:
        return state_column(self.model, from_table(data, self.layout), self.name, self.looks_ahead)


class AddDecodedState(Filter):
    name = "workbench.filters.unsupervised.attribute.AddDecodedState"
    group = "New features"
    summary = tr("Reads the data as sequences, and adds each step's likeliest hidden state as an attribute.")

    observed = Attributes(
        "-O",
        "",
        tr("Observed"),
        tr("What is seen at each step, or a text of symbols. If empty, it is guessed with the id and order."),
    )
    sequence = Attributes(
        "-id", "", tr("Sequence id"), tr("Tells the sequences apart. Without it, all rows are one.")
    )
    order = Attributes(
        "-order", "", tr("Order"), tr("Puts the steps in order. Without it, the file's order holds.")
    )
    states = Attributes(
        "-states", "", tr("True states"), tr("The known states, for a model that is counted from them.")
    )
    reading = Choice(
        "-as",
        "auto",
        tr("Read as"),
        tr("What the observed values are."),
        {name: name for name in READINGS},
        advanced=True,
    )
    model = SchemeOption("-W", "BaumWelch", tr("Model"), tr("The hidden Markov model."), kind=SEQUENCE_MODEL)
    whole_path = Switch(
        "-path",
        False,
        tr("Use later steps too"),
        tr(
            "Give the likeliest path through the whole sequence. It is carried, since no forecast could know it."
        ),
    )

    def uses_class(self, schema: Schema) -> bool:
        texts = self.observed, self.sequence, self.order, self.states
        return any(schema.class_index in pick(text, schema) for text in texts)

    def caution(self, schema: Schema, final: Schema) -> str:
        name = schema.unused_name(_NAME)
        if final.class_name == name:
            return tr(
                "The class {name} was decoded from these attributes, so it is no proof of real states.",
                name=quoted(name),
            )
        if self.whole_path and name in final and final.role(name) is Role.INPUT:
            return tr(
                "{name} draws on later steps too, so this score does not hold for a forecast.",
                name=quoted(name),
            )
        return ""

    def fit(self, data: Dataset, progress: Progress) -> StateColumn:
        observed, *others = (
            tuple(data.schema.names[j] for j in pick(text, data.schema))
            for text in (self.observed, self.sequence, self.order, self.states)
        )
        if any(len(names) > 1 for names in others):
            raise WorkbenchError(tr("The sequence id, the order and the true states are one attribute each."))
        sequence, order, states = (names[0] if names else None for names in others)
        if not self.observed.strip():
            guess = guess_layout(data.select(sorted((*data.schema.inputs, *data.schema.carried))))
            sequence, order = sequence or guess.sequence, order or guess.order
            observed = tuple(name for name in guess.observed if name not in (sequence, order, states))
        source = from_table(data, Layout(observed, sequence, order, states, self.reading))
        model = fit_model(self.model, source.sequences, progress)
        # A row that holds a whole sequence is known all at once.
        looks_ahead = source.has_row_per_sequence or self.whole_path
        carried = self.whole_path and not source.has_row_per_sequence
        name = data.schema.unused_name(_NAME)
        return StateColumn(model, replace(source.layout, states=None), name, looks_ahead, carried)

    def apply(self, data: Dataset, progress: Progress) -> tuple[FittedFilter, Dataset]:
        fitted = self.fit(data, progress)
        return fitted, fitted.added_to(data, data)
