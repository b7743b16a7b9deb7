"""The shipped checks, on every registered plugin."""

import re
import tomllib
from collections import Counter
from pathlib import Path

import pytest

import workbench
from tests.plugins.cases import NEEDS_UNITS, schemes
from workbench import Scheme
from workbench.checks import checks_for
from workbench.plugins.registry import registry
from workbench.storage.stored import STORED_TYPES

REFUSALS = [
    (case, Scheme.parse(text), " " not in text, reason)
    for case, reasons in tomllib.loads(Path(__file__).with_name("refusals.toml").read_text()).items()
    for text, reason in reasons.items()
]


def refusals_of(scheme):
    return {
        case: reason
        for case, named, with_any_flags, reason in REFUSALS
        if named == scheme or (with_any_flags and named.name == scheme.name)
    }


SCHEMES = [case.values[0] for case in schemes()]
CHECKS = [
    check
    for scheme in SCHEMES
    for check in checks_for(scheme, may_refuse=refusals_of(scheme), needs_units=NEEDS_UNITS.get(scheme, ""))
]


@pytest.mark.parametrize("check", CHECKS, ids=str)
def test_it_keeps_its_promise(check):
    check()


def test_no_built_in_plugin_fails_to_load():
    registry().load_all()
    assert registry().faults == []


def test_saved_names_of_built_in_state_do_not_depend_on_where_the_code_lives():
    movable = [kind for name, kind in STORED_TYPES.items() if name.startswith("workbench.")]
    assert [kind for kind in movable if not kind.__subclasses__()] == []


def test_no_two_saved_types_share_a_name():
    """The later one would silently take the other's place when a file is opened."""
    sources = Path(workbench.__file__).parent.rglob("*.py")
    declared = r'^class [^:]*stored_as="([^"]+)"'
    names = Counter(
        n for path in sources for n in re.findall(declared, path.read_text("utf-8"), re.MULTILINE)
    )
    assert len(names) > 100 and [name for name, count in names.items() if count > 1] == []
