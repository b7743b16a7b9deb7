"""Association rules as points."""

from collections.abc import Callable
from dataclasses import dataclass

from workbench.data import Array

from .kinds import View


@dataclass(frozen=True, eq=False)
class RulesView(View):
    """Support and confidence run from 0 to 1. `describe` words the rule at a position."""

    support: Array
    confidence: Array
    lift: Array
    describe: Callable[[int], str]
