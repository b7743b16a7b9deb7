"""The Visualize tab's slow work, as jobs."""

from workbench.analyses.explore.eigen_images import eigen_images
from workbench.analyses.explore.pairs import telling_pairs
from workbench.analyses.explore.projections import principal_components, tsne

__all__ = ["eigen_images", "principal_components", "telling_pairs", "tsne"]
