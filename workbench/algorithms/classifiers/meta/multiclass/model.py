"""Members with two answers each, and how those become one class."""

from collections.abc import Sequence

import numpy as np

from workbench.algorithms.numerics import shares, softmax
from workbench.data import Array
from workbench.data.sampling import sampled
from workbench.language import in_english, tr
from workbench.plugins import Attribute, Dataset, Schema, View
from workbench.wording import listed

from ...kernels.calibration import coupled
from ..ensemble import TRAINING_ERROR_HINT, described, members_table
from ..recast import Recast, with_target
from ..scoring import error_name, error_of
from .codes import LEFT_OUT

OWN, SUMS, LOG_LOSS, VOTES, COUPLED = DECODINGS = ("own", "sums", "logs", "votes", "coupled")
_LEAST_CHANCE = 1e-6


def answers_to(schema: Schema, question: Array) -> Attribute:
    """The class of one member, whose labels name the classes behind no and yes."""
    target = schema.class_attribute
    no, yes = ([target.labels[code] for code in np.flatnonzero(question == side)] for side in (0, 1))
    name = "|".join(yes)
    # English on purpose: labels of a saved attribute.
    return Attribute.nominal(target.name, [*no, name] if len(no) == len(yes) == 1 else [f"not {name}", name])


def asking(data: Dataset, question: Array) -> Dataset:
    data = data.labelled()
    data = data.take(question[data.class_values] != LEFT_OUT) if LEFT_OUT in question else data
    return with_target(data, answers_to(data.schema, question), question[data.class_values].astype(np.int32))


class TwoWayPanel(Recast, stored_as="MultiClassClassifier"):
    """`code` has a row for each member, and `sizes` the weight of each class."""

    code: Array
    decoding: str
    sizes: Array

    def check(self) -> None:
        super().check()
        classes = len(self.schema.class_attribute.labels)
        shapes = (self.code.shape, self.sizes.shape)
        if shapes != ((len(self.members), classes), (classes,)) or self.decoding not in DECODINGS:
            raise ValueError("the code does not match")

    def names(self) -> Sequence[str]:
        labels, names = np.array(self.schema.class_attribute.labels, object), []
        for question in self.code:
            no, yes = (listed(labels[question == side].tolist(), 4) for side in (0, 1))
            names.append(
                tr("{first} against {second}", first=no, second=yes)
                if LEFT_OUT in question
                else tr("{first} against the rest", first=yes)
            )
        return names

    def task(self, data: Dataset, index: int) -> Dataset:
        return asking(data, self.code[index])

    def predict(self, data: Dataset) -> Array:
        outputs = np.stack(self.outputs(data), axis=2)
        no, yes = outputs[:, 0], outputs[:, 1]
        if self.decoding == COUPLED:
            return self._coupled(yes)
        if self.decoding == LOG_LOSS:
            logs = np.log(_LEAST_CHANCE + (1 - 2 * _LEAST_CHANCE) * outputs)
            return softmax(self._gathered(logs[:, 0], 0) + self._gathered(logs[:, 1], 1))
        if self.decoding == VOTES:
            no, yes = 1.0 * (no > yes), 1.0 * (no <= yes)
        scores = self._gathered(yes, 1) + (0 if self.decoding == OWN else self._gathered(no, 0))
        return shares(np.where(scores.any(axis=1, keepdims=True), scores, self.sizes + 1))

    def _gathered(self, chances: Array, side: int) -> Array:
        """For each class, the sum over the members that have it on this side."""
        # Not a matrix product, whose rounding can depend on the other rows.
        return np.column_stack(
            [chances[:, own].cumsum(axis=1)[:, -1:].sum(axis=1) for own in (self.code == side).T]
        )

    def _coupled(self, yes: Array) -> Array:
        present, output = self.sizes > 0, np.zeros((len(yes), len(self.sizes)))
        among_present = (self.code[:, ~present] == LEFT_OUT).all(axis=1)
        output[:, present] = coupled(yes[:, among_present], self.sizes[present]) if present.sum() > 1 else 1
        return output

    @in_english()
    def describe(self) -> str:
        titles = [f"Classifier {number}, {name}" for number, name in enumerate(self.names(), 1)]
        return f"MultiClassClassifier\n\n{described(self.members, titles=titles)}"

    def views(self, data: Dataset) -> list[View]:
        shown = sampled(data)
        tasks = (self.task(shown, index) for index in range(len(self.members)))
        errors = [
            error_of(member.predict(task), task) for member, task in zip(self.members, tasks, strict=True)
        ]
        facts: dict[str, tuple[str, Sequence[str | float]]] = {
            tr("Question"): (tr("The classes that this member tells apart."), self.names()),
            error_name(self.schema): (TRAINING_ERROR_HINT, errors),
        }
        caption = tr("Each member answers one question. The class that fits their answers best wins.")
        return [members_table(facts, caption), self.member_choice(data)]
