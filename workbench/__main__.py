"""`workbench COMMAND` runs a command. `workbench` alone, or with only a file, opens the window."""

import gc
import io
import os
import sys


def _print_every_letter() -> None:
    """Into a pipe or a file, Windows would use a code page that lacks most letters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_chosen = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if is_chosen else "utf-8", errors="replace")


def _is_command(word: str) -> bool:
    from workbench import cli

    return word.startswith("-") or word in cli.commands()


def _run_command(arguments: list[str]) -> int:
    # Imports make many objects and no garbage, and the collector would search them again and again.
    gc.set_threshold(100_000)
    from workbench import cli

    _print_every_letter()
    try:
        return cli.main(arguments)
    except BrokenPipeError:
        # Whoever was reading, such as `head`, has had enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    finally:
        # Nor need it search them at the exit.
        gc.freeze()


def main() -> int:
    from workbench import _start_watch
    from workbench.locations import window_module

    arguments = sys.argv[1:]
    if len(arguments) > 1 or (arguments and _is_command(arguments[0])):
        return _run_command(arguments)
    _start_watch.begin()
    return window_module("launch").launch(arguments[0] if arguments else None)


if __name__ == "__main__":
    sys.exit(main())
