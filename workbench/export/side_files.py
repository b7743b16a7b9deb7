"""The files that go beside a script."""

import itertools
import os
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from workbench.data import Dataset
from workbench.language import tr

from .replay import as_arff


@dataclass
class SideFiles:
    """`script` is None until the user has said where it goes. `reasons` has a sentence for each file."""

    script: Path | None = None
    files: dict[str, bytes] = field(default_factory=dict)
    reasons: list[str] = field(default_factory=list)

    def add(self, ending: str, content: bytes, reason: Callable[[str], str]) -> Path:
        """Under a name that replaces nothing, since nobody was asked about it. `reason` is given that name."""
        script = self.script or Path("script.py")
        for number in itertools.count(1):
            path = script.with_name(f"{script.stem}{f'-{number}' * (number > 1)}.{ending}")
            is_taken = (
                self.script
                and os.path.lexists(path)
                and not (path.is_file() and path.read_bytes() == content)
            )
            if path.name not in self.files and not is_taken:
                break
        self.files[path.name] = content
        self.reasons.append(reason(path.name))
        return path

    def add_data(self, role: str, data: Dataset, title: str, reason: str) -> tuple[Path, Dataset]:
        # A preview only needs the file's name.
        content, reopened = as_arff(data, title) if self.script else (b"", data)

        def saved(name: str) -> str:
            return tr("{reason} The rows are saved beside the script as {name}.", reason=reason, name=name)

        return self.add(f"{role}.arff", content, saved), reopened
