"""Different learners whose answers are combined by a fixed rule."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from workbench.algorithms.numerics import shares, softmax
from workbench.data import Array
from workbench.data.sampling import sampled
from workbench.language import tr, translated
from workbench.plugins import (
    Capabilities,
    Choice,
    Dataset,
    Kind,
    Objection,
    Progress,
    Schema,
    Scheme,
    SchemeList,
    Switch,
    View,
    train,
)
from workbench.plugins.capabilities import class_objection

from .ensemble import TRAINING_ERROR_HINT, Ensemble, described, growth_view, member_choice, members_table
from .scoring import error_name, error_of
from .wrapping import MEMBERS_DONE, Wrapper

RULES = {
    "average": "AVG",
    "product": "PROD",
    "majority": "MAJ",
    "minimum": "MIN",
    "maximum": "MAX",
    "median": "MED",
}
_ONLY_FOR = {"product": [Kind.NOMINAL], "majority": [Kind.NOMINAL], "median": [Kind.NUMERIC, Kind.DATE]}
_REDUCERS: dict[str, Callable[..., Array]] = {
    "average": np.ma.mean,
    "minimum": np.ma.min,
    "maximum": np.ma.max,
    "median": np.ma.median,
}


def combined(outputs: Array, rule: str) -> Array:
    """`outputs` has the members along its first axis. One that gives no answer for a row has no say there."""
    is_nominal = outputs.ndim == 3
    silent = outputs.max(axis=2, keepdims=True) <= 0 if is_nominal else np.isnan(outputs)
    answers = np.ma.masked_array(outputs, np.broadcast_to(silent, outputs.shape))
    if rule == "majority":
        return _majority(answers)
    if rule == "product":
        # A product of many small probabilities would round to 0, and so would all where one rules a class out.
        logarithms = np.log(np.maximum(answers.filled(1), 1e-300)).sum(axis=0)
        return softmax(logarithms) * ~silent.all(axis=0)
    result = np.ma.filled(_REDUCERS[rule](answers, axis=0), 0 if is_nominal else np.nan)
    return shares(result) if is_nominal else result


def _majority(answers: np.ma.MaskedArray) -> Array:
    """All to the class with most votes. Of classes that tie, the one with more probability wins."""
    votes = np.ma.filled(answers == answers.max(axis=2, keepdims=True), False).sum(axis=0)
    support = np.where(votes == votes.max(axis=1, keepdims=True), answers.filled(0).sum(axis=0), -1)
    return 1.0 * (np.arange(votes.shape[1]) == support.argmax(axis=1)[:, None]) * (votes > 0)


class Panel(Ensemble, stored_as="Vote"):
    names: tuple[str, ...]
    rule: str
    prints_members: bool

    def predict(self, data: Dataset) -> Array:
        return combined(np.array([member.predict(data) for member in self.members]), self.rule)

    def describe(self) -> str:
        return f"{self.heading}\n\n{described(self.members)}" if self.prints_members else self.heading

    def views(self, data: Dataset) -> list[View]:
        shown = sampled(data)
        outputs = np.array([member.predict(shown) for member in self.members])
        together = [error_of(combined(outputs[: n + 1], self.rule), shown) for n in range(len(outputs))]
        facts: dict[str, tuple[str, Sequence[str | float]]] = {
            tr("Classifier"): (tr("The learner, with its options."), self.names),
            tr("Weight"): (tr("All members count the same."), self.weights().tolist()),
            error_name(self.schema): (TRAINING_ERROR_HINT, [error_of(output, shown) for output in outputs]),
        }
        return [
            members_table(
                facts,
                tr(
                    "Each member learned from all the data. The answer is their {rule}.",
                    rule=translated(self.rule),
                ),
            ),
            member_choice(self.members, data, self.names),
            growth_view(data, np.array(together), None),
        ]


class Vote(Wrapper):
    name = "weka.classifiers.meta.Vote"
    group = "Ensembles"
    summary = tr(
        "Trains several different learners, and combines their answers by a rule such as the average."
    )
    paper = "Kittler, Hatef, Duin and Matas (1998). On combining classifiers."
    weka_ignored = {"-S": True}

    bases = SchemeList(
        "-B",
        ["ZeroR"],
        tr("Classifiers"),
        tr("The learners that vote. Good ones that differ do best."),
        weka="classifiers",
    )
    rule = Choice(
        "-R",
        "average",
        tr("Rule"),
        tr(
            "How the members' probabilities, or numbers, become one answer. "
            "Product and majority are for labels, and median is for numbers."
        ),
        RULES,
        weka="combinationRule",
    )
    print_members = Switch(
        "-do-not-print",
        True,
        tr("Print members"),
        tr("Put the members in the text report."),
        advanced=True,
        weka="!doNotPrintModels",
    )

    def wrapped(self) -> tuple[Scheme, ...]:
        return self.bases

    def fits_at_once(self) -> int:
        return len(self.bases)

    def handles(self) -> Capabilities:
        handles = super().handles()
        return replace(handles, classes=[k for k in handles.classes if k in _ONLY_FOR.get(self.rule, Kind)])

    def objection(self, schema: Schema) -> Objection | None:
        if objection := super().objection(schema):
            return objection
        if objection := class_objection(
            tr("Vote by {rule}", rule=translated(self.rule)), self.handles(), schema
        ):
            return Objection(objection.reason, tr("Choose another rule, such as the average."))
        return None

    def fit(self, data: Dataset, progress: Progress) -> Panel:
        members = progress.map(lambda base, part: train(base, data, part), self.bases, MEMBERS_DONE)
        names = tuple(map(str, self.bases))
        # English on purpose: the text report.
        heading = "\n\t".join([f"Vote takes the {self.rule} of these classifiers:", *names])
        return Panel(data.schema, heading, tuple(members), names, self.rule, self.print_members)
