"""The shipped checks pass the manual's plugins, and catch what authors get wrong."""

import re
from pathlib import Path

import numpy as np
import pytest

from workbench.checks import check_plugin, checks_for
from workbench.plugins import Capabilities, Classifier, FittedClassifier, Kind, WorkbenchError
from workbench.plugins.registry import registry

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture(autouse=True)
def forget_the_plugins():
    yield
    registry.cache_clear()


class Shares(FittedClassifier, stored_as="tests.Shares"):
    shares: np.ndarray
    peeks: bool = False

    def predict(self, data):
        return np.tile(np.roll(self.shares, len(data) * self.peeks), (len(data), 1))

    def describe(self):
        return str(self.shares)


def shares_of(data):
    return np.bincount(data.class_values, data.weights, 3) / data.weights.sum()


def plugin(fit=lambda data: Shares(data.schema, shares_of(data)), **declared):
    declared = {"name": "tests.Prior", "group": "Rules", "summary": "Guesses.", **declared}
    return type("Prior", (Classifier,), declared | {"fit": lambda self, data, progress: fit(data)})


def picky(data):
    if len(data) < 2:
        raise WorkbenchError("It takes two rows.")
    return Shares(data.schema, shares_of(data))


@pytest.mark.parametrize(("page", "name"), [("plugins.md", "NearestCentre"), ("python.md", "NearestMedian")])
def test_the_manuals_plugins_pass(page, name):
    examples = re.findall(r"```python\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)
    defined = {"__name__": __name__}
    exec(next(code for code in examples if f"class {name}" in code), defined)  # noqa: S102
    check_plugin(defined[name])


@pytest.mark.parametrize(
    ("faulty", "complaint"),
    [
        (plugin(summary=""), "summary"),
        (plugin(capabilities=Capabilities(classes=[Kind.NOMINAL], weights=False)), "weights=True"),
        (plugin(lambda data: Shares(data.schema, shares_of(data) / 2)), "add up to 1"),
        (
            plugin(lambda data: Shares(data.schema, np.random.default_rng().dirichlet([1] * 3))),
            "Two runs differ",
        ),
        (plugin(lambda data: Shares(data.schema, np.array([0.5, 0.3, 0.2]), True)), "A row alone"),
        (plugin(picky), "It takes two rows.*one row"),
    ],
)
def test_a_fault_is_caught_and_named(faulty, complaint):
    with pytest.raises(ExceptionGroup, match=r"Prior fails \d+ of") as caught:
        check_plugin(faulty)
    assert caught.group_contains(AssertionError, match=complaint)


def test_a_refusal_passes_with_a_reason_and_a_needless_reason_fails():
    refusing = plugin(picky)
    check_plugin(refusing, may_refuse={"one row": "It compares rows."})
    with pytest.raises(ExceptionGroup, match="fails 1 of"):
        check_plugin(refusing, may_refuse={"one row": "It compares rows.", "one class": "No need."})
    with pytest.raises(ValueError, match="the cases are"):
        checks_for(refusing, may_refuse={"two rows": "A slip."})


def test_a_taken_name_is_not_checked_as_the_other_plugin():
    with pytest.raises(ValueError, match="no other plugin"):
        check_plugin(plugin(name="weka.classifiers.rules.ZeroR"))
