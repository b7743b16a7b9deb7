"""Carries out an expression's steps on whole columns, and checks their types on the way."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

import numpy as np

from workbench.data import Array, Dataset
from workbench.errors import WorkbenchError
from workbench.language import tr, translated
from workbench.wording import listed, quoted

from .functions import ARITHMETIC, COMPARISONS
from .names import spell
from .program import Expression, Instruction, fault
from .values import Type, Value, attribute_value, shared_labels


def evaluate(expression: Expression, data: Dataset, undecided: float = np.nan) -> Value:
    """A cell per row. `undecided` is what a comparison with a missing value comes to."""
    machine = _Machine(expression.text, data, undecided)
    stack: list[Value] = []
    with np.errstate(all="ignore"):
        for step in expression.steps:
            first = len(stack) - step.arguments
            stack[first:] = [machine.carry_out(step, stack[first:])]
    return replace(stack[0], cells=np.broadcast_to(stack[0].cells, len(data)))


@dataclass(frozen=True)
class _Machine:
    text: str
    data: Dataset
    undecided: float

    def carry_out(self, step: Instruction, values: list[Value]) -> Value:
        if step.kind == "attribute":
            return attribute_value(self.data, step)
        if step.kind == "text":
            return Value(Type.LABEL, np.zeros(()), step, (step.word,))
        if step.kind == "number":
            if np.isinf(float(step.word)):
                raise fault(self.text, step.start, tr("this number is too large."))
            return Value(Type.NUMBER, np.array(float(step.word)), step)
        if step.word == "ifelse":
            return self._choice(step, *values)
        if function := ARITHMETIC.get((step.word, step.arguments)):
            numbers = [self._number(value) for value in values]
            result = function(*numbers)
            # Adding 0 turns -0 into 0.
            cells = np.where(_unknown(*numbers) | np.isinf(result), np.nan, result + 0.0)
            return Value(Type.NUMBER, cells, step)
        return Value(Type.CONDITION, np.asarray(self._test(step.word, values), dtype=float), step)

    def _test(self, word: str, values: list[Value]) -> Array:
        if word in ("true", "false"):
            return np.array(word == "true")
        if word == "ismissing":
            return np.isnan(values[0].cells)
        if word == "contains":
            return self._contains(*values)
        if word in COMPARISONS:
            left, right = self._comparable(word, *values)
            return np.where(_unknown(left, right), self.undecided, COMPARISONS[word](left, right))
        truths = [self._condition(value) for value in values]
        if word == "not":
            return 1 - truths[0]
        # One side can settle it, even where the other is unknown.
        settling = float(word == "or")
        return np.where((truths[0] == settling) | (truths[1] == settling), settling, np.minimum(*truths))

    def _comparable(self, word: str, left: Value, right: Value) -> tuple[Array, Array]:
        for one, other in ((left, right), (right, left)):
            if other.step.kind != "text" or one.step.kind == "text":
                continue
            if one.type is Type.DATE:
                return self._date(left), self._date(right)
            if one.type is Type.LABEL and other.step.word not in one.labels:
                cause = tr("{part} has no label {word}.", part=self._shown(one), word=quoted(other.step.word))
                raise fault(
                    self.text, other.step.start, cause, tr("It has {labels}.", labels=listed(one.labels, 12))
                )
        if word in ("=", "!=") and left.is_words and right.is_words:
            if left.step.kind == right.step.kind == "text":
                raise self._wrong(left, tr("an attribute"))
            return shared_labels(left, right)[1:]
        return self._number(left), self._number(right)

    def _contains(self, whole: Value, part: Value) -> Array:
        if not whole.is_words or whole.step.kind == "text":
            raise self._wrong(whole, tr("an attribute with text or labels"))
        if part.step.kind != "text":
            raise self._wrong(part, tr("text in quotes"))
        wanted = part.step.word.casefold()
        found = whole.mapped([wanted in label.casefold() for label in whole.labels])
        return np.nan_to_num(found, nan=self.undecided)

    def _choice(self, step: Instruction, test: Value, yes: Value, no: Value) -> Value:
        truth = self._condition(test)
        labels: tuple[str, ...] = ()
        if yes.is_words and no.is_words:
            labels, first, second = shared_labels(yes, no)
            kind = yes.type if yes.type is no.type else Type.TEXT
        else:
            first, second = self._number(yes), self._number(no)
            kind = yes.type if yes.type is no.type else Type.NUMBER
        return Value(
            kind, np.where(np.isnan(truth), np.nan, np.where(truth == 1, first, second)), step, labels
        )

    def _date(self, value: Value) -> Array:
        if value.type is Type.DATE:
            return value.cells
        try:
            moment = datetime.fromisoformat(value.step.word).replace(tzinfo=None)
        except ValueError:
            cause = tr("{part} is not a date.", part=self._shown(value))
            raise fault(self.text, value.step.start, cause, tr("Write it as '2024-01-31'.")) from None
        return np.array((moment - datetime(1970, 1, 1)) / timedelta(milliseconds=1))

    def _number(self, value: Value) -> Array:
        if value.is_words or value.type is Type.TABLE:
            raise self._wrong(value, tr("a number"))
        return value.cells

    def _condition(self, value: Value) -> Array:
        if value.type is not Type.CONDITION:
            raise self._wrong(value, tr("a condition such as x > 0"))
        return value.cells

    def _wrong(self, value: Value, needed: str) -> WorkbenchError:
        step, advice = value.step, ""
        if step.kind == "text" and step.word in self.data.schema:
            advice = tr("For the attribute, write {name} without the quotes.", name=spell(step.word))
        elif step.kind == "attribute" and value.type is Type.LABEL and value.labels:
            advice = tr(
                "To test its label, write {name} is {label}.",
                name=spell(step.word),
                label=quoted(value.labels[0]),
            )
        cause = tr(
            "{part} is {actual}, and {needed} is needed.",
            part=self._shown(value),
            actual=translated(value.type),
            needed=needed,
        )
        return fault(self.text, step.start, cause, advice)

    def _shown(self, value: Value) -> str:
        step = value.step
        return quoted(self.text[step.start : step.end].strip() if step.kind == "call" else step.word)


def _unknown(*cells: Array) -> Array:
    return np.isnan(cells[0]) | np.isnan(cells[-1])
