"""Why an ensemble answers as it does: what its members say, and each one's own reasons."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from workbench.data import Array
from workbench.data.cells import cell_text
from workbench.language import tr
from workbench.plugins import ChoiceView, Dataset, FittedClassifier, Kind, TableView, TextView, View
from workbench.views.kinds import Cell

_MOST_LISTED = 200


def member_reasons(
    members: Sequence[FittedClassifier], row: Dataset, weights: Array | None = None
) -> list[View]:
    headers = [tr("Member"), tr("Answer"), *[tr("Probability")] * row.schema.class_attribute.is_nominal]
    rows = [[number, *_answer(member, row)] for number, member in enumerate(members[:_MOST_LISTED], 1)]
    if weights is not None and np.ptp(weights) > 0:
        headers.append(tr("Weight"))
        rows = [[*cells, weight] for cells, weight in zip(rows, weights.tolist(), strict=False)]
    caption = tr("What each member says of this instance. The answer is made from all of them.")
    if len(members) > len(rows):
        caption += " " + tr("These are the first {count} of {total:,}.", count=len(rows), total=len(members))
    one = ChoiceView(tr("One member"), tr("Member"), len(members), partial(reasons_of, members, row))
    return [TableView(tr("Members"), headers, rows, caption=caption), one]


def _answer(member: FittedClassifier, row: Dataset) -> list[Cell]:
    output, target = member.predict(row)[0], row.schema.class_attribute
    if target.is_nominal:
        return (
            [target.labels[output.argmax()], float(output.max())]
            if output.any()
            else [tr("(no answer)"), None]
        )
    return [float(output) if target.kind is Kind.NUMERIC else cell_text(target, output)]


def reasons_of(members: Sequence[FittedClassifier], row: Dataset, index: int) -> View:
    caption = tr("This member gives no reasons for one instance, so here is all that it learned.")
    reasons = members[index].explain(row)
    return reasons[0] if reasons else TextView(tr("Model"), members[index].describe(), caption=caption)
