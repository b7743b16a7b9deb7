"""What the window says about roles: why an attribute has one, and what that does to a test."""

from collections.abc import Iterator

import numpy as np

from workbench.data import Dataset, Kind, Role
from workbench.data.arrays import is_missing
from workbench.data.cells import cell_text
from workbench.data.roles.groups import group_codes
from workbench.data.ties import RowTies
from workbench.evaluation.honesty import ties_in
from workbench.evaluation.test_options import TestOption
from workbench.language import tr, trn
from workbench.models.recipe import Prepared
from workbench.models.refitting import first_refitted
from workbench.models.reshaping import since_new_rows
from workbench.wording import listed, quoted

EFFECTS = {
    Role.INPUT: tr("It is learned from."),
    Role.CLASS: tr("It is to be predicted."),
    Role.CARRIED: tr("It is shown beside predictions, and never learned from."),
    Role.GROUP: tr("Tests keep each group together, and it is never learned from."),
    Role.TIME: tr("Tests train on the past, and test on what follows."),
}
TURNED_OFF = {Role.GROUP: Role.CARRIED, Role.TIME: Role.INPUT}
"""The role that no longer steers a test, and leaves alone what is learned from."""


def roles_for(data: Dataset, name: str) -> list[Role]:
    """Those that the attribute can play. The class gives way only to another class."""
    own, attribute = data.schema.role(name), data.schema[name]
    if own is Role.CLASS:
        return [own]
    unfit = {Role.TIME: not attribute.is_numeric, Role.GROUP: attribute.kind is Kind.RELATIONAL}
    return [role for role in Role if role is own or not unfit.get(role)]


def explain_role(prepared: Prepared, name: str) -> str:
    """What the role does, after what was seen if it is a guess."""
    data, effect = prepared.data, EFFECTS[prepared.data.schema.role(name)]
    if name not in prepared.guessed_names:
        return effect
    return tr("A guess: {seen} {effect}", seen=_seen(data, name), effect=effect)


def announce_guesses(prepared: Prepared) -> list[str]:
    """A line for the group, one for the time, and one for all that is carried."""
    schema, guessed = prepared.data.schema, prepared.guessed_names
    carried = [name for name in guessed if schema.role(name) is Role.CARRIED]
    steering = [name for name in guessed if schema.role(name) in TURNED_OFF]
    lines = [f"{_seen(prepared.data, name)} {EFFECTS[schema.role(name)]}" for name in steering]
    if carried:
        text = trn(
            "{names} seems to name the rows, so it is carried along and never learned from.",
            "{names} seem to name the rows, so they are carried along and never learned from.",
            len(carried),
            names=listed(carried, 3),
        )
        lines.append(text)
    return lines


def removed_roles(prepared: Prepared) -> Iterator[tuple[str, Role, str]]:
    """Each group or time that still governs the test although a step took its column, with a sentence."""
    for stage in prepared.stages[since_new_rows(prepared.stages) :]:
        before, after = stage.before.schema, stage.after.schema
        for role in TURNED_OFF:
            # A renamed attribute has taken its role along.
            if len(after.with_role(role)) < len(before.with_role(role)):
                for name in (name for name in before.with_role(role) if name not in after):
                    text = (
                        tr("{name} is removed, but tests still keep its groups together.", name=quoted(name))
                        if role is Role.GROUP
                        else tr("{name} is removed, but tests still go by its time.", name=quoted(name))
                    )
                    yield name, role, text


def expected_ties(prepared: Prepared) -> RowTies | None:
    """What an honest test will go by. It runs no step, so the window may ask."""
    refitted = prepared.stages[first_refitted(prepared, "all") :]
    return ties_in(prepared, refitted[0].before if refitted else prepared.data)


def foretell(test: TestOption, ties: RowTies | None, as_weka: bool) -> str:
    """What the test will really be, or nothing where it is just what was asked for."""
    promise = test.honest_for(ties).promise()
    return tr("Related rows are shuffled, so the figure may be too good.") if promise and as_weka else promise


def _seen(data: Dataset, name: str) -> str:
    attribute, values, role = data.schema[name], data.column(name), data.schema.role(name)
    known = values[~is_missing(values)]
    if not len(known):
        return tr("{name} has no values left.", name=quoted(name))
    if role is Role.TIME:
        first, last = (cell_text(attribute, end) for end in (known.min(), known.max()))
        return tr(
            "{name} orders the rows in time, from {first} to {last}.",
            name=quoted(name),
            first=first,
            last=last,
        )
    count = int(np.max(group_codes(attribute, known))) + 1
    if role is Role.GROUP:
        return trn(
            "{name} marks {n} group of about {rows:,} rows that are much alike.",
            "{name} marks {n} groups of about {rows:,} rows each that are much alike.",
            count,
            name=quoted(name),
            rows=round(len(known) / count),
        )
    return trn(
        "{name} has {n} different value in {rows:,} rows, as a name or a row number has.",
        "{name} has {n} different values in {rows:,} rows, as a name or a row number has.",
        count,
        name=quoted(name),
        rows=len(known),
    )
