"""The steps of a test by time."""

from dataclasses import dataclass

from workbench.data import Array, Attribute

from .kinds import View


@dataclass(frozen=True, eq=False)
class TimeStepsView(View):
    """`spans` has a row per step: the first and last `time` trained on, and the first and last tested on."""

    time: Attribute
    spans: Array
