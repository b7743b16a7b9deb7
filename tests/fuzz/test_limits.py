import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from workbench import limits

ROOT = Path(__file__).parents[2]
CELLS, SHEET = "limit of 500,000,000 values", "limit of 50,000,000 cells"
REFUSALS = {
    "file": "limit of 2 GB",
    "gz": "limit of 2 GB",
    "unpacked workbook": "limit of 2 GB",
    "xlsx cells": SHEET,
    "ods cells": SHEET,
    "line": "line 2: it is longer than the limit of 100,000,000",
    "columns": "limit of 200,000",
    "padded cells": CELLS,
    "sparse cells": CELLS,
    "nested cells": CELLS,
    "relational": "limit of 16",
    "date pattern": "limit of 200",
    "scheme length": "limit of 2,000,000",
    "scheme flags": "limit of 1,000 flags",
    "scheme depth": "limit of 40",
    "expression length": "limit of 10,000",
    "expression depth": "limit of 100",
    "XML size": "limit of 32 MB",
    "XML tags": "1,000,000 tags",
    "XML depth": "limit of 100",
    "XML namespace": "limit of 500",
    "XML default": "needs one NETWORK",
    "unpacked model": "limit of 8 GB",
    "JSON depth": "nests too deeply",
}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
def test_input_past_each_limit_is_refused_in_little_memory(tmp_path):
    command, environment = (
        [sys.executable, "-m", "tests.fuzz.oversized"],
        os.environ | {"PYTHONPATH": str(ROOT)},
    )
    ended = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert ended.returncode == 0, ended.stderr
    outcomes = json.loads(ended.stdout)
    assert outcomes.keys() == REFUSALS.keys()
    assert {name: text for name, text in outcomes.items() if REFUSALS[name] not in text} == {}


def test_the_manual_states_each_limit():
    table = (ROOT / "docs" / "file-formats.md").read_text("utf-8").partition("## Limits")[2]
    for name, limit in vars(limits).items():
        if name.startswith("MAX_"):
            size = f"{limit >> 30} GB" if limit >> 30 else f"{limit >> 20} MB"
            assert f" {size if name.endswith('BYTES') else format(limit, ',')} " in table, name
