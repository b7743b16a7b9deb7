"""An option whose value is an expression."""

from workbench.errors import WorkbenchError
from workbench.plugins import Schema, Text

from .names import spell
from .parser import parse


class Formula(Text):
    """Binding writes names for positions and for CLASS, so that a step keeps to its attributes."""

    def bound(self, value: str, schema: Schema) -> str:
        return parse(value, schema).spelled(spell)


def names_read(text: str, schema: Schema) -> list[str]:
    """Empty for a faulty expression, whose fault is told when it runs."""
    try:
        return parse(text, schema).names
    except WorkbenchError:
        return []
