"""A clustering as tables and plots."""

from collections.abc import Iterator
from dataclasses import replace

from workbench.language import tr
from workbench.plugins import View

from .result import Clustering
from .tables import held_out_table
from .traits import Profile


def pictures_of(result: Clustering, profile: Profile) -> Iterator[View]:
    if profile.traits:
        yield replace(profile.table(), title=tr("What sets each cluster apart"))
        yield replace(profile.heat_map(), title=tr("The clusters beside all the data"))
    if result.held_out is not None:
        yield held_out_table(result.held_out, result.test.draws_folds)
    yield from result.views
