"""The learners that are worth trying first."""

from workbench.data import Schema
from workbench.plugins import Scheme

# Guessing comes first, to be the baseline. Each of the others stands for a family.
# English on purpose: schemes.
_FOR_LABELS = ("ZeroR", "OneR", "J48", "NaiveBayes", "IBk", "Logistic", "RandomForest")
_FOR_NUMBERS = ("ZeroR", "LinearRegression", "REPTree", "M5P", "IBk", "RandomForest")


def usual_learners(schema: Schema) -> list[Scheme]:
    """Those that can predict this class. The error says why none can."""
    is_numeric = schema.class_index is not None and schema.class_attribute.is_numeric
    schemes = [Scheme.parse(name, "classifier") for name in (_FOR_NUMBERS if is_numeric else _FOR_LABELS)]
    if objection := schemes[0].build().objection(schema):
        raise objection.as_error()
    return [scheme for scheme in schemes if scheme.build().objection(schema) is None]
