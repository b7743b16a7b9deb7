"""Finds analyses: each package here has one in `analysis.py`, and plugins may bring more."""

import importlib
from functools import cache
from pathlib import Path
from typing import Any

from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.plugins.registry import registry

from .contract import ANALYSES, Analysis, Offer


@cache
def load_analyses() -> None:
    for path in sorted(Path(__file__).parent.glob("*/analysis.py")):
        importlib.import_module(f"{__package__}.{path.parent.name}.analysis")
    registry()


def analysis_type(result_type: type | None) -> type[Analysis[Any]] | None:
    load_analyses()
    return None if result_type is None else ANALYSES.get(result_type)


def analysis_of(result: object) -> Analysis[Any]:
    if (kind := analysis_type(type(result))) is None:
        raise WorkbenchError(tr("A {kind} is not the result of an analysis.", kind=type(result).__name__))
    return kind(result)


def offers() -> dict[str, Offer]:
    load_analyses()
    return {kind.offer.name: kind.offer for kind in ANALYSES.values() if kind.offer}
