"""An option whose value is an expression."""

from contextlib import suppress

from workbench.errors import WorkbenchError
from workbench.plugins import Schema, Text

from .names import spell
from .parser import parse


class Formula(Text):
    """Binding writes names for positions and for CLASS, so that a step keeps to its attributes."""

    def bound(self, value: str, schema: Schema) -> str:
        expression = parse(value, schema)
        text = expression.spelled(spell)
        with suppress(WorkbenchError):
            if [step.word for step in parse(text, schema).steps] == [step.word for step in expression.steps]:
                return text
        # A bare name can run into what follows it and spell another attribute, as a1-1 does with x and x-1.
        return expression.spelled(lambda name: f"[{name.replace(']', ']]')}]")


def names_read(text: str, schema: Schema) -> list[str]:
    """Empty for a faulty expression, whose fault is told when it runs."""
    try:
        return parse(text, schema).names
    except WorkbenchError:
        return []
