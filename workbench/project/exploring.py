"""The Visualize tab's slow work, as jobs."""

from workbench.reports.exploring.pairs import telling_pairs
from workbench.reports.exploring.projections import principal_components, tsne

__all__ = ["principal_components", "telling_pairs", "tsne"]
