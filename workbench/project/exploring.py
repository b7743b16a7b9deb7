"""The Visualize tab's slow work, as jobs."""

from workbench.analyses.explore.pairs import telling_pairs
from workbench.analyses.explore.projections import principal_components, tsne

__all__ = ["principal_components", "telling_pairs", "tsne"]
