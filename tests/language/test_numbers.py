"""Numbers are shown and typed in the local form, and never misread."""

from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from ui.classroom.fields import number_field
from ui.widgets.data_model import DataModel
from ui.widgets.schemes.form import OptionsForm
from workbench import Scheme, WorkbenchError
from workbench.assignments.numbers import read_number
from workbench.data.number_text import with_point
from workbench.evaluation.diagnostics.why.conditions import cuts_of
from workbench.language import in_english, tr
from workbench.language.figures import day_text
from workbench.wording import percent, roughly


@pytest.mark.parametrize(
    ("language", "shown"),
    [
        ("en", "12,500 1,250 0.271 4.3% 1,234.5 0.25 v1.2"),
        ("es_ES", "12\xa0500 1250 0,271 4,3% 1234,5 0,25 v1.2"),
        ("es_MX", "12,500 1,250 0.271 4.3% 1,234.5 0.25 v1.2"),
        ("zh_CN", "12,500 1,250 0.271 4.3% 1,234.5 0.25 v1.2"),
    ],
)
def test_shown_figures(speak, language, shown):
    speak(language)
    values = {"a": roughly(12_500), "b": 1250, "c": roughly(0.271), "d": percent(0.043), "e": 1234.5}
    assert tr("{a} {b:,} {c} {d} {e:,.1f} {f} {name}", **values, f="0.25", name="v1.2") == shown
    with in_english():
        assert roughly(0.271) == "0.271"


def test_typed_numbers_where_the_mark_is_a_comma(speak):
    speak("es")
    typed = ["0,25", "0.25", "1,234", "0.125", "12 500,5", "-1,5e-3", "1234.567"]
    assert [float(with_point(text)) for text in typed] == [
        0.25,
        0.25,
        1.234,
        0.125,
        12500.5,
        -0.0015,
        1234.567,
    ]
    with pytest.raises(WorkbenchError, match=r"1000.*1,000"):
        with_point("1.000")


@pytest.mark.parametrize(
    ("language", "shown", "doubtful"), [("es", "1,125", "2.500"), ("es_MX", "1.125", "2,500")]
)
def test_an_option_shows_the_local_form_and_its_scheme_keeps_the_point(
    speak, qtbot, language, shown, doubtful
):
    speak(language)
    qtbot.addWidget(form := OptionsForm(Scheme.parse("SMO -C 1.125"), lambda: None))
    (field,) = [each for each in form.findChildren(QLineEdit) if each.text() == shown]
    assert str(form.scheme()).startswith("SMO -C 1.125 ")
    for typed in ("0,25", "0.25"):
        field.setText(typed)
        assert str(form.scheme()).startswith("SMO -C 0.25 ")
    field.setText(doubtful)
    with pytest.raises(WorkbenchError):
        form.scheme()


def test_a_table_shows_the_local_form_and_exports_numbers(speak, qtbot, iris):
    speak("es")
    model = DataModel(iris, editable=True)
    assert [
        model.index(0, 0).data(role) for role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole)
    ] == ["5,1"] * 2
    assert next(iter(model.cells(model.order[:1], [0]))) == (5.1,)


def test_an_answer_typed_in_one_language_is_marked_alike_in_another(speak, qtbot):
    speak("es")
    saved = []
    for typed in ("73,828", "1.500"):
        qtbot.addWidget(field := number_field("", "", saved.append))
        qtbot.keyClicks(field, typed)
    speak("en")
    assert read_number(saved[len("73,828") - 1]).value == 73.828
    with pytest.raises(WorkbenchError):
        read_number(saved[-1])


def test_cuts_that_are_rounded_as_shown_do_not_depend_on_the_language(speak, iris):
    speak("es")
    assert cuts_of(iris, 0, 3) == [5.4, 6.0]


def test_the_date_of_a_report(speak):
    shown = []
    for language in ("en", "es", "zh_CN"):
        speak(language)
        shown.append(day_text(date(2026, 3, 1)))
    assert shown == ["1 March 2026", "1 de marzo de 2026", "2026年3月1日"]
