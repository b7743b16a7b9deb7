"""Guesses at the roles of a table's columns, from their values, helped by their names."""

from ..dataset import Dataset
from ..schema import Kind, Role, Roles
from .groups import find_group
from .identifiers import is_identifier
from .names import says_something
from .times import find_time

_WIDE, _NEAR_THE_EDGE = 200, 10


def guess_roles(data: Dataset) -> Roles:
    """For the inputs. Some input is always left to learn from."""
    schema, roles = data.schema, dict[str, str]()
    candidates = _candidates(data)
    if not schema.with_role(Role.TIME) and (time := find_time(data, candidates)) is not None:
        roles[schema.names[time]] = Role.TIME.value
        candidates.remove(time)
    identifiers = [index for index in candidates if is_identifier(schema[index], data.column(index))]
    if len(identifiers) == len(schema.inputs):
        return ()
    roles |= {schema.names[index]: Role.CARRIED.value for index in identifiers}
    if not schema.with_role(Role.GROUP):
        rest = data.with_roles({**dict(schema.roles), **roles})
        if (group := find_group(rest, [j for j in candidates if j not in identifiers])) is not None:
            roles[schema.names[group]] = Role.GROUP.value
    return tuple(roles.items())


def _candidates(data: Dataset) -> list[int]:
    """Amid hundreds of measurements, a number that its name does not single out is one of them."""
    schema, sparse, given = data.schema, data.sparse_columns.tolist(), dict(data.schema.roles)
    middle = range(_NEAR_THE_EDGE, len(schema) - _NEAR_THE_EDGE) if len(schema) >= _WIDE else range(0)
    inputs = ((index, schema.attributes[index]) for index in schema.inputs if not sparse[index])
    return [
        index
        for index, attribute in inputs
        if attribute.kind is not Kind.RELATIONAL
        and attribute.name not in given
        and (index not in middle or attribute.kind is not Kind.NUMERIC or says_something(attribute.name))
    ]
