"""Find groups of similar instances."""

import time
from collections.abc import Iterable

from workbench.data import Dataset, Note
from workbench.errors import WorkbenchError
from workbench.plugins import Clusterer, Scheme
from workbench.plugins.progress import SILENT, Progress
from workbench.plugins.training import suitable_columns, training_notes
from workbench.wording import quoted

from .memory import fits_at_once
from .model import Model
from .recipe import Prepared
from .result import Clustering


def cluster(
    data: Dataset | Prepared, scheme: Scheme | str, ignore: Iterable[str] = (), progress: Progress = SILENT
) -> Clustering:
    """Cluster on all attributes but those named in `ignore`. As in Weka, that includes the class."""
    prepared, scheme, ignored = Prepared.of(data), Scheme.parse(scheme, "clusterer"), tuple(ignore)
    shown = prepared.data
    plugin: Clusterer = scheme.build()
    chosen = shown.with_class(None).without(map(shown.schema.index, ignored))
    rows = suitable_columns(plugin, chosen)
    if not rows.schema.attributes:
        raise WorkbenchError("No attribute is left to cluster on.", "Ignore fewer of them.")
    if not rows.weights.sum() > 0:
        raise WorkbenchError("The data has no instances to cluster.")
    fits_at_once(plugin, rows)
    notes = training_notes(plugin, chosen)
    if (name := shown.schema.class_name) is not None and name in rows.schema:
        text = f"The class {quoted(name)} took part, so the clusters may just repeat it. Ignore it for a fair picture."
        notes.append(Note(text, warning=True))
    start = time.perf_counter()
    fitted = plugin.fit(rows, progress)
    seconds = time.perf_counter() - start
    return Clustering(
        shown,
        prepared.recipe,
        Model.of(prepared, scheme, fitted),
        tuple(fitted.views(rows)),
        tuple(notes),
        seconds,
        ignored,
        fitted.predict(rows),
        fitted.cluster_count,
        fitted.figures(),
        fitted.centres(),
    )
