"""No plugin learns from a carried column, and no filter changes or loses one unasked."""

import numpy as np
import pytest

from tests.plugins.cases import schemes
from workbench import Attribute, Column, Kind
from workbench.checks.made_up_data import data_for
from workbench.data.arrays import object_array
from workbench.plugins import apply_filter, train
from workbench.plugins.ranges import Attributes
from workbench.plugins.reshaping import Reshaper

ROLES = {"row": "carried", "who": "group", "note": "carried"}


def with_carried(data):
    rows = np.arange(len(data))
    columns = [
        Column(Attribute("row"), rows**3),
        Column(Attribute.nominal("who", map(str, rows)), rows),
        Column(Attribute("note", Kind.STRING), object_array([f"word{row}" for row in rows])),
    ]
    count = len(data.schema)
    return data.select([*range(count - 1), *columns, count - 1]).with_roles(ROLES)


def makes_another_table(case):
    plugin = case.values[0].build()
    return isinstance(plugin, Reshaper) and (plugin.makes_rows or plugin.combines_rows)


@pytest.mark.parametrize("scheme", list(filter(makes_another_table, schemes("filter"))))
def test_in_another_table_no_input_is_made_of_a_carried_column(scheme):
    data = with_carried(data_for(scheme))
    who = Column(Attribute.nominal("who", "xy"), np.arange(len(data)) % 2)
    data = data.replacing({data.schema.index("who"): [who]})
    other = data.replacing(
        {data.schema.index(n): [Column(data.schema[n], data.column(n)[::-1])] for n in ROLES}
    )
    first, second = (apply_filter(scheme, rows)[1] for rows in (data, other))
    assert all(first.schema.role(name) == role for name, role in ROLES.items() if name in first.schema)
    assert first.select(first.schema.inputs).equals(second.select(second.schema.inputs))


@pytest.mark.parametrize("scheme", [case for case in schemes("filter") if not makes_another_table(case)])
def test_a_filter_does_the_same_beside_carried_columns(scheme):
    data = data_for(scheme)
    if any(isinstance(option, Attributes) for option in scheme.plugin.options().values()):
        scheme = scheme.bound(data.schema)
    on_all = ("Reorder", "Remove", "RemoveType", "RenameAttribute", "Obfuscate")
    if scheme.title in on_all or scheme.build().objection(data.schema):
        pytest.skip("it is about all columns")
    plain, (fitted, beside) = apply_filter(scheme, data)[1], apply_filter(scheme, with_carried(data))
    assert ROLES.items() <= dict(beside.schema.roles).items()
    assert fitted.transform(with_carried(data)).schema == beside.schema
    rest = beside.without(map(beside.schema.index, ROLES))
    assert rest.schema.names == plain.schema.names
    # Folds within a filter keep to the groups.
    if "Wrapper" not in str(scheme) and scheme.title not in ("AddClassification", "RemoveMisclassified"):
        assert rest.equals(plain)
    known = beside.row_ids >= 0
    assert (beside.column("row")[known] == beside.row_ids[known] ** 3).all()


def test_a_classifier_never_sees_them(iris):
    model = train("IBk", with_carried(iris))
    assert model.inner.schema.names == iris.schema.names
