"""The choice of steps to refit, in a tab's saved settings."""

from collections.abc import Mapping
from typing import Any

from workbench.models.refitting import REFIT_CHOICES, Refit

REFITS_ALL = "refits_all_by_default"
"""The key that tells today's settings from those of the first release, whose default was "class-aware"."""


def chosen_refit(kept: Mapping[str, Any]) -> Refit | None:
    """None where the user made no choice. The first release saved its default as if it were one."""
    refit = kept.get("refit")
    is_old_default = refit == "class-aware" and REFITS_ALL not in kept
    return refit if refit in REFIT_CHOICES and not is_old_default else None
