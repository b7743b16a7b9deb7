"""Which learner to offer where the chosen one predicts the wrong kind of thing."""

from workbench.data import Dataset, Kind
from workbench.evaluation.health.target import class_of_codes
from workbench.plugins import Scheme

_USUAL = {Kind.NOMINAL: "J48", Kind.NUMERIC: "LinearRegression", Kind.DATE: "LinearRegression"}


def learner_instead_of(scheme: Scheme, data: Dataset) -> Scheme | None:
    """None where the class suits it, or where the class is what should change, as with codes for groups."""
    if data.schema.class_index is None:
        return None
    kind = data.schema.class_attribute.kind
    if kind not in _USUAL or kind in scheme.build().handles().classes or class_of_codes(data):
        return None
    return Scheme.parse(_USUAL[kind])
