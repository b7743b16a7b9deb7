"""Finds analyses: each package here has one in `analysis.py`, and plugins may bring more."""

import importlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.plugins.packing import load_stored_types
from workbench.plugins.registry import registry

from .contract import ANALYSES, Analysis, Offer

_PACKAGES = sorted(
    f"{__package__}.{path.parent.name}." for path in Path(__file__).parent.glob("*/analysis.py")
)


@cache
def load_analyses() -> None:
    """With all else that a saved file can name."""
    _import_analyses(_PACKAGES)
    load_stored_types()


def _import_analyses(packages: Iterable[str]) -> None:
    for package in packages:
        importlib.import_module(f"{package}analysis")
    registry()


def analysis_type(result_type: type | None) -> type[Analysis[Any]] | None:
    if result_type is None:
        return None
    _import_analyses(filter(result_type.__module__.startswith, _PACKAGES))
    return ANALYSES.get(result_type)


def analysis_of(result: object) -> Analysis[Any]:
    if (kind := analysis_type(type(result))) is None:
        raise WorkbenchError(tr("A {kind} is not the result of an analysis.", kind=type(result).__name__))
    return kind(result)


def offers() -> dict[str, Offer]:
    _import_analyses(_PACKAGES)
    return {kind.offer.name: kind.offer for kind in ANALYSES.values() if kind.offer}
