"""A plugin folder of the test's own."""

import re
from contextlib import contextmanager
from pathlib import Path

import pytest

from workbench.extensions import plugin_folder
from workbench.formats import formats

PAGE = Path(__file__).parents[2] / "docs" / "plugins.md"
SCORES = "SCORES\n" + "".join(f"{n}.5 -> {'pass' if n > 9 else 'fail'}\n" for n in range(20))


def documented_format():
    return re.search(r"## A file format.*?```python\n(.*?)```", PAGE.read_text("utf-8"), re.S)[1]


@contextmanager
def plugins_in(home, **modules):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORKBENCH_HOME", str(home))
        plugin_folder().mkdir(parents=True)
        for name, code in modules.items():
            (plugin_folder() / f"{name}.py").write_text(code)
        formats.cache_clear()
        try:
            yield
        finally:
            formats.cache_clear()
