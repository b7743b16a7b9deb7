"""`workbench COMMAND` runs a command. `workbench` alone, or with only a file, opens the window."""

import io
import os
import sys


def main() -> int:
    from workbench import _start_watch, cli
    from workbench.locations import window_module

    arguments = sys.argv[1:]
    if len(arguments) > 1 or (arguments and (arguments[0] in cli.commands() or arguments[0].startswith("-"))):
        if isinstance(sys.stdout, io.TextIOWrapper):
            # A Windows console or pipe cannot show every letter that a file may hold.
            sys.stdout.reconfigure(errors="replace")
        try:
            return cli.main(arguments)
        except BrokenPipeError:
            # Whoever was reading, such as `head`, has had enough.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 0
    _start_watch.begin()
    return window_module("launch").launch(arguments[0] if arguments else None)


if __name__ == "__main__":
    sys.exit(main())
