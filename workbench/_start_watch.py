"""When this process is to open the window, a fault from here on is logged and shown. A script is left alone.

The package imports this first, so that it also sees a fault in what `__main__` imports.
English on purpose: translation may be what failed.
"""

import sys
import traceback
from pathlib import Path
from types import TracebackType

from .alert import alert, asks_for_window


def _is_to_open_the_window() -> bool:
    if not 0 < len(sys.argv) <= len(sys.orig_argv) or not asks_for_window(sys.argv[1:]):
        return False
    # Unlike sys.argv, this names the module after -m, and a worker does not inherit it.
    program = Path(sys.orig_argv[-len(sys.argv)])
    in_checkout = program.resolve() == Path(__file__).resolve().parent.with_name("main.py")
    return in_checkout or program.stem in ("workbench", "explorer-workbench")


def _tell(_: type[BaseException], fault: BaseException, __: TracebackType | None) -> None:
    if isinstance(fault, KeyboardInterrupt):
        return
    details = "".join(traceback.format_exception(fault))
    advice = "Installing it again may help."
    # Not imported, since that would run the package's failing imports again.
    log = sys.modules.get("workbench.log")
    if log is not None and log.write(f"The start failed.\n{details}"):
        advice, details = f"{advice} The details are in {log.path()}", ""
    cause = "".join(traceback.format_exception_only(fault)).strip()
    alert(f"{details}Explorer Workbench could not start.\n\n{cause}\n\n{advice}")


def begin() -> None:
    sys.excepthook = _tell
    from . import log

    log.start()


if _is_to_open_the_window():
    begin()
