"""The cells of a regression table, rounded as papers do."""

import math
from collections.abc import Mapping
from typing import Any

from workbench.language import localised, tr
from workbench.wording import joined

from .cautions import COLLINEAR


def remark_on(line: Mapping[str, Any]) -> str:
    if (aliases := line["aliased_with"]) is not None:
        names = joined(aliases[:3]) + "…" * (len(aliases) > 3)
        return tr("Aliased with {names}", names=names) if aliases else tr("Does not vary")
    if line["separated"]:
        return tr("No finite estimate")
    return tr("Collinear (VIF {factor:,.0f})", factor=line["vif"]) if line["vif"] > COLLINEAR else ""


def ratio_of(coefficient: float) -> float:
    return math.exp(min(coefficient, 700)) if coefficient == coefficient else math.nan


def ratio_text(coefficient: float, error: float) -> str:
    """Two decimals, and more where the `error` is too small to show in them."""
    if abs(coefficient) > 700:
        return f"exp({coefficient:.3g})"
    ratio, decimals = math.exp(coefficient), 1 - math.floor(math.log10(max(4 * error, 1e-9)))
    return f"{ratio:.{max(2, decimals)}f}" if 0.1 <= ratio < 10 else number_text(ratio)


def number_text(number: float) -> str:
    return localised(number, ",.0f") if 99.95 <= abs(number) < 1e9 else f"{number:#.3g}"


def p_text(p: float) -> str:
    return "" if math.isnan(p) else "<0.001" if p < 0.001 else f"{p:.3f}"
