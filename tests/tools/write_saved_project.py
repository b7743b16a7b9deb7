"""Writes the project that every later release must open. One that is there is left alone."""

import contextlib
import json
import tempfile
from pathlib import Path

from tests.saved.projects import KEPT, answers_of, every_kind_of_result

if __name__ == "__main__" and not KEPT.exists():
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        project = every_kind_of_result(Path("awkward.csv"))
    KEPT.parent.mkdir(exist_ok=True)
    project.save(KEPT)
    KEPT.with_suffix(".json").write_text(json.dumps(answers_of(project), indent=1) + "\n", "utf-8")
