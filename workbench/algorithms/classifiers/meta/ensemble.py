"""Fitted models that are made of many members, and the views that they share."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from workbench.algorithms.numerics import shares
from workbench.data import Array
from workbench.data.sampling import some_rows
from workbench.language import tr
from workbench.plugins import (
    ChoiceView,
    CurvesView,
    Dataset,
    FittedClassifier,
    Series,
    TableView,
    TextView,
    View,
)

from ..member_reasons import member_reasons
from .scoring import error_name, error_of, sample_note

MOST_DESCRIBED = 20
TRAINING_ERROR_HINT = tr("On the training data, which flatters a model. Lower is better.")


class Average:
    """The mean of members' answers so far, which leaves out a member where it gave none."""

    def __init__(self, data: Dataset) -> None:
        labels = data.schema.class_attribute.labels
        self._sums = np.zeros((len(data), len(labels)) if labels else len(data))
        self.counts = np.zeros(len(data))

    def add(self, output: Array, rows: Array | slice = slice(None), weight: float = 1.0) -> None:
        self._sums[rows] += weight * np.nan_to_num(output)
        self.counts[rows] += weight * (1 if output.ndim == 2 else ~np.isnan(output))

    def answer(self) -> Array:
        if self._sums.ndim == 2:
            return shares(self._sums)
        return np.divide(
            self._sums, self.counts, out=np.full(len(self.counts), np.nan), where=self.counts > 0
        )


class Ensemble(FittedClassifier, stored_as="Ensemble"):
    """Members that answer by their mean."""

    heading: str
    members: tuple[FittedClassifier, ...]

    def check(self) -> None:
        if not self.members or any(member.schema != self.schema for member in self.members):
            raise ValueError("the members do not match")

    def weights(self) -> Array:
        """How much each member's answer counts."""
        return np.full(len(self.members), 1 / len(self.members))

    def tally(self, data: Dataset) -> Average:
        return Average(data)

    def predict(self, data: Dataset) -> Array:
        tally = self.tally(data)
        for member, weight in zip(self.members, self.weights(), strict=True):
            tally.add(member.predict(data), weight=weight)
        return tally.answer()

    def explain(self, row: Dataset) -> list[View]:
        return member_reasons(self.members, row, self.weights())

    def describe(self) -> str:
        return self.heading

    def member_facts(self) -> dict[str, tuple[str, Sequence[str | float]]]:
        """Further columns for the table of members: by header, a hint and the cells."""
        return {}

    def honest_curve(self, data: Dataset, rows: Array) -> Series | None:
        """The error on those of `rows` that members did not learn from, where there are such."""
        return None

    def views(self, data: Dataset) -> list[View]:
        rows = some_rows(len(data))
        shown = data.take(rows)
        tally, alone, together = self.tally(shown), [], []
        for member, weight in zip(self.members, self.weights(), strict=True):
            output = member.predict(shown)
            tally.add(output, weight=weight)
            alone.append(error_of(output, shown))
            together.append(error_of(tally.answer(), shown))
        facts: dict[str, tuple[str, Sequence[str | float]]] = {
            tr("Weight"): (tr("How much this member's answer counts."), self.weights().tolist()),
            error_name(self.schema): (tr("This member alone.") + " " + TRAINING_ERROR_HINT, alone),
            **self.member_facts(),
        }
        return [
            growth_view(data, np.array(together), self.honest_curve(data, rows)),
            members_table(
                facts,
                tr("Each member is a model of its own. Their mistakes differ, so together they do better."),
            ),
            member_choice(self.members, data),
        ]


def growth_view(
    data: Dataset, training_errors: Array, honest: Series | None, by_rounds: bool = False
) -> CurvesView:
    if by_rounds:
        title, axis = tr("Error by rounds"), tr("Number of rounds")
        caption = tr("The error of the whole as rounds are added.")
    else:
        title, axis = tr("Error by members"), tr("Number of members")
        caption = tr("The error of the whole as members are added.")
    caption += " " + (
        tr(
            "The training curve flatters it. Trust the other, which uses instances that were not learned from."
        )
        if honest
        else tr("This is on the training data, so it can go on falling when new instances gain nothing.")
    )
    training = Series(tr("Training data"), np.arange(1, len(training_errors) + 1), training_errors)
    return CurvesView(
        title,
        axis,
        error_name(data.schema),
        [training, honest] if honest else [training],
        caption=caption + sample_note(data),
    )


def members_table(facts: dict[str, tuple[str, Sequence[str | float]]], caption: str) -> TableView:
    columns = zip(*(cells for _, cells in facts.values()), strict=True)
    rows = [[number, *cells] for number, cells in enumerate(columns, 1)]
    hints = {header: hint for header, (hint, _) in facts.items()}
    return TableView(tr("Members"), [tr("Member"), *facts], rows, hints, caption=caption)


def member_choice(
    members: Sequence[FittedClassifier], data: Dataset, names: Sequence[str] = ()
) -> ChoiceView:
    choices = [f"{number}: {name}" for number, name in enumerate(names, 1)] or len(members)
    caption = tr("Pick a member to see what it learned.")
    return ChoiceView(
        tr("One member"), tr("Member"), choices, partial(member_view, members, data), caption=caption
    )


def member_view(members: Sequence[FittedClassifier], data: Dataset, index: int) -> View:
    plain = (view for view in members[index].views(data) if not isinstance(view, ChoiceView))
    return next(plain, None) or TextView(tr("Model"), members[index].describe())


def described(
    members: Sequence[FittedClassifier], endings: Sequence[str] = (), titles: Sequence[str] = ()
) -> str:
    """The first members as text, each between its title and its ending."""
    parts = [
        "\n\n".join([*titles[index : index + 1], member.describe().rstrip(), *endings[index : index + 1]])
        for index, member in enumerate(members[:MOST_DESCRIBED])
    ]
    if len(members) > MOST_DESCRIBED:
        # English on purpose: the text report.
        parts.append(f"... and {len(members) - MOST_DESCRIBED:,} more. The view 'One member' shows each.")
    return "\n\n".join(parts)
