"""A run that cannot fit in this machine's memory is refused before it starts."""

import psutil

from workbench.data import Dataset
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.plugins import Plugin

_GB = 1024**3


def fits_at_once(plugin: Plugin, data: Dataset) -> int:
    """How many fits of this plugin the memory holds side by side. None at all is an error."""
    needed, total = max(1.0, plugin.memory_needed(data)), psutil.virtual_memory().total
    if needed > total:
        raise WorkbenchError(
            tr(
                "{title} would need about {needed:,.1f} GB of memory for this data, and this machine has "
                "{total:,.1f} GB.",
                title=plugin.title(),
                needed=needed / _GB,
                total=total / _GB,
            ),
            tr(
                "Use fewer instances (the filter Resample) or attributes, smaller settings, or a lighter algorithm."
            ),
        )
    return max(1, int(psutil.virtual_memory().available // needed))
