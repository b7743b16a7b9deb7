"""What the user has chosen for all classifiers' results: the costs, the curves, and the pages in view."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

import numpy as np

from workbench.analyses.classify.report_options import PREDICTION_FORMATS, ReportOptions
from workbench.analyses.classify.thresholds import CostSettings
from workbench.data import Array, Attribute
from workbench.plugins.costs import Costs

from .saved.project import page_name


class ClassifyChoices:
    """They are kept by class attribute, so that they hold for every result that predicts it.

    `overlaid` has the keys of the runs whose curves are drawn together. `inner_pages` has the open one of
    each set of inner tabs, by the name of the first.
    """

    def __init__(self) -> None:
        self.cost_matrices: dict[Attribute, Costs] = {}
        self.cost_settings: dict[tuple[Attribute, int], CostSettings] = {}
        self.curve_class: dict[Attribute, int | None] = {}
        self.overlaid: set[str] = set()
        self.inner_pages: dict[str, str] = {}
        self.reference_in_view = ""
        self.report = ReportOptions()

    def costs(self, target: Attribute) -> Array | None:
        return np.array(self.cost_matrices[target]) if target in self.cost_matrices else None

    def set_costs(self, target: Attribute, costs: Costs) -> None:
        """They take the place of what was typed for the thresholds of that class."""
        self.cost_matrices[target] = costs
        self.cost_settings = {key: each for key, each in self.cost_settings.items() if key[0] != target}

    def kept_costs(self) -> dict[str, Any]:
        return {"costs": dict(self.cost_matrices), "stakes": dict(self.cost_settings)}

    def kept_view(self) -> dict[str, Any]:
        return {
            "curve_class": dict(self.curve_class),
            "overlaid": tuple(sorted(self.overlaid)),
            "inner_pages": dict(self.inner_pages),
            "report": asdict(self.report),
        }

    def restore(self, kept: Mapping[str, Any], view: Mapping[str, Any]) -> None:
        self.cost_matrices, self.curve_class = dict(kept.get("costs", {})), dict(view.get("curve_class", {}))
        # The first release kept these with the view.
        self.cost_settings = dict(kept.get("stakes", view.get("stakes", {})))
        self.overlaid = set(view.get("overlaid", ()))
        self.inner_pages = {page_name(a): page_name(b) for a, b in view.get("inner_pages", {}).items()}
        report = ReportOptions(**view.get("report", {}))
        self.report = report if report.format in PREDICTION_FORMATS else ReportOptions()
