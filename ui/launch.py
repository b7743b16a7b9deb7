"""Starting the application."""

import gc

from workbench.alert import alert

from .system_check import system_fault


def launch(file: str | None) -> int:
    """Open the window, or say what this machine lacks for it."""
    if fault := system_fault():
        alert(fault)
        return 1
    # What is imported stays, so looking for garbage in it only delays the window. A `Collector` takes over.
    gc.disable()
    from .application import run

    return run(file)
