"""A result's clusters as a column of the data."""

from workbench.data import Dataset
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.plugins import Scheme
from workbench.plugins.ranges import by_name
from workbench.wording import listed

from .result import Clustering


def column_step(result: Clustering, data: Dataset) -> Scheme:
    """The AddCluster step that gives `data` exactly this result's clusters."""
    used = result.learner.schema
    shared = [index for index, name in enumerate(data.schema.names) if name in used]
    if carried := [data.schema.names[index] for index in data.schema.carried if index in shared]:
        raise WorkbenchError(
            tr(
                "These clusters were found with {names}, which a step cannot learn from.",
                names=listed(carried, 3),
            ),
            tr("Choose the role input for that, or cluster again without it."),
        )
    if not data.select(shared).equals(result.clustered):
        raise WorkbenchError(
            tr("The data has changed since these clusters were found."),
            tr("Press Start to cluster it as it is now, and add that result."),
        )
    ignored = by_name(name for name in data.schema.names if name not in used)
    # Everything left out is named, so that choosing another class later leaves the clusters as they are.
    return Scheme.of(
        "AddCluster", clusterer=result.scheme, ignored=ignored, include_class=True, as_shown=True
    )
