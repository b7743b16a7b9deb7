"""What a command takes in place of a file: `sample:iris`, or `generated:Rings -n 500`."""

import os
from pathlib import Path

from workbench.export.command import GENERATED, SAMPLE
from workbench.formats import ImportSettings, Opened, open_table
from workbench.formats.retyping import with_chosen_types
from workbench.formats.samples import open_sample
from workbench.plugins import Scheme


def sample_in(file: Path) -> str | None:
    return _after(SAMPLE, file)


def generator_in(file: Path) -> Scheme | None:
    return None if (text := _after(GENERATED, file)) is None else Scheme.parse(text, "generator")


def open_source(file: Path, settings: ImportSettings) -> Opened:
    if (name := sample_in(file)) is not None:
        return with_chosen_types(Opened(open_sample(name)), settings)
    if (generator := generator_in(file)) is not None:
        return with_chosen_types(Opened(generator.build().generate()), settings)
    return open_table(file, settings)


def _after(prefix: str, file: Path) -> str | None:
    """A file of that very name wins."""
    text = str(file)
    # Path.exists raises for a text that is too long to be a name.
    return text.removeprefix(prefix) if text.startswith(prefix) and not os.path.exists(text) else None  # noqa: PTH110
