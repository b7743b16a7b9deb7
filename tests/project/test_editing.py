"""Changing a recipe that other steps, or the class, depend on."""

import pytest

from workbench.data import Kind
from workbench.errors import WorkbenchError
from workbench.formats import ImportSettings
from workbench.plugins import Scheme
from workbench.plugins.progress import SILENT
from workbench.project import editing, opening, steps
from workbench.project.changes import stranded_steps
from workbench.project.previews import preview_import, preview_step


def iris_after(*schemes):
    state = opening.from_sample("iris", SILENT)
    for scheme in schemes:
        state = editing.add_step(state, scheme, SILENT)
    return state


def test_a_removed_class_is_the_class_again_when_it_is_back():
    state = iris_after(steps.remove_attributes(["class"]))
    assert state.notes[0].text == "The class 'class' is gone, so 'petalwidth' is the class now."
    state = editing.add_step(state, "Normalize", SILENT)
    assert editing.switch_step(state, 0, False, SILENT).data.schema.class_name == "class"
    assert editing.remove_step(state, 0, SILENT).data.schema.class_name == "class"
    chosen = editing.choose_class(state, "sepalwidth", SILENT)
    assert editing.remove_step(chosen, 0, SILENT).data.schema.class_name == "sepalwidth"


def test_a_binned_attribute_keeps_its_bins_as_the_class():
    binned = iris_after("unsupervised.attribute.Discretize -B 3")
    state = editing.choose_class(binned, "petalwidth", SILENT)
    assert state.data.schema["petalwidth"] == binned.data.schema["petalwidth"]
    assert state.data.schema["petalwidth"].kind is Kind.NOMINAL
    assert "Include the class" in state.notes[0].text


def test_another_class_tells_what_it_changed():
    state = editing.choose_class(iris_after("Normalize"), "petalwidth", SILENT)
    assert state.notes[0].text.endswith("the recipe ran again. Changes 'petalwidth'.")
    assert not editing.choose_class(iris_after(), "petalwidth", SILENT).notes


def test_another_class_keeps_how_the_file_was_read():
    state = opening.from_pasted("a;b\n1,5;x\n2,5;y\n", ImportSettings(decimal=","), SILENT)
    assert editing.choose_class(state, "a", SILENT).prepared.habits is state.prepared.habits


def test_a_refusal_says_what_was_not_done():
    with pytest.raises(WorkbenchError, match=r"The class stays as it was.*Discretize.*untick"):
        editing.choose_class(iris_after("supervised.attribute.Discretize"), "petalwidth", SILENT)
    state = iris_after(steps.rename("petalwidth", "pw"), "AddExpression -E pw*2")
    with pytest.raises(WorkbenchError, match=r"Step 1 was not switched off.*'pw'"):
        editing.switch_step(state, 0, False, SILENT)


def test_a_step_whose_attribute_has_gone_is_named():
    state = iris_after(steps.rename("petalwidth", "pw"), steps.remove_attributes(["pw"]))
    assert stranded_steps(state.prepared) == {}
    assert stranded_steps(editing.switch_step(state, 0, False, SILENT).prepared) == {
        1: "Step 2 (Remove) skips 'pw', which the data does not have at that point."
    }


def test_a_word_named_like_its_text_is_new():
    shown = preview_step(
        opening.from_sample("spam", SILENT), None, Scheme.parse("StringToWordVector"), SILENT
    )
    assert "message" in shown.after.schema
    assert shown.summary.startswith("Adds") and shown.summary.endswith("Removes 'message'.")


def test_a_setting_for_an_absent_column_is_told_from_other_faults():
    def is_stale(**types):
        shown = preview_import("a,b\n1,x\n", ImportSettings(types=tuple(types.items())), SILENT)
        assert shown.failure is not None
        return shown.names_absent_column

    assert is_stale(c="numeric")
    assert not is_stale(a="skip", b="skip")
