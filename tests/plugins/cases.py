"""The schemes that the suites over all plugins run on."""

import tomllib
from pathlib import Path

import pytest

from workbench import Scheme
from workbench.plugins.registry import registry

# Every plugin runs with its defaults. Under `also`, these files list schemes that reach what the
# defaults leave out, and under `instead` ones for plugins whose defaults are slow or do nothing.
LISTS = [tomllib.loads(path.read_text()) for path in sorted(Path(__file__).parent.glob("schemes/*.toml"))]

UNITS = tomllib.loads(Path(__file__).with_name("units.toml").read_text())
NEEDS_UNITS = {Scheme.parse(text): reason for text, reason in UNITS["needed"].items()}


def schemes(*kinds):
    also, instead = (
        [Scheme.parse(t) for found in LISTS for t in found.get(key, [])] for key in ("also", "instead")
    )
    replaced = {scheme.name for scheme in instead}
    parsed = [*(Scheme(p.name) for p in registry().plugins() if p.name not in replaced), *instead, *also]
    return [
        pytest.param(scheme, id=str(scheme)) for scheme in parsed if not kinds or scheme.plugin.kind in kinds
    ]
