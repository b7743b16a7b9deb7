"""A decision surface in letters, for a terminal."""

import string

import numpy as np

from workbench.data import Array, Attribute
from workbench.language import tr
from workbench.views.kinds import SurfaceView
from workbench.wording import listed, readable

_COLUMNS, _LINES = 64, 20


def surface_map(view: SurfaceView) -> str:
    across, up, target = view.points.schema
    lines, columns = (
        np.arange(room) * count // room
        for room, count in (
            (max(_LINES, len(up.labels)), len(view.y)),
            (max(_COLUMNS, len(across.labels)), len(view.x)),
        )
    )
    answers = view.answers[np.ix_(lines[::-1], columns)]
    present = np.unique(answers[~np.isnan(answers)])
    if target.is_nominal:
        marks, codes = string.ascii_letters, np.searchsorted(present, answers)
        key = [f"{mark} = {target.labels[int(code)]}" for mark, code in zip(marks, present, strict=False)]
    else:
        low, high = np.nanmin(view.answers), np.nanmax(view.answers)
        marks, codes = (
            string.digits,
            np.rint(9 * np.nan_to_num(answers - low) / (high - low or 1)).astype(int),
        )
        key = [f"0 = {readable(low)}", f"9 = {readable(high)}"]
    letters = np.array([*marks, "?"])[np.where(np.isnan(answers), -1, np.minimum(codes, len(marks)))]
    axes = [tr("Across: {span}", span=_span(across, view.x)), tr("Up: {span}", span=_span(up, view.y))]
    return "\n".join([*map("".join, letters), "", *axes, ", ".join(key)])


def _span(axis: Attribute, centres: Array) -> str:
    ends = (
        listed(axis.labels, 20)
        if axis.is_nominal
        else tr("{low} to {high}", low=readable(centres[0]), high=readable(centres[-1]))
    )
    return f"{axis.name}, {ends}"
