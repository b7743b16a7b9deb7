"""Which learner to offer where the chosen one predicts the wrong kind of thing."""

from workbench.data import Dataset, Kind
from workbench.plugins import Scheme

_USUAL = {Kind.NOMINAL: "J48", Kind.NUMERIC: "LinearRegression", Kind.DATE: "LinearRegression"}


def learner_instead_of(scheme: Scheme, data: Dataset) -> Scheme | None:
    """None where the class suits it."""
    if data.schema.class_index is None:
        return None
    kind = data.schema.class_attribute.kind
    if kind not in _USUAL or kind in scheme.build().handles().classes:
        return None
    return Scheme.parse(_USUAL[kind])
